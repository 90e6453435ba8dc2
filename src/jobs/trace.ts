// Analyses a trace with the trace engine of the DevTools Performance panel.
import "./trace-globals.ts";
import { constants } from "node:buffer";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Insights, TraceModel, type Types } from "@paulirish/trace_engine";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { serveJob, sendToParent } from "../utils/child-process-job.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { formatFindings } from "./trace-findings.ts";
import { type TracedTab, addMainFrameEvents } from "./trace-frame.ts";
import { type LongTasks, summarizeLongTasks } from "./trace-long-tasks.ts";
import { formatMessage } from "./trace-format.ts";

const MAX_FINDINGS_PER_INSIGHT = 25;

export interface Insight {
  name: string;
  title: string;
  state: "pass" | "fail" | "informative";
  advice: string;
  savings: Record<string, number>;
  findings: string[];
}

/** The part of a trace for one navigation, or the part before the first navigation. */
export interface Span {
  url: string;
  isLoad: boolean;
  durationMs: number;
  metrics: Partial<Record<"lcpMs" | "fcpMs" | "ttfbMs" | "inpMs", number | undefined>> & { cls: number };
  longTasks: LongTasks;
  insights: Insight[];
}

function readTraceEvents(path: string): Types.Events.Event[] {
  try {
    const bytes = readFileSync(path);
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    const uncompressed = isGzip ? gunzipSync(bytes, { maxOutputLength: constants.MAX_STRING_LENGTH }) : bytes;
    const json = JSON.parse(new TextDecoder().decode(uncompressed)) as { traceEvents?: unknown };
    const events = json.traceEvents ?? json;
    if (Array.isArray(events) && events.length > 0) return events as Types.Events.Event[];
    throw new Error("it has no traceEvents");
  } catch (error) {
    const cause = error instanceof SyntaxError ? "it is not JSON" : getErrorMessage(error);
    throw new TabwireError(
      "invalid_input",
      `${quoteString(path)} cannot be read as a trace: ${cause}. Record another, shorter if this one was very large.`,
      false,
      { cause: error },
    );
  }
}

function summarizeSpan(data: TraceModel.ParsedTrace["data"], insightSet: Insights.Types.InsightSet): Span {
  const toMilliseconds = (micros: number | undefined): number | undefined => micros && Math.round(micros / 1000);
  const scores =
    insightSet.navigation &&
    data.PageLoadMetrics.metricScoresByFrameId.get(insightSet.frameId)?.get(insightSet.navigation);
  const insights = Object.entries(insightSet.model).map(([name, model]): Insight => {
    const savings = { ...model.metricSavings, bytes: model.wastedBytes };
    return {
      name,
      title: formatMessage(model.title),
      state: model.state,
      advice: formatMessage(model.description),
      savings: Object.fromEntries(
        Object.entries(savings).flatMap(([key, value]) =>
          value ? [[key, Number(value.toFixed(key === "CLS" ? 4 : 0))]] : [],
        ),
      ),
      findings: formatFindings(name, insightSet).slice(0, MAX_FINDINGS_PER_INSIGHT),
    };
  });
  for (const [name, error] of Object.entries(insightSet.modelErrors)) {
    const findings = [`DevTools could not compute this insight: ${quoteString(truncate(getErrorMessage(error), 200))}`];
    insights.push({ name, title: name, state: "informative", advice: "", savings: {}, findings });
  }
  return {
    url: truncate(insightSet.url.href, 500),
    isLoad: insightSet.navigation !== undefined,
    durationMs: Math.round(insightSet.bounds.range / 1000),
    metrics: {
      lcpMs: toMilliseconds(Insights.Common.getLCP(insightSet)?.value),
      fcpMs: toMilliseconds(
        [...(scores?.values() ?? [])].find(({ metricName }) => String(metricName) === "FCP")?.timing,
      ),
      ttfbMs: toMilliseconds(insightSet.model.LCPBreakdown?.subparts?.ttfb.range),
      inpMs: toMilliseconds(Insights.Common.getINP(insightSet)?.value),
      cls: Number(Insights.Common.getCLS(insightSet).value.toFixed(4)),
    },
    longTasks: summarizeLongTasks(data, insightSet),
    insights,
  };
}

serveJob(async ({ path, tab }: { path: string; tab?: TracedTab }): Promise<Span[]> => {
  const events = addMainFrameEvents(readTraceEvents(path), tab);
  sendToParent({ progress: `Analysing ${events.length} trace events` });
  const model = TraceModel.Model.createWithAllHandlers();
  await model.parse(events, { yieldToMain: false });
  const { data, insights } = model.parsedTrace()!;
  return [...(insights?.values() ?? [])].map((insightSet) => summarizeSpan(data, insightSet));
});
