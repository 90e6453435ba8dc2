// The failed requests and console errors in the reply of an action or a navigation.
import type * as z from "zod";
import type { errorReport } from "../src/tool-api/schemas.ts";
import { truncate, quoteString } from "../src/isomorphic/strings.ts";
import type { PageToolContext } from "../src/engine/dispatch/tool-context.ts";
import { maskTraffic } from "../src/engine/redaction/network-redaction.ts";
import { findConsoleErrors, findFailedRequests } from "../src/page/logs/call-errors.ts";
import { formatMessageSource, resolveLocations } from "./console/locations.ts";
import { messageIds, requestIds } from "./listing.ts";

const MAX_FAILED_REQUESTS = 4;
const MAX_CONSOLE_ERRORS = 5;
const MAX_TEXT_LENGTH = 300;
const MAX_URL_LENGTH = 200;

export type ErrorReport = z.output<typeof errorReport>;

/** Reports the errors that were logged from `firstSerial` on, or for console errors from `firstMessageSerial` on. */
export async function createErrorReport(
  context: PageToolContext,
  firstSerial: number,
  firstMessageSerial: number = firstSerial,
): Promise<ErrorReport> {
  const { tab } = context.page;
  const requestGroups = findFailedRequests(tab, firstSerial);
  const messageGroups = findConsoleErrors(tab, firstMessageSerial);
  if (requestGroups.length + messageGroups.length === 0) return {};

  const shownMessages = messageGroups.slice(0, MAX_CONSOLE_ERRORS);
  const locations = await resolveLocations(
    context,
    shownMessages.map(({ entry }) => entry.item),
  );
  const unmasked = {
    requests: requestGroups.slice(0, MAX_FAILED_REQUESTS).map(({ entry, count }) => {
      const { method, url, response, error } = entry.item;
      const status = response?.status;
      return {
        id: requestIds.formatId(entry),
        method,
        url,
        status,
        error: (status ?? 0) < 400 ? error : undefined,
        count,
      };
    }),
    messages: shownMessages.map(({ entry, count }, index) => {
      const { kind, text, from } = entry.item;
      return { id: messageIds.formatId(entry), kind, text, location: locations[index], from, count };
    }),
  };
  // Masked for programs too, as the console and network lists are, and before truncation can split a secret.
  const { requests, messages } = maskTraffic(context.redact(unmasked), tab.logs.secretFields);
  const consoleErrors = messages.map((message) => ({ ...message, text: truncate(message.text, MAX_TEXT_LENGTH) }));
  const omitIfEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  return {
    failedRequests: omitIfEmpty(requests),
    consoleErrors: omitIfEmpty(consoleErrors),
    pageErrors: omitIfEmpty(
      consoleErrors.filter(({ kind }) => kind === "exception").map(({ text }) => stripUncaughtPrefix(text)),
    ),
    omittedErrorCount: requestGroups.length + messageGroups.length - requests.length - messages.length || undefined,
  };
}

function stripUncaughtPrefix(text: string): string {
  return text.replace(/^Uncaught (\(in promise\) )?/, "");
}

export function formatErrorReport({
  failedRequests = [],
  consoleErrors = [],
  omittedErrorCount,
}: ErrorReport): string[] {
  const formatLine = (parts: unknown[], { id, count }: { id: string; count: number }): string =>
    [...parts, count > 1 && `×${count}`, `(${id})`].filter(Boolean).join(" ");
  const requestLines = failedRequests.map((request) => {
    const { method, url, status, error } = request;
    const outcome = [status && `status=${status}`, error && `error=${quoteString(truncate(error, MAX_TEXT_LENGTH))}`];
    return formatLine(
      ["Request failed:", truncate(method, 20), quoteString(truncate(url, MAX_URL_LENGTH)), ...outcome],
      request,
    );
  });
  const messageLines = consoleErrors.map((message) => {
    const { kind, text } = message;
    const description =
      kind === "exception"
        ? `Page error: ${quoteString(stripUncaughtPrefix(text))}`
        : `Console error: ${quoteString(text)}`;
    return formatLine([description, ...formatMessageSource(message)], message);
  });
  const omissionLines = omittedErrorCount
    ? [`… and ${omittedErrorCount} more: use list_network_requests and list_console_messages.`]
    : [];
  return [...requestLines, ...messageLines, ...omissionLines];
}
