// Checks whether a renderer responds, and terminates a script that blocks it.
import { setTimeout as sleep } from "node:timers/promises";
import clearTimersSource from "injected:functions/cdp#clearTimers";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import type { FrameSession } from "../frames/frame-session.ts";
import { CdpError } from "../session.ts";
import { formatCall } from "../../common/evaluate-source.ts";

/** A CPU-starved renderer also responds to a probe out of order, but processes its other commands between probes. */
const PROBE_COUNT = 4;
const PROBE_INTERVAL_MS = 80;

export async function pingRenderer(frameSession: FrameSession, signal: AbortSignal): Promise<void> {
  await frameSession.renderer.Runtime.evaluate({ expression: "0" }, { signal }).catch(ignoreCdpError);
}

/** Resolves once the renderer has responded PROBE_COUNT times to a command that interrupts a running script. */
export async function probeScript(frameSession: FrameSession, signal: AbortSignal): Promise<void> {
  for (let probeIndex = 0; probeIndex < PROBE_COUNT; probeIndex++) {
    if (probeIndex > 0) await raceWithSignal(sleep(PROBE_INTERVAL_MS), signal);
    await frameSession.renderer.Performance.getMetrics({}, { signal }).catch(ignoreCdpError);
  }
}

export async function stopScript(frameSession: FrameSession, signal: AbortSignal): Promise<void> {
  const { Emulation, Runtime } = frameSession.renderer;
  try {
    // The first two commands interrupt a script. If none is running, the next script is terminated instead, so the ping
    // goes next.
    await Promise.all([
      Emulation.setScriptExecutionDisabled({ value: true }, { signal }),
      Runtime.terminateExecution({}, { signal }),
      pingRenderer(frameSession, signal),
      Runtime.evaluate({ expression: formatCall(clearTimersSource) }, { signal }).catch(ignoreCdpError),
    ]);
  } finally {
    Emulation.setScriptExecutionDisabled({ value: false }).catch(ignoreError);
  }
}

/** An error response also shows that the renderer is responsive. */
function ignoreCdpError(error: unknown): void {
  if (!(error instanceof CdpError)) throw error;
}
