// The table of field kinds: how each is set and compared. injected/forms/field-behaviors.ts detects and reads them.
import { TabwireError } from "../../utils/errors.ts";
import type { FieldKind, FieldState } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import { type ResolvedField, readFieldAfterInput, readField } from "./field-state.ts";
import { toElementRef } from "../actions/element-resolver.ts";
import { insertText, pressKey, typeKeys } from "../input/keyboard.ts";
import { splitGraphemes } from "../input/key-events.ts";
import { clickElement } from "../input/mouse.ts";
import { selectAriaOptions, selectNativeOptions } from "./option-lists.ts";
import { compareEditorText, compareValue, type MatchResult } from "../../isomorphic/compare-values.ts";

/** Input masks apply to short values, so a longer text that failed once is not retyped key by key. */
const MAX_RETYPE_LENGTH = 200;
const MAX_SLIDER_STEPS = 1000;
const BOOLEAN_VALUES: Record<string, string> = {
  true: "true",
  on: "true",
  yes: "true",
  checked: "true",
  1: "true",
  false: "false",
  off: "false",
  no: "false",
  unchecked: "false",
  0: "false",
};

interface SetValueResult {
  expected: string;
  state: FieldState | undefined;
}

/** For a field that takes one value, which is read back and compared. */
interface ValueStrategy {
  setValue(action: Action, field: ResolvedField, value: string, isSecret: boolean): Promise<SetValueResult>;
  compare(expected: string, state: FieldState): MatchResult;
  acceptsSecrets?: true;
}

/** For a field with options. It verifies its own selection, and returns the labels of the selected options. */
interface OptionStrategy {
  selectOptions(action: Action, field: ResolvedField, values: string[]): Promise<string>;
}

export const FIELD_STRATEGIES: Record<FieldKind, ValueStrategy | OptionStrategy> = {
  text: { setValue: setText, compare: compareText, acceptsSecrets: true },
  rich: { setValue: setText, compare: (expected, { value, partial }) => compareEditorText(expected, value, partial) },
  direct: { setValue: assignValue, compare: compareExactly },
  toggle: { setValue: setChecked, compare: compareExactly },
  stepper: {
    setValue: stepSliderTo,
    compare: (expected, { value }) => (Number(value) === Number(expected) ? "same" : "different"),
  },
  select: { selectOptions: selectNativeOptions },
  list: { selectOptions: selectAriaOptions },
};

export function compareFieldValue({ kind }: ResolvedField, expected: string, state: FieldState): MatchResult {
  if (state.segmentCount) return "same";
  const strategy = FIELD_STRATEGIES[kind];
  return "compare" in strategy ? strategy.compare(expected, state) : compareExactly(expected, state);
}

function compareExactly(expected: string, { value }: FieldState): MatchResult {
  return expected === value ? "same" : "different";
}

function compareText(expected: string, state: FieldState): MatchResult {
  return state.exact ? compareExactly(expected, state) : compareValue(expected, state.value, state.language);
}

async function assignValue(action: Action, field: ResolvedField, value: string): Promise<SetValueResult> {
  const request = { locator: { resolvedUid: field.uid }, value };
  const result = await action.sendAtomic(() =>
    action.raceWithNavigation(action.page.callInjected(field.frameId, "setValue", request)),
  );
  if (result?.lastKey) await pressKey(action, result.lastKey);
  return { expected: result?.expected ?? value, state: await readFieldAfterInput(action, field, value) };
}

async function setText(
  action: Action,
  field: ResolvedField,
  value: string,
  isSecret: boolean,
): Promise<SetValueResult> {
  return { expected: value, state: await replaceText(action, field, value, isSecret) };
}

/**
 * Inserts in the field's own document: protocol input goes to the focused frame, and a cross-origin frame can take the
 * focus.
 */
function insertSecret(action: Action, { frameId, uid }: ResolvedField, text: string): Promise<void> {
  return action.send(() => action.page.callInjected(frameId, "insertText", { text, into: { resolvedUid: uid } }));
}

