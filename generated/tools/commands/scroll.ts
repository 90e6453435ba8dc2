// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ScrollCommand extends ToolCommand {
  static override paths = [["scroll"]];
  readonly spec: CommandSpec = {
    tool: "scroll",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      x: { "type": "number" },
      y: { "type": "number" },
      deltaX: { "type": "number" },
      deltaY: { "type": "number" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element"],
    help: [
      "Usage: tabwire scroll [uid or selector] [flags]",
      "",
      "Scroll the page or a region, and return the position.",
      "",
      "Scrolls the nearest scrollable region around the element or point, or else the page. With an element",
      "and no distance, it scrolls that element into view; with neither, it moves down by most of a screen.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --x <number>                Instead of an element: CSS pixels from the viewport's left.",
      "  --y <number>                CSS pixels from the viewport's top.",
      "  --delta-x <number>          CSS pixels to the right; negative goes left.",
      "  --delta-y <number>          CSS pixels down; negative goes up.",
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
      "  tabwire scroll --delta-y 600",
      "  tabwire scroll b4 --delta-y 1200",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  xFlag = Option.String("--x");
  yFlag = Option.String("--y");
  deltaXFlag = Option.String("--deltaX,--delta-x");
  deltaYFlag = Option.String("--deltaY,--delta-y");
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
      deltaX: this.deltaXFlag,
      deltaY: this.deltaYFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
