import isTruthySource from "injected:functions/run-script#isTruthy";
import { hasErrorCode, TabwireError } from "../../src/utils/errors.ts";
import { matchesPattern, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler, Input } from "../../src/engine/dispatch/tool-handler.ts";
import {
  countMatches,
  queryAllFrames,
  isFrameVisible,
  registerAllClosedShadowRoots,
} from "../../src/page/actions/element-resolver.ts";
import { waitForNetworkIdle } from "../../src/page/navigation/navigate.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { formatRequests } from "../../src/page/settle/request-tracker.ts";

/** Searching for closed shadow roots reads the whole document, so it does not run on every mutation. */
const SHADOW_ROOT_SEARCH_INTERVAL_MS = 500;

type WaitInput = Input<"wait_for">;

async function hasText(page: PageSession, text: string): Promise<boolean> {
  const frames = await queryAllFrames(
    page,
    async (frameId) => (await page.callInjected(frameId, "hasText", { text })) && isFrameVisible(page, frameId),
  );
  return frames.some(({ result }) => result);
}

async function hasState(page: PageSession, selector: string, state: WaitInput["state"]): Promise<boolean> {
  const counts = await countMatches(page, selector);
  const countKey = state === "hidden" ? "visible" : state === "detached" ? "attached" : state;
  return counts.some((count) => count[countKey] > 0) === (countKey === state);
}

/** Returns a description of the first condition that is not met yet. */
async function findUnmetCondition(
  page: PageSession,
  { text, textGone, selector, state, url, expression }: WaitInput,
): Promise<string | undefined> {
  if (url !== undefined && !matchesPattern(page.url, url))
    return `the URL is ${quoteString(page.url)}, which does not match ${quoteString(url)}`;
  if (text !== undefined && !(await hasText(page, text))) return `the text ${quoteString(text)} did not appear`;
  if (textGone !== undefined && (await hasText(page, textGone)))
    return `the text ${quoteString(textGone)} is still there`;
  if (selector !== undefined && !(await hasState(page, selector, state)))
    return `${quoteString(selector)} did not become ${state}`;
  if (expression === undefined) return undefined;
  // The value is tested in the page, where an element or an empty object is truthy.
  const source = `${isTruthySource}(async () => [(${expression.replace(/;\s*$/, "")}\n)])`;
  return (await page.driver.evaluate(page.frameId, { source, args: [], userGesture: false }, page.signal))
    ? undefined
    : "the expression stayed falsy";
}

export const waitFor: Handler<"wait_for"> = async (input, { page, call }) => {
  const startedAt = Date.now();
  const createTimeoutError = (reason: string): TabwireError =>
    new TabwireError("timeout", `In the time allowed, ${reason}. Take a snapshot to see the page, or raise timeoutMs.`);
  const waitsForAbsence = input.textGone !== undefined || input.state === "hidden" || input.state === "detached";
  const searchesDom = input.text !== undefined || input.selector !== undefined || waitsForAbsence;
  let searchedAt = waitsForAbsence ? -Infinity : startedAt - SHADOW_ROOT_SEARCH_INTERVAL_MS + 50;
  const checkConditions = async (): Promise<void> => {
    if (searchesDom && Date.now() - searchedAt >= SHADOW_ROOT_SEARCH_INTERVAL_MS) {
      await registerAllClosedShadowRoots(page);
      searchedAt = Date.now();
    }
    const reason = await findUnmetCondition(page, input).catch((error: unknown) => {
      // An expression may throw until the values that it reads exist.
      if (hasErrorCode(error, "script_error") && !error.message.includes("SyntaxError"))
        return `the expression kept failing (${error.message})`;
      throw error;
    });
    if (reason) throw createTimeoutError(reason);
  };
  await page.retry(checkConditions, { timeout: Infinity });
  if (input.networkIdle) {
    const createNetworkError = (): TabwireError => {
      const requests = [...page.tab.requests.openRequests.values()];
      const cause = requests.length > 0 ? `is still waiting for ${formatRequests(requests)}` : "keeps sending requests";
      return createTimeoutError(`the network did not become idle: the page ${cause}`);
    };
    await call.withTimeoutReason(createNetworkError, () => waitForNetworkIdle(page));
  }
  return { waitedMs: Date.now() - startedAt, url: page.url };
};

export const waitForText: Formatter<"wait_for"> = ({ waitedMs }) => `The condition holds, after ${waitedMs} ms.`;
