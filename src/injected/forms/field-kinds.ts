// Predicates on the elements that receive typed or assigned values.
import { getStyle } from "../dom/form-clobbering.ts";
import { isVisuallyHidden } from "../dom/visibility.ts";

/** Input types whose value is assigned instead of typed, each with an example. */
export const VALUE_EXAMPLES: Record<string, string> = {
  color: "#3366cc",
  date: "2030-04-17",
  "datetime-local": "2030-04-17T09:30",
  month: "2030-04",
  range: "50",
  time: "09:30",
  week: "2030-W16",
};

type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(element: Element): element is TextField {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/**
 * A code editor or terminal renders its own text and caret, and receives keys through a hidden textarea or an
 * EditContext.
 */
export function isHiddenInputProxy(element: Element): boolean {
  if ((element as { editContext?: object | null }).editContext) return true;
  if (!(element instanceof HTMLTextAreaElement) || !element.checkVisibility()) return false;
  const { position, zIndex } = getStyle(element);
  const offsetParent = element.offsetParent;
  const isClipped =
    offsetParent !== null && getStyle(offsetParent).overflowY === "hidden" && isVisuallyHidden(offsetParent);
  return position === "absolute" && (isVisuallyHidden(element) || isClipped || Number(zIndex) < 0);
}

export function isReadOnly(element: Element): boolean {
  return (isTextField(element) && element.readOnly) || element.ariaReadOnly === "true";
}
