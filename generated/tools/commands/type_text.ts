// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class TypeTextCommand extends ToolCommand {
  static override paths = [["type_text"], ["type-text"]];
  readonly spec: CommandSpec = {
    tool: "type_text",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      text: { "type": "string" },
      delayMs: { "type": "number" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["text"],
    help: [
      "Usage: tabwire type_text <text> [flags]",
      "",
      "Type with real key events, at the end of an element's text or wherever the focus is.",
      "",
      "Indented lines are pasted into a code editor, which would otherwise add its own indentation.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --text <string>             Required. Any Unicode text. A line break presses Enter.",
      "  --delay-ms <number>         The pause between keys. Default: 0.",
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
      "  tabwire type_text Lis --uid b3",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  textFlag = Option.String("--text");
  delayMsFlag = Option.String("--delayMs,--delay-ms");
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      text: this.textFlag,
      delayMs: this.delayMsFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
