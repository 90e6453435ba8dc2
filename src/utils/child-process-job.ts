// Runs expensive work in a child process, so that it cannot block the hub and its memory is freed on exit.
import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { join } from "node:path";
import { raceWithSignal, noop } from "./async.ts";
import { type ErrorData, TabwireError } from "./errors.ts";

type JobMessage = { result: unknown } | { error: ErrorData } | { progress: string } | { message: unknown };

interface JobOptions {
  signal: AbortSignal;
  onProgress?: (message: string) => void;
  /** Handles messages that the job sends to the parent process while it runs. */
  onMessage?: (message: never, reply: (message: Serializable) => void) => void;
}

/** Runs dist/job-<name>.cjs. */
export async function runJob<Result>(name: string, request: object, options: JobOptions): Promise<Result> {
  const { signal, onProgress, onMessage } = options;
  signal.throwIfAborted();
  const child: ChildProcess = fork(join(import.meta.dirname, `job-${name}.cjs`), { execArgv: [], stdio: "ignore" });
  const sendToChild = (message: Serializable): void => void child.send(message, noop);
  const resultPromise = new Promise<Result>((resolve, reject) => {
    child.on("message", (jobMessage: JobMessage) => {
      if ("progress" in jobMessage) onProgress?.(jobMessage.progress);
      else if ("message" in jobMessage) onMessage?.(jobMessage.message as never, sendToChild);
      else if ("error" in jobMessage) reject(TabwireError.fromData(jobMessage.error));
      else resolve(jobMessage.result as Result);
    });
    child.on("error", reject);
    child.on("close", (exitCode, exitSignal) => {
      const cause = `The ${name} process ended early (${exitSignal ?? exitCode}), perhaps for lack of memory.`;
      reject(new TabwireError("internal", `${cause} Try again with less data.`));
    });
  });
  sendToChild(request);
  return raceWithSignal(resultPromise, signal).finally(() => child.kill("SIGKILL"));
}

export function sendToParent(jobMessage: JobMessage): void {
  process.send?.(jobMessage);
}

/** Child-process entry point: passes the single request to `handler` and sends back its result or error. */
export function serveJob(handler: (request: never) => unknown): void {
  const reportError = (error: unknown): void => sendToParent({ error: TabwireError.from(error).toJSON() });
  process.on("disconnect", () => process.exit());
  process.on("uncaughtException", reportError);
  process.once("message", (request) => {
    Promise.resolve(request as never)
      .then(handler)
      .then((result) => sendToParent({ result }), reportError);
  });
}
