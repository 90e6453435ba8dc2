// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ClickCommand extends ToolCommand {
  static override paths = [["click"]];
  readonly spec: CommandSpec = {
    tool: "click",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      x: { "type": "number" },
      y: { "type": "number" },
      button: { "type": "string" },
      clickCount: { "type": "number" },
      modifiers: { "type": "string", "list": true },
      synthetic: { "type": "boolean" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element"],
    help: [
      "Usage: tabwire click [uid or selector] [flags]",
      "",
      "Click an element, and report what followed: the changed lines, or the new page.",
      "",
      "Waits until the element is visible, enabled and stable, and clicks a point that really hits it. If",
      "something covers it, nothing is clicked and the error says what.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --x <number>                Instead of an element: CSS pixels from the viewport's left.",
      "  --y <number>                CSS pixels from the viewport's top.",
      "  --button <left|middle|right>",
      "                              The mouse button. Default: left.",
      "  --click-count <number>      2 for a double click. Default: 1.",
      "  --modifiers <Alt|Control|Meta|Shift>",
      "                              Keys to hold. Repeat the flag for each item.",
      "  --synthetic                 Call element.click() instead of using the mouse.",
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
      "  tabwire click b5",
      "  tabwire click --selector 'text=Sign in'",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  xFlag = Option.String("--x");
  yFlag = Option.String("--y");
  buttonFlag = Option.String("--button");
  clickCountFlag = Option.String("--clickCount,--click-count");
  modifiersFlag = Option.Array("--modifiers");
  syntheticFlag = Option.String("--synthetic", { tolerateBoolean: true });
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      x: this.xFlag,
      y: this.yFlag,
      button: this.buttonFlag,
      clickCount: this.clickCountFlag,
      modifiers: this.modifiersFlag,
      synthetic: this.syntheticFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
