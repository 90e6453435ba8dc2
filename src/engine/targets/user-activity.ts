// Whether the user is using a tab.
import type { Tab } from "../../page/tab.ts";
import type { TargetRecord } from "./target-record.ts";

const USER_ACTIVITY_WINDOW_MS = 30_000;

/**
 * Returns the seconds since the last user input, or "unknown" if the tab has not been attached long enough to rule
 * input out.
 */
export function getUserActivity(record: TargetRecord, tab: Tab): number | "unknown" | "none" {
  if (tab.lastUserInputTime !== undefined) return Math.round((Date.now() - tab.lastUserInputTime) / 1000);
  return record.openedByAgent || Date.now() - tab.attachedAt >= USER_ACTIVITY_WINDOW_MS ? "none" : "unknown";
}

export function getUserActivityWarning(record: TargetRecord, tab: Tab, isFirstUse: boolean): string | undefined {
  const activity = getUserActivity(record, tab);
  if (activity === "unknown" && isFirstUse)
    return `${record.id} was not opened by an agent, and whether the user is using it is unknown.`;
  return typeof activity === "number" && activity * 1000 < USER_ACTIVITY_WINDOW_MS
    ? `The user used ${record.id} ${activity} s ago.`
    : undefined;
}
