// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListExtensionsCommand extends ToolCommand {
  static override paths = [["list_extensions"], ["list-extensions"]];
  readonly spec: CommandSpec = {
    tool: "list_extensions",
    parameters: {
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire list_extensions [flags]",
      "",
      "List the extensions from install_extension and --load-extension.",
      "",
      "Needs a browser with the browserCommands capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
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
