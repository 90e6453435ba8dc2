// Resolves a call's `target`, `lease` and uids to a tab and a frame.
import { TabwireError } from "../../utils/errors.ts";
import { isUrlAllowed, type OriginPolicy } from "../../utils/origin-patterns.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { getUnsupportedReason } from "../../drivers/api/capabilities.ts";
import type { TargetInfo } from "../../drivers/api/browser-driver.ts";
import type { PageSession } from "../../page/page-session.ts";
import type { TargetManager } from "./target-manager.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";
import type { Caller } from "../callers/caller.ts";
import { createLeaseExpiredError } from "./leases.ts";
import type { TargetRecord } from "./target-record.ts";

const MAX_LISTED_MATCHES = 10;
const TARGET_SYNTAX =
  "a page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>";

interface TargetInput {
  target?: string | undefined;
  lease?: string | undefined;
  label?: string | undefined;
  uid?: string | undefined;
}

/** `frame:<part>` is in the current tab, unless a page id and a space come first. */
export function splitTarget(target: string | undefined): { tab?: string | undefined; frame?: string | undefined } {
  const [, tab, frame] = /^(?:(tab-\d+) )?frame:(.*)$/s.exec(target ?? "") ?? [];
  return frame === undefined ? { tab: target } : { tab, frame };
}

export async function resolveRecord(
  browser: TargetManager,
  call: ToolCall,
  input: TargetInput,
  opensTab: boolean,
): Promise<TargetRecord> {
  const { caller } = call;
  const { target, lease, label, uid } = input;
  const { tab } = splitTarget(target);
  if (tab !== undefined) return findRecordByTarget(browser, call, tab);
  if (lease !== undefined) {
    const leased = browser.listRecords().find((record) => record.lease?.token === lease);
    if (leased) return leased;
    throw createLeaseExpiredError();
  }
  if (uid) {
    const record = browser.getRecord(browser.uids.getOwner(uid, caller.id).pageId);
    if (record) return record;
    throw new TabwireError("stale_uid", `${uid} was in a tab that has been closed. Take a new snapshot.`);
  }
  if (opensTab && label !== undefined) {
    const [labelledRecord] = findLabelledRecords(browser, caller, label).filter(
      ({ owner }) => owner === undefined || owner === caller,
    );
    return labelledRecord ?? browser.openTab(caller);
  }
  const { currentTab } = caller;
  if (currentTab && !currentTab.closeReason) return currentTab;
  if (!opensTab) {
    throw (
      currentTab?.closeReason ??
      new TabwireError(
        "no_page",
        "You have no tab yet. Open one with navigate_page, or name an open one as target (see list_pages).",
      )
    );
  }
  const openFirstTab = async (): Promise<TargetRecord> => (caller.currentTab = await browser.openTab(caller));
  return (caller.pendingFirstTab ??= openFirstTab().finally(() => (caller.pendingFirstTab = undefined)));
}

/** Returns the caller's own tabs with `label`, or else the unowned ones, or else all of them. */
function findLabelledRecords(browser: TargetManager, caller: Caller, label: string): TargetRecord[] {
  const records = browser.listRecords().filter((record) => record.label === label);
  return (
    [caller, undefined]
      .map((owner) => records.filter((record) => record.owner === owner))
      .find((group) => group.length > 0) ?? records
  );
}

export function setLabel(
  browser: TargetManager,
  record: TargetRecord,
  caller: Caller,
  label: string | undefined,
): void {
  if (label === undefined) return;
  for (const other of findLabelledRecords(browser, caller, label))
    if (other.owner === undefined || other.owner === caller) other.label = undefined;
  record.label = label;
}

/** A stopped service worker is not a target until it is started again. */
async function startServiceWorkers(
  browser: TargetManager,
  matches: (url: string) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { driver } = browser;
  if (!driver.capabilities.has("workers")) {
    const browserOptions = driver.info.protocol === "bidi" ? { browser: "firefox" as const } : { extension: true };
    throw new TabwireError("unsupported", `${getUnsupportedReason(browserOptions, "workers")} Give a tab as target.`);
  }
  const attached = browser
    .listRecords()
    .filter(({ type, tab }) => type === "worker" && tab && matches(tab.driver.getFrames()[0]?.url ?? ""));
  // A worker that stops while attached is reported as crashed.
  const stopped = attached.filter(({ tab }) => tab?.crashed);
  await Promise.all(stopped.map((record) => browser.detach(record)));
  if (attached.length === stopped.length) await driver.startServiceWorkers?.(matches, signal);
}

