// Which caller may use a tab, and what happens to a caller's tabs when it disconnects.
import { ignoreError, createCleanupSignal } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { TargetManager } from "./target-manager.ts";
import type { Caller } from "../callers/caller.ts";
import type { TargetRecord } from "./target-record.ts";
import { closesOnDisconnect, mayHaveUnsavedWork } from "./retention.ts";
import { createLeaseExpiredError } from "./leases.ts";

/** A lease is checked only by `token`, so that it also isolates subagents that share one connection. */
export function checkAccess(record: TargetRecord, caller: Caller, token: string | undefined): void {
  const { lease, owner, id } = record;
  if (lease && lease.token === token) {
    lease.expiresAt = Date.now() + lease.ttlMs;
  } else if (lease) {
    const seconds = Math.ceil((lease.expiresAt - Date.now()) / 1000);
    const advice =
      lease.holder === caller ? "Pass its token as lease, or open another tab" : "Open your own tab with new_page";
    throw new TabwireError(
      "leased",
      `${id} is claimed by ${quoteString(lease.holder.name)} for another ${seconds} s. ${advice}.`,
    );
  } else if (token !== undefined) throw createLeaseExpiredError();
  else if (owner && owner !== caller) {
    throw new TabwireError("leased", `${id} belongs to ${quoteString(owner.name)}. Open your own tab with new_page.`);
  }
}

/** Undoes a caller's overrides and frees its tabs. Returns those that are now candidates for closing. */
export async function releaseCallerResources(
  browser: TargetManager | undefined,
  caller: Caller,
): Promise<TargetRecord[]> {
  caller.currentTab = undefined;
  const records = browser?.listRecords() ?? [];
  const orphanedTabs = records.filter((record) => record.owner === caller && record.label === undefined);
  const usedTabs = records.filter((record) => record.callers.delete(caller) || record.owner === caller);
  for (const record of records) {
    if (record.lease?.holder === caller) record.lease = undefined;
    if (record.owner === caller) record.owner = undefined;
  }
  await caller.undoOverrides();
  browser?.isolatedContexts.release(caller);
  // Orphaned tabs stay attached, so that user input in one is detected before it is closed.
  for (const record of usedTabs)
    if (browser && record.callers.size === 0 && !orphanedTabs.includes(record)) void detachUnused(browser, record);
  return orphanedTabs;
}

/** Closes those of `records` that are unused and have no unsaved work, and returns them. */
export async function closeOrphanedTabs(
  browser: TargetManager,
  records: TargetRecord[],
  caller: Caller,
): Promise<TargetRecord[]> {
  const pendingCloses = records.map(async (record) => {
    const isClosedOrInUse = (): boolean =>
      record.closeReason !== undefined ||
      record.callers.size > 0 ||
      record.owner !== undefined ||
      record.lease !== undefined;
    if (isClosedOrInUse()) return [];
    const shouldKeep = await mayHaveUnsavedWork(record, caller);
    if (isClosedOrInUse()) return [];
    await (shouldKeep
      ? detachUnused(browser, record)
      : browser.closeTab(record, createCleanupSignal()).catch(ignoreError));
    return record.closeReason ? [record] : [];
  });
  return (await Promise.all(pendingCloses)).flat();
}

/** A tab that closes on disconnect stays attached, so that the engine can check it for work before it disconnects. */
async function detachUnused(browser: TargetManager, record: TargetRecord): Promise<void> {
  if (record.type !== "page" || !closesOnDisconnect(browser, record)) await browser.detach(record);
}
