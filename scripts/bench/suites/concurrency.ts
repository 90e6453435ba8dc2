import type { Session } from "../adapter.ts";
import { FIELD_NAMES, SUBMIT_LABEL } from "../fixtures/form.ts";
import { type Benchmark, type Iteration } from "../benchmark.ts";
import { getPercentile } from "../statistics.ts";
import { takeDefaultSnapshot, runFormJob, createOrderValues, verifyOrder } from "./form.ts";

const CALLER_COUNT = 8;
const LOAD_DURATION_MS = 2000;

/**
 * Snapshots, fills and submits the form until `deadline`. Appends each call's duration to `durations`, and returns a
 * function that verifies the result.
 */
async function submitOrdersUntil(
  session: Session,
  deadline: number,
  durations: number[],
): Promise<() => Promise<void>> {
  async function measureCall<T>(work: () => Promise<T>): Promise<T> {
    const startTime = performance.now();
    const result = await work();
    durations.push(performance.now() - startTime);
    return result;
  }
  let submissionCount = 0;
  let values: string[];
  do {
    values = createOrderValues();
    const snapshot = await measureCall(() => takeDefaultSnapshot(session));
    for (const [index, name] of FIELD_NAMES.entries()) {
      await measureCall(() => session.fill(session.findElement(snapshot, name), values[index]!));
    }
    await measureCall(() => session.click(session.findElement(snapshot, SUBMIT_LABEL)));
    submissionCount++;
  } while (performance.now() < deadline);
  return () => verifyOrder(session, submissionCount, values);
}

async function measureThroughput(iteration: Iteration, sessions: Session[]): Promise<number> {
  for (const session of sessions) await session.navigate(`${iteration.baseUrl}/form.html`);
  const durations: number[] = [];
  const startTime = performance.now();
  const checks = await Promise.all(
    sessions.map((session) => submitOrdersUntil(session, startTime + LOAD_DURATION_MS, durations)),
  );
  const rate = (1000 * durations.length) / (performance.now() - startTime);
  for (const check of checks) await check();
  iteration.recordSample(`callers-${sessions.length}`, rate);
  iteration.recordSample(`callers-${sessions.length}-p99`, getPercentile(durations, 0.99));
  return rate;
}

export const concurrencyBenchmark: Benchmark = {
  rows: [
    { id: "callers-1", label: "One caller, calls a second" },
    { id: "callers-8", label: "Eight callers, calls a second" },
    { id: "callers-gain", label: "Eight callers' throughput over one's", target: { atLeast: 1 } },
    { id: "callers-1-p99", label: "One caller, 99th-percentile call, ms" },
    { id: "callers-8-p99", label: "Eight callers, 99th-percentile call, ms" },
  ],
  rounds: 3,
  heavy: true,
  async run(iteration) {
    if (!iteration.session.fork || iteration.adapter.kind !== "subject") return;
    const sessions: Session[] = [];
    try {
      while (sessions.length < CALLER_COUNT) sessions.push(await iteration.session.fork());
      for (const session of sessions) await runFormJob(session, iteration.baseUrl, createOrderValues());
      const singleCallerRate = await measureThroughput(iteration, sessions.slice(0, 1));
      iteration.recordSample("callers-gain", (await measureThroughput(iteration, sessions)) / singleCallerRate);
    } finally {
      await Promise.allSettled(sessions.map((session) => session.close()));
    }
  },
};
