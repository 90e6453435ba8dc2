import { setTimeout as sleep } from "node:timers/promises";
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import { raceWithSignal, ignoreError } from "../../utils/async.ts";
import { TabwireError, type ErrorCode } from "../../utils/errors.ts";
import type { CallContext } from "../call-context.ts";

/** How long each error code is retried, in ms. An element that stays covered for seconds is rarely under a spinner. */
export type RetryTimeouts = Partial<Record<ErrorCode, number>>;
const DEFAULT_RETRY_TIMEOUTS: RetryTimeouts = {
  not_found: Infinity,
  not_visible: Infinity,
  disabled: Infinity,
  covered: 5000,
};
/** Leaves time to find the nearest candidates and still reply within 2 s. */
const FAIL_FAST_TIMEOUT_MS = 1300;
const FAIL_FAST_CODES: ErrorCode[] = ["not_found", "not_visible", "disabled"];

interface RetryTarget {
  call: CallContext;
  isFrameAttached(): boolean;
  /** A navigation, or something that an earlier call triggered, may still add the element. */
  isPageLoading(): boolean;
  findNearestCandidates(): Promise<string[]>;
  waitForMutation(): Promise<unknown>;
}

/**
 * Retries `attempt` after each DOM mutation until it succeeds or `retryTimeouts[error.code]` ms have elapsed.
 * `attempt` must have no side effects when it throws.
 */
export function retryUntilActionable<T>(
  target: RetryTarget,
  attempt: (attemptIndex: number) => Promise<T>,
  retryTimeouts: RetryTimeouts = DEFAULT_RETRY_TIMEOUTS,
): Promise<T> {
  let lastError: TabwireError | undefined;
  return target.call.withTimeoutReason(
    () => lastError,
    () => runRetryLoop(target, attempt, retryTimeouts, (error) => (lastError = error)),
  );
}

async function failFastIfSettled(target: RetryTarget, error: TabwireError): Promise<void> {
  if (!target.call.failsFast || !FAIL_FAST_CODES.includes(error.code) || target.isPageLoading()) return;
  const candidates = await target.findNearestCandidates().catch(ignoreError);
  if (!candidates?.length) throw error;
  throw new TabwireError(error.code, `${error.message} Nearest candidates:\n${candidates.join("\n")}`);
}

async function runRetryLoop<T>(
  target: RetryTarget,
  attempt: (attemptIndex: number) => Promise<T>,
  retryTimeouts: RetryTimeouts,
  onRetry: (error: TabwireError) => void,
): Promise<T> {
  const startTime = Date.now();
  for (let attemptIndex = 0; ; attemptIndex++) {
    const attemptStartTime = Date.now();
    try {
      return await attempt(attemptIndex);
    } catch (error) {
      target.call.signal.throwIfAborted();
      if (!(error instanceof ExecutionContextDestroyedError)) {
        const timeoutMs = error instanceof TabwireError ? retryTimeouts[error.code] : undefined;
        const usesCallDeadline = retryTimeouts === DEFAULT_RETRY_TIMEOUTS && target.call.hasExplicitTimeout;
        if (timeoutMs === undefined || (Date.now() - startTime >= timeoutMs && !usesCallDeadline)) throw error;
        onRetry(error as TabwireError);
        if (retryTimeouts === DEFAULT_RETRY_TIMEOUTS && Date.now() - startTime >= FAIL_FAST_TIMEOUT_MS)
          await failFastIfSettled(target, error as TabwireError);
      } else if (!target.isFrameAttached())
        throw new TabwireError("not_found", "The target frame was removed. Take a new snapshot.", false, {
          cause: error,
        });
    }
    // On a page that mutates continuously, back off so that retries use at most half of the main thread's time.
    const backoff =
      attemptIndex > 2
        ? raceWithSignal(sleep(Math.min(Date.now() - attemptStartTime + 5, 500)), target.call.signal)
        : undefined;
    await Promise.all([target.waitForMutation().catch(ignoreError), backoff]);
  }
}
