// In a background tab Firefox stops animation frames and throttles timers to one per second. The injected script waits
// on both, so in its sandbox the driver triggers them. The page's own timers are unchanged.
import { areTimersThrottled, markTimersThrottled, setOwnTimeout } from "../settle/timer-ids.ts";

const FRAME_MS = 16;

const pendingTimers = new Map<number, { dueTime: number; run: () => void }>();

export function installUnthrottledTimers(requestWake: (ms: number) => void): void {
  markTimersThrottled();
  const setTimeout = (run: () => void, ms: number = 0): number => {
    const id = setOwnTimeout(() => runTimer(id), ms);
    pendingTimers.set(id, { dueTime: performance.now() + ms, run });
    if (document.hidden) requestWake(ms);
    return id;
  };
  const clearTimeout = (id: number): void => {
    pendingTimers.delete(id);
    window.clearTimeout(id);
  };
  const requestAnimationFrame = (run: FrameRequestCallback): number =>
    document.hidden ? setTimeout(() => run(performance.now()), FRAME_MS) : window.requestAnimationFrame(run);
  for (const [name, value] of Object.entries({ setTimeout, clearTimeout, requestAnimationFrame })) {
    Object.defineProperty(globalThis, name, { value });
  }
}

/**
 * Delays `result` while a dialog is open, as the page's timers are. In a throttled tab, does so only if
 * `isDialogLikely`.
 */
export async function delayWhileDialogOpen<T>(result: Promise<T>, isDialogLikely: boolean): Promise<T> {
  if (!isDialogLikely && areTimersThrottled()) return result;
  return (await Promise.all([result, new Promise<void>((resolve) => setOwnTimeout(resolve))]))[0];
}

function runTimer(id: number): void {
  const timer = pendingTimers.get(id);
  pendingTimers.delete(id);
  timer?.run();
}

export function runDueTimers(): void {
  // The clock has reduced precision, and a callback that arrives slightly early is not repeated.
  const now = performance.now() + 2;
  for (const [id, { dueTime }] of pendingTimers) if (dueTime <= now) runTimer(id);
}
