// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class AskHumanCommand extends ToolCommand {
  static override paths = [["ask_human"], ["ask-human"]];
  readonly spec: CommandSpec = {
    tool: "ask_human",
    parameters: {
      message: { "type": "string" },
      text: { "type": "string" },
      textGone: { "type": "string" },
      selector: { "type": "string" },
      url: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["message"],
    help: [
      "Usage: tabwire ask_human <message> [flags]",
      "",
      "Show the tab to the user with a message, and wait until they have done their part.",
      "",
      "For a login, a CAPTCHA or a decision. It ends when they press Done or Decline, or when the given",
      "conditions hold. The browser must have a window.",
      "",
      "Flags:",
      "  --message <string>          Required. What the user should do.",
      "  --text <string>             Visible text that must be there.",
      "  --text-gone <string>        Visible text that must be gone.",
      "  --selector <string>         An element that must be visible.",
      "  --url <string>              Part of the URL; * matches anything.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 600000.",
      "",
      "Examples:",
      "  tabwire ask_human 'Please sign in.' --url /dashboard",
      "",
    ].join("\n"),
  };
  messageFlag = Option.String("--message");
  textFlag = Option.String("--text");
  textGoneFlag = Option.String("--textGone,--text-gone");
  selectorFlag = Option.String("--selector");
  urlFlag = Option.String("--url");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      message: this.messageFlag,
      text: this.textFlag,
      textGone: this.textGoneFlag,
      selector: this.selectorFlag,
      url: this.urlFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
