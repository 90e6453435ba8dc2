// Acquires a tab for a call: checks ownership, waits in the tab's queue, attaches, and monitors responsiveness.
import { addListener } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { createCrashError, createDialogError } from "../../page/health/responsiveness.ts";
import { PageSession } from "../../page/page-session.ts";
import type { Tab } from "../../page/tab.ts";
import { enforcePageAccess } from "../policy/page-access.ts";
import type { TargetManager } from "./target-manager.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";
import { checkAccess } from "./ownership.ts";
import { getUserActivityWarning } from "./user-activity.ts";
import type { TargetRecord } from "./target-record.ts";
import type { Definition } from "../dispatch/types.ts";
import { monitorResponsiveness } from "../../page/health/heartbeat.ts";

type ToolTraits = Pick<Definition, "effect" | "skipsQueue" | "worksWhenBlocked" | "worksOnWorkers" | "leavesPage">;

export async function acquirePage(
  browser: TargetManager,
  record: TargetRecord,
  call: ToolCall,
  traits: ToolTraits,
  lease: string | undefined,
): Promise<PageSession> {
  const { caller, signal } = call;
  if (record.type === "worker" && !traits.worksOnWorkers) {
    const advice = "Use it with evaluate_script or the console and network tools, or give a tab as target.";
    throw new TabwireError("unsupported", `${record.id} is a worker, which has no page. ${advice}`);
  }
  // A caller that has disconnected must not be added to `record.callers` again.
  signal.throwIfAborted();
  checkAccess(record, caller, lease);
  const isFirstUse = !record.callers.has(caller);
  record.callers.add(caller);
  // An unowned, labelled tab that an agent opened is assigned to the next caller that uses it.
  if (record.openedByAgent && record.label !== undefined) record.owner ??= caller;

  const queueWait = traits.skipsQueue ? undefined : record.queue.acquire(signal);
  if (queueWait) {
    const timeoutError = new TabwireError(
      "timeout",
      `${record.id} was busy with an earlier call until the deadline, so this one did not start. Try again.`,
    );
    await call.withTimeoutReason(timeoutError, () => queueWait);
    checkAccess(record, caller, lease);
  }
  const tab = await browser.attach(record, signal);
  signal.throwIfAborted();
  call.tabDrivers.add(tab.driver);
  call.onEnd(tab.warmUp.suspend());
  if (traits.effect === "input" || traits.effect === "script") {
    record.activeCaller = caller;
    call.onEnd(() => (record.activeCaller = undefined));
  }
  const warning =
    record.type === "worker" || (traits.effect === "read" && !isFirstUse)
      ? undefined
      : getUserActivityWarning(record, tab, isFirstUse);
  if (warning) call.notes.push(warning);
  call.onEnd(
    addListener(
      tab.events,
      "gone",
      (reason) => (!call.abortsOn("tabClose") && reason.code === "page_closed") || call.fail(reason),
    ),
  );
  await enforcePageAccess(browser, record, tab, call, traits);
  if (!traits.worksWhenBlocked) requireUnblocked(tab, call);
  monitorResponsiveness(tab, call, traits.worksWhenBlocked ?? false);
  return new PageSession(tab, call);
}

function requireUnblocked(tab: Tab, call: ToolCall): void {
  if (tab.dialog) throw createDialogError(tab, tab.dialog);
  if (tab.crashed) throw createCrashError(tab);
  call.onEnd(
    addListener(
      tab.events,
      "blocked",
      (dialog) => call.abortsOn("dialog") && call.fail(createDialogError(tab, dialog)),
    ),
  );
  call.onEnd(addListener(tab.driver.events, "crashed", () => call.fail(createCrashError(tab))));
}
