// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListLeasesCommand extends ToolCommand {
  static override paths = [["list_leases"], ["list-leases"]];
  readonly spec: CommandSpec = {
    tool: "list_leases",
    parameters: {
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire list_leases [flags]",
      "",
      "List the claimed tabs and who holds them.",
      "",
      "Flags:",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire list_leases",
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
