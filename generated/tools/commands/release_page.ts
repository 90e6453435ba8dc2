// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ReleasePageCommand extends ToolCommand {
  static override paths = [["release_page"], ["release-page"]];
  readonly spec: CommandSpec = {
    tool: "release_page",
    parameters: {
      lease: { "type": "string" },
      target: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["lease"],
    help: [
      "Usage: tabwire release_page [lease] [flags]",
      "",
      "End a lease. The tab stays open.",
      "",
      "Flags:",
      "  --lease <string>            The token from claim_page.",
      "  --target <string>           Instead of the token: a tab that you claimed yourself.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire release_page --target label:research",
      "",
    ].join("\n"),
  };
  leaseFlag = Option.String("--lease");
  targetFlag = Option.String("--target");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      lease: this.leaseFlag,
      target: this.targetFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
