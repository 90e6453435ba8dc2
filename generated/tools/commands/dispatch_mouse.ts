// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class DispatchMouseCommand extends ToolCommand {
  static override paths = [["dispatch_mouse"], ["dispatch-mouse"]];
  readonly spec: CommandSpec = {
    tool: "dispatch_mouse",
    parameters: {
      action: { "type": "string" },
      x: { "type": "number" },
      y: { "type": "number" },
      button: { "type": "string" },
      modifiers: { "type": "string", "list": true },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["action", "x", "y"],
    help: [
      "Usage: tabwire dispatch_mouse <action> <x> <y> [flags]",
      "",
      "Send one raw mouse event.",
      "",
      "Flags:",
      "  --action <move|down|up>     Required. The event.",
      "  --x <number>                Required. CSS pixels from the viewport's left.",
      "  --y <number>                Required. CSS pixels from the viewport's top.",
      "  --button <left|middle|right>",
      "                              For down and up. Default: left.",
      "  --modifiers <Alt|Control|Meta|Shift>",
      "                              Keys to hold. Repeat the flag for each item.",
      "  --snapshot <changes|full|none>",
      "                              What the reply shows of the page. With changes, a text reply shows a",
      "                              new page's snapshot. Default: changes.",
      "  --dialog <accept|dismiss>   Answer a dialog that this action opens.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire dispatch_mouse down 100 200",
      "",
    ].join("\n"),
  };
  actionFlag = Option.String("--action");
  xFlag = Option.String("--x");
  yFlag = Option.String("--y");
  buttonFlag = Option.String("--button");
  modifiersFlag = Option.Array("--modifiers");
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      action: this.actionFlag,
      x: this.xFlag,
      y: this.yFlag,
      button: this.buttonFlag,
      modifiers: this.modifiersFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
