// Timer ids and animation frame ids are sequential and shared between worlds. Taking one therefore reveals how many the
// page has taken, without patching any of its globals.

interface OwnTimers {
  count: number;
  /** Firefox throttles the page's timers while this document is hidden. */
  isThrottled: boolean;
}

/** On the isolated world's global object, because Firefox's preload script is a separate bundle that also sets timers. */
const ownTimers = ((globalThis as { "tabwire timers"?: OwnTimers })["tabwire timers"] ??= {
  count: 0,
  isThrottled: false,
});
const nativeSetTimeout = window.setTimeout.bind(window);
const nativeClearTimeout = window.clearTimeout.bind(window);
const nativeRequestFrame = window.requestAnimationFrame.bind(window);
const nativeCancelFrame = window.cancelAnimationFrame.bind(window);
let frameProbeCount = 0;

function noop(): void {}

/** A native timer that `countPageTimers` excludes. */
export function setOwnTimeout(run: () => void, delayMs?: number): number {
  ownTimers.count++;
  return nativeSetTimeout(run, delayMs);
}

/** Routes the isolated world's `setTimeout` through `setOwnTimeout`. The unthrottled replacement already uses it. */
export function excludeOwnTimers(): void {
  if (!ownTimers.isThrottled) Object.defineProperty(globalThis, "setTimeout", { value: setOwnTimeout });
}

export function markTimersThrottled(): void {
  ownTimers.isThrottled = true;
}

export function areTimersThrottled(): boolean {
  return ownTimers.isThrottled && document.hidden;
}

/** Returns a counter that each of the page's `setTimeout` and `setInterval` calls increments. */
export function countPageTimers(): number {
  const id = setOwnTimeout(noop, 1000);
  nativeClearTimeout(id);
  return id - ownTimers.count;
}

/** Likewise for `requestAnimationFrame`. It includes the injected script's own requests. */
export function countFrameRequests(): number {
  const id = nativeRequestFrame(noop);
  nativeCancelFrame(id);
  return id - ++frameProbeCount;
}
