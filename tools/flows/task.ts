import { rm } from "node:fs/promises";
import { TabwireError } from "../../src/utils/errors.ts";
import { omitNullValues } from "../../src/utils/json.ts";
import { formatSuggestions } from "../../src/utils/suggestions.ts";
import { truncate, findUnusedName, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler, Input, Result } from "../../src/engine/dispatch/tool-handler.ts";
import {
  redactForStorage,
  createCallerTaskState,
  getLabelledTabs,
  mergeTaskTabs,
} from "../../src/tasks/task-tracking.ts";
import { type InterruptedCall, type Task, TaskStore } from "../../src/tasks/store.ts";

const MAX_SHOWN_NOTES = 15;

type TaskDetails = NonNullable<Result<"task">["task"]>;

function toTaskSummary({ name, goal, next, status, updatedAt }: Task): NonNullable<Result<"task">["tasks"]>[number] {
  return { name, goal, next, status, updatedAt };
}

function toTaskDetails(task: Task, interruptedCalls: InterruptedCall[]): TaskDetails {
  const { notes, state } = task;
  const tabs = task.tabs.map(({ label, url }) => ({ label, url }));
  return { ...toTaskSummary(task), notes, state, tabs, cutOff: interruptedCalls.map(({ tool, at }) => ({ tool, at })) };
}

/** A goal without a name starts a new task, and so never overwrites another. */
function generateTaskName(goal: string, tasks: Task[]): string {
  const base = (goal.toLowerCase().match(/[a-z0-9]+/g) ?? ["task"]).slice(0, 4).join("-").slice(0, 50);
  return findUnusedName(base, "-", (name) =>
    tasks.some((existing) => existing.name === name && existing.goal !== goal),
  );
}

function applyTaskUpdate(
  task: Task,
  { goal, note, next, state, action }: Input<"task">,
  interruptedCalls: InterruptedCall[],
): Task {
  const interruptionNotes = interruptedCalls.map(({ tool, at }) => ({
    at,
    text: `${tool} was interrupted, and may or may not have happened.`,
  }));
  const newNotes = note === undefined ? [] : [{ at: new Date().toISOString(), text: note }];
  const isFinished = action === "finish";
  return {
    ...task,
    goal: goal ?? task.goal,
    next: isFinished ? undefined : (next ?? task.next) || undefined,
    status: isFinished ? "finished" : "open",
    notes: [...task.notes, ...interruptionNotes, ...newNotes],
    state: omitNullValues({ ...task.state, ...state }),
  };
}

export const task: Handler<"task"> = async (rawInput, context) => {
  const input = { ...redactForStorage(context, rawInput), name: rawInput.name, action: rawInput.action };
  const { goal, action } = input;
  if (action === "delete" && context.call.info.policy.readOnly)
    throw new TabwireError("denied", "The action delete removes a stored task, and the user has set --read-only.");
  const taskState = context.caller.getState(createCallerTaskState);
  const setActiveTask = (name: string | undefined): void => {
    taskState.name = name;
    taskState.tabs = "[]";
    context.caller.hasTask = name !== undefined;
  };
  const store = new TaskStore(context.call.info);
  const isChange =
    action === "finish" || [goal, input.note, input.next, input.state].some((value) => value !== undefined);
  if (isChange && (action === "list" || action === "delete"))
    throw new TabwireError("invalid_input", `The action ${action} takes no goal, note, next or state.`);

  let name = input.name ?? (goal === undefined ? taskState.name : undefined);
  if (name === undefined || action === "list") {
    const tasks = await store.list();
    const open = tasks.filter(({ status }) => status === "open");
    if (goal !== undefined) name = generateTaskName(goal, tasks);
    else if (action === "list" || (!isChange && !action && open.length !== 1))
      return { outcome: "listed", tasks: tasks.map(toTaskSummary) };
    else if (open.length === 1 && action !== "delete") name = open[0]!.name;
    else {
      const advice =
        open.length > 0 ? `Open: ${open.map((openTask) => openTask.name).join(", ")}.` : "Give a goal to start one.";
      throw new TabwireError("invalid_input", `Say which task, by its name. ${advice}`);
    }
  }
  const createNotFoundError = async (): Promise<TabwireError> => {
    const hint = formatSuggestions(
      name,
      (await store.list()).map((existing) => existing.name),
    );
    return new TabwireError("not_found", `This project has no task ${name}.${hint} Give a goal to start it.`);
  };
  if (action === "delete") {
    if (!(await store.remove(name))) throw await createNotFoundError();
    if (taskState.name === name) setActiveTask(undefined);
    return { outcome: "deleted" };
  }

  const interruptedCalls = await store.listInterruptedCalls(name);
  let outcome: Result<"task">["outcome"] = action === "finish" ? "finished" : isChange ? "updated" : "shown";
  const updateTask = (stored: Task | undefined): Task | undefined => {
    if (!stored && goal === undefined) return undefined;
    if (!stored && !action) outcome = "started";
    const emptyTask: Task = { name, goal: "", status: "open", updatedAt: "", notes: [], state: {}, tabs: [] };
    return mergeTaskTabs(applyTaskUpdate(stored ?? emptyTask, input, interruptedCalls), getLabelledTabs(context));
  };
  const current = await (isChange ? store.change(name, updateTask) : store.read(name));
  if (!current) throw await createNotFoundError();
  // The interrupted calls are now in the task's notes, so their marker files can be removed.
  if (isChange) await Promise.all(interruptedCalls.map(({ file }) => rm(file, { force: true })));
  if (current.status === "open") setActiveTask(name);
  else if (taskState.name === name) setActiveTask(undefined);
  return { outcome, task: toTaskDetails(current, interruptedCalls) };
};

function formatTaskDetails({ goal, next, notes, state, tabs }: TaskDetails): string[] {
  const earlierNoteCount = notes.length - MAX_SHOWN_NOTES;
  return [
    `Goal: ${quoteString(goal)}`,
    ...(next ? [`Next: ${quoteString(next)}`] : []),
    ...tabs.map(({ label, url }) => `Tab ${quoteString(`label:${label}`)} ${quoteString(truncate(url, 300))}`),
    ...(earlierNoteCount > 0 ? [`(${earlierNoteCount} earlier notes)`] : []),
    ...notes.slice(-MAX_SHOWN_NOTES).map(({ at, text }) => `${at.slice(0, 16)}Z ${quoteString(text)}`),
    ...(Object.keys(state).length > 0 ? [`State: ${JSON.stringify(state)}`] : []),
  ];
}

export const taskText: Formatter<"task"> = ({ outcome, task: taskDetails, tasks }) => {
  if (tasks) {
    const lines = tasks.map(({ name, status, goal }) => `${name} (${status}) ${quoteString(truncate(goal, 160))}`);
    return lines.join("\n") || "This project has no task. Give a goal to start one.";
  }
  if (!taskDetails) return "The task was deleted.";
  return [
    outcome === "shown" ? `Task ${taskDetails.name} (${taskDetails.status})` : `Task ${taskDetails.name} ${outcome}.`,
    ...taskDetails.cutOff.map(
      ({ tool, at }) =>
        `Interrupted: ${tool} at ${at.slice(0, 19)}Z may or may not have happened. Check before repeating it.`,
    ),
    ...(outcome === "shown" ? formatTaskDetails(taskDetails) : []),
  ].join("\n");
};
