// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class NavigatePageCommand extends ToolCommand {
  static override paths = [["navigate_page"], ["navigate-page"]];
  readonly spec: CommandSpec = {
    tool: "navigate_page",
    parameters: {
      url: { "type": "string" },
      reload: { "type": "boolean" },
      ignoreCache: { "type": "boolean" },
      history: { "type": "string" },
      label: { "type": "string" },
      waitUntil: { "type": "string" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["url"],
    help: [
      "Usage: tabwire navigate_page [url] [flags]",
      "",
      "Go to a URL, reload, or go back or forward, and show the page with its uids.",
      "",
      "Give one of url, reload and history. A network failure is an error; an HTTP error status is not. It",
      "also recovers a hung or crashed tab. On a web page, /shop is a page of that site, unless it is a",
      "file or is in a local directory.",
      "",
      "Flags:",
      "  --url <string>              The URL; a bare example.com, localhost:3000 or ./page.html works.",
      "  --reload                    Reload the page.",
      "  --ignore-cache              With reload: bypass the cache.",
      "  --history <back|forward>    Move through the history.",
      "  --label <string>            Use the tab of this name, opening it if new.",
      "  --wait-until <commit|domcontentloaded|load|networkidle>",
      "                              How far to wait. Default: load, but at most 2 s longer than",
      "                              domcontentloaded.",
      "  --snapshot <full|none>      Whether to return the page's snapshot. By default, only a text reply",
      "                              has it.",
      "  --dialog <accept|dismiss>   Answer a dialog that this action opens.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire navigate_page example.com",
      "  tabwire navigate_page --history back",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  reloadFlag = Option.String("--reload", { tolerateBoolean: true });
  ignoreCacheFlag = Option.String("--ignoreCache,--ignore-cache", { tolerateBoolean: true });
  historyFlag = Option.String("--history");
  labelFlag = Option.String("--label");
  waitUntilFlag = Option.String("--waitUntil,--wait-until");
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      reload: this.reloadFlag,
      ignoreCache: this.ignoreCacheFlag,
      history: this.historyFlag,
      label: this.labelFlag,
      waitUntil: this.waitUntilFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
