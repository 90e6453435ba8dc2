import { quoteString, truncate } from "../../isomorphic/strings.ts";
import { PageEventWatcher } from "../actions/page-event-watcher.ts";
import { getRemainingBudgetMs } from "../call-context.ts";
import type { PageSession } from "../page-session.ts";
import { formatPendingWork, SettleWatcher } from "../settle/settle-watcher.ts";
import { waitForNavigation } from "./navigate.ts";

const COMMIT_TIMEOUT_MS = 3000;
const BLANK_URL = /^(about:blank)?$/;

/**
 * Waits for a document whose navigation began before this call to load and settle. Returns `false`, with a note, if
 * `requestedUrl` shows no document.
 */
export async function waitForDocument(page: PageSession, requestedUrl: string): Promise<boolean> {
  const { mainFrameId } = page.driver;
  const watcher = new PageEventWatcher(page);
  const settleWatcher = new SettleWatcher(page, watcher);
  settleWatcher.markNavigation();
  const hasCommitted = (): boolean => BLANK_URL.test(requestedUrl) || !BLANK_URL.test(page.url);
  // A URL that the policy blocks never commits.
  if (!hasCommitted()) await page.call.checkUrl(requestedUrl);
  await watcher.waitUntil(
    () => hasCommitted() || watcher.wasNavigationAborted,
    Math.min(COMMIT_TIMEOUT_MS, getRemainingBudgetMs(page.call)),
  );
  if (!hasCommitted()) {
    if (!watcher.wasNavigationAborted)
      page.call.notes.push(
        `${page.tab.id} has not received ${quoteString(truncate(requestedUrl, 300))} yet: use wait_for.`,
      );
    return false;
  }
  // The navigation may have committed, or even finished, before the watcher was created.
  if (!watcher.navigations.has(mainFrameId)) {
    const navigation = { url: page.url, lifecycleState: "commit" as const };
    watcher.navigations.set(mainFrameId, navigation);
    settleWatcher.markCommittedNavigation();
    const { readyState } = await page.retry(() => page.callInjected(mainFrameId, "getPageInfo", undefined), {});
    if (
      readyState !== "loading" &&
      watcher.navigations.get(mainFrameId) === navigation &&
      navigation.lifecycleState === "commit"
    )
      Object.assign(navigation, { lifecycleState: readyState === "complete" ? "load" : "domcontentloaded" });
  }
  // If even the document's own request was not recorded, the tab was attached late.
  if (!BLANK_URL.test(page.url) && !page.tab.logs.requests.entries().some(({ item }) => item.type === "document"))
    settleWatcher.expectUnreportedRequests();
  const commit = await waitForNavigation(page, watcher, mainFrameId, settleWatcher);
  if (commit?.pending) page.call.notes.push(`${page.tab.id}: ${formatPendingWork(commit.pending)}`);
  if (commit?.error) page.call.notes.push(`${page.tab.id} failed to load: ${commit.error}`);
  return !commit?.error;
}
