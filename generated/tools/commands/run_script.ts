// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class RunScriptCommand extends ToolCommand {
  static override paths = [["run_script"], ["run-script"]];
  readonly spec: CommandSpec = {
    tool: "run_script",
    parameters: {
      code: { "type": "string" },
      args: { "type": "json" },
      background: { "type": "boolean" },
      deadlineMs: { "type": "number" },
      job: { "type": "string" },
      waitMs: { "type": "number" },
      cancel: { "type": "boolean" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire run_script [flags]",
      "",
      "Run SDK code in a Node.js process, for loops and logic that would take many turns.",
      "",
      "Only with --allow-scripts. The code is the body of an async function that has browser, page (your",
      "current tab), args and require, and returns JSON. Its browser calls are yours, under your policy.",
      "Give code, or the job of a background run.",
      "",
      "Flags:",
      "  --code <string>             JavaScript, such as: return await page.getText()",
      "  --args <json>               JSON for the code to read as args. Default: {}.",
      "  --background                Return a job's id at once.",
      "  --deadline-ms <number>      When a background job is stopped. Default: 3600000.",
      "  --job <string>              Report on this job.",
      "  --wait-ms <number>          With job: how long to wait for its end. Default: 0.",
      "  --cancel                    With job: stop it.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire run_script --code 'for (const q of args.queries) await page.fill({ selector: '\\''label=Tag'\\'', value: q, submit: true });' --args '{\"queries\":[\"a\",\"b\"]}'",
      "",
    ].join("\n"),
  };
  codeFlag = Option.String("--code");
  argsFlag = Option.String("--args");
  backgroundFlag = Option.String("--background", { tolerateBoolean: true });
  deadlineMsFlag = Option.String("--deadlineMs,--deadline-ms");
  jobFlag = Option.String("--job");
  waitMsFlag = Option.String("--waitMs,--wait-ms");
  cancelFlag = Option.String("--cancel", { tolerateBoolean: true });
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      code: this.codeFlag,
      args: this.argsFlag,
      background: this.backgroundFlag,
      deadlineMs: this.deadlineMsFlag,
      job: this.jobFlag,
      waitMs: this.waitMsFlag,
      cancel: this.cancelFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
