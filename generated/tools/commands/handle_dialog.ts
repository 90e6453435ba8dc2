// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class HandleDialogCommand extends ToolCommand {
  static override paths = [["handle_dialog"], ["handle-dialog"]];
  readonly spec: CommandSpec = {
    tool: "handle_dialog",
    parameters: {
      accept: { "type": "boolean" },
      promptText: { "type": "string" },
      snapshot: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire handle_dialog [flags]",
      "",
      "Answer an alert, confirm, prompt or leave-page dialog.",
      "",
      "Flags:",
      "  --[no-]accept               Required. True for OK, false for Cancel.",
      "  --prompt-text <string>      The answer to a prompt.",
      "  --snapshot <changes|full|none>",
      "                              What the reply shows of the page. With changes, a text reply shows a",
      "                              new page's snapshot. Default: changes.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire handle_dialog --accept",
      "  tabwire handle_dialog --accept --prompt-text Budget",
      "",
    ].join("\n"),
  };
  acceptFlag = Option.String("--accept", { tolerateBoolean: true });
  promptTextFlag = Option.String("--promptText,--prompt-text");
  snapshotFlag = Option.String("--snapshot");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      accept: this.acceptFlag,
      promptText: this.promptTextFlag,
      snapshot: this.snapshotFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
