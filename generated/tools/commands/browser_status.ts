// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class BrowserStatusCommand extends ToolCommand {
  static override paths = [["browser_status"], ["browser-status"]];
  readonly spec: CommandSpec = {
    tool: "browser_status",
    parameters: {
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire browser_status [flags]",
      "",
      "Show which browser is in use and why, who else is using it, and what it can do.",
      "",
      "Never blocks, and never opens a browser.",
      "",
      "Flags:",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire browser_status",
      "",
    ].join("\n"),
  };
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
