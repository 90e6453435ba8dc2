// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class WaitForCommand extends ToolCommand {
  static override paths = [["wait_for"], ["wait-for"]];
  readonly spec: CommandSpec = {
    tool: "wait_for",
    parameters: {
      text: { "type": "string" },
      textGone: { "type": "string" },
      selector: { "type": "string" },
      state: { "type": "string" },
      url: { "type": "string" },
      expression: { "type": "string" },
      networkIdle: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["text"],
    help: [
      "Usage: tabwire wait_for [text] [flags]",
      "",
      "Wait for text, an element, a URL, a condition or an idle network.",
      "",
      "Looks into frames and shadow roots, and lasts across navigations. With several conditions it waits",
      "for each.",
      "",
      "Flags:",
      "  --text <string>             Visible text that must appear.",
      "  --text-gone <string>        Visible text that must go.",
      "  --selector <string>         An element that must reach the state.",
      "  --state <visible|hidden|attached|detached|enabled>",
      "                              With selector. Default: visible.",
      "  --url <string>              Part of the URL; * matches anything.",
      "  --expression <string>       JavaScript that must become truthy.",
      "  --network-idle              No request for 500 ms.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire wait_for 'Order confirmed'",
      "  tabwire wait_for --selector .spinner --state hidden",
      "",
    ].join("\n"),
  };
  textFlag = Option.String("--text");
  textGoneFlag = Option.String("--textGone,--text-gone");
  selectorFlag = Option.String("--selector");
  stateFlag = Option.String("--state");
  urlFlag = Option.String("--url");
  expressionFlag = Option.String("--expression");
  networkIdleFlag = Option.String("--networkIdle,--network-idle", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      text: this.textFlag,
      textGone: this.textGoneFlag,
      selector: this.selectorFlag,
      state: this.stateFlag,
      url: this.urlFlag,
      expression: this.expressionFlag,
      networkIdle: this.networkIdleFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
