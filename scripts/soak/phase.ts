// One phase of the soak test: every client makes calls until `callCount` is reached, while faults are injected at
// seeded points.
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { type SoakClient, UnexpectedResultError } from "./client.ts";
import { incrementCount, type SoakMetrics } from "./metrics.ts";
import type { SeededRandom } from "./seeded-random.ts";
import { TAB_FAULTS } from "./faults/tab-faults.ts";

/** The first attempt may still hit the fault, and the second a browser that is shutting down. */
const MAX_RECOVERY_ATTEMPTS = 3;

/** A fault that can affect any or all clients. */
export interface ProcessFault {
  name: string;
  /** The error codes that the fault may cause. */
  expectedCodes: string[];
  inject(): unknown;
  /** Performs the fix that `error` tells the user to make. Returns whether `error` was such an instruction. */
  applySuggestedFix?(error: UnexpectedResultError): Promise<boolean>;
}

interface PhaseOptions {
  clients: SoakClient[];
  callCount: number;
  tabFaults: string[];
  processFaults: ProcessFault[];
  random: SeededRandom;
  metrics: SoakMetrics;
}

export async function runPhase({
  clients,
  callCount,
  tabFaults,
  processFaults,
  random,
  metrics,
}: PhaseOptions): Promise<void> {
  const initialCallCount = metrics.callCount;
  const faults = random.shuffle<string | ProcessFault>([...tabFaults, ...processFaults]);
  const schedule = faults.map((fault, index) => ({
    fault,
    callIndex: initialCallCount + (callCount * (index + random.next())) / faults.length,
  }));
  let lastInjection: { processFault: ProcessFault; injectionTime: number; isDetected: boolean } | undefined;
  /** Clients that have not verified their tab since the last process fault. */
  const unverifiedClients = new Set<SoakClient>();
  let activeTabFaultCount = 0;

  async function recoverClient(client: SoakClient, initialError: unknown): Promise<void> {
    for (let error = initialError, attempt = 0; ; attempt++) {
      const cause = unverifiedClients.has(client) ? lastInjection : undefined;
      const isFixApplied =
        error instanceof UnexpectedResultError && (await cause?.processFault.applySuggestedFix?.(error));
      if (
        !isFixApplied &&
        !(error instanceof UnexpectedResultError && cause?.processFault.expectedCodes.includes(error.code))
      )
        metrics.unexpectedErrors.push(
          `${cause ? `After a ${cause.processFault.name}: ` : ""}${getErrorMessage(error)}`,
        );
      if (cause && !cause.isDetected)
        metrics.recordDetectionTime(cause.processFault.name, performance.now() - cause.injectionTime);
      if (cause) cause.isDetected = true;
      if (attempt === MAX_RECOVERY_ATTEMPTS)
        throw new Error(`${client.name} could not recover. ${getErrorMessage(error)}`);
      try {
        return await client.loadPage();
      } catch (nextError) {
        error = nextError;
      }
    }
  }

  async function runStep(client: SoakClient): Promise<unknown> {
    const [nextFault] = schedule;
    // A process fault overlaps no other fault, so that each error is attributable to one cause.
    const mustWait = unverifiedClients.size > 0 || (typeof nextFault?.fault === "object" && activeTabFaultCount > 0);
    // Do not exceed the planned call count while waiting for a slow fault.
    if (metrics.callCount >= initialCallCount + callCount && (mustWait || !nextFault)) return sleep(10);
    if (!nextFault || nextFault.callIndex > metrics.callCount || mustWait) return client.makeRandomCall();
    const { fault } = schedule.shift()!;
    incrementCount(metrics.faultCounts, typeof fault === "string" ? fault : fault.name);
    if (typeof fault === "string") {
      activeTabFaultCount++;
      await TAB_FAULTS[fault]!(client).finally(() => activeTabFaultCount--);
      return client.clickNextButton();
    }
    for (const affectedClient of clients) unverifiedClients.add(affectedClient);
    lastInjection = { processFault: fault, injectionTime: performance.now(), isDetected: false };
    return fault.inject();
  }

  async function runClient(client: SoakClient): Promise<void> {
    await client.loadPage().catch((error: unknown) => recoverClient(client, error));
    while (metrics.callCount < initialCallCount + callCount || schedule.length > 0 || unverifiedClients.size > 0) {
      const wasUnverified = unverifiedClients.has(client);
      try {
        await (wasUnverified ? client.clickNextButton() : runStep(client));
      } catch (error) {
        await recoverClient(client, error);
      }
      if (wasUnverified) unverifiedClients.delete(client);
    }
  }

  await Promise.all(clients.map(runClient));
}
