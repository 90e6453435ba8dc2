// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class PerformanceAnalyzeInsightCommand extends ToolCommand {
  static override paths = [["performance_analyze_insight"], ["performance-analyze-insight"]];
  readonly spec: CommandSpec = {
    tool: "performance_analyze_insight",
    parameters: {
      insightName: { "type": "string" },
      span: { "type": "number" },
      tracePath: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["insightName"],
    help: [
      "Usage: tabwire performance_analyze_insight <insightName> [flags]",
      "",
      "Give one insight of your last trace, or of a trace file, with its evidence and advice.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --insight-name <string>     Required. Such as LCPBreakdown, CLSCulprits, INPBreakdown or",
      "                              RenderBlocking.",
      "  --span <number>             Which of the trace's spans. Default: the last that has findings.",
      "  --trace-path <string>       A trace file, from tabwire or DevTools.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
      "Examples:",
      "  tabwire performance_analyze_insight LCPBreakdown",
      "",
    ].join("\n"),
  };
  insightNameFlag = Option.String("--insightName,--insight-name");
  spanFlag = Option.String("--span");
  tracePathFlag = Option.String("--tracePath,--trace-path");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      insightName: this.insightNameFlag,
      span: this.spanFlag,
      tracePath: this.tracePathFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
