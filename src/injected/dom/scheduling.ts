import { onMutations } from "./mutation-observer.ts";

/** Bounds each wait: animation frames stop in a hidden iframe, and styles can change without a mutation. */
const FALLBACK_TIMEOUT_MS = 100;

export function waitForNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    // The first callback runs before the frame is painted; a task queued from it runs after.
    requestAnimationFrame(() => void waitForNextTask().then(resolve));
    setTimeout(resolve, FALLBACK_TIMEOUT_MS);
  });
}

/** Resolves after the tasks that the page has already queued. */
export function waitForNextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}

export function waitForMutation(): Promise<void> {
  return new Promise((resolve) => {
    const finishWaiting = (): void => {
      unsubscribe();
      clearTimeout(timer);
      resolve();
    };
    const unsubscribe = onMutations(finishWaiting);
    const timer = setTimeout(finishWaiting, FALLBACK_TIMEOUT_MS);
  });
}
