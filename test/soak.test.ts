import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SoakMetrics } from "../scripts/soak/metrics.ts";
import { runSoakTest, type SoakOptions } from "../scripts/soak/runner.ts";
import { THRESHOLDS, findViolations } from "../scripts/soak/invariants.ts";
import { useSandbox } from "./support/index.ts";

/** CPU load can stall any process for seconds, so only `npm run soak` checks the real overrun limit. */
const RELAXED_LIMITS = { ...THRESHOLDS, overrunMs: 20_000 };
const getViolations = (metrics: SoakMetrics) =>
  Object.entries(findViolations(metrics, RELAXED_LIMITS)).filter(([, violations]) => violations.length > 0);

const SHORT_RUNS: [browser: "chrome" | "firefox", phases: SoakOptions["phases"]][] = [
  ["chrome", ["kills", "tunnel"]],
  ["firefox", ["kills"]],
];

describe("short soak test", { skip: process.platform !== "linux" }, () => {
  for (const [browser, phases] of SHORT_RUNS) {
    const sandbox = useSandbox({ browser });
    it(`violates no invariant on ${browser}`, async () => {
      const metrics = await runSoakTest(sandbox, {
        seed: "test",
        clientCount: 3,
        callCount: 600,
        callTimeoutMs: 120_000,
        phases,
      });
      assert.deepEqual(getViolations(metrics), []);
      assert.ok(metrics.faultCounts.size >= 5 && metrics.reportedOutcomes.size > 10);
    });
  }
});

it("the soak test detects each kind of violation", () => {
  const metrics = new SoakMetrics();
  metrics.reportedOutcomes.set("twice", "done").set("lost", "done").set("denied", "not done").set("open", "unsure");
  metrics.verifyActions(new Map(Object.entries({ twice: 2, denied: 1 })));
  metrics.overruns.push({ ms: 20_001, call: "late" }, { ms: 5, call: "on time" });
  metrics.heapSamples.push({ calls: 1, bytes: 0 }, { calls: 2, bytes: 2 ** 23 });
  assert.deepEqual(
    getViolations(metrics).flatMap(([, violations]) => violations),
    [
      "20001 ms: late",
      "twice ran 2 times",
      "lost was wrongly reported as done",
      "denied was wrongly reported as not done",
      "It grew by 8.0 MB.",
    ],
  );
});
