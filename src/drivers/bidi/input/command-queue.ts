import { raceWithSignal, ignoreError, raceWithTimeout } from "../../../utils/async.ts";

/** An unresponsive frame must not block the rest of its tab. */
const FRAME_READY_TIMEOUT_MS = 1000;

/**
 * Serializes a tab's scripts with its input. Scripts reach a frame in send order, but Firefox dispatches input one
 * event at a time, so a script sent meanwhile would run between two events.
 */
export class CommandQueue {
  #lastInput: Promise<unknown>;
  #scriptsSent: Promise<unknown> = Promise.resolve();

  constructor(initialBarrier: Promise<unknown>) {
    this.#lastInput = initialBarrier;
  }

  /** `waitUntilReady` settles once `send` can send immediately. */
  enqueueScript<T>(waitUntilReady: () => Promise<unknown>, send: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const readyToSend = raceWithSignal(this.#lastInput, signal).then(waitUntilReady);
    const response = readyToSend.then(send);
    this.#scriptsSent = readyToSend.catch(ignoreError);
    return response;
  }

  enqueueInput<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const scriptsSent = this.#scriptsSent;
    const previousCommands = this.#lastInput.then(() => raceWithTimeout(FRAME_READY_TIMEOUT_MS, scriptsSent));
    const dispatched = raceWithSignal(previousCommands, signal).then(send);
    this.#lastInput = dispatched.catch(() => previousCommands);
    return dispatched;
  }
}