async function replaceText(
  action: Action,
  field: ResolvedField,
  value: string,
  isSecret: boolean,
): Promise<FieldState | undefined> {
  if (value === "") await clearField(action, field, field.isEmpty);
  else await (isSecret ? insertSecret(action, field, value) : insertText(action, field.frameId, value));
  const state = await readFieldAfterInput(action, field, value, value !== "");
  if (!state || compareFieldValue(field, value, state) !== "different") return state;
  const isTooLong =
    state.maxLength !== undefined && value.length > state.maxLength && state.value === value.slice(0, state.maxLength);
  if (isTooLong || !state.focused || value.length > MAX_RETYPE_LENGTH || /[\n\r\t]/.test(value)) return state;
  // Typing the value again would add the tag twice.
  if (state.isConsumedAsTag) return state;
  if (isSecret && action.page.driver.getFrames().length > 1) return state;
  return retypeText(action, field, value);
}

/** Deletes the selected content. In an empty field a page applies a deletion to what precedes it, such as a tag. */
async function clearField(action: Action, field: ResolvedField, isEmpty: boolean): Promise<void> {
  if (isEmpty) return;
  // An editor's model follows only the deletions that its own key handler makes.
  if (field.kind === "rich") return pressKey(action, "Backspace");
  await action.send(() =>
    action.raceWithNavigation(action.page.callInjected(field.frameId, "deleteSelection", undefined)),
  );
}

/** For a mask that handles only key events. Sends each key only while `control` has the focus. */
async function retypeText(action: Action, field: ResolvedField, value: string): Promise<FieldState | undefined> {
  const { frameId, locator } = toElementRef(field);
  action.interceptingFrameIds.add(frameId);
  const { isEmpty } = await action.page.callInjected(frameId, "prepareField", { locator, select: true });
  await clearField(action, field, isEmpty);
  let state = await readField(action, field, true);
  // Such a mask may clear one character for each Backspace, and shows its template when it is empty.
  for (let count = 0; field.kind === "text" && state?.focused && !state.isEmpty && count < MAX_RETYPE_LENGTH; count++) {
    const previousValue = state.value;
    await pressKey(action, "Backspace");
    state = await readField(action, field, true);
    if (state?.value === previousValue) break;
  }
  for (const character of splitGraphemes(value)) {
    if (!state?.focused) break;
    await typeKeys(action, frameId, character);
    state = await readField(action, field, false);
  }
  return readFieldAfterInput(action, field, value);
}

async function setChecked(action: Action, field: ResolvedField, value: string): Promise<SetValueResult> {
  const word = value.trim().toLowerCase();
  const expected = Object.hasOwn(BOOLEAN_VALUES, word) ? BOOLEAN_VALUES[word]! : undefined;
  if (!expected) throw new TabwireError("invalid_input", `${field.label} takes true or false.`);
  let state = await readField(action, field, false);
  if (state?.value === expected) return { expected, state };
  if (expected === "false" && field.role === "radio") {
    throw new TabwireError("invalid_input", `${field.label} is cleared by choosing another in its group.`);
  }
  await clickElement(action, toElementRef(field), {}, () => undefined);
  // A switch may flip only once its request has succeeded.
  state = await action.pollUntil(
    () => readField(action, field, false),
    (current) => !current || current.value === expected,
  );
  return { expected, state };
}

/** Moves a custom ARIA slider with the arrow keys. */
async function stepSliderTo(action: Action, field: ResolvedField, value: string): Promise<SetValueResult> {
  const targetValue = Number(value);
  if (value.trim() === "" || Number.isNaN(targetValue))
    throw new TabwireError("invalid_input", `${field.label} takes a number.`);
  let state = await readField(action, field, false);
  const direction = Math.sign(targetValue - Number(state?.value));
  const isBeforeTarget = (): boolean => direction !== 0 && Math.sign(targetValue - Number(state?.value)) === direction;
  const keys = direction > 0 ? ["ArrowUp", "ArrowRight"] : ["ArrowDown", "ArrowLeft"];
  for (let stepCount = 0; keys.length > 0 && stepCount < MAX_SLIDER_STEPS && isBeforeTarget(); stepCount++) {
    const before = state?.value;
    await pressKey(action, keys[0]!);
    // The value can update after a debounce delay or a server response.
    state = await action.pollUntil(
      () => readField(action, field, true),
      (current) => current?.value !== before,
    );
    if (state?.value === before) keys.shift();
  }
  return { expected: value, state };
}
