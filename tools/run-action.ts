import type { PageToolContext } from "../src/engine/dispatch/tool-context.ts";
import type { NewView } from "../src/engine/types.ts";
import { type Action, type ActionResult, runAction } from "../src/page/actions/action-runner.ts";
import { peekNextSerial } from "../src/page/logs/bounded-log.ts";
import { formatActionResult } from "./action-text.ts";
import { createErrorReport } from "./error-report.ts";
import { captureNewViews, getPostponedCallerIds } from "./new-view.ts";

/** Runs an action. Its result also has the errors that it caused, and the snapshot of any new view. */
export async function runActionTool<Extra extends object = object>(
  context: PageToolContext,
  options: Parameters<typeof runAction>[1],
  perform: (action: Action) => Promise<Extra | void>,
): Promise<ActionResult & Partial<Extra>> {
  const { page, record, call } = context;
  let action: Action | undefined;
  const outcome = await runAction(page, options, (startedAction) => {
    action = startedAction;
    action.changes.omitsEcho = call.options.form === "text";
    return perform(action);
  });
  if (!action) return outcome;
  const nextLogSerial = peekNextSerial();
  const result = { ...outcome, ...(await createErrorReport(context, action.firstLogSerial)) };
  const postponedCallerIds = getPostponedCallerIds(page.tab);
  const wasPostponed = postponedCallerIds.delete(call.callerId);
  if (options.snapshot === "none" || call.options.form !== "text") return result;

  const views: NewView[] = [];
  const isNewView = options.snapshot === "changes" && (wasPostponed || hasNewView(action, result));
  if (isNewView && page.tab.dialog) postponedCallerIds.add(call.callerId);
  else if (isNewView) {
    const loading = wasPostponed && !result.navigation ? { loadingUrl: page.url, firstLogSerial: nextLogSerial } : {};
    views.push({
      ...loading,
      pageId: record.id,
      lease: record.lease?.token,
      header: result.navigation ? undefined : "page",
    });
    result.changes = undefined;
  }
  const [popup] = result.newPages ?? [];
  // A popup that starts a download never shows a document.
  if (popup && !result.downloads)
    views.push({ pageId: popup.id, loadingUrl: popup.url, firstLogSerial: 0, header: "tab" });
  if (views.length === 0) return result;
  const snapshot = await captureNewViews(context, views, formatActionResult(result));
  return { ...result, snapshot: [result.snapshot, snapshot].filter(Boolean).join("\n") || undefined };
}

function hasNewView(action: Action, { navigation }: ActionResult): boolean {
  const { watcher, page } = action;
  if (navigation?.error || watcher.closed || watcher.crashed) return false;
  if (action.isNavigating) return watcher.hasReached(page.driver.mainFrameId, "commit");
  // A route can add more lines than a reply lists while it removes few, as when a dashboard replaces a sign-in form.
  return action.changes.isViewReplaced || (navigation !== undefined && action.changes.isIncomplete);
}
