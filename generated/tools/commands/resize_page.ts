// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ResizePageCommand extends ToolCommand {
  static override paths = [["resize_page"], ["resize-page"]];
  readonly spec: CommandSpec = {
    tool: "resize_page",
    parameters: {
      width: { "type": "number" },
      height: { "type": "number" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["width", "height"],
    help: [
      "Usage: tabwire resize_page <width> <height> [flags]",
      "",
      "Give a tab's viewport an exact size.",
      "",
      "The window and other tabs keep their size. emulate with clearOverrides undoes it.",
      "",
      "Flags:",
      "  --width <number>            Required. In CSS pixels.",
      "  --height <number>           Required. In CSS pixels.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire resize_page 768 1024",
      "",
    ].join("\n"),
  };
  widthFlag = Option.String("--width");
  heightFlag = Option.String("--height");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      width: this.widthFlag,
      height: this.heightFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
