// Recovers an unresponsive tab so that it can navigate.
import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { hasErrorCode, KnownOutcomeError } from "../../utils/errors.ts";
import { scaleTimeoutForCpuLoad } from "../../utils/timeouts.ts";
import { checkResponsiveness, createUnrecoverableError, createUnresponsiveError } from "./responsiveness.ts";
import type { PageSession } from "../page-session.ts";

const RESPONSIVENESS_CHECK_TIMEOUT_MS = 3000;
const STOP_TIMEOUT_MS = 1000;
const COMMIT_TIMEOUT_MS = 3000;

/**
 * Terminates the blocking script, because an unresponsive page accepts a same-site navigation but never commits it.
 * Returns false if the tab or one of its frames is still blocked.
 */
export async function recoverUnresponsivePage({ tab, driver, signal }: PageSession): Promise<boolean> {
  if (tab.crashed) return true;
  // In Firefox this needs the content process, so an unresponsive page never confirms it.
  if (tab.navigating) await raceWithTimeout(STOP_TIMEOUT_MS, driver.stopLoading(signal).catch(ignoreError));
  const canStop = tab.browser.capabilities.has("stopScript");
  const state = await checkResponsiveness(tab, signal, scaleTimeoutForCpuLoad(RESPONSIVENESS_CHECK_TIMEOUT_MS));
  signal.throwIfAborted();
  if (state === "responsive") return !tab.unresponsiveFrames.hasAny;
  if (state === "unknown" && !tab.navigating && !tab.isAwaitingFirstResponse) return true;
  if (!canStop && state === "unresponsive") throw createUnresponsiveError(tab);
  if (!canStop || tab.isAwaitingFirstResponse) return false;
  const stopSignal = AbortSignal.timeout(Math.round(scaleTimeoutForCpuLoad(STOP_TIMEOUT_MS)));
  return driver.stopScript(stopSignal).then(
    () => true,
    () => false,
  );
}

/**
 * A blocked tab can still navigate if a dialog blocks it or the navigation is cross-process. Otherwise the browser
 * reports nothing, hence the timeout.
 */
export async function waitForCommitOrFail({ tab, call }: PageSession, navigation: Promise<void>): Promise<void> {
  const unrecoverableError = createUnrecoverableError(tab);
  const committed = navigation.then(
    () => true,
    (error: unknown) => {
      throw hasErrorCode(error, "protocol_error") ? KnownOutcomeError.from(unrecoverableError) : error;
    },
  );
  const timeoutMs = scaleTimeoutForCpuLoad(COMMIT_TIMEOUT_MS);
  if (!(await call.withTimeoutReason(unrecoverableError, () => raceWithTimeout(timeoutMs, committed))))
    throw unrecoverableError;
}
