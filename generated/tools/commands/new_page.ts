// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class NewPageCommand extends ToolCommand {
  static override paths = [["new_page"], ["new-page"]];
  readonly spec: CommandSpec = {
    tool: "new_page",
    parameters: {
      url: { "type": "string" },
      label: { "type": "string" },
      claim: { "type": "boolean" },
      isolatedContext: { "type": "string" },
      waitUntil: { "type": "string" },
      snapshot: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["url"],
    help: [
      "Usage: tabwire new_page [url] [flags]",
      "",
      "Open a tab in the background and make it your current tab.",
      "",
      "Flags:",
      "  --url <string>              The URL to open.",
      "  --label <string>            A name for the tab, for use as target label:<name>.",
      "  --claim                     Reserve the tab as claim_page does, instead of making it current.",
      "  --isolated-context <string>",
      "                              The name of an isolated context to open it in.",
      "  --wait-until <commit|domcontentloaded|load|networkidle>",
      "                              How far to wait. Default: load, but at most 2 s longer than",
      "                              domcontentloaded.",
      "  --snapshot <full|none>      Whether to return the page's snapshot. By default, only a text reply",
      "                              has it.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire new_page example.com --label docs",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  labelFlag = Option.String("--label");
  claimFlag = Option.String("--claim", { tolerateBoolean: true });
  isolatedContextFlag = Option.String("--isolatedContext,--isolated-context");
  waitUntilFlag = Option.String("--waitUntil,--wait-until");
  snapshotFlag = Option.String("--snapshot");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      label: this.labelFlag,
      claim: this.claimFlag,
      isolatedContext: this.isolatedContextFlag,
      waitUntil: this.waitUntilFlag,
      snapshot: this.snapshotFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
