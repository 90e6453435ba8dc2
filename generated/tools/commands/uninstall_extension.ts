// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class UninstallExtensionCommand extends ToolCommand {
  static override paths = [["uninstall_extension"], ["uninstall-extension"]];
  readonly spec: CommandSpec = {
    tool: "uninstall_extension",
    parameters: {
      id: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["id"],
    help: [
      "Usage: tabwire uninstall_extension <id> [flags]",
      "",
      "Remove an unpacked extension.",
      "",
      "Needs a browser with the browserCommands capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --id <string>               Required. The extension's id or name, from list_extensions.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
    ].join("\n"),
  };
  idFlag = Option.String("--id");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      id: this.idFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
