import type { SoakMetrics } from "./metrics.ts";

interface Thresholds {
  overrunMs: number;
  growthBytes: number;
}

/** `growthBytes` allows for bounded data that is still growing, such as compiled code and one tab's request log. */
export const THRESHOLDS: Thresholds = { overrunMs: 250, growthBytes: 4 * 2 ** 20 };

const formatMegabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);
const formatCounts = (counts: Map<string, number>): string => [...counts].map((entry) => entry.join(" ")).join(", ");

/** Returns the violations of each invariant, keyed by its description. */
export function findViolations(metrics: SoakMetrics, { overrunMs, growthBytes }: Thresholds): Record<string, string[]> {
  const { heapSamples, overruns } = metrics;
  const heapGrowthBytes = (heapSamples.at(-1)?.bytes ?? 0) - (heapSamples[0]?.bytes ?? 0);
  return {
    [`No call outlives its deadline by more than ${overrunMs} ms`]: overruns
      .filter(({ ms }) => ms > overrunMs)
      .map(({ ms, call }) => `${ms} ms: ${call}`),
    "No reply reaches the wrong caller": metrics.misdelivered,
    "No action runs twice": metrics.repeatedActions,
    "No action is reported wrongly": metrics.misreported,
    "Each fault returns its error code, affects no other caller, and is recoverable": metrics.unexpectedErrors,
    "No process or temporary profile is left": metrics.leakedResources,
    "Hub memory is flat": heapGrowthBytes > growthBytes ? [`It grew by ${formatMegabytes(heapGrowthBytes)} MB.`] : [],
  };
}

export function formatMetrics({
  callCount,
  reportedOutcomes,
  codeCounts,
  faultCounts,
  maxDetectionMs,
  overruns,
  heapSamples,
}: SoakMetrics): string[] {
  const maxOverrunMs = Math.max(0, ...overruns.map(({ ms }) => ms));
  return [
    `${callCount} calls, ${reportedOutcomes.size} of them actions that the server counted`,
    `Outcomes: ${formatCounts(codeCounts)}`,
    `Faults: ${formatCounts(faultCounts)}`,
    `Longest time to the first error, in ms: ${formatCounts(maxDetectionMs)}`,
    `${overruns.length} calls reached their deadline, and the latest ended ${maxOverrunMs} ms after it`,
    `Live hub memory: ${heapSamples.map((sample) => `${formatMegabytes(sample.bytes)} MB at ${sample.calls}`).join(", ")}`,
  ];
}
