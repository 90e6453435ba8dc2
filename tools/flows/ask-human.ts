import { ignoreError, createCleanupSignal } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { escapeUnsafeCharacters } from "../../src/engine/redaction/secret-redactor.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { waitFor } from "../core/wait.ts";

/** Often enough to keep an MCP client's request alive. */
const PROGRESS_INTERVAL_MS = 10_000;

/** Shows `message` again in each new document that the user navigates to. */
async function waitForUserResponse(page: PageSession, message: string): Promise<"person"> {
  for (;;) {
    const pressed = await page.retry(() => page.callInjected(page.driver.mainFrameId, "updateBanner", { message }), {});
    if (pressed === "done") return "person";
    if (pressed)
      throw new TabwireError("denied", "The user declined. Do not go on without asking them what they want.");
  }
}

export const askHuman: Handler<"ask_human"> = async ({ message, text, textGone, selector, url }, context) => {
  const { browser, call, page, record } = context;
  if (call.info.policy.unattended)
    throw new TabwireError("denied", "With --unattended there is no user to ask. Report what is needed instead.");
  if (browser.driver.info.headless) {
    const advice = "Ask them to use --no-headless, or their own browser with --auto-connect or --extension.";
    throw new TabwireError("unsupported", `This browser has no window to show the user. ${advice}`);
  }
  const conditions = [text, textGone, selector, url].filter((condition) => condition !== undefined);
  // The banner is part of the page, so its own text would satisfy a text condition.
  const conflictingText = [text, textGone].find(
    (expectedText) =>
      expectedText && `your agent asks: ${message} decline done`.toLowerCase().includes(expectedText.toLowerCase()),
  );
  if (conflictingText)
    throw new TabwireError(
      "invalid_input",
      `The message bar would itself show ${quoteString(conflictingText)}. Reword one of them.`,
    );

  const startedAt = Date.now();
  const getElapsedSeconds = (): number => Math.round((Date.now() - startedAt) / 1000);
  const reportWaiting = (): void =>
    call.reportProgress(
      escapeUnsafeCharacters(`Waiting for the user in ${record.id} (${getElapsedSeconds()} s): ${message}`),
    );
  const timer = setInterval(reportWaiting, PROGRESS_INTERVAL_MS);
  call.onEnd(() => clearInterval(timer));
  const removeBanner = (): Promise<unknown> =>
    page
      .callInjected(page.driver.mainFrameId, "updateBanner", {}, { signal: createCleanupSignal() })
      .catch(ignoreError);
  call.onEnd(() => void removeBanner());
  call.setTimeoutDiagnosis(
    "page",
    () =>
      new TabwireError(
        "timeout",
        `The user did not finish in ${getElapsedSeconds()} s. Ask again, or raise timeoutMs.`,
      ),
  );
  await browser.driver.activateTab(record.targetId, call.signal);
  reportWaiting();

  const waitForConditions = async (): Promise<"condition"> => {
    await waitFor({ text, textGone, selector, url, state: "visible" }, context);
    return "condition";
  };
  const endedBy = await Promise.race([
    waitForUserResponse(page, message),
    ...(conditions.length > 0 ? [waitForConditions()] : []),
  ]);
  return { endedBy, waitedMs: Date.now() - startedAt, url: page.url };
};

export const askHumanText: Formatter<"ask_human"> = ({ endedBy, waitedMs, url }) =>
  `${endedBy === "person" ? "The user pressed Done" : "The condition holds"}, after ${Math.round(waitedMs / 1000)} s. The tab is at ${quoteString(url)}.`;
