// Blocks a form submission while a field no longer has the value that a caller filled in.
import { getFieldBehavior, getFieldKind, getFieldValue } from "./field-behaviors.ts";
import { describeElement } from "../snapshot/render.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { getRole } from "../aria/roles.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { shouldRedactValue } from "../aria/states.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { getActiveElement, findClosest, containsElement } from "../dom/flat-tree.ts";
import type { ElementRegistry, FilledField } from "../snapshot/element-registry.ts";

const MAX_TRACKED_FIELDS = 200;
const MAX_REPORTED_FIELDS = 5;
/** Limits how long a caller that disconnected during an action can block the user's own submission. */
const ACTION_TIMEOUT_MS = 10_000;
const DIALOG_SELECTOR = "dialog,[role=dialog],[role=alertdialog]";
const NON_SUBMIT_BUTTON_SELECTOR = "[type=reset],[aria-pressed],[aria-expanded],[aria-haspopup]";
const NON_SUBMIT_NAME = /^(cancel|close|clear|reset|back|discard|dismiss)\b/i;

export const SUBMIT_CHECK_EVENTS = ["pointerdown", "keydown", "click", "change", "blur", "submit"];

interface ActionState {
  registry: ElementRegistry;
  expiresAt: number;
  /** The values before the page handled the current press or key. Unset while it handles `change` and `blur`. */
  valuesBeforeInput?: Map<Element, string> | undefined;
  /** Fields that changed as a direct result of this action's input, such as a click on a suggestion. */
  editedFields: Set<Element>;
  blockingFields: Set<Element>;
  focusedAtPress?: Element | undefined;
  hasCheckedClick?: boolean;
}

let action: ActionState | undefined;

export function trackFilledField(
  element: Element,
  { filledFields }: ElementRegistry,
  value: string = getFieldValue(element),
): void {
  for (const field of filledFields.keys()) {
    const isObsolete = !field.isConnected || filledFields.size >= MAX_TRACKED_FIELDS;
    if (isObsolete || isSameRadioGroup(field, element)) filledFields.delete(field);
  }
  filledFields.set(element, { value, mayBeSubmitted: false });
}

function isSameRadioGroup(first: Element, second: Element): boolean {
  const getGroup = (radio: Element): unknown => radio.getAttribute("name") ?? radio.closest("[role=radiogroup]");
  return getRole(first) === "radio" && getRole(second) === "radio" && getGroup(first) === getGroup(second);
}

/** Checks submissions until `endSubmitCheck`. Outside an action, input is the user's and is never blocked. */
export function beginSubmitCheck(registry: ElementRegistry): void {
  if (registry.filledFields.size === 0) return void (action = undefined);
  action = {
    registry,
    expiresAt: performance.now() + ACTION_TIMEOUT_MS,
    editedFields: new Set(),
    blockingFields: new Set(),
  };
}

/**
 * Returns the error message if a submission was blocked. The reported fields are no longer tracked, so a retry submits.
 * With `isFilling`, a change to another field is a side effect and not an edit that the caller intended.
 */
export function endSubmitCheck(registry: ElementRegistry, isFilling: boolean): string | undefined {
  if (action?.registry !== registry) return undefined;
  collectEdits(action);
  const { editedFields, blockingFields } = action;
  action = undefined;
  const changes = [...blockingFields].slice(0, MAX_REPORTED_FIELDS).map((field) => describeChange(field, registry));
  if (blockingFields.size > changes.length) changes.push(`${blockingFields.size - changes.length} more fields changed`);
  for (const field of [...blockingFields, ...(isFilling ? [] : editedFields)]) registry.filledFields.delete(field);
  if (changes.length === 0) return undefined;
  const nextStep = "Fill in a value that the page accepts, or click or press Enter again to submit the current values.";
  return `Nothing was submitted, because the page changed a filled value: ${changes.join("; ")}. ${nextStep}`;
}

function describeChange(field: Element, registry: ElementRegistry): string {
  const [current, filled] = [getFieldValue(field), registry.filledFields.get(field)?.value ?? ""];
  if (shouldRedactValue(field, getAccessibleName(field, getRole(field)), registry.enteredValues))
    return `${describeElement(field, registry)} holds a different value, of length ${current.length}`;
  return `${describeElement(field, registry)} holds ${quoteString(truncate(current, 200))}, not ${quoteString(truncate(filled, 200))}`;
}

function collectEdits(state: ActionState): void {
  for (const [field, value] of state.valuesBeforeInput ?? [])
    if (getFieldValue(field) !== value) state.editedFields.add(field);
  state.valuesBeforeInput = undefined;
}

