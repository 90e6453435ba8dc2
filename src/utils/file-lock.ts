// Locks between processes. A lock is a file whose content identifies its owner. It is stale as soon as that owner has
// exited, and never because of its age, so a suspended owner keeps it.
import { randomUUID } from "node:crypto";
import { linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createTemporaryPath } from "./atomic-write.ts";
import { TabwireError } from "./errors.ts";
import { isRunning } from "./processes.ts";

const RETRY_INTERVAL_MS = 10;
/** Added to the timeout while another process is removing a stale lock. */
const STALE_REMOVAL_TIMEOUT_MS = 1000;

export interface LockOwner {
  /** The content of this owner's lock files. No other owner may have the same. */
  content: string;
  /** Whether the owner of a lock file with `content` is still running. */
  isAlive(content: string): boolean | Promise<boolean>;
  /** Removes what else the exited owner of `content` left behind. */
  cleanUp?(content: string): void;
}

/** Returns `undefined` if the lock is not held. */
export function readLock(lockPath: string): string | undefined {
  try {
    return readFileSync(lockPath, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** A hard link to a complete file is atomic and replaces nothing, so the lock never exists without its content. */
function tryCreateLock(lockPath: string, content: string): boolean {
  const temporaryPath = createTemporaryPath(lockPath);
  writeFileSync(temporaryPath, content, { mode: 0o600, flag: "wx" });
  try {
    linkSync(temporaryPath, lockPath);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}

/** Replaces a stale lock. Resolves to false if a running process holds the lock, or is removing it. */
export async function tryAcquireLock(lockPath: string, owner: LockOwner): Promise<boolean> {
  while (!tryCreateLock(lockPath, owner.content)) {
    if (!(await removeStaleLock(lockPath, owner))) return false;
  }
  return true;
}

/** Resolves to false if a running process holds the lock, or is removing it. */
export async function removeStaleLock(lockPath: string, owner: LockOwner): Promise<boolean> {
  const content = readLock(lockPath);
  if (content === undefined) return true;
  // Two processes may find the same stale lock. A second lock keeps each from removing the other's new one.
  const guardPath = `${lockPath}.guard`;
  if ((await owner.isAlive(content)) || !(await tryAcquireLock(guardPath, owner))) return false;
  releaseLock(lockPath, content);
  owner.cleanUp?.(content);
  releaseLock(guardPath, owner.content);
  return true;
}

/** Removes the lock only if it still has `content`. */
export function releaseLock(lockPath: string, content: string): void {
  if (readLock(lockPath) === content) rmSync(lockPath, { force: true });
}

/** Waits up to `timeoutMs` for the exclusive right to write `path`. Resolves to a function that releases it. */
export async function lockFile(path: string, timeoutMs: number): Promise<() => void> {
  const lockPath = `${path}.lock`;
  const deadline = Date.now() + timeoutMs;
  const isAlive = (content: string): boolean => isRunning(Number.parseInt(content));
  const owner: LockOwner = { content: `${process.pid} ${randomUUID()}`, isAlive };
  while (!(await tryAcquireLock(lockPath, owner))) {
    const content = readLock(lockPath);
    if (content !== undefined && Date.now() >= deadline + (isAlive(content) ? 0 : STALE_REMOVAL_TIMEOUT_MS)) {
      const advice = `Wait for it to end. If that process is not tabwire, delete ${lockPath}.`;
      throw new TabwireError("leased", `Process ${Number.parseInt(content)} is writing ${path}. ${advice}`);
    }
    await sleep(RETRY_INTERVAL_MS);
  }
  return () => releaseLock(lockPath, owner.content);
}
