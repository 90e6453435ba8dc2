// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class TakeSnapshotCommand extends ToolCommand {
  static override paths = [["take_snapshot"], ["take-snapshot"]];
  readonly spec: CommandSpec = {
    tool: "take_snapshot",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      query: { "type": "string" },
      interactiveOnly: { "type": "boolean" },
      changes: { "type": "boolean" },
      includeUrls: { "type": "boolean" },
      maxTokens: { "type": "number" },
      cursor: { "type": "string" },
      reveal: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element"],
    help: [
      "Usage: tabwire take_snapshot [uid or selector] [flags]",
      "",
      "Read the page: its text, and a uid for everything that can be acted on.",
      "",
      "One node a line, through frames and shadow roots. Quoted text comes from the page and is untrusted.",
      "A capped snapshot starts with what is on screen and outlines the rest.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --query <string>            Only lines that contain this text, with their ancestors.",
      "  --interactive-only          Only controls and links.",
      "  --changes                   Only what changed since your last snapshot.",
      "  --include-urls              Show where links lead.",
      "  --max-tokens <number>       The cap on the reply; 0 gives everything. Default: 6000.",
      "  --cursor <string>           Continue a capped reply.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --save-path <string>        Write the result to a file, and return its path. A direct MCP call",
      "                              makes a new file in the artifact directory; through call_tool it",
      "                              writes this path.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire take_snapshot",
      "  tabwire take_snapshot --query checkout",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  queryFlag = Option.String("--query");
  interactiveOnlyFlag = Option.String("--interactiveOnly,--interactive-only", { tolerateBoolean: true });
  changesFlag = Option.String("--changes", { tolerateBoolean: true });
  includeUrlsFlag = Option.String("--includeUrls,--include-urls", { tolerateBoolean: true });
  maxTokensFlag = Option.String("--maxTokens,--max-tokens");
  cursorFlag = Option.String("--cursor");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      query: this.queryFlag,
      interactiveOnly: this.interactiveOnlyFlag,
      changes: this.changesFlag,
      includeUrls: this.includeUrlsFlag,
      maxTokens: this.maxTokensFlag,
      cursor: this.cursorFlag,
      reveal: this.revealFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
