// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class EvaluateScriptCommand extends ToolCommand {
  static override paths = [["evaluate_script"], ["evaluate-script"]];
  readonly spec: CommandSpec = {
    tool: "evaluate_script",
    parameters: {
      expression: { "type": "string" },
      args: { "type": "json", "list": true },
      userGesture: { "type": "boolean" },
      dialog: { "type": "string" },
      reveal: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["expression"],
    help: [
      "Usage: tabwire evaluate_script <expression> [flags]",
      "",
      "Run JavaScript in the page and return its value as JSON.",
      "",
      "Promises are awaited. The page sees no user gesture unless userGesture is set.",
      "",
      "Flags:",
      "  --expression <string>       Required. An expression, or a function to call with args.",
      "  --args <json>               JSON values; {\"uid\":\"b5\"} passes that element. Repeat the flag for",
      "                              each item.",
      "  --user-gesture              Run as if the user had just clicked. Default: false.",
      "  --dialog <accept|dismiss>   Answer a dialog that this action opens.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire evaluate_script document.title",
      "  tabwire evaluate_script '(link) => link.href' --args '{\"uid\":\"b5\"}'",
      "",
    ].join("\n"),
  };
  expressionFlag = Option.String("--expression");
  argsFlag = Option.Array("--args");
  userGestureFlag = Option.String("--userGesture,--user-gesture", { tolerateBoolean: true });
  dialogFlag = Option.String("--dialog");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      expression: this.expressionFlag,
      args: this.argsFlag,
      userGesture: this.userGestureFlag,
      dialog: this.dialogFlag,
      reveal: this.revealFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
