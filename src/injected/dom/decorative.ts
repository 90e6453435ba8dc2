import { isCodeEditor } from "../forms/contenteditable.ts";
import { wrapForm } from "./form-clobbering.ts";

/**
 * `aria-hidden` content is listed, because it can receive clicks. The exceptions are a faded-out slide, a copy for
 * autofill or measurement, and an editor's gutter.
 */
export function isDecorative(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.getAttribute("aria-hidden") !== "true" || element.firstChild === null) return false;
  const isClippedAway =
    style.clipPath === "inset(50%)" || style.getPropertyValue("clip") === "rect(0px, 0px, 0px, 0px)";
  // A visually hidden select is still the simplest way to select an option.
  if (style.opacity === "0" || (isClippedAway && element.localName !== "select")) return true;
  const next = wrapForm(element.nextElementSibling);
  return next ? isCodeEditor(next) : false;
}
