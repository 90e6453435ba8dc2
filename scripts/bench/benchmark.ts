import { setTimeout as delay } from "node:timers/promises";
import type { Adapter, Session } from "./adapter.ts";

/** A model takes far longer than this between calls, so single steps are measured from an idle state. */
export const IDLE_DELAY_MS = 120;

/** A fixed delay would start every call at the same offset between two frames. */
const FRAME_INTERVAL_MS = 1000 / 60;

export type Target = { speedup: number } | { baselineRatio: number } | { atMost: number } | { atLeast: number };

export interface Row {
  id: string;
  label: string;
  target?: Target;
}

/** One adapter's run of one benchmark round. */
export interface Iteration {
  adapter: Adapter;
  session: Session;
  /** The base URL of the fixture server. */
  baseUrl: string;
  /** The adapter's private working directory. */
  directory: string;
  isRowSelected(row: string): boolean;
  /** The sample is kept only if the whole iteration succeeds, so it may be recorded before the result is verified. */
  recordSample(row: string, value: number): void;
}

export interface Benchmark {
  rows: Row[];
  rounds: number;
  /** One iteration takes seconds. */
  heavy?: boolean;
  /** The results vary too little to need more than one round. */
  once?: boolean;
  /** Throws if verification of the result fails. */
  run(iteration: Iteration): Promise<void>;
}

export async function measureDuration<T>(
  iteration: Iteration,
  rowIds: string | string[],
  work: () => Promise<T>,
): Promise<T> {
  const rows = [rowIds].flat();
  if (rows.some((row) => iteration.isRowSelected(row))) await delay(IDLE_DELAY_MS + Math.random() * FRAME_INTERVAL_MS);
  const startTime = performance.now();
  const result = await work();
  const durationMs = performance.now() - startTime;
  for (const row of rows) iteration.recordSample(row, durationMs);
  return result;
}
