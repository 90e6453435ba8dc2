import { formatCount, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter } from "../../src/engine/dispatch/tool-handler.ts";
import type { Insight, Span } from "../../src/jobs/trace.ts";
import { formatSavedFile } from "../action-text.ts";

const MAX_SHOWN_FINDINGS = 2;
/** The bounds of "good" and of "needs improvement". */
const VITALS = [
  ["LCP", "lcpMs", 2500, 4000],
  ["CLS", "cls", 0.1, 0.25],
  ["INP", "inpMs", 200, 500],
  ["FCP", "fcpMs", 1800, 3000],
  ["TTFB", "ttfbMs", 800, 1800],
] as const;

function formatInsightHeading({ name, state, savings }: Insight): string {
  const gains = Object.entries(savings).map(([metric, amount]) =>
    metric === "bytes" || metric === "CLS" ? `${amount} ${metric}` : `${amount} ms of ${metric}`,
  );
  return `${name} (${state}${gains.length > 0 ? `; could save ${gains.join(", ")}` : ""})`;
}

function formatSpan({ url, isLoad, durationMs, metrics, longTasks, insights }: Span, index: number): string[] {
  const vitals = VITALS.flatMap(([label, key, good, poor]) => {
    const value = metrics[key];
    if (value === undefined) return [];
    return `${label} ${value}${key === "cls" ? "" : " ms"}${value > poor ? " (poor)" : value > good ? " (needs improvement)" : ""}`;
  });
  const notable = insights.filter(({ state, findings }) => state !== "pass" && findings.length > 0);
  return [
    `Span ${index + 1}: ${isLoad ? "load of" : "on"} ${quoteString(url)}, ${durationMs} ms`,
    vitals.join(", "),
    ...(longTasks.count > 0
      ? [`${formatCount(longTasks.count, "long task")}, blocking for ${longTasks.blockingMs} ms`]
      : []),
    ...longTasks.longest.map((line) => `  ${line}`),
    ...notable.flatMap((insight) => [
      formatInsightHeading(insight),
      ...insight.findings.slice(0, MAX_SHOWN_FINDINGS).map((line) => `  ${line}`),
    ]),
  ];
}

export const performanceStopTraceText: Formatter<"performance_stop_trace"> = ({ spans, saved }) =>
  [
    ...spans.flatMap(formatSpan),
    spans.length > 0 ? "performance_analyze_insight gives an insight in full." : "The trace shows no activity.",
    formatSavedFile(saved),
  ].join("\n");
export const performanceTraceText: Formatter<"performance_trace"> = (result) => performanceStopTraceText(result);

export const performanceStartTraceText: Formatter<"performance_start_trace"> = ({ url }) =>
  `Tracing ${quoteString(url)}. Act on the page, then call performance_stop_trace.`;

export const performanceAnalyzeInsightText: Formatter<"performance_analyze_insight"> = (insight) =>
  [
    `${insight.title}: ${formatInsightHeading(insight)} on ${quoteString(insight.url)}`,
    ...(insight.findings.length > 0 ? insight.findings : ["Nothing was found."]).map((line) => `  ${line}`),
    insight.advice,
  ].join("\n");

export const takeHeapsnapshotText: Formatter<"take_heapsnapshot"> = ({ saved, nodes }) =>
  `${formatSavedFile(saved)} (${formatCount(nodes, "object")})`;

export const lighthouseAuditText: Formatter<"lighthouse_audit"> = (audit) => {
  const formatPairs = (values: object): string =>
    Object.entries(values)
      .map(([name, value]) => `${name} ${value ?? "unscored"}`)
      .join(", ");
  return [
    `Lighthouse ${audit.version} on ${quoteString(audit.url)}: ${formatPairs(audit.scores)}`,
    formatPairs(audit.metrics),
    ...audit.failures.map(({ category, id, title, value, items }) =>
      [`${category}/${id}: ${title}${value ? ` (${value})` : ""}`, ...items.map(quoteString)].join("\n  "),
    ),
    ...audit.warnings.map((warning) => `Warning: ${quoteString(warning)}`),
    formatSavedFile(audit.saved),
  ]
    .filter(Boolean)
    .join("\n");
};
