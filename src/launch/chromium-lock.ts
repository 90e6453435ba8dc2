import { existsSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { ignoreError } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { isRunning } from "../utils/processes.ts";
import { waitForLockRelease } from "./profile.ts";

/**
 * Chromium's exit code when another browser has locked its profile. Windows has no lock that can be read beforehand.
 */
export const PROFILE_IN_USE_EXIT_CODE = 21;

/** Returns the pid of the running browser that has locked `dataDir`, on Linux and macOS. */
export async function getProfileLockPid(dataDir: string): Promise<number | undefined> {
  const lock = await readlink(join(dataDir, "SingletonLock")).catch(ignoreError);
  const [, host, pid] = /^(.*)-(\d+)$/.exec(lock ?? "") ?? [];
  // A reboot removes the socket, but the old pid can be reused by another process.
  const isLocked = host === hostname() && isRunning(Number(pid)) && existsSync(join(dataDir, "SingletonSocket"));
  return isLocked ? Number(pid) : undefined;
}

export function createProfileInUseError(dataDir: string, pid?: number): TabwireError {
  return new TabwireError(
    "launch_failed",
    `The profile ${dataDir} is open in another browser${pid ? ` (process ${pid})` : ""}. Close that browser, ` +
      "connect to it with --auto-connect or --extension, or use --isolated or another --user-data-dir.",
  );
}

/** A second launch would only open a window in the browser that holds the lock. */
export async function waitForProfileUnlock(dataDir: string, signal: AbortSignal): Promise<void> {
  const pid = await waitForLockRelease(() => getProfileLockPid(dataDir), signal);
  if (pid) throw createProfileInUseError(dataDir, pid);
}
