import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { ProcessOptions } from "./adapter.ts";
import { CALL_TIMEOUT_MS } from "./mcp-client.ts";

const execFileAsync = promisify(execFile);

/** Runs `program` to completion in `directory` and returns its stdout. */
export async function runProgram(program: string, args: string[], { env, directory }: ProcessOptions): Promise<string> {
  const options = { env, cwd: directory, maxBuffer: 2 ** 28, timeout: CALL_TIMEOUT_MS };
  const { stdout } = await execFileAsync(program, args, options).catch((error: Error & { stderr?: string }) => {
    throw new Error(error.stderr || error.message);
  });
  return stdout;
}

/** Returns the resident memory of `pids` and all their descendants. */
export async function getResidentMegabytes(pids: number[]): Promise<number> {
  const { stdout } = await execFileAsync("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const processRows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  // A Set iterator also visits entries added during iteration.
  const processTreePids = new Set(pids);
  for (const parent of processTreePids)
    for (const [pid, ppid] of processRows) if (ppid === parent) processTreePids.add(pid!);
  return processRows.reduce((sum, [pid, , kilobytes]) => sum + (processTreePids.has(pid!) ? kilobytes! : 0), 0) / 1024;
}
