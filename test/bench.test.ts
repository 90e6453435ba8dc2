import assert from "node:assert/strict";
import { test } from "node:test";
import { registry } from "../generated/tools/registry.ts";
import type { Adapter } from "../scripts/bench/adapter.ts";
import { parseOptions } from "../scripts/bench/options.ts";
import { formatReport } from "../scripts/bench/report.ts";
import { Results } from "../scripts/bench/results.ts";
import { getMedian, getPercentile } from "../scripts/bench/statistics.ts";
import { EXCLUDED_TOOLS } from "../scripts/bench/suites/tools/index.ts";

const adapterKinds = { ours: "subject", slow: "peer", quick: "peer", bare: "floor" };
const adapters = Object.entries(adapterKinds).map(([name, kind]) => ({ name, kind, browser: "chrome" }) as Adapter);
const row = { id: "click", label: "Click, ms", target: { speedup: 2 } };

function createResults(samples: Record<string, number[]>) {
  const results = new Results();
  for (const [name, values] of Object.entries(samples))
    for (const value of values) results.addSample("click", name, value);
  return results;
}

test("formatReport computes the speedup from the fastest competitor's median", () => {
  const results = createResults({ ours: [10, 500, 9], slow: [90], quick: [14, 15, 16], bare: [5, 5, 5] });
  const line = formatReport([row], adapters, results).split("\n")[2];
  assert.equal(line, "| Click, ms | 10 | 90* | 15 | 5 | 1.5× | 2× | speedup ≥ 2× | **no** |");
});

test("formatReport shows no time and no target result for a job that failed once", () => {
  const results = createResults({ ours: [1, 1, 1], quick: [15, 15, 15] });
  results.recordFailure("click", "ours", "nothing was clicked");
  const text = formatReport([row], adapters, results);
  assert.match(text, /\| failed \| – \| 15 \| – \| – \| – \| speedup ≥ 2× \| – \|/);
  assert.match(text, /ours failed every row: nothing was clicked/);
});

test("getMedian and getPercentile compute their values from unsorted samples", () => {
  assert.equal(getMedian([40, 1, 3, 200]), 21.5);
  const descending = Array.from({ length: 200 }, (_, index) => 200 - index);
  assert.equal(getPercentile(descending, 0.99), 198);
});

test("--only and --rows select adapters and rows, and invalid option values are rejected", () => {
  const plan = parseOptions(["--only", "launched,floor", "--rows", "click,table-fill", "--rounds", "2"]);
  const selectedNames = [...plan.adapters.map(({ name }) => name), ...plan.rows.map(({ id }) => id)];
  assert.deepEqual(selectedNames, ["launched-mcp", "launched-cli", "launched-sdk", "floor", "click", "table-fill"]);
  assert.equal(plan.rounds, 2);
  assert.throws(() => parseOptions(["--rows", "clik"]), /"clik"/);
  assert.throws(() => parseOptions(["--rounds", "0"]), /--rounds/);
});

test("every tool has a benchmark row or is listed as excluded", () => {
  const benchmarkedTools = parseOptions(["--rows", "tools,bigtools"]).rows.map(({ id }) => id.replace(/.*-/, ""));
  assert.deepEqual(
    [...new Set([...benchmarkedTools, ...Object.keys(EXCLUDED_TOOLS)])].sort(),
    Object.keys(registry).sort(),
  );
});

test("formatReport puts the front ends of one transport in one column", () => {
  const frontends = ["mcp", "cli", "sdk"].map((name) => ({
    name,
    heading: "Attached",
    kind: "variant",
    browser: "chrome",
  }));
  const lines = formatReport([row], frontends as Adapter[], createResults({ mcp: [3, 3, 3], sdk: [2, 2, 2] })).split(
    "\n",
  );
  assert.match(lines[0]!, /^\| Chromium \| Attached \| Speedup/);
  assert.match(lines[2]!, /^\| Click, ms \| 3 \/ – \/ 2 \|/);
});
