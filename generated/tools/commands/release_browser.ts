// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ReleaseBrowserCommand extends ToolCommand {
  static override paths = [["release_browser"], ["release-browser"]];
  readonly spec: CommandSpec = {
    tool: "release_browser",
    parameters: {
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire release_browser [flags]",
      "",
      "Release all your tabs, leases and overrides.",
      "",
      "Closes the tabs that you opened, except labelled ones, those that the user has used, and those with",
      "unsaved input. `kept` lists the tabs that stay open, and `closing` those that will close with the",
      "browser or connection.",
      "",
      "Flags:",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire release_browser",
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
