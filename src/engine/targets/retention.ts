// Which tabs must outlive their caller, and which of those depend on the engine's connection.
import { PageSession } from "../../page/page-session.ts";
import { hasBeforeUnloadPrompt, hasUnsavedInput } from "../../page/forms/unsaved-input.ts";
import { BLANK_PAGE_URL, type TargetManager } from "./target-manager.ts";
import { ToolCall } from "../dispatch/tool-call.ts";
import type { Caller } from "../callers/caller.ts";
import type { TargetRecord } from "./target-record.ts";
import { SecretRedactor } from "../redaction/secret-redactor.ts";

const LIST_TIMEOUT_MS = 5000;

/** A launched browser, a WebDriver session and an isolated context all end when the engine disconnects. */
export function closesOnDisconnect({ driver: { info } }: TargetManager, record: TargetRecord): boolean {
  return info.launched || info.transport === "webdriver" || record.isolatedContextId !== undefined;
}

/**
 * Whether closing the tab could lose work: it has had user input, has unsaved input, or has a `beforeunload` handler
 * that objects.
 */
export async function mayHaveUnsavedWork({ tab, type }: TargetRecord, caller: Caller): Promise<boolean> {
  if (!tab || type !== "page") return false;
  if (tab.lastUserInputTime !== undefined) return true;
  const call = new ToolCall(caller, caller.info, { form: "value" }, new SecretRedactor());
  const page = new PageSession(tab, call);
  try {
    return (await hasUnsavedInput(page)) || (await hasBeforeUnloadPrompt(page));
  } finally {
    call.end();
  }
}

/** Returns the tabs whose work would be lost if the engine disconnected now. */
export async function findRetainedTabs(browser: TargetManager, caller: Caller): Promise<TargetRecord[]> {
  const candidates = browser.listRecords().filter((record) => closesOnDisconnect(browser, record));
  const results = await Promise.all(candidates.map((record) => mayHaveUnsavedWork(record, caller)));
  const retained = [...candidates.filter((_, index) => results[index]), ...(await findUserTabs(browser))];
  return retained.filter((record) => !record.closeReason);
}

/** Tabs that the user opened in a launched browser's window. They were never attached, so their input is unknown. */
async function findUserTabs(browser: TargetManager): Promise<TargetRecord[]> {
  const { launched, headless } = browser.driver.info;
  if (!launched || headless) return [];
  const targets = await browser.listTargets(AbortSignal.timeout(LIST_TIMEOUT_MS)).catch(() => []);
  return targets
    .filter(({ target }) => target.type === "page" && !BLANK_PAGE_URL.test(target.url))
    .map(({ record }) => record)
    .filter((record) => !record.tab && !record.openedByAgent);
}
