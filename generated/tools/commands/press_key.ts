// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class PressKeyCommand extends ToolCommand {
  static override paths = [["press_key"], ["press-key"]];
  readonly spec: CommandSpec = {
    tool: "press_key",
    parameters: {
      key: { "type": "string" },
      uid: { "type": "string" },
      selector: { "type": "string" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["key"],
    help: [
      "Usage: tabwire press_key <key> [flags]",
      "",
      "Press a key or a combination, optionally after focusing an element.",
      "",
      "Flags:",
      "  --key <string>              Required. Such as Enter, ArrowDown or Control+A. ControlOrMeta is Meta",
      "                              on macOS and Control elsewhere.",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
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
      "  tabwire press_key Escape",
      "  tabwire press_key Control+A --uid b3",
      "",
    ].join("\n"),
  };
  keyFlag = Option.String("--key");
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      key: this.keyFlag,
      uid: this.uidFlag,
      selector: this.selectorFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
