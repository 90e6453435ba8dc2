// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ClearMocksCommand extends ToolCommand {
  static override paths = [["clear_mocks"], ["clear-mocks"]];
  readonly spec: CommandSpec = {
    tool: "clear_mocks",
    parameters: {
      mockId: { "type": "string" },
      urlPattern: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["mockId"],
    help: [
      "Usage: tabwire clear_mocks [mockId] [flags]",
      "",
      "Remove the tab's mocks, or one of them.",
      "",
      "Requests that a removed mock is delaying go on to the server.",
      "",
      "Flags:",
      "  --mock-id <string>          Only this mock.",
      "  --url-pattern <string>      Only those with exactly this pattern.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire clear_mocks",
      "  tabwire clear_mocks mock-1",
      "",
    ].join("\n"),
  };
  mockIdFlag = Option.String("--mockId,--mock-id");
  urlPatternFlag = Option.String("--urlPattern,--url-pattern");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      mockId: this.mockIdFlag,
      urlPattern: this.urlPatternFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
