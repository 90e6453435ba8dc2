// Recognizes a card that has no role, class or similar sibling, by the action that it offers on its record.
import { collectSubtree, containsElement, getInclusiveAncestors, isText } from "./flat-tree.ts";

const BUTTON_SELECTOR = "button,input[type=submit],input[type=button],[role=button]";
/** Verbs that act on one record. Other unique buttons, such as "Next", outlive the text beside them. */
const RECORD_ACTION = /^\s*(delete|remove|archive|pay|refund|approve|reject|decline|revoke)\b/i;
/** A container with one of these is a form, a list or the page's layout. */
const NON_CARD_CONTENT = "h1,table,ul,ol,textarea,select,input:not([type=hidden],[type=submit],[type=button])";
const MAX_CARD_ELEMENTS = 40;

function hasDirectText(element: Element): boolean {
  return [...element.childNodes].some((node) => isText(node) && node.data.trim() !== "");
}

/** If `button` acts on a record, returns its nearest `div` or `section` that has text outside buttons. */
export function findLoneCard(button: Element): Element | undefined {
  if (!button.matches(BUTTON_SELECTOR)) return undefined;
  const label = button.getAttribute("aria-label") ?? (button.textContent || button.getAttribute("value"));
  if (!RECORD_ACTION.test(label ?? "")) return undefined;
  for (const ancestor of getInclusiveAncestors(button)) {
    if (ancestor === button || !ancestor.matches("div,section")) continue;
    const elements = collectSubtree(ancestor, MAX_CARD_ELEMENTS);
    if (!elements || ancestor.querySelector(NON_CARD_CONTENT)) return undefined;
    const isCaption = (element: Element): boolean =>
      hasDirectText(element) && !containsElement(button, element) && !element.closest(BUTTON_SELECTOR);
    if (elements.some(isCaption)) return ancestor;
  }
  return undefined;
}
