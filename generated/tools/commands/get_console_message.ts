// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class GetConsoleMessageCommand extends ToolCommand {
  static override paths = [["get_console_message"], ["get-console-message"]];
  readonly spec: CommandSpec = {
    tool: "get_console_message",
    parameters: {
      messageId: { "type": "string" },
      reveal: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["messageId"],
    help: [
      "Usage: tabwire get_console_message <messageId> [flags]",
      "",
      "Show one console message in full, with its arguments and its source-mapped stack.",
      "",
      "Source maps are read if they are inline, or on the script's own origin.",
      "",
      "Flags:",
      "  --message-id <string>       Required. From list_console_messages, such as msg-7.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire get_console_message msg-7",
      "",
    ].join("\n"),
  };
  messageIdFlag = Option.String("--messageId,--message-id");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      messageId: this.messageIdFlag,
      reveal: this.revealFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
