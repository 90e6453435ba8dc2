import { TabwireError } from "../../src/utils/errors.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { checkAccess } from "../../src/engine/targets/ownership.ts";
import { getUserActivity } from "../../src/engine/targets/user-activity.ts";
import { createLeaseExpiredError, grantLease } from "../../src/engine/targets/leases.ts";
import { resolveRecord, setLabel } from "../../src/engine/targets/resolve-target.ts";

export const claimPage: Handler<"claim_page"> = async (
  { target, url, label, ttlMs },
  { browser, caller, call, acquirePage, runTool },
) => {
  if (target !== undefined && url !== undefined)
    throw new TabwireError("invalid_input", "Give target or url, not both.");
  const opened =
    url === undefined ? undefined : ((await runTool("new_page", { url, claim: true })).value as Result<"new_page">);
  const record = await resolveRecord(browser, call, { target: opened?.pageId ?? target }, false);
  const { tab } = await acquirePage(record, opened?.lease);
  // Another caller may have claimed the tab while it was being attached.
  checkAccess(record, caller, opened?.lease);
  setLabel(browser, record, caller, label);
  const lease = grantLease(record, caller, ttlMs);
  const activity = getUserActivity(record, tab);
  const activityFields =
    typeof activity === "number" ? ({ person: "used", personSecondsAgo: activity } as const) : { person: activity };
  return { pageId: record.id, lease: lease.token, ttlMs: lease.ttlMs, ...activityFields };
};

export const releasePage: Handler<"release_page"> = async (input, { browser, caller, call }) => {
  const record = await resolveRecord(browser, call, input, false);
  if (!record.lease)
    throw input.lease === undefined
      ? new TabwireError("not_found", `${record.id} is not claimed.`)
      : createLeaseExpiredError();
  if (record.lease.holder !== caller || input.lease !== undefined) checkAccess(record, caller, input.lease);
  record.lease = undefined;
  return { pageId: record.id };
};

export const listLeases: Handler<"list_leases"> = (_, { openBrowser }) => ({
  leases: (openBrowser?.listRecords() ?? []).flatMap(({ id, label, lease }) =>
    lease ? [{ pageId: id, holder: lease.holder.name, label, expiresInMs: lease.expiresAt - Date.now() }] : [],
  ),
});

export const claimPageText: Formatter<"claim_page"> = ({
  pageId,
  lease,
  ttlMs,
  person: activityFields,
  personSecondsAgo,
}) =>
  `Claimed ${pageId}: lease=${lease}\nPass it on every call. It ends after ${Math.round(ttlMs / 1000)} s without one.\n` +
  `Last used by the user: ${activityFields === "used" ? `${personSecondsAgo} s ago` : activityFields === "none" ? "not while watched" : "unknown"}.`;

export const releasePageText: Formatter<"release_page"> = ({ pageId }) => `Released ${pageId}.`;

export const listLeasesText: Formatter<"list_leases"> = ({ leases }) =>
  leases
    .map(
      ({ pageId, holder, label, expiresInMs }) =>
        `${pageId} holder=${quoteString(holder)}${label ? ` label=${quoteString(label)}` : ""} ends in ${Math.ceil(expiresInMs / 1000)} s`,
    )
    .join("\n") || "No tab is claimed.";
