// Measures how snapshot cost scales when the page grows tenfold.
import { expectText, type Session } from "../adapter.ts";
import { getResidentMegabytes } from "../processes.ts";
import { type Benchmark, type Iteration } from "../benchmark.ts";
import { getMedian } from "../statistics.ts";
import { WAIT_FOR_IDLE_EXPRESSION } from "./snapshots.ts";

const SCALE_FACTOR = 10;
const LOAD_COUNT = 3;
/** The target is about 10 times the cost, with a margin. */
const TARGET = { atMost: 12 };

const PAGES = [
  { name: "table", count: 2000, label: "20,000 to 200,000 elements", getLastItemText: (n: number) => `Parcel ${n}.` },
  { name: "shadow", count: 2000, label: "2,000 to 20,000 shadow roots", getLastItemText: (n: number) => `Card ${n}.` },
  { name: "frames", count: 10, label: "10 to 100 frames", getLastItemText: (n: number) => `Report ${n}.` },
];

/** Returns the heap used by the page's scripts and tabwire's injected script. Firefox does not expose it. */
async function getPageHeapBytes({ tools }: Session): Promise<number> {
  await tools.send_command?.({ method: "HeapProfiler.collectGarbage" });
  return Number(/"usedSize":(\d+)/.exec(String(await tools.send_command?.({ method: "Runtime.getHeapUsage" })))?.[1]);
}

async function measureSnapshotCost(
  iteration: Iteration,
  url: string,
  expectedText: string,
): Promise<{ ms: number; bytes: number; megabytes: number }> {
  const { session, adapter } = iteration;
  await session.restart?.();
  const measureHeap = async (): Promise<number> => (adapter.browser === "chrome" ? getPageHeapBytes(session) : NaN);
  const [durations, heapDeltas]: [number[], number[]] = [[], []];
  for (let loadIndex = 0; loadIndex < LOAD_COUNT; loadIndex++) {
    await session.navigate(url);
    await session.evaluate(WAIT_FOR_IDLE_EXPRESSION);
    const initialHeapBytes = await measureHeap();
    const startTime = performance.now();
    const snapshot = await session.snapshot();
    durations.push(performance.now() - startTime);
    expectText(snapshot, expectedText, "the snapshot");
    heapDeltas.push((await measureHeap()) - initialHeapBytes);
  }
  return {
    ms: getMedian(durations),
    bytes: getMedian(heapDeltas),
    megabytes: await getResidentMegabytes(session.getPids?.() ?? []),
  };
}

export const scalingBenchmarks: Benchmark[] = PAGES.map(({ name, count, label, getLastItemText }) => ({
  rows: [
    { id: `growth-${name}-time`, label: `A complete snapshot's time, from ${label}, times`, target: TARGET },
    { id: `growth-${name}-memory`, label: "The memory that it keeps in the page, times", target: TARGET },
    { id: `growth-${name}-resident`, label: "The resident memory of the server and the hub, times", target: TARGET },
  ],
  rounds: 1,
  once: true,
  heavy: true,
  async run(iteration) {
    if (iteration.adapter.kind !== "subject") return;
    const measureAtSize = (n: number): ReturnType<typeof measureSnapshotCost> =>
      measureSnapshotCost(iteration, `${iteration.baseUrl}/sized/${name}?${n}`, getLastItemText(n));
    const [small, large] = [await measureAtSize(count), await measureAtSize(count * SCALE_FACTOR)];
    iteration.recordSample(`growth-${name}-time`, large.ms / small.ms);
    iteration.recordSample(`growth-${name}-resident`, large.megabytes / small.megabytes);
    if (small.bytes) iteration.recordSample(`growth-${name}-memory`, large.bytes / small.bytes);
  },
}));
