// Updates a caller's task after each call, and announces the project's open tasks to a new caller.
import { raceWithSignal, ignoreError } from "../utils/async.ts";
import { hasErrorCode } from "../utils/errors.ts";
import { redactSecretValues, redactWholeValues } from "../utils/redact-text.ts";
import { truncate, formatCount, quoteString } from "../isomorphic/strings.ts";
import type { BrowserToolContext } from "../engine/dispatch/tool-context.ts";
import { removeUrlCredentials } from "../engine/redaction/credential-patterns.ts";
import { createCallHistory } from "../engine/callers/call-history.ts";
import type { TargetRecord } from "../engine/targets/target-record.ts";
import { setLabel } from "../engine/targets/resolve-target.ts";
import type { Definition, ValidInput } from "../engine/dispatch/types.ts";
import { type Task, TaskStore } from "./store.ts";
import type { CallHooks } from "../engine/dispatch/call-hooks.ts";

const MAX_ANNOUNCED_TASKS = 3;
const MAX_URL_LENGTH = 8000;

interface CallerTaskState {
  /** The task that the caller is working on. */
  name?: string | undefined;
  hasAnnouncedTasks: boolean;
  /** Its labelled tabs as last written, as JSON. */
  tabs: string;
  pendingReopens: Map<string, Promise<void>>;
}

/** For `caller.state`. */
export function createCallerTaskState(): CallerTaskState {
  return { hasAnnouncedTasks: false, tabs: "[]", pendingReopens: new Map() };
}

/** Redacts named secrets, and the values that this caller typed into secret fields. */
export function redactForStorage<T>({ caller, openBrowser, redact }: BrowserToolContext, value: T): T {
  // The call history misses a password that a script set, or that followed a Tab key.
  const passwords = (openBrowser?.listRecords() ?? [])
    .flatMap(({ callers, tab }) => (tab && callers.has(caller) ? tab.logs.secretFields.passwords.list() : []))
    .map((password) => password.value);
  const typedSecrets = [...caller.getState(createCallHistory).secrets.keys(), ...passwords];
  return redactWholeValues(redactSecretValues(redact(value), typedSecrets), passwords);
}

export function getLabelledTabs(context: BrowserToolContext): Task["tabs"] {
  return (context.openBrowser?.listRecords() ?? []).flatMap(({ label, owner, callers, tab, targetId }) => {
    const url = tab?.driver.getFrames()[0]?.url ?? "";
    const isOwn = owner === context.caller || callers.has(context.caller);
    const canReopen = /^(https?|file):/.test(url) && url.length <= MAX_URL_LENGTH;
    return label !== undefined && isOwn && canReopen
      ? [{ label, url: removeUrlCredentials(redactForStorage(context, url)), targetId }]
      : [];
  });
}

export function mergeTaskTabs(task: Task, tabs: Task["tabs"], closedLabel?: string): Task {
  const isReplaced = ({ label, targetId }: Task["tabs"][number]): boolean =>
    label === closedLabel || tabs.some((tab) => tab.label === label || tab.targetId === targetId);
  return { ...task, tabs: [...task.tabs.filter((tab) => !isReplaced(tab)), ...tabs] };
}

export const taskHooks: CallHooks = { beforeCall: restoreLabelledTab, wrapHandler: trackTaskCall };

