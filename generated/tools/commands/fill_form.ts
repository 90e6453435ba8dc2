// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class FillFormCommand extends ToolCommand {
  static override paths = [["fill_form"], ["fill-form"]];
  readonly spec: CommandSpec = {
    tool: "fill_form",
    parameters: {
      fields: { "type": "json", "list": true },
      submit: { "type": "boolean" },
      snapshot: { "type": "string" },
      dialog: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire fill_form [flags]",
      "",
      "Fill several fields in one call.",
      "",
      "Each field is filled as by fill. It stops at the first failure and says which were filled.",
      "",
      "Flags:",
      "  --fields <json>             Required. Each has uid or selector, and value or secret. Repeat the",
      "                              flag for each item.",
      "  --submit                    Press Enter in the last field.",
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
      "  tabwire fill_form --fields '{\"uid\":\"b3\",\"value\":\"Lisbon\"}' --fields '{\"uid\":\"b4\",\"value\":\"true\"}'",
      "",
    ].join("\n"),
  };
  fieldsFlag = Option.Array("--fields");
  submitFlag = Option.String("--submit", { tolerateBoolean: true });
  snapshotFlag = Option.String("--snapshot");
  dialogFlag = Option.String("--dialog");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      fields: this.fieldsFlag,
      submit: this.submitFlag,
      snapshot: this.snapshotFlag,
      dialog: this.dialogFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
