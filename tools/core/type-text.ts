import { KnownOutcomeError } from "../../src/utils/errors.ts";
import { formatCount } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { formatFieldValue, readFieldAfterInput, readField } from "../../src/page/forms/field-state.ts";
import { focusElement } from "../../src/page/input/keyboard.ts";
import { typeAcrossFields } from "../../src/page/forms/typed-fields.ts";
import { splitGraphemes } from "../../src/page/input/key-events.ts";
import { containsTypedText } from "../../src/isomorphic/compare-values.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

const INDENTED_LINE = /\n[ \t]+\S/;

export const typeText: Handler<"type_text"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { page } = context;
    const { text } = input;
    const target = await focusElement(action, input, true);
    const verb = `Typed ${formatCount(splitGraphemes(text).length, "character")} into`;
    if (target) action.setTarget(verb, target);
    else action.description = `${verb} the page, where no field has the focus`;
    const stateBefore = target && (await readField(action, target, false));
    const frameId = target?.frameId ?? page.frameId;
    const isPasted =
      INDENTED_LINE.test(text) && (await action.send(() => page.callInjected(frameId, "pasteCode", { text })));
    if (isPasted) action.notes.push("It was pasted in one piece, since the editor would indent typed lines again.");
    else await typeAcrossFields(action, frameId, text, input.delayMs);
    const stateAfter = target && (await readFieldAfterInput(action, target, text));
    // Enter, Tab or a comma can legitimately submit the text or move the focus, as can a row of one-digit inputs.
    if (!target || !stateAfter?.editable || !stateAfter.focused || /[\n\r\t,]/.test(text)) return;
    const isUnchanged = stateAfter.value === stateBefore?.value && !stateAfter.value.endsWith(text);
    if (containsTypedText(stateAfter.value, text) && (!isUnchanged || stateAfter.value === text)) return;
    throw new KnownOutcomeError(
      "value_rejected",
      `The keys were sent, but ${target.label} holds ${formatFieldValue(stateAfter)}. The page changed or refused some of the text.`,
    );
  });

export const typeTextText: Formatter<"type_text"> = formatActionResult;