/** The capturing listener for `SUBMIT_CHECK_EVENTS`. */
export function interceptSubmit(event: Event): void {
  const state = action;
  if (!state || performance.now() > state.expiresAt) return;
  const { filledFields } = state.registry;
  const target = getEventTarget(event);
  if (!target) return;
  if (event.type === "change" || event.type === "blur") {
    if (filledFields.has(target) && getFieldKind(target) !== "toggle") collectEdits(state);
    return;
  }
  const fields = getSubmittedFields(event, target, state);
  for (const field of fields) if (hasChanged(field, filledFields.get(field)!)) state.blockingFields.add(field);
  if (state.blockingFields.size > 0) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  for (const field of fields) {
    if (event.type === "submit") filledFields.delete(field);
    else filledFields.get(field)!.mayBeSubmitted = true;
  }
  if (event.type !== "submit") recordInput(event, target, state, fields.length > 0);
}

function getEventTarget(event: Event): Element | undefined {
  // `composedPath` stops at a closed shadow root.
  const target = event.type === "keydown" ? getActiveElement() : event.composedPath()[0];
  return target instanceof Element ? wrapForm(target) : undefined;
}

function recordInput(event: Event, target: Element, state: ActionState, isSubmitting: boolean): void {
  const { filledFields } = state.registry;
  collectEdits(state);
  if (event.isTrusted) state.expiresAt = performance.now() + ACTION_TIMEOUT_MS;
  if (event.type === "pointerdown") state.focusedAtPress = getActiveElement();
  if (event.type === "click") state.hasCheckedClick ||= isSubmitting;
  // These edits can take effect after the action has ended, so they cannot be found by comparing values.
  const isEdit =
    event instanceof KeyboardEvent
      ? !/^(Enter|Tab|Shift|Control|Meta|Alt|Escape)$/.test(event.key)
      : event.type === "click" && getFieldKind(target) === "toggle";
  if (isEdit) filledFields.delete(target);
  if (isEdit) for (const field of filledFields.keys()) if (isSameRadioGroup(field, target)) filledFields.delete(field);
  if (state.focusedAtPress && findClosest(target, (ancestor) => getRole(ancestor) === "option"))
    state.editedFields.add(state.focusedAtPress);
  state.valuesBeforeInput = new Map([...filledFields.keys()].map((field) => [field, getFieldValue(field)]));
}

function getForm(element: Element): Element | undefined {
  return (
    wrapForm((element as HTMLInputElement).form) ?? findClosest(element, (ancestor) => ancestor.localName === "form")
  );
}

/** Returns the tracked fields that `event` may submit. */
function getSubmittedFields(event: Event, target: Element, state: ActionState): Element[] {
  const fields = [...state.registry.filledFields.keys()].filter((field) => field.isConnected);
  if (event.type === "submit") {
    const formFields = fields.filter((field) => getForm(field) === target);
    if (!state.hasCheckedClick) return formFields;
    // The button's own click handler may encode values for submission, such as by hashing a password.
    for (const field of formFields) state.registry.filledFields.delete(field);
    return [];
  }
  const trigger = getSubmitTrigger(event, target);
  if (!trigger) return [];
  const form = getForm(trigger);
  if (form) return fields.filter((field) => getForm(field) === form);
  // Without a form, a script reads the fields. A dialog often has its buttons outside its form.
  const dialog = findClosest(trigger, (ancestor) => ancestor.matches(DIALOG_SELECTOR));
  return fields.filter((field) => (dialog ? containsElement(dialog, field) : !getForm(field)));
}

function getSubmitTrigger(event: Event, target: Element): Element | undefined {
  if (event instanceof KeyboardEvent) {
    const isMultiline = target.localName === "textarea" || getFieldKind(target) === "rich";
    const insertsLine = isMultiline && !event.ctrlKey && !event.metaKey && getForm(target) !== undefined;
    return event.key === "Enter" && getFieldKind(target) && !insertsLine ? target : undefined;
  }
  const button = event.type === "click" ? findClosest(target, (ancestor) => getRole(ancestor) === "button") : undefined;
  if (!button) return undefined;
  const { form, type } = button as HTMLButtonElement;
  if (form && /^(submit|image)$/.test(type)) return button;
  return button.matches(NON_SUBMIT_BUTTON_SELECTOR) || NON_SUBMIT_NAME.test(getAccessibleName(button, "button"))
    ? undefined
    : button;
}

function hasChanged(field: Element, { value, mayBeSubmitted }: FilledField): boolean {
  const current = getFieldValue(field);
  if (current === value) return false;
  if (mayBeSubmitted && (current === "" || current === (field as HTMLInputElement).defaultValue)) return false;
  return !getFieldBehavior(field)?.isEquivalent?.(field, value, current);
}
