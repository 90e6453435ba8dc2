// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class PerformanceStopTraceCommand extends ToolCommand {
  static override paths = [["performance_stop_trace"], ["performance-stop-trace"]];
  readonly spec: CommandSpec = {
    tool: "performance_stop_trace",
    parameters: {
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire performance_stop_trace [savePath] [flags]",
      "",
      "Stop the trace, and report Core Web Vitals, long tasks and DevTools' insights.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --save-path <string>        Where to keep the trace: .json, or .json.gz. DevTools opens both.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
