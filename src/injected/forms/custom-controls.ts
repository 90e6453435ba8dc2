// Custom controls that widget libraries render instead of a native field.
import { isControl } from "../aria/roles.ts";
import { wrapForm, getStyle } from "../dom/form-clobbering.ts";
import { containsElement, getInclusiveAncestors, getParentElement, collectSubtree } from "../dom/flat-tree.ts";
import { isVisuallyHidden } from "../dom/visibility.ts";

/**
 * Returns the custom control that replaces a visually hidden field: the next sibling of a `<select>`, or the wrapper of
 * an `<input type=range>`.
 */
export function getCustomControl(field: Element): Element | undefined {
  if (!field.matches("select,input[type=range]") || !field.checkVisibility()) return undefined;
  if (field.localName === "select") {
    const next = isVisuallyHidden(field) ? wrapForm(field.nextElementSibling) : undefined;
    return next?.querySelector("[role=combobox]") ? next : undefined;
  }
  const hiddenAncestor = [...getInclusiveAncestors(field)].slice(0, 2).findLast(isVisuallyHidden);
  return hiddenAncestor && getStyle(hiddenAncestor).overflowY !== "visible"
    ? getParentElement(hiddenAncestor)
    : undefined;
}

/** Widgets often render a field with other elements positioned over the native one, inside one small wrapper. */
export function isOverlayOfField(hit: Element, field: Element): boolean {
  if (!field.matches("input,textarea,select")) return false;
  const wrapper = [...getInclusiveAncestors(field)].slice(1, 5).find((ancestor) => containsElement(ancestor, hit));
  const parts = wrapper && collectSubtree(wrapper, 40);
  if (
    !parts ||
    wrapper.localName === "body" ||
    parts.some((part) => part !== field && isControl(part) && containsElement(part, hit))
  )
    return false;
  const fields = parts.filter(
    (part) => part === field || part.matches(":is(input,textarea,select):not([type=hidden],[aria-hidden=true])"),
  );
  const [outer, inner] = [wrapper.getBoundingClientRect(), hit.getBoundingClientRect()];
  const maxHeight = Math.max(field.getBoundingClientRect().height, 24) + 24;
  return fields.length === 1 && outer.height <= maxHeight && inner.height <= maxHeight;
}
