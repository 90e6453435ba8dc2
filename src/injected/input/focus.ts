// Focuses an element before key input.
import { assertEnabled } from "./actionability.ts";
import { isVirtualized } from "../forms/contenteditable.ts";
import { findAssociatedField, getFieldBehavior } from "../forms/field-behaviors.ts";
import { isHiddenInputProxy, isReadOnly, isTextField } from "../forms/field-kinds.ts";
import { getFrameId, isFrame } from "../dom/frame-owners.ts";
import { interceptKeyEvents } from "./input-interceptor.ts";
import { describeElement, registerElement } from "../snapshot/render.ts";
import { resolveLocator, type LocatedElement } from "../selectors/resolve-locator.ts";
import type { InjectedApi, Locator } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";
import { isEditingHost } from "../aria/roles.ts";
import { getCustomControl } from "../forms/custom-controls.ts";
import { getActiveElement, findClosest, containsElement } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

/** On mousedown a spreadsheet moves the focus to its own input, and ignores text that is inserted into the cell. */
function redirectsFocusOnPress(cell: Element): boolean {
  if (!cell.matches("td,[role=gridcell]") || !isEditingHost(cell) || getActiveElement() === cell) return false;
  (getActiveElement() as HTMLElement | undefined)?.blur();
  for (const type of ["mousedown", "mouseup"])
    cell.dispatchEvent(new MouseEvent(type, { bubbles: true, composed: true }));
  return getActiveElement()?.matches("input,textarea") ?? false;
}

export function focusOrThrow({ element, info }: LocatedElement, registry: ElementRegistry): void {
  const handle = element.matches("[role=slider]:not([tabindex],input)") ? element.querySelector("[tabindex]") : null;
  if (!redirectsFocusOnPress(element)) ((handle ?? element) as HTMLElement).focus({ preventScroll: true });
  const active = getActiveElement();
  if (active && (containsElement(element, active) || containsElement(getCustomControl(element) ?? element, active)))
    return;
  const cause =
    active && active !== document.body
      ? `the focus is on ${describeElement(active, registry)} instead. Use that, or close it`
      : "it may be inert or hidden";
  throw new InjectedScriptError("not_editable", `${info.label} did not take the focus: ${cause}.`);
}

export function focusElement(
  locator: Locator,
  forTyping: boolean,
  registry: ElementRegistry,
): ReturnType<InjectedApi["focusElement"]> {
  const requested = resolveLocator(locator, registry);
  assertEnabled(requested);
  const isFocusable = (candidate: Element): boolean =>
    (candidate as HTMLElement).tabIndex >= 0 || candidate.hasAttribute("tabindex") || isEditingHost(candidate);
  const element =
    (forTyping ? findAssociatedField(requested.element) : undefined) ??
    findClosest(requested.element, isFocusable) ??
    findAssociatedField(requested.element) ??
    requested.element;
  const info = element === requested.element ? requested.info : registerElement(element, registry, requested.info.note);
  if (!element.checkVisibility({ visibilityProperty: true }))
    throw new InjectedScriptError("not_visible", `${info.label} is not visible.`);
  // A body is the active element even while its document has no focus and no caret.
  const hasCaret = element !== document.body || (document.hasFocus() && Boolean(getSelection()?.rangeCount));
  // When a page focuses a field itself, the caret is at the start by default and not by intent.
  const keepsCaret =
    getActiveElement() === element && hasCaret && (registry.isRecentTarget(element) || !isCaretAtStart(element));
  if (element === document.body && !isEditingHost(element)) (getActiveElement() as HTMLElement | undefined)?.blur();
  else focusOrThrow({ element, info }, registry);
  if (forTyping && isReadOnly(element))
    throw new InjectedScriptError("not_editable", `${info.label} is read-only, and was left as it is.`);

  registry.addRecentTarget(element);
  interceptKeyEvents(element, registry);
  if (!forTyping || keepsCaret) return info;
  // Such an editor interprets a caret change that it did not make as typed text.
  if (isHiddenInputProxy(element)) return { ...info, note: "The editor keeps its own caret, and the text went there." };
  if (isEditingHost(element) && isVirtualized(element)) return { ...info, isEndUnrendered: true };
  if (getFieldBehavior(element)?.inputMode === "text") moveCaretToEnd(element);
  return info;
}

function isCaretAtStart(element: Element): boolean {
  if (isTextField(element)) return element.selectionEnd === 0 && !isHiddenInputProxy(element);
  const { isCollapsed, focusNode, focusOffset } = getSelection()!;
  // In a background tab, Firefox focuses an editor without a caret. In a shadow root, the selection is not exposed.
  if (!focusNode || !element.contains(focusNode)) return element.getRootNode() === document;
  if (!isCollapsed) return false;
  const before = document.createRange();
  before.setStart(element, 0);
  before.setEnd(focusNode, focusOffset);
  return before.toString() === "";
}

function moveCaretToEnd(element: Element): void {
  if (!isTextField(element)) {
    // With the caret after the last paragraph, Firefox would start a new line.
    let last = element;
    while (
      last.lastChild instanceof HTMLElement &&
      /^(p|div|li|ul|ol|h\d)$/.test(last.lastChild.localName) &&
      last.lastChild.isContentEditable
    )
      last = last.lastChild;
    getSelection()?.selectAllChildren(last);
    getSelection()?.collapseToEnd();
  } else if (element.selectionStart !== null) element.setSelectionRange(element.value.length, element.value.length);
  else {
    // Email and number fields have no selection API, but a new value puts the caret at the end.
    const { value } = element;
    element.value = "";
    element.value = value;
  }
}

export function getFocusedElement(registry: ElementRegistry): ReturnType<InjectedApi["getFocusedElement"]> {
  const element = getActiveElement();
  if (!element || (element === document.body && !isEditingHost(element))) return undefined;
  if (isFrame(element)) return { frameId: getFrameId(element) };
  registry.addRecentTarget(element);
  return registerElement(element, registry);
}
