// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class InstallExtensionCommand extends ToolCommand {
  static override paths = [["install_extension"], ["install-extension"]];
  readonly spec: CommandSpec = {
    tool: "install_extension",
    parameters: {
      path: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["path"],
    help: [
      "Usage: tabwire install_extension <path> [flags]",
      "",
      "Install an unpacked extension in a browser that tabwire launched.",
      "",
      "It stays until the browser closes. In Chromium its service worker is the target worker:<id>.",
      "",
      "Needs a browser with the browserCommands capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --path <string>             Required. The directory of manifest.json.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire install_extension dist/extension",
      "",
    ].join("\n"),
  };
  pathFlag = Option.String("--path");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      path: this.pathFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
