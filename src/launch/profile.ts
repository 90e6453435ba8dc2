import { lstat, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { raceWithSignal, ignoreError } from "../utils/async.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { scaleTimeoutForCpuLoad } from "../utils/timeouts.ts";
import { isOwnedByCurrentUser, isRunning } from "../utils/processes.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";

export interface Profile {
  path: string;
  temporary: boolean;
}

/** Longer than the 3 s after which the watchdog kills a browser. */
const LOCK_RELEASE_TIMEOUT_MS = 4000;

/** Followed by the owner's pid. Includes the hostname because containers can share a temporary directory. */
const TEMPORARY_PREFIX = `tabwire-profile-${hostname().replace(/\W/g, "").slice(0, 12)}-`;

/** Returns `userDataDir`, a temporary profile, or the persistent profile named `defaultName`. */
export async function openProfile(
  browserOptions: BrowserOptions,
  defaultName: string,
  env: NodeJS.ProcessEnv,
): Promise<Profile> {
  if (browserOptions.isolated && browserOptions.userDataDir) {
    throw new TabwireError("invalid_input", "--isolated makes its own profile. Leave out it or --user-data-dir.");
  }
  try {
    if (browserOptions.isolated) {
      void removeOrphanedProfiles().catch(ignoreError);
      return { path: await mkdtemp(join(tmpdir(), `${TEMPORARY_PREFIX}${process.pid}-`)), temporary: true };
    }
    const path = browserOptions.userDataDir ?? join(getHomeDirectory(env), "profiles", defaultName);
    await mkdir(path, { recursive: true, mode: 0o700 });
    return { path, temporary: false };
  } catch (error) {
    const advice = "Set --user-data-dir to a writable directory.";
    throw new TabwireError(
      "launch_failed",
      `Could not create the browser's profile (${getErrorMessage(error)}). ${advice}`,
      false,
      { cause: error },
    );
  }
}

export function removeProfile(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 }).catch(ignoreError);
}

/** Removes the temporary profiles that no watchdog removed: after a power failure, or on Windows. */
export async function removeOrphanedProfiles(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    const ownerPid = name.startsWith(TEMPORARY_PREFIX) ? Number.parseInt(name.slice(TEMPORARY_PREFIX.length)) : 0;
    if (!ownerPid || isRunning(ownerPid)) continue;
    const path = join(tmpdir(), name);
    const stats = await lstat(path).catch(ignoreError);
    if (stats?.isDirectory() && isOwnedByCurrentUser(stats)) await removeProfile(path);
  }
}

/**
 * Waits for a browser whose parent process has just died to exit. Resolves to the pid that still holds the lock on
 * timeout, or `undefined`.
 */
export async function waitForLockRelease(
  getLockPid: () => Promise<number | undefined>,
  signal: AbortSignal,
): Promise<number | undefined> {
  const deadline = performance.now() + scaleTimeoutForCpuLoad(LOCK_RELEASE_TIMEOUT_MS);
  for (;;) {
    const pid = await getLockPid();
    if (!pid || performance.now() > deadline) return pid;
    await raceWithSignal(sleep(50), signal);
  }
}
