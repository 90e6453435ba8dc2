// Prepares a field for input, and reads its value back.
import { scrollAndHitTest, assertEnabled } from "../input/actionability.ts";
import { isCodeEditor, isVirtualized } from "./contenteditable.ts";
import { getSegmentValues, isConsumedAsTag } from "./field-group.ts";
import {
  findAssociatedField,
  FIELD_BEHAVIORS,
  getFieldBehavior,
  getFieldKind,
  getFieldValue,
  getLanguage,
} from "./field-behaviors.ts";
import { VALUE_EXAMPLES, isHiddenInputProxy, isReadOnly, isTextField } from "./field-kinds.ts";
import { trackFilledField } from "./filled-fields.ts";
import { focusOrThrow } from "../input/focus.ts";
import { interceptKeyEvents } from "../input/input-interceptor.ts";
import { registerElement } from "../snapshot/render.ts";
import { resolveLocator, type LocatedElement } from "../selectors/resolve-locator.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { isDerivedFromInput } from "./sensitive-fields.ts";
import type { InjectedApi, FieldInfo, FieldRequest, FieldState, Locator } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";
import { getRole } from "../aria/roles.ts";
import { getCustomControl } from "./custom-controls.ts";
import { shouldRedactValue, getValue } from "../aria/states.ts";
import { quoteString, truncate } from "../../isomorphic/strings.ts";
import { waitForNextTask } from "../dom/scheduling.ts";
import { getActiveElement } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

/** The lengths at which changed lines and snapshots truncate a value. */
const TRUNCATION_LENGTHS = [200, 2000];

function resolveField(locator: Locator, registry: ElementRegistry): LocatedElement & { kind: FieldInfo["kind"] } {
  const requested = resolveLocator(locator, registry);
  const element = findAssociatedField(requested.element);
  const kind = element && getFieldKind(element);
  if (!kind) {
    const hint = requested.element.matches("[type=file]")
      ? "Use upload_file."
      : "Click it if that opens an editor, or pick a field from a snapshot.";
    throw new InjectedScriptError("not_editable", `${requested.info.label} is not a field. ${hint}`);
  }
  const info = element === requested.element ? requested.info : registerElement(element, registry, requested.info.note);
  assertEnabled({ element, info });
  if (isHiddenInputProxy(element)) {
    const hint = "To replace its text, use press_key with ControlOrMeta+A, then type_text.";
    throw new InjectedScriptError(
      "not_editable",
      `${info.label} only passes keys to an editor, so it cannot be filled. ${hint}`,
    );
  }
  return { element, info, kind };
}

export async function prepareField(
  { locator, align, select, value }: FieldRequest & { select: boolean },
  registry: ElementRegistry,
): Promise<FieldInfo> {
  const resolveTarget = (): ReturnType<typeof resolveField> => resolveField(locator, registry);
  const first = resolveTarget();
  if (value !== undefined && isTruncatedCopy(value, first.element)) {
    throw new InjectedScriptError(
      "invalid_input",
      `value contains the "…" that stands for the omitted text of ${first.info.label}, so filling it would delete that text. Pass the complete text, or edit with type_text.`,
    );
  }
  const isClicked = FIELD_BEHAVIORS[first.kind].inputMode === "click";
  const { target, points } = isClicked
    ? { target: first, points: [] }
    : await scrollAndHitTest(resolveTarget, align, registry);
  const { element, info, kind } = target;
  const behavior = FIELD_BEHAVIORS[kind];
  registry.addRecentTarget(element);
  if (!isClicked) focusOrThrow({ element, info }, registry);
  // Checked after focusing: some forms block autofill with a `readonly` attribute that they remove on focus.
  if (!behavior.hasExternalValue && isReadOnly(element)) {
    throw new InjectedScriptError(
      "not_editable",
      `${info.label} is read-only, and was left as it is. If it opens a picker, click it.`,
    );
  }
  if (select && behavior.inputMode === "text") {
    if (isTextField(element)) element.select();
    else await selectEditorContent(element);
    interceptKeyEvents(element, registry);
  }
  registry.filledFields.delete(element);
  return { ...info, kind, points, isEmpty: isEmpty(element) };
}

/** Presses no select-all shortcut, which a block editor applies to the whole document. */
async function selectEditorContent(editor: Element): Promise<void> {
  // A code editor ignores the DOM selection in an unfocused document, and a virtualized one has text outside the DOM.
  const hasLineElements = isCodeEditor(editor) && editor.firstElementChild?.localName === "div";
  const needsCommand = isVirtualized(editor) || (hasLineElements && !document.hasFocus());
  if (needsCommand && runSelectAllCommand(editor)) return;
  getSelection()?.selectAllChildren(editor);
  // An editor updates its own selection on `selectionchange`, which is dispatched in a later task.
  await waitForNextTask();
}

/** Returns whether the editor's own key handler ran. The event does not bubble to the handlers around the editor. */
function runSelectAllCommand(editor: Element): boolean {
  // Select-all on a complete selection extends it beyond the field in some editors.
  getSelection()?.collapse(editor);
  const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
  const init = { key: "a", code: "KeyA", keyCode: 65, [modifier]: true, cancelable: true };
  return !editor.dispatchEvent(new KeyboardEvent("keydown", init));
}

