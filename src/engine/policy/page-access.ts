// Rejects a call whose tab shows a URL that its caller is not allowed to open, however the tab navigated there.
import { addListener } from "../../utils/async.ts";
import { TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import { hasOriginRestrictions } from "../../utils/origin-patterns.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import type { Tab } from "../../page/tab.ts";
import { BLANK_PAGE_URL, type TargetManager } from "../targets/target-manager.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";
import type { CallerInfo } from "../types.ts";
import { getRequestFilters } from "./request-filter.ts";
import { checkUrl } from "./url-access.ts";
import type { TargetRecord } from "../targets/target-record.ts";
import type { Definition } from "../dispatch/types.ts";
import { getRestrictions } from "./restrictions.ts";

const ERROR_PAGE_URL = /^(chrome-error:|about:(neterror|certerror|httpsonlyerror|blocked))/;
/**
 * A frame with any other scheme is internal to the browser, such as its PDF viewer, or inherits its parent's origin.
 */
const CHECKED_FRAME_URL = /^(https?|file|blob):/;
const MAX_BLOCKED_ORIGIN_NOTES = 5;

type ToolTraits = Pick<Definition, "effect" | "leavesPage">;

/**
 * Firefox cannot pause a `file:` request. Only the preferences of a profile that tabwire launches stop a local page
 * from reading other files, or from running one such as `.env` as a script.
 */
function requireFileIsolation({ browser }: Tab, url: string, info: CallerInfo): void {
  const { protocol, launched } = browser.info;
  if (protocol !== "bidi" || launched || !url.startsWith("file:") || !getRestrictions(info).restrictUrls) return;
  throw new TabwireError(
    "denied",
    "In a Firefox that tabwire did not launch, a local page could read any file, so an agent may not use one. Serve it over http, or let tabwire launch Firefox.",
  );
}

async function checkFrameUrl(tab: Tab, { id, url }: { id: string; url: string }, { info }: ToolCall): Promise<void> {
  const isMainFrame = id === tab.driver.mainFrameId;
  if (isMainFrame ? BLANK_PAGE_URL.test(url) || ERROR_PAGE_URL.test(url) : !CHECKED_FRAME_URL.test(url)) return;
  requireFileIsolation(tab, url, info);
  await checkUrl(url, info).catch((cause: unknown) => {
    const description = `${isMainFrame ? "shows" : "has a frame that shows"} ${quoteString(truncate(url, 200))}`;
    const advice = isMainFrame
      ? "Open another page with new_page"
      : "Reload it, or open another URL, with navigate_page";
    throw new TabwireError("denied", `${tab.id} ${description}, which is outside what you may use. ${advice}.`, false, {
      cause,
    });
  });
}

function reportBlockedRequests(tab: Tab, call: ToolCall, { effect }: ToolTraits): void {
  const reportedOrigins = new Set<string>();
  const onBlocked = (url: string, isMainFrameNavigation: boolean): void => {
    const origin = URL.parse(url)?.origin ?? "null";
    const reason = `${quoteString(truncate(origin === "null" ? url : origin, 200))} is outside what you may use`;
    if (isMainFrameNavigation && effect === "navigate") {
      call.fail(new KnownOutcomeError("denied", `The navigation was stopped: ${reason}. Only the user can allow it.`));
    } else if (reportedOrigins.size < MAX_BLOCKED_ORIGIN_NOTES && !reportedOrigins.has(origin)) {
      reportedOrigins.add(origin);
      call.notes.push(`A request was stopped: ${reason}.`);
    }
  };
  call.onEnd(addListener(tab.events, "refused", onBlocked));
}

export async function enforcePageAccess(
  browser: TargetManager,
  record: TargetRecord,
  tab: Tab,
  call: ToolCall,
  traits: ToolTraits,
): Promise<void> {
  const hasOriginPolicy = hasOriginRestrictions(call.info.policy);
  const filters = getRequestFilters(browser);
  const installFilter = (): Promise<void> => filters.applyPolicy(record, tab, call.caller);
  if (hasOriginPolicy || getRestrictions(call.info).restrictUrls) {
    if (hasOriginPolicy && record.type === "worker" && traits.effect === "script")
      throw new TabwireError("denied", "A script in a worker could bypass the user's origin policy. Use its tab.");
    const checkFrames = (frames = tab.driver.getFrames()): Promise<unknown> =>
      Promise.all(frames.map((frame) => checkFrameUrl(tab, frame, call)));
    // An agent may always navigate its own tab away, but not a user's tab whose main frame has a forbidden URL.
    await checkFrames(traits.leavesPage ? tab.driver.getFrames().slice(0, record.openedByAgent ? 0 : 1) : undefined);
    const pendingChecks = new Set<Promise<unknown>>();
    call.onEnd(
      addListener(tab.driver.events, "navigationCommitted", ({ frameId, url }) => {
        const check = checkFrameUrl(tab, { id: frameId, url }, call).catch((error: TabwireError) => call.fail(error));
        pendingChecks.add(check);
        void check.then(() => pendingChecks.delete(check));
      }),
    );
    // Checks again before responding, because a newly attached tab has reported its frames only by then.
    call.addResponseCheck(() => Promise.all([...pendingChecks, traits.leavesPage || checkFrames()]));
    reportBlockedRequests(tab, call, traits);
  }
  if (record.type === "worker") return;
  // A `file:` page can load any local file as an image, a script or a frame.
  const isConfined = (url: string): boolean => getRestrictions(call.info).restrictUrls && url.startsWith("file:");
  call.onBeforeNavigation((url) => {
    requireFileIsolation(tab, url, call.info);
    return isConfined(url) ? installFilter() : undefined;
  });
  if (hasOriginPolicy || filters.has(record) || isConfined(tab.driver.getFrames()[0]?.url ?? "")) await installFilter();
}
