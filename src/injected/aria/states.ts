// The states that follow the name on a snapshot line.
import { getEditorText, isVirtualized } from "../forms/contenteditable.ts";
import { isHiddenInputProxy } from "../forms/field-kinds.ts";
import { getIconName, stripIconGlyphs } from "./icon-names.ts";
import { shouldMaskField } from "../forms/sensitive-fields.ts";
import { isDisabled, isEditingHost, VALUE_ROLES } from "./roles.ts";
import { hasStates, NO_STATES, type States } from "../../isomorphic/snapshot-format.ts";
import { truncate, normalizeWhitespace } from "../../isomorphic/strings.ts";

const MAX_VALUE_LENGTH = 2000;
const MAX_LISTED_OPTIONS = 25;
const SHOWN_TYPES = /^(date|time|datetime-local|month|week|color|file)$/;
const BOOLEAN_STATES = ["selected", "pressed", "checked", "invalid", "required", "readonly", "busy"] as const;

export interface StateOptions {
  includeUrls: boolean;
  /** Values that this caller entered, which it may read back even from an email or phone field. */
  enteredValues: WeakMap<Element, string>;
}

export function getValue(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (element instanceof HTMLInputElement && element.files)
    return [...element.files].map((file) => file.name).join(", ");
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return element.hasAttribute("value") ? `${element.value} of ${element.max}` : "";
  if (isEditingHost(element)) return getEditorText(element);
  return element.ariaValueText ?? element.ariaValueNow ?? "";
}

export function shouldRedactValue(element: Element, name: string, enteredValues: WeakMap<Element, string>): boolean {
  return shouldMaskField(element, name, enteredValues.has(element) && enteredValues.get(element) === getValue(element));
}

export function isChecked(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  return element.ariaChecked === "true" || element.ariaPressed === "true";
}

export function getStates(element: Element, role: string, name: string, options: StateOptions): Readonly<States> {
  const tag = element.localName;
  if (role === "heading") return { level: Number(element.ariaLevel) || Number(tag[1]) || 2 };
  const states: States = {};
  const icon = (role === "link" || role === "button") && !stripIconGlyphs(name) && getIconName(element);
  if (icon) states.icon = icon;
  if (
    role === "link" &&
    options.includeUrls &&
    (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement)
  ) {
    states.url = truncate(element.href, MAX_VALUE_LENGTH);
  }
  if (role === "link" && !element.getAttributeNames().some((attribute) => attribute.startsWith("aria-")))
    return icon || states.url !== undefined ? states : NO_STATES;

  const input = element instanceof HTMLInputElement ? element : undefined;
  if (input && SHOWN_TYPES.test(input.type)) states.type = input.type;
  if (VALUE_ROLES.has(role) || tag === "select" || input?.files || role === "progressbar" || role === "meter") {
    addValueStates(states, element, name, options);
  }
  for (const flag of BOOLEAN_STATES) {
    const ariaValue = element.getAttribute(`aria-${flag}`);
    if (ariaValue === "mixed" || (flag === "checked" && input?.indeterminate)) states[flag] = "mixed";
    else if (hasNativeState(element, flag) || (ariaValue === "true" && !(flag === "checked" && input)))
      states[flag] = true;
  }
  const expanded = tag === "summary" ? String(element.parentElement?.hasAttribute("open")) : element.ariaExpanded;
  if (expanded === "true" || expanded === "false") states[expanded === "true" ? "expanded" : "collapsed"] = true;
  if (/grid$|^table$/.test(role) && Number(element.ariaRowCount) > 0) states.rows = Number(element.ariaRowCount);
  // A grid with pinned columns has two elements per row, and only the index associates them.
  if (role === "row" && Number(element.ariaRowIndex) > 0) states.index = Number(element.ariaRowIndex);
  if (element.ariaCurrent && element.ariaCurrent !== "false") states.current = true;
  if (element.ariaSort === "ascending" || element.ariaSort === "descending") states.sorted = element.ariaSort;
  if (element.ariaModal === "true" || (tag === "dialog" && element.matches(":modal"))) states.modal = true;
  if (element.getAttribute("draggable") === "true") states.draggable = true;
  if (isDisabled(element)) states.disabled = true;
  return hasStates(states) ? states : NO_STATES;
}

function hasNativeState(element: Element, flag: string): boolean {
  if (flag === "checked") return (element as HTMLInputElement).checked === true && element.localName === "input";
  return (flag === "required" || flag === "readonly") && element.hasAttribute(flag);
}

function addValueStates(states: States, element: Element, name: string, options: StateOptions): void {
  const value = getValue(element);
  if (value) {
    if (shouldRedactValue(element, name, options.enteredValues)) states.redacted = true;
    else states.value = isEditingHost(element) ? value : truncate(value, MAX_VALUE_LENGTH);
    if (isEditingHost(element) ? isVirtualized(element) : isHiddenInputProxy(element)) states.partial = true;
  } else {
    const placeholder = normalizeWhitespace(element.getAttribute("placeholder") ?? "");
    if (placeholder && placeholder !== name) states.placeholder = placeholder;
  }
  if (element instanceof HTMLSelectElement) {
    const labels = [...element.options].filter((option) => !option.hidden).map((option) => option.label);
    states.options = labels.slice(0, MAX_LISTED_OPTIONS);
    if (labels.length > MAX_LISTED_OPTIONS) states.omittedOptionCount = labels.length - MAX_LISTED_OPTIONS;
  }
}
