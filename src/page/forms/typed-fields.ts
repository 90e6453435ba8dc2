// Types a text and records which field received each part of it, since Tab and Enter can lead into a password field.
import { setTimeout as sleep } from "node:timers/promises";
import { ignoreError } from "../../utils/async.ts";
import { type RecordedElement, TYPED_FIELDS_KEY, type TypedField } from "../../isomorphic/recorded-element.ts";
import type { Action } from "../actions/action-runner.ts";
import { findFocusedElement } from "../actions/element-resolver.ts";
import { typeKeys } from "../input/keyboard.ts";

/** The key in `call.elements` of the element that has the focus. */
const FOCUS_KEY = "";

export async function typeAcrossFields(
  action: Action,
  frameId: string,
  text: string,
  delayMs: number = 0,
): Promise<void> {
  const { page } = action;
  const elements: Map<string, RecordedElement> | undefined = page.call.generatedSelectors;
  if (!elements) return typeKeys(action, frameId, text, delayMs);
  const target = [...elements.values()].at(-1);
  const initialFocus = elements.get(FOCUS_KEY);
  const describeFocus = async (): Promise<RecordedElement | undefined> => {
    elements.delete(FOCUS_KEY);
    await action.raceWithNavigation(findFocusedElement(page).catch(ignoreError));
    const focus = elements.get(FOCUS_KEY);
    if (initialFocus) elements.set(FOCUS_KEY, initialFocus);
    return focus;
  };
  const typedFields: TypedField[] = [];
  elements.set(TYPED_FIELDS_KEY, { selector: "", fragile: false, typedFields });
  for (const { 0: part, index: start } of text.matchAll(/[\t\r\n]+|[^\t\r\n]+/g)) {
    if (start > 0 && delayMs > 0) await sleep(delayMs, undefined, { signal: page.signal });
    if (/^[\t\r\n]/.test(part)) {
      await typeKeys(action, frameId, part, delayMs);
      continue;
    }
    const focus = start === 0 ? target : await describeFocus();
    // A field that cannot be described, because the page is navigating, may be a password field.
    const secretName = focus ? focus.secretName : start > 0 && action.isNavigating ? "secret" : undefined;
    const previous = typedFields.at(-1);
    const isNextLine =
      focus && previous?.selector === focus.selector && !text.slice(previous.end, start).includes("\t");
    const field: TypedField =
      isNextLine && previous.secretName === secretName
        ? previous
        : { start, end: start, selector: focus?.selector ?? "", name: focus?.name, secretName };
    field.end = start + part.length;
    if (field !== previous) typedFields.push(field);
    await typeKeys(action, frameId, part, delayMs);
    // The page may have moved the focus during these keys, as it does after a fixed-length user ID.
    if (field.secretName === undefined) field.secretName = (await describeFocus())?.secretName;
  }
}
