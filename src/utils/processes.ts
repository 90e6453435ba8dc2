/** Whether process groups are supported. A child spawned with `detached: IS_POSIX` is a group leader. */
export const IS_POSIX = process.platform !== "win32";

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // The process has already exited.
  }
}

/** Kills the process group led by `pid`, or only that process on Windows. */
export function killProcessGroup(pid: number | undefined): void {
  if (pid) killProcess(IS_POSIX ? -pid : pid);
}

/** Whether the current user owns the file. Always true on Windows, which has no uids. */
export function isOwnedByCurrentUser({ uid }: { uid: number }): boolean {
  return uid === (process.getuid?.() ?? uid);
}
