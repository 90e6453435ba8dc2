import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../support/sandbox.ts";
import { createPool } from "../support/sdk.ts";
import { DRIVER_ARGS, startChromeDriver } from "./webdrivers.ts";

/**
 * Runs a pool over three ChromeDrivers, kills one mid-run, and asserts that each item completes or fails exactly once.
 */
export async function runPoolWithEndpointFailure(sandbox: Sandbox, itemCount: number, concurrency: number) {
  const visitCounts = new Map<number, number>();
  const site = await sandbox.startServer({
    routes: {
      "/item": (request, response) => {
        const item = Number(request.url!.split("=")[1]);
        visitCounts.set(item, (visitCounts.get(item) ?? 0) + 1);
        response.setHeader("content-type", "text/html").end(`<title>${item}</title><link rel="icon" href="data:,">`);
      },
    },
  });
  // A killed ChromeDriver does not delete its profile directory.
  const TMPDIR = join(sandbox.cwd, "t");
  mkdirSync(TMPDIR, { recursive: true });
  const drivers = await Promise.all(
    [0, 1, 2].map(() => sandbox.closeOnTeardown(startChromeDriver({ ...sandbox.env, TMPDIR }))),
  );
  const endpoints = drivers.map(({ url }) => url);
  const pool = await sandbox.closeOnTeardown(
    createPool({ endpoints, concurrency, browserArgs: DRIVER_ARGS, env: sandbox.env }),
  );
  const items = [...Array(itemCount).keys()];
  const reportedIndexes: number[] = [];
  const startCounts = [0, 0, 0];
  const outcomes = await pool.map(
    items,
    async (item, { page, endpoint }) => {
      if (++startCounts[endpoint]! === Math.ceil(itemCount / 12) && endpoint === 1) await drivers[1]!.close();
      return (await page.navigatePage({ url: `${site.url}/item?n=${item}` })).title;
    },
    { onResult: ({ index }) => reportedIndexes.push(index) },
  );
  await pool.close();

  assert.deepEqual(
    reportedIndexes.sort((a, b) => a - b),
    items,
  );
  assert.equal(startCounts[0]! + startCounts[1]! + startCounts[2]!, itemCount);
  const failed = outcomes.filter(({ status }) => status !== "done");
  assert.ok(failed.length >= 1 && failed.length <= concurrency, `${failed.length} failed`);
  for (const [item, outcome] of outcomes.entries()) {
    if (outcome.status === "done") assert.deepEqual([outcome.value, visitCounts.get(item)], [String(item), 1]);
    else assert.ok(outcome.status === "failed" && (visitCounts.get(item) ?? 0) <= 1);
  }
  assert.deepEqual([await drivers[0]!.getSessionCount(), await drivers[2]!.getSessionCount()], [0, 0]);
  return { started: startCounts, failed: failed.length };
}
