import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import type { Pool } from "../../src/sdk/index.ts";
import { useSandbox } from "../support/index.ts";
import { createPool } from "../support/sdk.ts";

const sandbox = useSandbox();
let pool: Pool;
before(
  async () =>
    void (pool = await sandbox.closeOnTeardown(createPool({ concurrency: 2, env: sandbox.env, cwd: sandbox.cwd }))),
);

test("pool.map returns results in order, reuses a bounded set of tabs and isolates a failure", async () => {
  const site = await sandbox.startServer({
    routes: { "/": "<input><script>onbeforeunload = (event) => event.preventDefault()</script>" },
  });
  const tabIds = new Set<string>();
  let [runningCount, maxRunningCount] = [0, 0];
  const outcomes = await pool.map([0, 1, 2, 3, 4, 5, 6], async (item, { page }) => {
    tabIds.add(page.id);
    maxRunningCount = Math.max(maxRunningCount, ++runningCount);
    await page.navigatePage({ url: `${site.url}/?${item}` });
    await page.click({ selector: "input" });
    const { value } = await page.evaluateScript({ expression: "location.search" });
    runningCount--;
    if (item === 2) throw new Error("No good");
    return value;
  });
  assert.deepEqual(
    outcomes.map((outcome) => (outcome.status === "done" ? outcome.value : outcome.error.message)),
    ["?0", "?1", "No good", "?3", "?4", "?5", "?6"],
  );
  assert.equal(maxRunningCount, 2);
  assert.ok(tabIds.size <= 3);
});

test("pool.map completes the other items when one hangs or closes its tab", async () => {
  const outcomes = await pool.map(
    ["hang", "close", "1", "2", "3"],
    async (item, { page }) => {
      if (item === "hang") return new Promise(() => {});
      return item === "close" ? page.close() : (await page.evaluateScript({ expression: item })).value;
    },
    { timeoutMs: 3000 },
  );
  assert.deepEqual(
    outcomes.map((outcome) => (outcome.status === "done" ? outcome.value : outcome.error.code)),
    ["timeout", undefined, 1, 2, 3],
  );
});

test("pool.map resumes from resultsFile, flags interrupted items and reruns them only with retryFailed", async () => {
  const resultsFile = join(sandbox.cwd, "results.jsonl");
  const processedItems: string[] = [];
  const processItem = (item: string) => (processedItems.push(item), item.toUpperCase());
  await pool.map(["a", "b", "a"], processItem, { resultsFile });
  writeFileSync(resultsFile, readFileSync(resultsFile, "utf8").replace('"done","value":"B"', '"started"'));
  appendFileSync(resultsFile, '{"index":3,"ke');
  processedItems.length = 0;
  const outcomes = await pool.map(["new", "b", "a", "a"], processItem, { resultsFile });
  assert.deepEqual(processedItems, ["new"]);
  assert.deepEqual(
    outcomes.map((outcome) => (outcome.status === "done" ? outcome.value : outcome.error.mayHaveHappened)),
    ["NEW", true, "A", "A"],
  );
  await pool.map(["new", "b", "a", "a"], processItem, { resultsFile, retryFailed: true });
  const lines = readFileSync(resultsFile, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ value, version }) => value ?? version),
    [1, "NEW", "B", "A", "A"],
  );

  writeFileSync(resultsFile, "name,city\n");
  await assert.rejects(pool.map(["a"], processItem, { resultsFile }), /is not a version 1 results file/);
  assert.equal(readFileSync(resultsFile, "utf8"), "name,city\n");
});

test("pool.map reports unstarted items as skipped after signal or drainSignal aborts", async () => {
  const controller = new AbortController();
  const outcomes = await pool.map([1, 2, 3, 4], () => controller.abort(), { signal: controller.signal });
  assert.deepEqual(
    outcomes.map(({ status }) => status),
    ["failed", "skipped", "skipped", "skipped"],
  );
  const drainController = new AbortController();
  const drainedOutcomes = await pool.map([1, 2, 3], () => drainController.abort(), {
    drainSignal: drainController.signal,
  });
  assert.deepEqual(
    drainedOutcomes.map(({ status }) => status),
    ["done", "skipped", "skipped"],
  );
});
