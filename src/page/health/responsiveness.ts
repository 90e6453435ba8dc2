import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { hasErrorCode, TabwireError } from "../../utils/errors.ts";
import { scaleTimeoutForCpuLoad } from "../../utils/timeouts.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import type { Dialog } from "../../drivers/api/tab-driver.ts";
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import type { PageSession } from "../page-session.ts";
import type { Tab } from "../tab.ts";
import { UNRESPONSIVE_THRESHOLD_MS } from "./thresholds.ts";

const PROBE_DURATION_MS = 600;
/** A CPU-starved renderer handles the interrupting probe first, and the ping just after it. */
const CONFIRMATION_TIMEOUT_MS = 250;
const CLOSE_ADVICE = "close_page closes it, and navigate_page then opens a new tab";

/**
 * Waits for a ping response or for proof of a blocking script. Returns `unknown` if neither arrives within `timeoutMs`.
 */
export async function checkResponsiveness(
  tab: Tab,
  signal: AbortSignal,
  timeoutMs?: number,
): Promise<"responsive" | "unresponsive" | "unknown"> {
  const pingResult = tab.driver
    .ping(signal)
    .catch(ignoreError)
    .then(() => "responsive" as const);
  if (await raceWithTimeout(UNRESPONSIVE_THRESHOLD_MS - PROBE_DURATION_MS, pingResult)) return "responsive";
  // A tab that was blocked before attaching accepts no command, not even the script probe.
  const probeResult = tab.isAwaitingFirstResponse
    ? raceWithTimeout(scaleTimeoutForCpuLoad(UNRESPONSIVE_THRESHOLD_MS) - UNRESPONSIVE_THRESHOLD_MS, pingResult)
    : tab.driver
        .confirmScriptRunning(signal)
        .then(() => raceWithTimeout(scaleTimeoutForCpuLoad(CONFIRMATION_TIMEOUT_MS), pingResult));
  const blockedResult = probeResult.then(
    (state) => state ?? (tab.dialog ? "unknown" : "unresponsive"),
    () => "unknown" as const,
  );
  if (await raceWithTimeout(PROBE_DURATION_MS, pingResult)) return "responsive";
  const firstResult = Promise.race([pingResult, blockedResult]);
  return (
    (await (timeoutMs === undefined
      ? firstResult
      : raceWithTimeout(timeoutMs - UNRESPONSIVE_THRESHOLD_MS, firstResult))) ?? "unknown"
  );
}

/** The message suggests only the recovery steps that work for this browser and tab state. */
export function createUnresponsiveError(tab: Tab): TabwireError {
  const canStop = tab.browser.capabilities.has("stopScript");
  const cause = tab.isAwaitingFirstResponse
    ? "it was unresponsive, suspended or showing a dialog before tabwire attached"
    : "a script is running without a break";
  const effect = tab.isAwaitingFirstResponse ? "wakes it or clears a dialog; failing that" : "stops its script, or";
  const recovery = canStop ? `navigate_page with reload: true ${effect} close_page closes it` : CLOSE_ADVICE;
  return new TabwireError(
    "page_unresponsive",
    `${tab.id} does not answer: ${cause}. Try again if it may only be busy; ${recovery}.`,
  );
}

export function createUnrecoverableError(tab: Tab): TabwireError {
  return new TabwireError("page_unresponsive", `${tab.id} is unresponsive and cannot leave its page: ${CLOSE_ADVICE}.`);
}

/** Chromium queues all commands to a tab while a navigation is pending. */
export function createPendingNavigationError(tab: Tab): TabwireError {
  return new TabwireError(
    "timeout",
    `${tab.id} cannot answer while it waits for its next page. Try again, or call navigate_page, which cancels that navigation.`,
  );
}

export function createDialogError(tab: Tab, { type, message }: Dialog): TabwireError {
  return new TabwireError(
    "dialog_open",
    `${tab.id} is blocked by the ${type} dialog ${quoteString(truncate(message, 200))}. Answer it with handle_dialog.`,
  );
}

/** Converts errors to `page_crashed`: a crash fails the in-flight command before the browser reports it. */
export async function withCrashDetection<T>({ tab, signal }: PageSession, work: () => T): Promise<Awaited<T>> {
  const wasAlive = !tab.crashed;
  try {
    return await work();
  } catch (error) {
    if (
      !wasAlive ||
      !(error instanceof ExecutionContextDestroyedError || hasErrorCode(error, "protocol_error", "navigation_failed"))
    )
      throw error;
    // The first ping may only detect the destroyed execution context.
    const pinged = tab.driver.ping(signal).then(() => tab.driver.ping(signal));
    const hasCrashed = await raceWithTimeout(scaleTimeoutForCpuLoad(CONFIRMATION_TIMEOUT_MS), pinged).catch(
      (pingError: unknown) => hasErrorCode(pingError, "page_crashed"),
    );
    throw hasCrashed ? createCrashError(tab) : error;
  }
}

export function createCrashError(tab: Tab): TabwireError {
  return new TabwireError(
    "page_crashed",
    `${tab.id} has crashed. Bring it back with navigate_page (reload: true), or close it.`,
  );
}
