import { getRemainingBudgetMs } from "../call-context.ts";
import { raceWithSignal, ignoreError, addListener, raceWithTimeout, createCleanupSignal } from "../../utils/async.ts";
import { TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { normalizeUrl, stripUrlHash } from "./normalize-url.ts";
import { PageEventWatcher, type DialogReport, type LifecycleState } from "../actions/page-event-watcher.ts";
import { createCrashError } from "../health/responsiveness.ts";
import type { PageSession } from "../page-session.ts";
import { waitForCommitOrFail, recoverUnresponsivePage } from "../health/recovery.ts";
import { SettleWatcher } from "../settle/settle-watcher.ts";

/** A page is usable before its last image loads, and even while a stalled script blocks the parser. */
const LOAD_GRACE_MS = 2000;
const PARSE_GRACE_MS = 10_000;
const NETWORK_IDLE_MS = 500;
/** The download event arrives just after its navigation is aborted. */
export const DOWNLOAD_EVENT_TIMEOUT_MS = 500;

type WaitUntil = Exclude<LifecycleState, "requested"> | "networkidle";
export type Destination =
  | { url: string }
  | { reload: true; ignoreCache?: boolean | undefined }
  | { history: "back" | "forward" };

export interface CommittedNavigation {
  url: string;
  title: string;
  status?: number | undefined;
  loading?: boolean | undefined;
  pending?: string | undefined;
  error?: string | undefined;
}
interface NavigationResult extends CommittedNavigation {
  pageId: string;
  dialog?: DialogReport | undefined;
  download?: string | undefined;
}

/**
 * Waits until a frame's navigation reaches `waitUntil` or the time budget ends. Returns `undefined` if no document
 * committed. With a `SettleWatcher`, it waits for the default load state and then until the page has settled.
 */
export async function waitForNavigation(
  page: PageSession,
  watcher: PageEventWatcher,
  frameId: string,
  waitUntil?: WaitUntil | SettleWatcher,
): Promise<CommittedNavigation | undefined> {
  const waitForState = (state: LifecycleState, timeoutMs: number = Infinity): Promise<boolean> =>
    watcher.waitUntil(() => watcher.hasReached(frameId, state), Math.min(timeoutMs, getRemainingBudgetMs(page.call)));
  for (;;) {
    if (!(await waitForState("commit")) || !watcher.navigations.has(frameId)) return undefined;
    if (typeof waitUntil !== "string") {
      if (await waitForState("domcontentloaded", PARSE_GRACE_MS)) await waitForState("load", LOAD_GRACE_MS);
    } else await waitForState(waitUntil === "networkidle" ? "load" : waitUntil);
    const settleWatcher = waitUntil instanceof SettleWatcher ? waitUntil : undefined;
    if (settleWatcher && watcher.hasReached(frameId, "commit") && !watcher.navigations.get(frameId)?.error) {
      settleWatcher.markLoaded();
      // A document that has not loaded has already had its grace period.
      await settleWatcher.waitUntilSettled(watcher.hasReached(frameId, "load") ? Infinity : 0);
      if (settleWatcher.isInterrupted() && !watcher.isBlocked && getRemainingBudgetMs(page.call) > 50) continue;
    }
    const isNetworkIdle =
      waitUntil !== "networkidle" || (await raceWithTimeout(getRemainingBudgetMs(page.call), waitForNetworkIdle(page)));

    const navigation = watcher.navigations.get(frameId);
    const isSuperseded = (): boolean =>
      watcher.navigations.get(frameId) !== navigation || navigation?.lifecycleState === "requested";
    const pageInfo = await watcher.raceWithDialog(
      page.callInjected(frameId, "getPageInfo", undefined).catch(ignoreError),
      isSuperseded,
    );
    page.signal.throwIfAborted();
    // A client-side redirect started another navigation.
    if (
      isSuperseded() &&
      !watcher.isBlocked &&
      getRemainingBudgetMs(page.call) > 50 &&
      watcher.navigations.has(frameId)
    )
      continue;
    const { url = page.getFrame(frameId)?.url ?? "", status, error, lifecycleState, sameDocument } = navigation ?? {};
    page.tab.warmUp.isDue ||= !sameDocument && !error;
    const loading = (lifecycleState !== "load" && pageInfo?.readyState !== "complete") || !isNetworkIdle;
    return {
      url: error ? url : (pageInfo?.url ?? url),
      title: error ? "" : truncate(pageInfo?.title ?? "", 300),
      status,
      error,
      loading: loading || undefined,
      pending: settleWatcher?.pendingWork,
    };
  }
}

export async function waitForNetworkIdle({ tab: { requests }, signal }: PageSession): Promise<true> {
  let timer: NodeJS.Timeout | undefined;
  let removeListener!: () => void;
  const idle = new Promise<true>((resolve) => {
    const restartTimer = (): void => {
      clearTimeout(timer);
      if (requests.openRequests.size === 0)
        timer = setTimeout(resolve, requests.lastChangeTime + NETWORK_IDLE_MS - Date.now(), true);
    };
    removeListener = addListener(requests.events, "changed", restartTimer);
    restartTimer();
  });
  try {
    return await raceWithSignal(idle, signal);
  } finally {
    removeListener();
    clearTimeout(timer);
  }
}

export async function performNavigation(
  page: PageSession,
  destination: Destination,
  { waitUntil, dialog }: { waitUntil?: WaitUntil | undefined; dialog?: "accept" | "dismiss" | undefined } = {},
): Promise<NavigationResult> {
  const { tab, driver, call } = page;
  const mainFrameId = driver.mainFrameId;
  const url = "url" in destination ? normalizeUrl(destination.url) : undefined;
  if (url) await call.checkUrl(url);
  const isResponsive = await recoverUnresponsivePage(page);

  const previousUrl = page.url;
  const watcher = new PageEventWatcher(page, dialog);
  const settleWatcher = new SettleWatcher(page, watcher);
  settleWatcher.markNavigation();
  call.markSideEffect();
  call.setAbortOn("dialog", false);
  const timeoutError = new TabwireError(
    "timeout",
    `${quoteString(url ?? page.url)} did not answer in time, so loading was stopped. Try again, or raise timeoutMs.`,
  );
  page.signal.addEventListener("abort", () => {
    if (!watcher.hasReached(mainFrameId, "commit") && !tab.dialog)
      driver.stopLoading(createCleanupSignal()).catch(ignoreError);
  });
  const hasStarted = (): boolean =>
    watcher.navigations.has(mainFrameId) || watcher.wasNavigationAborted || watcher.dialog?.state === "dismissed";
  const startAndWaitForCommit = async (): Promise<void> => {
    await watcher.raceWithDialog(startNavigation(page, url ? { url } : destination));
    await watcher.waitUntil(hasStarted);
    await watcher.waitUntil(() => watcher.hasReached(mainFrameId, "commit") || watcher.dialog?.state === "dismissed");
  };
  await call.withTimeoutReason(timeoutError, () =>
    isResponsive ? startAndWaitForCommit() : waitForCommitOrFail(page, startAndWaitForCommit()),
  );

  const wasCancelledByDialog = watcher.dialog?.type === "beforeunload" && watcher.dialog.state !== "accepted";
  const commit = wasCancelledByDialog
    ? undefined
    : await waitForNavigation(page, watcher, mainFrameId, waitUntil ?? settleWatcher);
  if (watcher.crashed) throw createCrashError(tab);
  if (commit?.error)
    throw new TabwireError(
      "navigation_failed",
      `${quoteString(commit.url)} could not be loaded: ${commit.error}. Check the URL, and that its server is up.`,
    );
  // After a crash on the way, Firefox shows a blank page or restores the old one. A redirect would have a status.
  const isRequestedUrl = (other: string): boolean => stripUrlHash(other) === stripUrlHash(url ?? other);
  const mayBePlaceholder =
    commit && !commit.status && (url?.startsWith("http") || [previousUrl, "about:blank"].includes(commit.url));
  if (
    mayBePlaceholder &&
    !isRequestedUrl(commit.url) &&
    !(watcher.navigations.get(mainFrameId)?.sameDocument && isRequestedUrl(previousUrl))
  )
    throw new TabwireError("navigation_failed", `The browser showed ${quoteString(commit.url)} instead. Try again.`);
  if (commit) return { pageId: tab.id, ...commit, dialog: watcher.dialog };
  if (!watcher.hasReached(mainFrameId, "commit") && !watcher.dialog) throw timeoutError;
  if (!watcher.dialog && !(await watcher.waitUntil(() => watcher.downloads.length > 0, DOWNLOAD_EVENT_TIMEOUT_MS))) {
    throw new TabwireError(
      "navigation_failed",
      `The browser aborted the navigation (an empty response, or a blocked URL), and stays at ${quoteString(page.url)}.`,
    );
  }
  return { pageId: tab.id, url: page.url, title: "", dialog: watcher.dialog, download: watcher.downloads[0]?.filename };
}

async function startNavigation({ driver, signal }: PageSession, destination: Destination): Promise<void> {
  try {
    if ("url" in destination) return await driver.navigate(destination.url, signal);
    if ("reload" in destination) return await driver.reload(destination.ignoreCache ?? false, signal);
    if (await driver.traverseHistory(destination.history === "back" ? -1 : 1, signal)) return;
    throw new TabwireError("navigation_failed", `This tab has no page to go ${destination.history} to.`);
  } catch (error) {
    // The navigation did not start, so there is no side effect.
    throw signal.aborted || !(error instanceof TabwireError) ? error : KnownOutcomeError.from(error);
  }
}
