// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class PerformanceTraceCommand extends ToolCommand {
  static override paths = [["performance_trace"], ["performance-trace"]];
  readonly spec: CommandSpec = {
    tool: "performance_trace",
    parameters: {
      url: { "type": "string" },
      reload: { "type": "boolean" },
      ignoreCache: { "type": "boolean" },
      durationMs: { "type": "number" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["url"],
    help: [
      "Usage: tabwire performance_trace [url] [flags]",
      "",
      "Trace a page load in one call: LCP, CLS, long tasks, and DevTools' insights into their causes.",
      "",
      "Use emulate first for a slow CPU or network. performance_analyze_insight gives an insight in full.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --url <string>              Load this URL.",
      "  --[no-]reload               Without url: reload the page. false traces it as it is. Default: true.",
      "  --ignore-cache              Reload without the cache, as a first visit does.",
      "  --duration-ms <number>      How long to go on once the page has loaded. Default: 1000.",
      "  --save-path <string>        Where to keep the trace: .json, or .json.gz. DevTools opens both.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
      "Examples:",
      "  tabwire performance_trace",
      "  tabwire performance_trace localhost:3000 --save-path load.json.gz",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  reloadFlag = Option.String("--reload", { tolerateBoolean: true });
  ignoreCacheFlag = Option.String("--ignoreCache,--ignore-cache", { tolerateBoolean: true });
  durationMsFlag = Option.String("--durationMs,--duration-ms");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      reload: this.reloadFlag,
      ignoreCache: this.ignoreCacheFlag,
      durationMs: this.durationMsFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