export async function findRecordByTarget(
  browser: TargetManager,
  { caller, signal, info: { policy } }: ToolCall,
  target: string,
): Promise<TargetRecord> {
  if (/^(tab|worker)-\d+$/.test(target)) {
    const record = browser.getRecord(target);
    if (record) return record;
    const reason = caller.currentTab?.id === target ? caller.currentTab.closeReason : undefined;
    throw (
      reason ??
      new TabwireError(
        "not_found",
        `There is no ${target}: it was closed, or is from before the browser or tabwire restarted. Use list_pages.`,
      )
    );
  }
  const [, kind, part = ""] = /^(active$|index|url|title|label|worker)(?::(.+))?$/s.exec(target) ?? [];
  if (!kind || (kind !== "active" && !part) || (kind === "index" && !/^\d+$/.test(part))) {
    throw new TabwireError("invalid_input", `${quoteString(target)} is not a target. Give ${TARGET_SYNTAX}.`);
  }
  const labelledRecords = kind === "label" ? findLabelledRecords(browser, caller, part) : [];
  if (labelledRecords.length === 1) return labelledRecords[0]!;
  const containsPart = (text: string): boolean => text.toLowerCase().includes(part.toLowerCase());
  if (kind === "worker") await startServiceWorkers(browser, containsPart, signal);
  const [targets, active] = await Promise.all([
    browser.listTargets(signal),
    kind === "active" ? browser.driver.getActiveTarget(signal) : undefined,
  ]);
  const candidates = targets
    .filter(({ target: { type } }) => type === (kind === "worker" ? "worker" : "page"))
    .map((entry) => ({ ...entry, target: redactForbiddenTarget(entry.target, policy) }));
  const matches = candidates.filter(({ record, target: info }, index) => {
    if (kind === "active") return info.id === active;
    if (kind === "index") return index === Number(part);
    return kind === "label" ? labelledRecords.includes(record) : containsPart(kind === "title" ? info.title : info.url);
  });
  if (matches.length === 1) return matches[0]!.record;
  if (matches.length === 0)
    throw new TabwireError("not_found", `Nothing open matches ${quoteString(target)}. Use list_pages.`);
  const formatMatch = ({ record, target: info }: { record: TargetRecord; target: TargetInfo }): string =>
    `\n${record.id} ${quoteString(truncate(info.title, 80))} ${quoteString(truncate(info.url, 200))}`;
  throw new TabwireError(
    "ambiguous",
    `${quoteString(target)} matches ${matches.length}. Use one's id:${matches.slice(0, MAX_LISTED_MATCHES).map(formatMatch).join("")}`,
  );
}

/** For a target that the caller's origin policy forbids, only the origin is shown or matched. */
export function redactForbiddenTarget<Target extends Pick<TargetInfo, "title" | "url">>(
  target: Target,
  limits: OriginPolicy,
): Target {
  const url = URL.parse(target.url);
  if (!url || isUrlAllowed(limits, url)) return target;
  return { ...target, title: "", url: url.origin === "null" ? url.protocol : url.origin };
}

/** Returns the id of the child frame whose URL contains `part` or whose name equals it. */
export async function findFrameId(page: PageSession, part: string): Promise<string> {
  const findMatch = async (): Promise<string> => {
    // A newly attached tab has reported its frames only after its first response.
    await page.callInjected(page.frameId, "getPageInfo", undefined);
    const matches = page
      .getFrames()
      .filter(({ parentId, url, name }) => parentId && (url.includes(part) || name === part));
    if (matches.length === 1) return matches[0]!.id;
    if (matches.length === 0)
      throw new TabwireError(
        "not_found",
        `${page.tab.id} has no frame that matches ${quoteString(part)}. Take a snapshot to see its frames.`,
      );
    const listedUrls = matches.slice(0, MAX_LISTED_MATCHES).map(({ url }) => `\n${quoteString(truncate(url, 200))}`);
    throw new TabwireError(
      "ambiguous",
      `${matches.length} frames match ${quoteString(part)}. Give more of one's URL:${listedUrls.join("")}`,
    );
  };
  return page.retry(findMatch, { not_found: 1000 });
}