async function trackTaskCall<Result>(
  context: BrowserToolContext & { record?: TargetRecord },
  { name: tool, effect, group }: Definition,
  runHandler: () => Result,
): Promise<Awaited<Result>> {
  const { call, caller } = context;
  const taskState = caller.getState(createCallerTaskState);
  const { name, hasAnnouncedTasks } = taskState;
  if (tool === "task") taskState.hasAnnouncedTasks = true;
  if (tool === "task" || (name === undefined && hasAnnouncedTasks)) return await runHandler();

  const store = new TaskStore(call.info);
  taskState.hasAnnouncedTasks = true;
  const openTaskNotes = hasAnnouncedTasks ? undefined : formatOpenTasks(store);
  const hasSideEffects = group === "flows" ? tool === "run_steps" : effect !== "read" && effect !== "navigate";
  const clearMarker = name !== undefined && hasSideEffects ? store.markCallStarted(name, tool) : undefined;
  let result: Awaited<Result>;
  try {
    result = await raceWithSignal(Promise.resolve(runHandler()) as Promise<Awaited<Result>>, call.signal);
    clearMarker?.(false);
  } catch (error) {
    clearMarker?.(hasErrorCode(error, "browser_gone", "page_crashed", "cancelled") && call.mayHaveHappened(error));
    // An error carries no notes.
    taskState.hasAnnouncedTasks = hasAnnouncedTasks;
    throw error;
  }
  call.notes.push(...((await openTaskNotes) ?? []));
  if (name === undefined) return result;

  const tabs = getLabelledTabs(context);
  const closedLabel = tool === "close_page" ? context.record?.label : undefined;
  if (JSON.stringify(tabs) === taskState.tabs && closedLabel === undefined) return result;
  // The action has already happened, so a failure to store its tab is a note, not the call's error.
  await store
    .change(name, (task) => (task?.status === "open" ? mergeTaskTabs(task, tabs, closedLabel) : undefined))
    .then(
      () => (taskState.tabs = JSON.stringify(tabs)),
      (error: Error) => call.notes.push(`The task's tabs could not be saved: ${error.message}`),
    );
  return result;
}

async function formatOpenTasks(store: TaskStore): Promise<string[]> {
  const openTasks = (await store.list()).filter(({ status }) => status === "open");
  const lines = openTasks.slice(0, MAX_ANNOUNCED_TASKS).map(async ({ name, goal, next }) => {
    const { length } = await store.listInterruptedCalls(name);
    const step = next ? ` Next: ${quoteString(truncate(next, 160))}.` : "";
    const warning = length > 0 ? ` ${formatCount(length, "call")} got interrupted.` : "";
    return `Open task ${name}: ${quoteString(truncate(goal, 160))}.${step}${warning} To go on with it, call the tool task with {"name":"${name}"}.`;
  });
  const more =
    openTasks.length > MAX_ANNOUNCED_TASKS
      ? [`${openTasks.length - MAX_ANNOUNCED_TASKS} more: call task with {"action":"list"}.`]
      : [];
  return [...(await Promise.all(lines)), ...more];
}

/** Reopens a tab if the call names a label that no open tab has and that an open task has stored. */
function restoreLabelledTab(context: BrowserToolContext, input: ValidInput): Promise<void> | undefined {
  const { openBrowser: browser, caller } = context;
  const targetLabel = /^label:(.+)$/s.exec(input.target ?? "")?.[1];
  const label = targetLabel ?? (input.reload && typeof input.label === "string" ? input.label : undefined);
  if (label === undefined || !browser || browser.listRecords().some((record) => record.label === label))
    return undefined;
  const { pendingReopens } = caller.getState(createCallerTaskState);
  if (!pendingReopens.has(label))
    pendingReopens.set(
      label,
      reopenTab(context, label).finally(() => pendingReopens.delete(label)),
    );
  return pendingReopens.get(label);
}

async function reopenTab({ browser, call, caller, runTool }: BrowserToolContext, label: string): Promise<void> {
  const taskState = caller.getState(createCallerTaskState);
  const matchingTasks = (await new TaskStore(call.info).list()).filter(
    ({ status, tabs }) => status === "open" && tabs.some((tab) => tab.label === label),
  );
  const task = matchingTasks.find(({ name }) => name === taskState.name) ?? matchingTasks[0];
  if (!task) return;
  const { url, targetId } = task.tabs.find((tab) => tab.label === label)!;
  taskState.name ??= task.name;
  // A browser that tabwire did not launch outlives it, and may still have the tab.
  const existingTab = (await browser.listTargets(call.signal).catch(ignoreError))?.find(
    ({ target }) => target.id === targetId,
  );
  if (existingTab && !existingTab.record.owner) return setLabel(browser, existingTab.record, caller, label);
  const { currentTab } = caller;
  const { notes = [] } = await runTool("new_page", { url, label });
  if (currentTab && !currentTab.closeReason) caller.currentTab = currentTab;
  call.notes.push(
    ...notes,
    `The tab ${quoteString(label)} of task ${task.name} was opened again at ${quoteString(truncate(url, 300))}. What was typed in it is gone.`,
  );
}
