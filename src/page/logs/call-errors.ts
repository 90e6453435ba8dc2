// Selects the failed requests and console errors that one call caused from a tab's logs.
import type { ConsoleMessage, HttpRequest } from "../../drivers/api/recorded-events.ts";
import { isAnalyticsRequest } from "../network/analytics.ts";
import type { Tab } from "../tab.ts";
import type { BoundedLog, LogEntry } from "./bounded-log.ts";
import { hasFailed } from "./tab-logs.ts";

/** Cancelled by a navigation or by the page, or blocked by a content blocker. */
const CANCELLATION_ERROR = /^(net::ERR_(ABORTED|BLOCKED_BY_CLIENT)|NS_BINDING_(ABORTED|CANCELLED\w*)|NS_ERROR_ABORT)\b/;
const ICON_PATH = /\/(favicon|apple-touch-icon)[^/]*$/;
const MAX_POLLING_SAMPLES = 10;
/** Allows for exponential backoff and for timer jitter. */
const POLLING_INTERVAL_FACTOR = 2.5;
const POLLING_JITTER_MS = 250;

/** Equal errors, represented by the first. */
export interface ErrorGroup<Item> {
  entry: LogEntry<Item>;
  count: number;
}

interface ErrorRules<Item> {
  isRelevant(item: Item): boolean;
  /** Equal for repetitions of one error. */
  getKey(item: Item): string;
  getTime(item: Item): number;
}

/** An error that was attributed to a call is no evidence of polling: a repeated action must report it again. */
const attributedEntries = new WeakSet<LogEntry<unknown>>();

/** Fetch and XHR requests come first, because they carry the user's data. */
export function findFailedRequests({ logs, driver }: Tab, firstSerial: number): ErrorGroup<HttpRequest>[] {
  const groups = groupErrors(logs.requests, firstSerial, logs.pageStart?.requests, {
    // The reply's navigation already has the status of the main document.
    isRelevant: (request) =>
      hasFailed(request) &&
      !(request.type === "document" && request.frameId === driver.mainFrameId) &&
      !isNoise(request),
    // Long numbers in a query are timestamps and cache busters.
    getKey: ({ method, url, response, error }) =>
      `${method} ${response?.status ?? error} ${url.replace(/\?.*/, (query) => query.replace(/\d{6,}/g, ""))}`,
    getTime: ({ startedAt }) => startedAt,
  });
  return moveToFront(groups, ({ type }) => type === "fetch" || type === "xhr");
}

/** Uncaught exceptions come first. */
export function findConsoleErrors({ logs }: Tab, firstSerial: number): ErrorGroup<ConsoleMessage>[] {
  const groups = groupErrors(logs.messages, firstSerial, logs.pageStart?.messages, {
    // A `network` message duplicates a failed request.
    isRelevant: ({ level, kind }) => level === "error" && kind !== "network",
    getKey: ({ text, stack: [frame] }) => `${frame?.url}:${frame?.line} ${text.replace(/\d{6,}/g, "")}`,
    getTime: ({ time }) => time,
  });
  return moveToFront(groups, ({ kind }) => kind === "exception");
}

function isNoise({ type, method, url, response, error = "" }: HttpRequest): boolean {
  // A failed preflight also fails the request that it precedes.
  if (type === "ping" || type === "preflight") return true;
  if ((response?.status ?? 0) < 400 && CANCELLATION_ERROR.test(error)) return true;
  return (
    isAnalyticsRequest({ method, type, url }) || (method === "GET" && ICON_PATH.test(URL.parse(url)?.pathname ?? ""))
  );
}

function groupErrors<Item>(
  log: BoundedLog<Item>,
  firstSerial: number,
  pageStartSerial: number | undefined,
  rules: ErrorRules<Item>,
): ErrorGroup<Item>[] {
  const entries = log.entries();
  if (!entries.some(({ serial, item }) => serial >= firstSerial && rules.isRelevant(item))) return [];
  const oldestSerial = Math.min(firstSerial, pageStartSerial ?? 0);
  const groups = new Map<string, ErrorGroup<Item>>();
  const backgroundTimesByKey = new Map<string, number[]>();
  for (const entry of entries) {
    if (entry.serial < oldestSerial || !rules.isRelevant(entry.item)) continue;
    const key = rules.getKey(entry.item);
    const time = rules.getTime(entry.item);
    const backgroundTimes = backgroundTimesByKey.get(key) ?? [];
    if (entry.serial >= firstSerial && !continuesPolling(backgroundTimes, time)) {
      attributedEntries.add(entry);
      const group = groups.get(key) ?? { entry, count: 0 };
      groups.set(key, { ...group, count: group.count + 1 });
    }
    backgroundTimesByKey.set(
      key,
      attributedEntries.has(entry) ? [] : [...backgroundTimes, time].slice(-MAX_POLLING_SAMPLES),
    );
  }
  return [...groups.values()];
}

/** Whether an error at `time` continues the series of equal errors that no call caused, at `earlierTimes`. */
function continuesPolling(earlierTimes: number[], time: number): boolean {
  if (earlierTimes.length < 2) return false;
  const intervalMs = Math.max(...earlierTimes.slice(1).map((later, index) => later - earlierTimes[index]!));
  return time - earlierTimes.at(-1)! <= intervalMs * POLLING_INTERVAL_FACTOR + POLLING_JITTER_MS;
}

function moveToFront<Item>(groups: ErrorGroup<Item>[], predicate: (item: Item) => boolean): ErrorGroup<Item>[] {
  return groups.toSorted((first, second) => Number(predicate(second.entry.item)) - Number(predicate(first.entry.item)));
}
