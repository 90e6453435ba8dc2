import { setTimeout as sleep } from "node:timers/promises";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import { raceWithSignal } from "../../../utils/async.ts";

const PROBE_COUNT = 6;
const PROBE_INTERVAL_MS = 50;
const MAX_PROBE_LATENCY_MS = 50;

/**
 * Resolves once the browser process has responded to PROBE_COUNT consecutive probes within MAX_PROBE_LATENCY_MS, which
 * rules out CPU starvation.
 */
export async function waitForResponsiveBrowser(bidi: BidiClient, signal: AbortSignal): Promise<void> {
  for (let fastResponseCount = 0; fastResponseCount < PROBE_COUNT;) {
    await raceWithSignal(sleep(PROBE_INTERVAL_MS), signal);
    const startTime = performance.now();
    await bidi.session.status({}, { signal });
    fastResponseCount = performance.now() - startTime < MAX_PROBE_LATENCY_MS ? fastResponseCount + 1 : 0;
  }
}
