import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";

/** Polls `predicate` until it returns a truthy value, and returns that value. For conditions that emit no event. */
export async function waitUntil<T>(description: string, predicate: () => T | Promise<T>, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await predicate();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${description}.`);
    await delay(25);
  }
}

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // PID 1 in a container may never reap an orphan, so a zombie counts as exited.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
