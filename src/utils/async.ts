import type { EventEmitter } from "node:events";
import { diagnostics } from "./diagnostics.ts";

const CLEANUP_TIMEOUT_MS = 5000;

/** Settles like `work`, or rejects with `signal.reason` as soon as `signal` aborts. */
export function raceWithSignal<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    else signal.addEventListener("abort", onAbort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}

/** Settles like `work`, or resolves to `undefined` after `timeoutMs`. */
export function raceWithTimeout<T>(timeoutMs: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), timeoutMs);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Returns a timeout signal for cleanup that must run after its call has been aborted. */
export function createCleanupSignal(): AbortSignal {
  return AbortSignal.timeout(CLEANUP_TIMEOUT_MS);
}

/** Discards an irrelevant rejection, such as a failed cleanup of a closed tab. `--log-file` still records it. */
export function ignoreError(error: unknown): undefined {
  diagnostics.observer?.onIgnoredError(error);
  return undefined;
}

export function noop(): undefined {
  return undefined;
}

/** Adds `listener` to `emitter` and returns a function that removes it. */
export function addListener<Events extends Record<keyof Events, unknown[]>, Name extends keyof Events & string>(
  emitter: EventEmitter<Events>,
  name: Name,
  listener: (...args: Events[Name]) => void,
): () => void {
  const untypedEmitter = emitter as EventEmitter;
  untypedEmitter.on(name, listener as (...args: unknown[]) => void);
  return () => void untypedEmitter.off(name, listener as (...args: unknown[]) => void);
}
