/** The outcome of an action as reported to the client. */
type ReportedOutcome = "done" | "not done" | "unsure";

/** The metrics of one browser's soak test. */
export class SoakMetrics {
  callCount = 0;
  readonly codeCounts = new Map<string, number>();
  readonly faultCounts = new Map<string, number>();
  readonly reportedOutcomes = new Map<string, ReportedOutcome>();
  /** Calls that finished after their deadline, with the overrun in ms. */
  readonly overruns: { ms: number; call: string }[] = [];
  /** The maximum time from injection to the first error, in ms, by fault name. */
  readonly maxDetectionMs = new Map<string, number>();
  /** The hub's heap size after a full garbage collection. */
  readonly heapSamples: { calls: number; bytes: number }[] = [];
  readonly misdelivered: string[] = [];
  /** Errors that no fault explains, faults that caused the wrong error code, and failed recoveries. */
  readonly unexpectedErrors: string[] = [];
  readonly repeatedActions: string[] = [];
  readonly misreported: string[] = [];
  readonly leakedResources: string[] = [];

  recordDetectionTime(fault: string, ms: number): void {
    this.maxDetectionMs.set(fault, Math.max(Math.round(ms), this.maxDetectionMs.get(fault) ?? 0));
  }

  /** Compares the outcomes reported to clients with `executionCounts`, the actions that the pages executed. */
  verifyActions(executionCounts: Map<string, number>): void {
    for (const [actionId, executionCount] of executionCounts)
      if (executionCount > 1) this.repeatedActions.push(`${actionId} ran ${executionCount} times`);
    for (const [actionId, outcome] of this.reportedOutcomes) {
      if (outcome !== "unsure" && executionCounts.has(actionId) !== (outcome === "done"))
        this.misreported.push(`${actionId} was wrongly reported as ${outcome}`);
    }
  }
}

export function incrementCount(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
