// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class PerformanceStartTraceCommand extends ToolCommand {
  static override paths = [["performance_start_trace"], ["performance-start-trace"]];
  readonly spec: CommandSpec = {
    tool: "performance_start_trace",
    parameters: {
      reload: { "type": "boolean" },
      url: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire performance_start_trace [flags]",
      "",
      "Start a performance trace, to measure the interactions that follow.",
      "",
      "Act on the page, then call performance_stop_trace. A browser records one trace at a time.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --reload                    Reload the page once the trace runs.",
      "  --url <string>              Load this URL.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
    ].join("\n"),
  };
  reloadFlag = Option.String("--reload", { tolerateBoolean: true });
  urlFlag = Option.String("--url");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      reload: this.reloadFlag,
      url: this.urlFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
