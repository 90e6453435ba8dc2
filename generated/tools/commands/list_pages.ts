// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListPagesCommand extends ToolCommand {
  static override paths = [["list_pages"], ["list-pages"]];
  readonly spec: CommandSpec = {
    tool: "list_pages",
    parameters: {
      all: { "type": "boolean" },
      probe: { "type": "boolean" },
      reveal: { "type": "boolean" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire list_pages [flags]",
      "",
      "List the open tabs.",
      "",
      "Touches no page unless probing, so it works with unresponsive tabs and wakes no discarded tab.",
      "",
      "Flags:",
      "  --all                       List workers too.",
      "  --probe                     Also check whether each tab in use responds.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire list_pages",
      "",
    ].join("\n"),
  };
  allFlag = Option.String("--all", { tolerateBoolean: true });
  probeFlag = Option.String("--probe", { tolerateBoolean: true });
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      all: this.allFlag,
      probe: this.probeFlag,
      reveal: this.revealFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
