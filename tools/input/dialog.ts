import { TabwireError } from "../../src/utils/errors.ts";
import { SECRET_WORDS } from "../../src/isomorphic/secret-patterns.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

/** A navigation that a `beforeunload` dialog blocked starts shortly after the dialog is accepted. */
const NAVIGATION_RESUME_TIMEOUT_MS = 1000;

export const handleDialog: Handler<"handle_dialog"> = (input, context) => {
  const { page } = context;
  const { tab, driver } = page;
  const { dialog } = tab;
  if (!dialog)
    throw new TabwireError(
      "not_found",
      `${tab.id} has no dialog open. For a dialog that the page draws itself, take a snapshot and click its button.`,
    );
  if (input.promptText !== undefined && dialog.type !== "prompt") {
    throw new TabwireError("invalid_input", `The dialog is of type ${dialog.type}, which takes no promptText.`);
  }
  const [secretName] = SECRET_WORDS.exec(dialog.message) ?? [];
  // The call history records a prompt as the focused field.
  if (secretName !== undefined) page.call.generatedSelectors?.set("", { selector: "", fragile: false, secretName });
  return runActionTool(context, input, async (action) => {
    const { watcher } = action;
    action.description = `${input.accept ? "Accepted" : "Dismissed"} the ${dialog.type} dialog${dialog.message ? ` ${quoteString(truncate(dialog.message, 200))}` : ""}`;
    await action.send(() => driver.handleDialog(input.accept, input.promptText ?? dialog.defaultValue, page.signal));
    if (tab.dialog === dialog) tab.dialog = undefined;
    if (dialog.type !== "beforeunload") return;
    if (input.accept)
      await watcher.waitUntil(
        () => watcher.navigations.size > 0 || watcher.wasNavigationAborted,
        NAVIGATION_RESUME_TIMEOUT_MS,
      );
    else tab.navigating = false;
  });
};

export const handleDialogText: Formatter<"handle_dialog"> = formatActionResult;
