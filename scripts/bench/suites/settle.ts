// Measures what a page's endless background activity adds to an action that sets nothing off.
import { setTimeout as delay } from "node:timers/promises";
import { getMedian } from "../statistics.ts";
import { IDLE_DELAY_MS, type Benchmark, type Iteration } from "../benchmark.ts";
import { BUSY_PAGE_SCRIPTS } from "../fixtures/busy-pages.ts";
import { FIELD_NAMES, SUBMIT_LABEL } from "../fixtures/form.ts";
import { createOrderValues, takeDefaultSnapshot, verifyOrder } from "./form.ts";

const CLICK_COUNT = 5;
const TARGET = { atMost: 50 };

/** Returns the median duration of each action, in ms. */
async function measureActions({ session, baseUrl }: Iteration, path: string): Promise<{ fill: number; click: number }> {
  await session.navigate(baseUrl + path);
  const snapshot = await takeDefaultSnapshot(session);
  const measure = async (action: () => Promise<unknown>): Promise<number> => {
    // A random delay samples every phase of the page's background loop.
    await delay(IDLE_DELAY_MS * (1 + Math.random()));
    const startTime = performance.now();
    await action();
    return performance.now() - startTime;
  };
  const values = createOrderValues();
  const [fills, clicks]: [number[], number[]] = [[], []];
  for (const [index, name] of FIELD_NAMES.entries())
    fills.push(await measure(() => session.fill(session.findElement(snapshot, name), values[index]!)));
  for (let index = 0; index < CLICK_COUNT; index++)
    clicks.push(await measure(() => session.click(session.findElement(snapshot, SUBMIT_LABEL))));
  await verifyOrder(session, CLICK_COUNT, values);
  return { fill: getMedian(fills), click: getMedian(clicks) };
}

export const settleBenchmarks: Benchmark[] = Object.keys(BUSY_PAGE_SCRIPTS).map((name) => ({
  rows: ["click", "fill"].map((action) => ({
    id: `settle-${name}-${action}`,
    label: `Added to a ${action} by endless ${name}, ms`,
    target: TARGET,
  })),
  rounds: 3,
  heavy: true,
  async run(iteration) {
    if (iteration.adapter.kind !== "subject") return;
    const busy = await measureActions(iteration, `/busy/${name}.html`);
    const idle = await measureActions(iteration, "/form.html");
    iteration.recordSample(`settle-${name}-click`, busy.click - idle.click);
    iteration.recordSample(`settle-${name}-fill`, busy.fill - idle.fill);
  },
}));
