import { ignoreError } from "../../src/utils/async.ts";
import { hasErrorCode, TabwireError, KnownOutcomeError } from "../../src/utils/errors.ts";
import { isRecord } from "../../src/utils/json.ts";
import { stringifyJson } from "../../src/utils/large-values.ts";
import type { ScriptCall } from "../../src/drivers/api/tab-driver.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { PageEventWatcher } from "../../src/page/actions/page-event-watcher.ts";
import { findElement } from "../../src/page/actions/element-resolver.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { notifyInjected } from "../../src/page/injected-client.ts";
import { formatDialog, formatSavedFile } from "../action-text.ts";

const PASSWORD_SCAN_TIMEOUT_MS = 2000;

/** A script with element arguments runs in their frame. */
async function resolveArguments(
  page: PageSession,
  rawArguments: unknown[],
): Promise<{ frameId: string; args: ScriptCall["args"] }> {
  const frameIds = new Set<string>();
  const args = rawArguments.map(async (value) => {
    if (!isRecord(value) || typeof value.uid !== "string" || Object.keys(value).length > 1) return { value };
    const { frameId, uid } = await findElement(page, { uid: value.uid });
    frameIds.add(frameId);
    return { node: await page.getNodeHandle(frameId, uid) };
  });
  const resolved = await Promise.all(args);
  if (frameIds.size > 1)
    throw new TabwireError("invalid_input", "The elements are in different frames, and a script runs in one.");
  return { frameId: [...frameIds][0] ?? page.frameId, args: resolved };
}

export const evaluateScript: Handler<"evaluate_script"> = async (input, { page, call, record, save }) => {
  const { frameId, args } = await resolveArguments(page, input.args);
  const watcher = new PageEventWatcher(page, input.dialog);
  call.markSideEffect();
  call.setAbortOn("dialog", false);
  const evaluation = page.driver.evaluate(
    frameId,
    { source: input.expression, args, userGesture: input.userGesture },
    page.signal,
  );
  const value = await watcher.raceWithDialog(evaluation).catch((error: unknown) => {
    // The script ran up to the exception, which the error already reports.
    throw hasErrorCode(error, "script_error") ? KnownOutcomeError.from(error) : error;
  });
  // Setting a field's value fires no event. The scan is not awaited, since the script may have left the page.
  if (/value/i.test(input.expression) && !watcher.isBlocked && record.type !== "worker")
    notifyInjected(
      page.driver,
      frameId,
      "reportPasswords",
      undefined,
      AbortSignal.timeout(PASSWORD_SCAN_TIMEOUT_MS),
    ).catch(ignoreError);
  const { dialog } = watcher;
  if (input.savePath === undefined || watcher.isBlocked) return { value, dialog };
  return {
    dialog,
    saved: await save(input.savePath, typeof value === "string" ? value : ((await stringifyJson(value, "  ")) ?? "")),
  };
};

export const evaluateScriptText: Formatter<"evaluate_script", Promise<string>> = async ({ value, dialog, saved }) => {
  const result =
    dialog?.state === "open"
      ? "The script is paused."
      : saved
        ? formatSavedFile(saved)
        : ((await stringifyJson(value)) ?? "undefined");
  return dialog ? `${result}\n${formatDialog(dialog)}` : result;
};
