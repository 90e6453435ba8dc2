// Only the selected tab of the foreground window has the focus. In other tabs Firefox moves `activeElement` and types
// into it, but fires no focus or blur events, which forms depend on. They are dispatched here, and a field responds to
// the synthetic blur with its own change event.
import { getActiveElement } from "../dom/flat-tree.ts";

/** The target of the last focus event that the page received. */
let reportedFocus: Element | undefined;

/** After any of these, the focus may have moved. */
export const FOCUS_CHANGING_EVENTS = [
  "pointerdown",
  "pointerup",
  "click",
  "keydown",
  "beforeinput",
  "keyup",
  "selectionchange",
];

function getFocusedElement(): Element | undefined {
  const active = getActiveElement();
  const isBody = active === document.body && !document.body?.isContentEditable;
  return isBody || (active && "contentWindow" in active) ? undefined : active;
}

export function trackNativeFocus(event: FocusEvent): void {
  reportedFocus = event.type === "focus" ? getFocusedElement() : undefined;
}

export function emulateFocus(): void {
  reportedFocus = getFocusedElement();
  // These patch only the sandbox's copy of the prototype.
  for (const method of ["focus", "blur"] as const) {
    const native = HTMLElement.prototype[method];
    HTMLElement.prototype[method] = function (this: HTMLElement, options?: FocusOptions): void {
      Reflect.apply(native, this, [options]);
      syncFocus();
    };
  }
}

export function syncFocus(): void {
  const [from, to] = [reportedFocus, getFocusedElement()];
  if (from === to) return;
  reportedFocus = to;
  if (document.hasFocus()) return;
  if (from?.isConnected) dispatchFocusEvents(from, "blur", "focusout", to);
  // A listener may have moved the focus again.
  if (to && to === getFocusedElement()) dispatchFocusEvents(to, "focus", "focusin", from);
}

function dispatchFocusEvents(
  element: Element,
  type: string,
  bubblingType: string,
  relatedTarget: Element | undefined,
): void {
  const init = { composed: true, view: window, relatedTarget: relatedTarget ?? null };
  element.dispatchEvent(new FocusEvent(type, init));
  element.dispatchEvent(new FocusEvent(bubblingType, { ...init, bubbles: true }));
}
