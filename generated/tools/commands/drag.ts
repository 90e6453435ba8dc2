// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class DragCommand extends ToolCommand {
  static override paths = [["drag"]];
  readonly spec: CommandSpec = {
    tool: "drag",
    parameters: {
      from: { "type": "json" },
      to: { "type": "json" },
      by: { "type": "json" },
      holdMs: { "type": "number" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire drag [flags]",
      "",
      "Drag from one element or point to another.",
      "",
      "Works for pointer drags and HTML5 drag and drop alike. Give to or by.",
      "",
      "Flags:",
      "  --from <json>               Required. Where to press: {uid}, {selector} or {x, y}.",
      "  --to <json>                 Where to release.",
      "  --by <json>                 Instead of to: how far to move, in CSS pixels.",
      "  --hold-ms <number>          Keep still this long after the press, for a long-press drag.",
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
      "  tabwire drag --from '{\"uid\":\"b5\"}' --to '{\"uid\":\"b9\"}'",
      "  tabwire drag --from '{\"uid\":\"b5\"}' --by '{\"x\":120}'",
      "",
    ].join("\n"),
  };
  fromFlag = Option.String("--from");
  toFlag = Option.String("--to");
  byFlag = Option.String("--by");
  holdMsFlag = Option.String("--holdMs,--hold-ms");
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      from: this.fromFlag,
      to: this.toFlag,
      by: this.byFlag,
      holdMs: this.holdMsFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
