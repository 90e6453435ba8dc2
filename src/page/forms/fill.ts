import { TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import { formatCount } from "../../isomorphic/strings.ts";
import type { FieldState } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import { type ResolvedField, formatFieldValue, prepareField } from "./field-state.ts";
import { type ElementInput, type ResolvedElement } from "../actions/element-resolver.ts";
import { compareFieldValue, FIELD_STRATEGIES } from "./field-strategies.ts";
import { pressKey, verifyKeyTarget } from "../input/keyboard.ts";
import type { PageSession } from "../page-session.ts";

interface FillInput extends ElementInput {
  value?: string | undefined;
  secret?: string | undefined;
}
export interface FillResult {
  control: ResolvedField;
  /**
   * `undefined` if the value is secret, if the page moved it out of the field, or if the page navigated before it was
   * read.
   */
  value: string | undefined;
}

export async function fillField(action: Action, input: FillInput, verb: string = "Filled"): Promise<FillResult> {
  if ((input.value === undefined) === (input.secret === undefined))
    throw new TabwireError("invalid_input", "Give either value or secret.");
  const { page } = action;
  action.isFilling = true;
  const control = await prepareField(action, input, true, input.value);
  action.setTarget(verb, control);
  const isSecret = input.secret !== undefined;
  const strategy = FIELD_STRATEGIES[control.kind];
  if (isSecret && !("acceptsSecrets" in strategy))
    throw new TabwireError("invalid_input", `A secret can go only into a text field, which ${control.label} is not.`);
  const value = input.value ?? (await resolveFieldSecret(page, control, input.secret!));
  action.changes.filledValues.set(control.uid, value);
  if ("selectOptions" in strategy) return { control, value: await strategy.selectOptions(action, control, [value]) };

  const { expected, state } = await strategy.setValue(action, control, value, isSecret);
  if (!state) {
    action.notes.push(`${control.label} left the page before it could be read back.`);
    return { control, value: undefined };
  }
  const match = compareFieldValue(control, expected, state);
  if (match === "different" && state.isConsumedAsTag) {
    action.notes.push(`The page converted the text to a tag, and the field holds ${formatFieldValue(state)}.`);
    return { control, value: undefined };
  }
  if (match === "different") {
    // A model often sends the submit click in the same turn, before it has read this error.
    const request = { locator: { resolvedUid: control.uid }, value: expected };
    await action.raceWithNavigation(page.callInjected(control.frameId, "expectFieldValue", request));
    throw createValueRejectedError(control, expected, state);
  }
  if (match === "reformatted") action.notes.push(`The page reformatted it, and it holds ${formatFieldValue(state)}.`);
  if (state.segmentCount) {
    action.notes.push(`The page distributed the value over ${state.segmentCount} inputs.`);
    return { control, value: undefined };
  }
  if (state.partial) action.notes.push("The editor draws only part of its text, so only that part was read back.");
  return { control, value: state.secret ? undefined : state.partial ? value : state.value };
}

async function resolveFieldSecret(page: PageSession, control: ResolvedField, name: string): Promise<string> {
  const { origin } = await page.callInjected(control.frameId, "markSecret", { locator: { resolvedUid: control.uid } });
  return page.call.resolveSecret(name, origin);
}

function createValueRejectedError(element: ResolvedElement, expected: string, state: FieldState): TabwireError {
  const isAtMaxLength = state.maxLength !== undefined && state.value.length >= state.maxLength;
  const cause = isAtMaxLength
    ? `It takes at most ${formatCount(state.maxLength!, "character")}.${state.maxLength === 1 ? " For a code with one input for each character, use type_text." : ""}`
    : "The page changed or refused the value: take a snapshot to see if it says why.";
  return new KnownOutcomeError(
    "value_rejected",
    `${element.label} holds ${formatFieldValue(state)}, not the ${state.secret ? `${expected.length} given` : "value given"}. ${cause}`,
  );
}

/** Presses Enter in a field that was just filled. */
export async function submitField(action: Action, control: ResolvedField): Promise<void> {
  if (action.isNavigating) return void action.notes.push("The page navigated, so Enter was not pressed.");
  action.isFilling = false;
  action.interceptingFrameIds.add(control.frameId);
  await action.page.callInjected(control.frameId, "focusElement", {
    locator: { resolvedUid: control.uid },
    forTyping: false,
  });
  action.description += " and pressed Enter";
  await pressKey(action, "Enter");
  await verifyKeyTarget(action, control);
}
