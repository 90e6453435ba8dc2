import { ignoreError, createCleanupSignal } from "../../src/utils/async.ts";
import { hasErrorCode, TabwireError } from "../../src/utils/errors.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import { DEFAULT_MAX_TOKENS } from "../../src/utils/token-estimate.ts";
import { getUnsupportedReason } from "../../src/drivers/api/capabilities.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { grantLease } from "../../src/engine/targets/leases.ts";
import { setLabel } from "../../src/engine/targets/resolve-target.ts";
import { resolveSiteRelativeUrl, normalizeUrl } from "../../src/page/navigation/normalize-url.ts";
import { createDialogError } from "../../src/page/health/responsiveness.ts";
import { peekNextSerial } from "../../src/page/logs/bounded-log.ts";
import { performNavigation, type Destination } from "../../src/page/navigation/navigate.ts";
import { takeSnapshot } from "../../src/page/snapshot/take-snapshot.ts";
import { formatNavigation, formatDialog } from "../action-text.ts";
import { createErrorReport, formatErrorReport } from "../error-report.ts";
import { captureNewViews, getPostponedCallerIds } from "../new-view.ts";

type NavigationResult = Result<"navigate_page">;

export const navigatePage: Handler<"navigate_page"> = async (input, context) => {
  const { browser, caller, call, record, page } = context;
  const { url, ignoreCache, history, label } = input;
  if (page.tab.dialog) throw createDialogError(page.tab, page.tab.dialog);
  if (page.frameId !== page.driver.mainFrameId)
    throw new TabwireError(
      "invalid_input",
      "navigate_page moves a whole tab, not a frame. Leave out the frame: target.",
    );
  setLabel(browser, record, caller, label);
  // A leased tab may belong to a subagent, so it must not become the current tab of the shared connection.
  if (!record.lease && input.target === undefined) caller.currentTab = record;
  const destination: Destination =
    url !== undefined
      ? { url: (await resolveSiteRelativeUrl(url, page.url)) ?? normalizeUrl(url, call.info.cwd) }
      : history
        ? { history }
        : { reload: true, ignoreCache };
  const firstLogSerial = peekNextSerial();
  const navigation = await performNavigation(page, destination, input);
  return completeResult(context, navigation, firstLogSerial, input.snapshot);
};

export const newPage: Handler<"new_page"> = async (input, context) => {
  const { url: urlInput, label, claim, isolatedContext, waitUntil } = input;
  const { browser, caller, call, acquirePage } = context;
  if (isolatedContext !== undefined && !browser.driver.capabilities.has("isolatedContexts")) {
    throw new TabwireError(
      "unsupported",
      `${getUnsupportedReason({ extension: true }, "isolatedContexts")} Leave out isolatedContext.`,
    );
  }
  const url = urlInput && normalizeUrl(urlInput, call.info.cwd);
  if (url !== undefined) await call.checkUrl(url);
  const record = await browser.openTab(caller, isolatedContext);
  try {
    const page = await acquirePage(record);
    const firstLogSerial = peekNextSerial();
    const navigation = url === undefined ? undefined : await performNavigation(page, { url }, { waitUntil });
    const result = navigation
      ? await completeResult({ ...context, record, page }, navigation, firstLogSerial, input.snapshot)
      : { pageId: record.id, url: "about:blank", title: "" };
    setLabel(browser, record, caller, label);
    if (claim) return { ...result, lease: grantLease(record, caller).token };
    caller.currentTab = record;
    return result;
  } catch (error) {
    // Closing the tab can abort this call with page_closed, which would hide `error`.
    const preferCause = (callError: TabwireError): TabwireError =>
      callError.code === "page_closed" && error instanceof TabwireError ? error : callError;
    return call.withErrorContext(preferCause, async () => {
      // The caller never receives this tab's id, so it could not close it. A launched browser exits when its last tab
      // closes.
      if (!hasErrorCode(error, "browser_gone") && browser.listRecords().length > 1)
        await browser.closeTab(record, createCleanupSignal()).catch(ignoreError);
      throw error;
    });
  }
};

/** Adds the errors that the navigation caused, and the page's snapshot. */
async function completeResult(
  context: PageToolContext,
  navigation: NavigationResult,
  firstLogSerial: number,
  snapshotMode: "full" | "none" | undefined,
): Promise<NavigationResult> {
  const { call, record, page } = context;
  // A tab that was just attached can still be replaying the console of its previous page.
  const firstMessageSerial = Math.max(firstLogSerial, page.tab.logs.pageStart?.messages ?? 0);
  const result = { ...navigation, ...(await createErrorReport(context, firstLogSerial, firstMessageSerial)) };
  if (snapshotMode === "none") return result;
  if (page.tab.dialog) {
    if (didNavigate(result)) getPostponedCallerIds(page.tab).add(call.callerId);
    return result;
  }
  if (snapshotMode === "full") {
    call.setAbortOn("dialog", true);
    return { ...result, snapshot: (await takeSnapshot(page, { maxTokens: DEFAULT_MAX_TOKENS })).snapshot };
  }
  const views = didNavigate(result) ? [{ pageId: record.id, lease: record.lease?.token }] : [];
  return { ...result, snapshot: await captureNewViews(context, views, formatResult(result)) };
}

function didNavigate({ dialog, download }: NavigationResult): boolean {
  return download === undefined && (dialog?.type !== "beforeunload" || dialog.state === "accepted");
}

function formatResult(result: Result<"new_page">): string {
  const { pageId, dialog, download, lease } = result;
  return [
    didNavigate(result) ? `${pageId} ${formatNavigation(result)}` : `${pageId} stays at ${quoteString(result.url)}`,
    lease && `lease=${lease}`,
    download !== undefined && `Download started: ${quoteString(download)}`,
    dialog && formatDialog(dialog),
    ...formatErrorReport(result),
    result.snapshot,
  ]
    .filter(Boolean)
    .join("\n");
}

export const navigatePageText: Formatter<"navigate_page"> = formatResult;
export const newPageText: Formatter<"new_page"> = formatResult;
