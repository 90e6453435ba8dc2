// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class FillCommand extends ToolCommand {
  static override paths = [["fill"]];
  readonly spec: CommandSpec = {
    tool: "fill",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      value: { "type": "string" },
      secret: { "type": "string" },
      submit: { "type": "boolean" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element", "value"],
    help: [
      "Usage: tabwire fill [uid or selector] [value] [flags]",
      "",
      "Replace the value of any control, and read it back.",
      "",
      "Handles text, masked and rich text fields, dates (2030-04-17), ranges, colours (#3366cc), checkboxes",
      "(true or false) and selects (by label or value). A value that the page truncated or rejected is an",
      "error that says what the field holds.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --value <string>            The text, an option's label, or true or false for a checkbox.",
      "  --secret <string>           Instead of value: the name of a secret in the user's settings.",
      "  --submit                    Press Enter afterwards.",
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
      "  tabwire fill b3 Lisbon",
      "  tabwire fill --selector label=Search --value boots --submit",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  valueFlag = Option.String("--value");
  secretFlag = Option.String("--secret");
  submitFlag = Option.String("--submit", { tolerateBoolean: true });
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      value: this.valueFlag,
      secret: this.secretFlag,
      submit: this.submitFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
