import { ignoreError, raceWithTimeout } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { TargetInfo } from "../../src/drivers/api/browser-driver.ts";
import type { ToolCall } from "../../src/engine/dispatch/tool-call.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import type { TargetRecord } from "../../src/engine/targets/target-record.ts";
import { redactForbiddenTarget } from "../../src/engine/targets/resolve-target.ts";
import type { Tab } from "../../src/page/tab.ts";

const PROBE_TIMEOUT_MS = 1000;

type PageInfo = Result<"select_page">;

function toPageInfo(
  record: TargetRecord,
  target: Pick<TargetInfo, "title" | "url">,
  { caller, info }: ToolCall,
): PageInfo {
  const { title, url } = redactForbiddenTarget(target, info.policy);
  const { id, type, label, tab } = record;
  const state = tab?.dialog ? "dialog" : tab?.crashed ? "crashed" : undefined;
  const owner = (record.lease?.holder ?? record.owner)?.name;
  return {
    id,
    type,
    title,
    url,
    current: record === caller.currentTab,
    openedBy: record.openedByAgent ? "agent" : "unknown",
    owner,
    label,
    state,
  };
}

async function probeResponsiveness(tab: Tab, signal: AbortSignal): Promise<PageInfo["state"]> {
  return (await raceWithTimeout(
    PROBE_TIMEOUT_MS,
    tab.driver.ping(signal).then(() => true, ignoreError),
  ))
    ? "responsive"
    : "unresponsive";
}

export const listPages: Handler<"list_pages"> = async (input, { browser, call }) => {
  const listed = (await browser.listTargets(call.signal)).filter(({ target }) => input.all || target.type === "page");
  const pages = listed.map(async ({ record, target }) => {
    const info = toPageInfo(record, target, call);
    return input.probe && record.tab && !info.state
      ? { ...info, state: await probeResponsiveness(record.tab, call.signal) }
      : info;
  });
  return { pages: await Promise.all(pages) };
};

export const selectPage: Handler<"select_page"> = async ({ bringToFront }, { browser, caller, call, record }) => {
  if (bringToFront && call.info.policy.unattended) {
    throw new TabwireError("denied", "With --unattended no tab is brought forward. Leave out bringToFront.");
  }
  if (bringToFront) await browser.driver.activateTab(record.targetId, call.signal);
  caller.currentTab = record;
  const listed = (await browser.listTargets(call.signal)).find((entry) => entry.record === record);
  return toPageInfo(record, listed?.target ?? { title: "", url: "" }, call);
};

export const closePage: Handler<"close_page"> = async ({ force }, { browser, call, record, page }) => {
  const canQueryPage = !force && !page.tab.dialog && !page.tab.crashed;
  if (
    page.tab.dialog?.type === "beforeunload"
      ? !force
      : canQueryPage &&
        (await raceWithTimeout(
          PROBE_TIMEOUT_MS,
          page.callInjected(page.driver.mainFrameId, "hasBeforeUnloadPrompt", undefined).catch(ignoreError),
        ))
  ) {
    throw new TabwireError(
      "denied",
      `${record.id} warns of unsaved changes, so it stays open. To close it anyway, pass force: true.`,
    );
  }
  call.markSideEffect();
  call.setAbortOn("tabClose", false);
  await browser.closeTab(record, call.signal);
  return { closed: record.id };
};

export const selectPageText: Formatter<"select_page"> = ({ id, title, url, current, openedBy, owner, label, state }) =>
  [
    `${id} ${quoteString(truncate(title, 100))} ${quoteString(truncate(url, 300))}`,
    current && "current",
    label !== undefined && `label=${quoteString(label)}`,
    owner !== undefined && `owner=${quoteString(owner)}`,
    openedBy === "agent" ? "(opened by an agent)" : "(opener unknown)",
    state,
  ]
    .filter(Boolean)
    .join(" ");

export const listPagesText: Formatter<"list_pages"> = ({ pages }) =>
  pages.map(selectPageText).join("\n") || "No tab is open.";

export const closePageText: Formatter<"close_page"> = ({ closed }) => `Closed ${closed}.`;
