// The snapshot that a text reply includes when its call led to a new page, route or popup.
import { TabwireError } from "../src/utils/errors.ts";
import { scaleTimeoutForCpuLoad } from "../src/utils/timeouts.ts";
import { DEFAULT_MAX_TOKENS, estimateTokens } from "../src/utils/token-estimate.ts";
import type { BrowserToolContext } from "../src/engine/dispatch/tool-context.ts";
import type { NewView } from "../src/engine/types.ts";
import { getRemainingBudgetMs } from "../src/page/call-context.ts";
import { waitForDocument } from "../src/page/navigation/wait-for-document.ts";
import { takeSnapshot } from "../src/page/snapshot/take-snapshot.ts";
import type { Tab } from "../src/page/tab.ts";
import { formatPageHeader } from "./action-text.ts";
import { createErrorReport, formatErrorReport } from "./error-report.ts";

const SNAPSHOT_TIMEOUT_MS = 5000;
const LOAD_AND_SNAPSHOT_TIMEOUT_MS = 10_000;
const MIN_SNAPSHOT_TOKENS = 1500;

const createCallerIdSet = (): Set<string> => new Set();

/** Returns the ids of the callers whose snapshot of the tab's new page is postponed until its dialog is answered. */
export function getPostponedCallerIds(tab: Tab): Set<string> {
  return tab.getState(createCallerIdSet);
}

/**
 * Returns the snapshots of `views`, sized to follow `replyText`. Returns `undefined` to a program, which would not read
 * them, and in a nested call whose outer call collects the views.
 */
export async function captureNewViews(
  context: BrowserToolContext,
  views: NewView[],
  replyText: string,
): Promise<string | undefined> {
  const { form, onNewView } = context.call.options;
  if (form !== "text" || views.length === 0) return undefined;
  if (onNewView) return void views.forEach(onNewView);
  const availableTokens = (DEFAULT_MAX_TOKENS - estimateTokens(replyText)) / views.length;
  const maxTokens = Math.max(MIN_SNAPSHOT_TOKENS, Math.floor(availableTokens));
  const snapshots = await Promise.all(views.map((view) => captureNewView(context, view, maxTokens)));
  return snapshots.filter(Boolean).join("\n") || undefined;
}

/** The call has already had its effect, so a failure here is only a note. */
async function captureNewView(
  context: BrowserToolContext,
  { pageId, lease, loadingUrl, firstLogSerial, header }: NewView,
  maxTokens: number,
): Promise<string | undefined> {
  const { browser, call, readPage } = context;
  const record = browser.getRecord(pageId);
  if (!record) return undefined;
  const timeoutMs = Math.floor(
    Math.min(
      scaleTimeoutForCpuLoad(loadingUrl === undefined ? SNAPSHOT_TIMEOUT_MS : LOAD_AND_SNAPSHOT_TIMEOUT_MS),
      getRemainingBudgetMs(call),
    ),
  );
  try {
    return await readPage(record, { lease, timeoutMs }, async (page) => {
      if (loadingUrl !== undefined && !(await waitForDocument(page, loadingUrl))) return undefined;
      const errorReport =
        firstLogSerial === undefined ? {} : await createErrorReport({ ...context, record, page }, firstLogSerial);
      const result = await takeSnapshot(page, { maxTokens, condense: true });
      const headerLine = header && `${header === "tab" ? `Snapshot of ${pageId}: ` : ""}${formatPageHeader(result)}`;
      return [headerLine, ...formatErrorReport(errorReport), result.snapshot].filter(Boolean).join("\n");
    });
  } catch (error) {
    call.signal.throwIfAborted();
    const { code, message } = TabwireError.from(error);
    if (code === "dialog_open" && record.tab) getPostponedCallerIds(record.tab).add(call.callerId);
    const reason = code === "timeout" ? "it did not respond in time. Use take_snapshot." : message;
    if (code !== "page_closed") call.notes.push(`No snapshot of ${pageId}: ${reason}`);
    return undefined;
  }
}
