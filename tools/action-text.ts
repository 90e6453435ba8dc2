import { randomInt } from "node:crypto";
// Text formatters that several tools share.
import { truncate, quoteString } from "../src/isomorphic/strings.ts";
import type { SavedFile } from "../src/engine/artifacts.ts";
import type { ActionResult } from "../src/page/actions/action-runner.ts";
import type { DialogReport } from "../src/page/actions/page-event-watcher.ts";
import type { CommittedNavigation } from "../src/page/navigation/navigate.ts";
import { formatErrorReport } from "./error-report.ts";
import { formatPendingWork } from "../src/page/settle/settle-watcher.ts";

export function formatNavigation({ url, title, status, loading, pending, error }: CommittedNavigation): string {
  const quotedUrl = quoteString(truncate(url, 500));
  if (error) return `${quotedUrl}, which failed to load: ${error}`;
  return `${quoteString(title)} ${quotedUrl}${status ? ` status=${status}` : ""}${loading ? " (still loading)" : ""}${pending ? `\n${formatPendingWork(pending)}` : ""}`;
}

export function formatDialog({ type, message, defaultValue, state }: DialogReport): string {
  const dialog =
    type === "beforeunload"
      ? "beforeunload (leave the page and lose unsaved changes?)"
      : `${type} ${quoteString(message)}`;
  const defaultText = defaultValue ? ` default=${quoteString(defaultValue)}` : "";
  return state === "open"
    ? `Dialog open: ${dialog}${defaultText}. Answer it with handle_dialog.`
    : `Dialog ${state}: ${dialog}`;
}

export function formatPageHeader({ title, url }: { title: string; url: string }): string {
  return `page ${quoteString(truncate(title, 200))} url=${quoteString(truncate(url, 300))}`;
}

export function formatSavedFile({ path, bytes }: SavedFile): string {
  return `Saved ${bytes} bytes to ${path}`;
}

export function formatActionResult(result: ActionResult): string {
  return [
    `${result.done}.`,
    ...(result.notes ?? []),
    result.dialog && formatDialog(result.dialog),
    result.navigation && `Navigated to ${formatNavigation(result.navigation)}`,
    ...(result.newPages ?? []).map(
      ({ id, url }) => `New tab: ${id} ${quoteString(truncate(url, 300))}. Use it as target, or with select_page.`,
    ),
    ...(result.downloads ?? []).map(({ filename }) => `Download started: ${quoteString(filename)}`),
    ...formatErrorReport(result),
    result.changes,
    result.snapshot,
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * Wraps page text that is too long to quote. The page cannot predict the tag, so it cannot close the block and
 * impersonate tabwire.
 */
export function wrapUntrusted(text: string): string {
  const tag = `untrusted-${randomInt(100_000_000, 1_000_000_000)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}
