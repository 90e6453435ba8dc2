// Reads /proc, so the soak runs on Linux only.
import { readdirSync, readFileSync } from "node:fs";
import { isRunning } from "../../test/support/index.ts";

export interface Process {
  pid: number;
  /** The process name, followed by its command line. */
  command: string;
}

function readProcFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8").replaceAll("\0", " ");
  } catch {
    return "";
  }
}

/**
 * Returns the processes whose environment or arguments contain `directory`, a sandbox's private directory, and their
 * descendants. This also finds orphaned processes.
 */
export function findSandboxProcesses(directory: string): Process[] {
  const runningPids = readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0 && isRunning(pid));
  const parents = new Map(
    runningPids.map((pid) => [pid, Number(/^PPid:\s*(\d+)/m.exec(readProcFile(pid, "status"))?.[1])]),
  );
  const matchedPids = new Set(
    runningPids.filter((pid) => (readProcFile(pid, "environ") + readProcFile(pid, "cmdline")).includes(directory)),
  );
  for (const matchedPid of matchedPids)
    for (const [pid, parent] of parents) if (parent === matchedPid) matchedPids.add(pid);
  return [...matchedPids].map((pid) => ({
    pid,
    command: `${readProcFile(pid, "comm").trim()} ${readProcFile(pid, "cmdline")}`,
  }));
}

export function isRenderer({ command }: Process): boolean {
  return (
    command.startsWith("Isolated Web Co") ||
    / --type=renderer (?!.*--(top-chrome-webui|extension-process))/.test(command)
  );
}

export function isBrowser({ command }: Process): boolean {
  return command.includes("--remote-debugging-p") && !/ --type=| -contentproc /.test(command);
}
