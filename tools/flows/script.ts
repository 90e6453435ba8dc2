import { raceWithTimeout } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { formatCount, quoteString } from "../../src/isomorphic/strings.ts";
import type { BrowserToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Formatter, Handler, Input, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { ScriptJob } from "../../src/flows/script-job.ts";
import { createCallerTaskState } from "../../src/tasks/task-tracking.ts";
import { TaskStore } from "../../src/tasks/store.ts";

const MAX_RUNNING_JOBS = 8;
const MAX_RETAINED_JOBS = 50;
const CANCELLED_ERROR = new TabwireError("cancelled", "The job was cancelled.");
const CALLER_RELEASED_ERROR = new TabwireError(
  "cancelled",
  "The script was stopped, since its caller left or released the browser.",
);

function createJobRegistry(): { byId: Map<string, ScriptJob>; startedCount: number; runningCount: number } {
  return { byId: new Map(), startedCount: 0, runningCount: 0 };
}

function getJobResult(job: ScriptJob, id?: string): Result<"run_script"> {
  const { outcome, callCount } = job;
  if (outcome?.error && outcome.error !== CANCELLED_ERROR) throw job.addErrorContext(outcome.error);
  const status = !outcome ? "running" : outcome.error ? "cancelled" : "done";
  return { status, job: id, value: outcome?.value, output: job.takeOutput(), calls: callCount };
}

function startJob({ code = "", args }: Input<"run_script">, context: BrowserToolContext): ScriptJob {
  const { call, caller } = context;
  const jobs = caller.getState(createJobRegistry);
  if (jobs.runningCount >= MAX_RUNNING_JOBS)
    throw new TabwireError("too_large", `${MAX_RUNNING_JOBS} of your scripts are running. Wait for one, or cancel it.`);
  const { name } = caller.getState(createCallerTaskState);
  const clearMarker = name === undefined ? undefined : new TaskStore(call.info).markCallStarted(name, "run_script");
  const job = new ScriptJob(context, code, args);
  jobs.runningCount++;
  caller.onRelease(job, () => job.stop(CALLER_RELEASED_ERROR));
  void job.ended.then(() => {
    jobs.runningCount--;
    caller.onRelease(job, undefined);
    clearMarker?.(job.outcome?.error === CALLER_RELEASED_ERROR);
  });
  return job;
}

export const runScript: Handler<"run_script"> = async (input, context) => {
  const { call, caller } = context;
  const jobs = caller.getState(createJobRegistry);
  if (input.job !== undefined) {
    const job = jobs.byId.get(input.job);
    if (!job) {
      const jobIds = [...jobs.byId.keys()].join(", ") || "none";
      throw new TabwireError(
        "not_found",
        `You have no job ${quoteString(input.job)}: jobs end with their caller. Yours: ${jobIds}.`,
      );
    }
    if (input.cancel) job.stop(CANCELLED_ERROR);
    await (job.outcome ? job.ended : raceWithTimeout(Math.min(input.waitMs, call.getRemainingMs() * 0.9), job.ended));
    return getJobResult(job, input.job);
  }

  const job = startJob(input, context);
  const createTimeoutError = (parameterName: string): TabwireError =>
    new TabwireError("timeout", `The script was stopped at its deadline. Raise ${parameterName}.`);
  if (!input.background) {
    call.onEnd(() => job.stop(call.signal.reason.code === "timeout" ? CANCELLED_ERROR : CALLER_RELEASED_ERROR));
    await call.withErrorContext(
      (error) => job.addErrorContext(error),
      () => call.withTimeoutReason(createTimeoutError("timeoutMs, or use background"), () => job.ended),
    );
    return getJobResult(job);
  }
  const timer = setTimeout(() => job.stop(createTimeoutError("deadlineMs")), input.deadlineMs);
  void job.ended.then(() => clearTimeout(timer));
  const id = `job-${++jobs.startedCount}`;
  jobs.byId.set(id, job);
  const oldest = [...jobs.byId].find(([, candidate]) => candidate.outcome);
  if (oldest && jobs.byId.size > MAX_RETAINED_JOBS) jobs.byId.delete(oldest[0]);
  return getJobResult(job, id);
};

export const runScriptText: Formatter<"run_script"> = ({ status, job, value, output, calls: callCount }) =>
  [
    job &&
      `${job} is ${status}, after ${formatCount(callCount, "browser call")}.${status === "running" ? " Ask again with job and waitMs." : ""}`,
    output && `Printed: ${quoteString(output)}`,
    status === "done" && (JSON.stringify(value) ?? "It returned nothing."),
  ]
    .filter(Boolean)
    .join("\n");
