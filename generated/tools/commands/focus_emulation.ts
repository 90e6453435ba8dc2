// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class FocusEmulationCommand extends ToolCommand {
  static override paths = [["focus_emulation"], ["focus-emulation"]];
  readonly spec: CommandSpec = {
    tool: "focus_emulation",
    parameters: {
      enabled: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire focus_emulation [flags]",
      "",
      "Set whether the page is emulated as visible and focused.",
      "",
      "It is on in every tab that tabwire uses. While it is off, it is enabled during each action, because",
      "a background tab drops input without it.",
      "",
      "Needs a browser with the focusEmulation capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --[no-]enabled              Required. False lets the page see its real state.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire focus_emulation --no-enabled",
      "",
    ].join("\n"),
  };
  enabledFlag = Option.String("--enabled", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      enabled: this.enabledFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
