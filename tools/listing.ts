// Helpers for the console and network tools: flushing the tab's events, pagination, and reporting omitted entries.
import { getRemainingBudgetMs } from "../src/page/call-context.ts";
import { ignoreError, raceWithTimeout } from "../src/utils/async.ts";
import { TabwireError } from "../src/utils/errors.ts";
import { truncate, matchesPattern, quoteString } from "../src/isomorphic/strings.ts";
import type { PageToolContext } from "../src/engine/dispatch/tool-context.ts";
import type { LogEntry, BoundedLog } from "../src/page/logs/bounded-log.ts";
import { waitForNetworkIdle } from "../src/page/navigation/navigate.ts";

const FLUSH_TIMEOUT_MS = 300;
const FIRST_FLUSH_TIMEOUT_MS = 2000;
const NETWORK_IDLE_TIMEOUT_MS = 2000;

interface Paging {
  all: boolean;
  limit: number;
  before?: string | undefined;
  after?: string | undefined;
}

interface ListingInfo {
  matching: number;
  older: number;
  newer: number;
  onEarlierPages: number;
  dropped: number;
  startedLate: boolean;
}

/** Reloads with all of navigate_page's checks, then waits briefly for the network to become idle. */
export async function reloadPage({ runTool, record, page }: PageToolContext): Promise<void> {
  const timeoutMs = Math.max(1, Math.floor(getRemainingBudgetMs(page.call)));
  await runTool("navigate_page", { reload: true, target: record.id, lease: record.lease?.token, timeoutMs });
  await raceWithTimeout(Math.min(NETWORK_IDLE_TIMEOUT_MS, getRemainingBudgetMs(page.call)), waitForNetworkIdle(page));
}

/**
 * Pings the page, because its earlier events arrive before the response. Does not wait for a page that cannot respond.
 */
export async function flushPageEvents(context: PageToolContext, reload: boolean = false): Promise<void> {
  const { tab, driver, signal } = context.page;
  if (reload) return reloadPage(context);
  if (tab.dialog || tab.crashed) return;
  const flushTimeoutMs = Math.max(FLUSH_TIMEOUT_MS, tab.attachedAt + FIRST_FLUSH_TIMEOUT_MS - Date.now());
  await raceWithTimeout(
    Math.min(flushTimeoutMs, getRemainingBudgetMs(context.page.call)),
    driver.ping(signal).catch(ignoreError),
  );
}

export function matchesFilter(text: string, pattern: string | undefined): boolean {
  return pattern === undefined || matchesPattern(text.toLowerCase(), pattern.toLowerCase());
}

/** The ids of one kind of entry, such as `req-12`. */
export class LogEntryIds {
  private readonly prefix: string;
  private readonly listToolName: string;

  constructor(prefix: string, listToolName: string) {
    this.prefix = prefix;
    this.listToolName = listToolName;
  }

  formatId({ serial }: LogEntry<unknown>): string {
    return `${this.prefix}-${serial}`;
  }

  findEntry<Item>(log: BoundedLog<Item>, id: string): LogEntry<Item> {
    const serial = this.parseSerial(id);
    const entry = log.entries().find((candidate) => candidate.serial === serial);
    if (entry) return entry;
    const cause = log.droppedCount > 0 ? "it is another tab's, or was dropped to make room" : "it may be another tab's";
    throw new TabwireError(
      "not_found",
      `This tab has no ${this.prefix}-${serial}: ${cause}. Use ${this.listToolName}.`,
    );
  }

  /** The latest matches, or with `after` the first ones. */
  selectEntries<Item>(
    log: BoundedLog<Item>,
    pageStart: number | undefined,
    { all, limit, before, after }: Paging,
    matches: (item: Item) => boolean,
  ): ListingInfo & { shown: LogEntry<Item>[] } {
    const allMatches = log.entries().filter(({ item }) => matches(item));
    const scopedMatches = all ? allMatches : allMatches.filter(({ serial }) => serial >= (pageStart ?? 0));
    const from = after === undefined ? 0 : this.parseSerial(after);
    const to = before === undefined ? Infinity : this.parseSerial(before);
    const matchesInRange = scopedMatches.filter(({ serial }) => serial > from && serial < to);
    const shown = after === undefined ? matchesInRange.slice(-limit) : matchesInRange.slice(0, limit);
    const omittedCount = matchesInRange.length - shown.length;
    return {
      shown,
      matching: scopedMatches.length,
      older: after === undefined ? omittedCount : 0,
      newer: after === undefined ? 0 : omittedCount,
      onEarlierPages: allMatches.length - scopedMatches.length,
      dropped: log.droppedCount,
      startedLate: pageStart === undefined,
    };
  }

  private parseSerial(id: string): number {
    const serial = new RegExp(`^(?:${this.prefix}-)?(\\d+)$`).exec(id)?.[1];
    if (serial) return Number(serial);
    const advice = `Give one like ${this.prefix}-7, from ${this.listToolName}.`;
    throw new TabwireError("invalid_input", `${quoteString(truncate(id, 60))} is not such an id. ${advice}`);
  }
}

export const requestIds: LogEntryIds = new LogEntryIds("req", "list_network_requests");
export const messageIds: LogEntryIds = new LogEntryIds("msg", "list_console_messages");

export function formatListing(
  lines: string[],
  shown: { id: string }[],
  listingInfo: ListingInfo,
  noun: string,
): string {
  const { older, newer, onEarlierPages, dropped, startedLate } = listingInfo;
  return [
    older > 0 && `… ${older} older: before=${shown[0]?.id}`,
    ...(lines.length > 0 ? lines : [`No ${noun}.`]),
    newer > 0 && `… ${newer} newer: after=${shown.at(-1)?.id}`,
    onEarlierPages > 0 && `… ${onEarlierPages} more from this tab's earlier pages: all=true`,
    dropped > 0 && `… ${dropped} old ${noun} were dropped to make room, errors last.`,
    startedLate && "Recording began after this page had loaded. For all of it: reload=true",
  ]
    .filter(Boolean)
    .join("\n");
}
