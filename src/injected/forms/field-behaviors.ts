// The table of field kinds: how each is detected, prepared and read. page/forms/field-strategies.ts sets their values.
import { compareEditorText, compareValue } from "../../isomorphic/compare-values.ts";
import { isEditingHost, getRole } from "../aria/roles.ts";
import { getValue, isChecked } from "../aria/states.ts";
import { findClosest, collectSubtree } from "../dom/flat-tree.ts";
import { isVisible } from "../dom/visibility.ts";
import type { FieldKind } from "../protocol.ts";
import { isVirtualized } from "./contenteditable.ts";
import { isConsumedAsTag } from "./field-group.ts";
import { isHiddenInputProxy, isTextField, VALUE_EXAMPLES } from "./field-kinds.ts";

interface FieldBehavior {
  matches(element: Element, role: string): boolean;
  /**
   * How the field is prepared for a value. `text` is focused and has its content selected, `focus` is only focused, and
   * `click` is neither, because a click has its own actionability checks.
   */
  inputMode: "text" | "focus" | "click";
  readValue(element: Element): string;
  /** The value is that of a separate option element, so the field may be read-only, and is not checked on submit. */
  hasExternalValue?: true;
  /** Whether `readValue` returns only the rendered part of the value. */
  isPartial?(element: Element): boolean;
  /** Whether `currentValue`, which differs from `filledValue`, is only another presentation of it. */
  isEquivalent?(element: Element, filledValue: string, currentValue: string): boolean;
}

/** In order of precedence: an element has the first kind that matches. */
export const FIELD_BEHAVIORS: Record<FieldKind, FieldBehavior> = {
  select: {
    matches: (element) => element.localName === "select",
    inputMode: "focus",
    readValue: getValue,
  },
  toggle: {
    matches: (element, role) => /checkbox|radio$|switch/.test(role) || element.hasAttribute("aria-pressed"),
    inputMode: "click",
    readValue: (element) => String(isChecked(element)),
  },
  direct: {
    matches: (element, role) => isTextField(element) && role !== "button" && element.type in VALUE_EXAMPLES,
    inputMode: "focus",
    readValue: getValue,
  },
  rich: {
    matches: (element) => !isTextField(element) && isEditingHost(element),
    inputMode: "text",
    readValue: getValue,
    isPartial: isVirtualized,
    // A virtualized editor renders other lines as it scrolls, so two readings of it cannot be compared.
    isEquivalent: (element, filledValue, currentValue) =>
      isVirtualized(element) || compareEditorText(filledValue, currentValue, false) !== "different",
  },
  text: {
    matches: (element, role) =>
      isTextField(element)
        ? role !== "button" && !(role === "combobox" && element.readOnly)
        : isHiddenInputProxy(element),
    inputMode: "text",
    readValue: getValue,
    isEquivalent: isEquivalentText,
  },
  list: {
    matches: (element, role) =>
      role === "combobox" ||
      (!isTextField(element) &&
        (role === "listbox" || role === "radiogroup" || /listbox/.test(element.ariaHasPopup ?? ""))),
    inputMode: "click",
    readValue: getValue,
    hasExternalValue: true,
  },
  stepper: {
    matches: (_element, role) => role === "slider" || role === "spinbutton",
    inputMode: "focus",
    readValue: (element) => element.ariaValueNow ?? "",
  },
};

const FIELD_KINDS = Object.keys(FIELD_BEHAVIORS) as FieldKind[];

function isEquivalentText(element: Element, filledValue: string, currentValue: string): boolean {
  if ((element as HTMLInputElement).type === "password") return false;
  // A card or account number is often displayed as bullets after blur.
  const visibleSuffix = /[•●*]{2}[ -]?([^•●*]*)$/.exec(currentValue)?.[1];
  if (visibleSuffix !== undefined && filledValue.endsWith(visibleSuffix)) return true;
  return (
    compareValue(filledValue, currentValue, getLanguage(element)) !== "different" ||
    isConsumedAsTag(element, filledValue)
  );
}

export function getLanguage(element: Element): string | undefined {
  return findClosest(element, (ancestor) => ancestor.hasAttribute("lang"))?.getAttribute("lang") ?? undefined;
}

export function getFieldKind(element: Element): FieldKind | undefined {
  const role = getRole(element);
  return FIELD_KINDS.find((kind) => FIELD_BEHAVIORS[kind].matches(element, role));
}

export function getFieldBehavior(element: Element): FieldBehavior | undefined {
  const kind = getFieldKind(element);
  return kind && FIELD_BEHAVIORS[kind];
}

export function getFieldValue(element: Element): string {
  return getFieldBehavior(element)?.readValue(element) ?? getValue(element);
}

/** Returns the element itself, a label's control, the enclosing editor, or the only field inside the element. */
export function findAssociatedField(element: Element): Element | undefined {
  if (getFieldKind(element)) return element;
  const ancestor = findClosest(element, (candidate) => candidate.localName === "label" || isEditingHost(candidate));
  if (ancestor) return ancestor instanceof HTMLLabelElement ? (ancestor.control ?? undefined) : ancestor;
  const descendantFields =
    collectSubtree(element, 500)?.filter((candidate) => getFieldKind(candidate) && isVisible(candidate)) ?? [];
  return descendantFields.length === 1 ? descendantFields[0] : undefined;
}
