import { raceWithSignal } from "../../utils/async.ts";

/** Serializes calls. A call holds the lock until its signal aborts, which happens on every outcome. */
export class CallQueue {
  private tail: Promise<unknown> | undefined;

  /** Returns `undefined` if the lock was acquired without waiting. */
  acquire(signal: AbortSignal): Promise<unknown> | undefined {
    signal.throwIfAborted();
    const previous = this.tail;
    const ended = new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
    const current = Promise.all([previous, ended]).then(() => {
      if (this.tail === current) this.tail = undefined;
    });
    this.tail = current;
    return previous && raceWithSignal(previous, signal);
  }
}
