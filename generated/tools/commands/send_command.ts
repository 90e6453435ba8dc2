// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class SendCommandCommand extends ToolCommand {
  static override paths = [["send_command"], ["send-command"]];
  readonly spec: CommandSpec = {
    tool: "send_command",
    parameters: {
      method: { "type": "string" },
      params: { "type": "json" },
      level: { "type": "string" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["method", "params"],
    help: [
      "Usage: tabwire send_command <method> [params] [flags]",
      "",
      "Send a raw Chrome DevTools Protocol command, or in Firefox a WebDriver BiDi one.",
      "",
      "For what no other tool does. A parameter whose value is \"$tab\" gets the tab's target id (CDP) or",
      "context id (BiDi). Nothing that it changes is undone for you.",
      "",
      "Flags:",
      "  --method <string>           Required. Such as Page.getLayoutMetrics, or browsingContext.getTree.",
      "  --params <json>             The command's parameters.",
      "  --level <page|browser>      Whose session gets it. Default: page.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire send_command Page.getLayoutMetrics",
      "  tabwire send_command browsingContext.reload '{\"context\":\"$tab\",\"wait\":\"complete\"}'",
      "",
    ].join("\n"),
  };
  methodFlag = Option.String("--method");
  paramsFlag = Option.String("--params");
  levelFlag = Option.String("--level");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      method: this.methodFlag,
      params: this.paramsFlag,
      level: this.levelFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
