import { TabwireError } from "../../src/utils/errors.ts";
import { formatCount, quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { stageUploads } from "../../src/engine/upload-staging.ts";
import { selectOptions } from "../../src/page/forms/select-option.ts";
import { formatFieldValue, readField, prepareField } from "../../src/page/forms/field-state.ts";
import { formatElement } from "../../src/page/actions/element-resolver.ts";
import { fillField, submitField, type FillResult } from "../../src/page/forms/fill.ts";
import { uploadFiles } from "../../src/page/forms/file-upload.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const fillForm: Handler<"fill_form"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { call } = context;
    const filled: FillResult[] = [];
    const formatProgress = (): string =>
      `${filled.length} of ${formatCount(input.fields.length, "field")}: ${filled.map(({ control }) => formatElement(control)).join(", ") || "none"}`;
    const addProgress = ({ code, message, mayHaveHappened }: TabwireError): TabwireError =>
      new TabwireError(
        code,
        `Field ${filled.length + 1} failed. ${message}\nFilled ${formatProgress()}.`,
        mayHaveHappened,
      );
    const discardSideEffects = call.createSideEffectCheckpoint();
    await call.withErrorContext(addProgress, async () => {
      for (const field of input.fields) {
        if (action.isNavigating)
          throw new TabwireError("navigation_failed", "The page navigated before the field was filled.");
        filled.push(await fillField(action, field, `Filled ${formatProgress()}; was filling`));
        // An error lists the filled fields, so their outcome is known.
        discardSideEffects();
      }
    });
    action.isFilling = false;
    // Blurring a field runs its validation, and a later field may reset an earlier one.
    for (const { control, value } of filled.slice(0, -1)) {
      const state =
        control.kind === "list" || value === undefined ? undefined : await readField(action, control, false);
      if (state?.connected && state.value !== value)
        action.notes.push(`${formatElement(control)} has changed since, and now holds ${formatFieldValue(state)}.`);
    }
    action.description = `Filled ${formatProgress()}`;
    if (input.submit) await submitField(action, filled.at(-1)!.control);
  });

export const selectOption: Handler<"select_option"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    action.isFilling = true;
    const control = await prepareField(action, input, false);
    action.setTarget("Chose in", control);
    action.setTarget(`Chose ${quoteString(await selectOptions(action, control, input.values))} in`, control);
  });

export const uploadFile: Handler<"upload_file"> = async (input, context) => {
  const copies = await stageUploads(input.files, context);
  return runActionTool(context, input, (action) => uploadFiles(action, input, copies));
};

export const fillFormText: Formatter<"fill_form"> = formatActionResult;
export const selectOptionText: Formatter<"select_option"> = formatActionResult;
export const uploadFileText: Formatter<"upload_file"> = formatActionResult;