/** Whether `value` equals the truncated form in which a response showed the content of `element`. */
function isTruncatedCopy(value: string, element: Element): boolean {
  if (!value.includes("…")) return false;
  const content = getValue(element);
  if (getFieldBehavior(element)?.isPartial?.(element) && /^…|…$/m.test(value)) {
    const boundaries = content.match(/[^…]{1,20}…|…[^…]{1,20}/g) ?? [];
    if (boundaries.some((boundary) => value.includes(boundary))) return true;
  }
  return TRUNCATION_LENGTHS.some(
    (length) =>
      content.length > length &&
      content[length] !== "…" &&
      value.includes(truncate(content, length).slice(length - 20)),
  );
}

function isEmpty(element: Element): boolean {
  if (isTextField(element)) return element.value === "" && !element.validity.badInput;
  const hasEmbeddedContent = element.querySelector("img[src],video,audio,iframe,hr,table") !== null;
  return !hasEmbeddedContent && getValue(element).replace(/[\u200b\ufeff]/g, "") === "";
}

export function readField(
  locator: Locator,
  enteredText: string | undefined,
  isFilled: boolean,
  registry: ElementRegistry,
): FieldState {
  let { element } = resolveLocator(locator, registry);
  // A form that re-renders on input replaces the field's element.
  if (!element.isConnected && "resolvedUid" in locator) {
    try {
      element = resolveLocator({ uid: locator.resolvedUid }, registry).element;
    } catch {
      // The field was removed, which `connected` reports.
    }
  }
  const kind = getFieldKind(element);
  const behavior = kind && FIELD_BEHAVIORS[kind];
  const value = getFieldValue(element);
  if (isFilled && !behavior?.hasExternalValue) trackFilledField(element, registry);
  const isEntered = enteredText !== undefined && enteredText !== value;
  if (enteredText !== undefined && isDerivedFromInput(value, registry.enteredValues.get(element) ?? "", enteredText))
    registry.enteredValues.set(element, value);
  // An editor's text is part of its row's fingerprint, and the caller made this change itself.
  if (enteredText !== undefined && element.firstChild) registry.refreshContext(element);
  const maxLength = isTextField(element) && element.maxLength >= 0 ? element.maxLength : undefined;
  const secret = shouldRedactValue(element, getAccessibleName(element, getRole(element)), registry.enteredValues);
  const editable = behavior?.inputMode === "text" && (kind === "rich" || !isHiddenInputProxy(element));
  const exact = (element as HTMLInputElement).type === "password";
  return {
    value,
    secret,
    exact,
    partial: behavior?.isPartial?.(element) ?? false,
    maxLength,
    language: getLanguage(element),
    segmentCount: isEntered ? getSegmentValues(element, enteredText)?.length : undefined,
    isConsumedAsTag: isEntered && isConsumedAsTag(element, enteredText),
    isEmpty: isEmpty(element),
    editable,
    focused: getActiveElement() === element,
    connected: element.isConnected,
  };
}

export function dispatchChangeEvents(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Many filters and counters listen only for `keyup`. A trusted one would make Chromium defer the page's tasks for a
 * frame.
 */
export function dispatchKeyUp(element: Element): void {
  element.dispatchEvent(new KeyboardEvent("keyup", { key: "Unidentified", bubbles: true, composed: true }));
}

/**
 * Date, colour and range inputs accept no typed text. The value is validated on a clone, so an invalid one changes
 * nothing.
 */
export function setValue({ element, info }: LocatedElement, value: string): ReturnType<InjectedApi["setValue"]> {
  const input = element as HTMLInputElement;
  const clone = input.cloneNode() as HTMLInputElement;
  const requestedValue = value.trim();
  clone.value = requestedValue;
  const isAccepted =
    input.type === "range"
      ? requestedValue !== "" && Number(clone.value) === Number(requestedValue)
      : input.type === "color"
        ? clone.value === requestedValue.toLowerCase().replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3")
        : clone.value !== "" || requestedValue === "";
  if (!isAccepted || clone.validity.rangeOverflow || clone.validity.rangeUnderflow) {
    const limits = ["min", "max", "step"]
      .filter((name) => input.hasAttribute(name))
      .map((name) => `${name} ${quoteString(input.getAttribute(name)!)}`);
    const acceptedFormat = [`a value like ${VALUE_EXAMPLES[input.type]}`, ...limits].join(", ");
    throw new InjectedScriptError(
      "value_rejected",
      `${info.label} cannot hold that value, and was left as it is. It takes ${acceptedFormat}.`,
    );
  }
  const expected = clone.value;
  const lastKey = getCustomControl(input) && input.value !== expected ? offsetByOneStep(clone) : undefined;
  input.value = clone.value;
  dispatchChangeEvents(input);
  return { expected, lastKey };
}

/**
 * A custom slider may commit only on `keyup` or at the end of a drag. Moves the value by one step, and returns the key
 * that reverses it.
 */
function offsetByOneStep(slider: HTMLInputElement): string | undefined {
  if (slider.step === "any") return undefined;
  const { value } = slider;
  slider.stepDown();
  if (slider.value !== value) return "ArrowUp";
  slider.stepUp();
  return "ArrowDown";
}
