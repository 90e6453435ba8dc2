// Selects options in custom (ARIA) lists.
import { registerElement } from "../snapshot/render.ts";
import type { LocatedElement } from "../selectors/resolve-locator.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import type { InjectedApi } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";
import { getRole } from "../aria/roles.ts";
import { queryAllRoots, getVisibleText, findElementsWithText } from "../selectors/selector-engine.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import { isChecked, getValue } from "../aria/states.ts";
import { quoteString, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { waitForMutation, waitForNextFrame } from "../dom/scheduling.ts";
import {
  findClosest,
  containsElement,
  getInclusiveAncestors,
  getReferencedElements,
  collectSubtree,
} from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { isVisible } from "../dom/visibility.ts";

const OPTION_SELECTOR =
  "[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem],[role=radio],input[type=radio]";
export const MAX_LISTED_OPTIONS = 20;
const MAX_WIDGET_ELEMENTS = 100;
const MAX_RENDER_WAITS = 3;
const SEARCH_TIMEOUT_MS = 5000;

export const equalsIgnoringCase = (a: string, b: string): boolean =>
  normalizeWhitespace(a).toLowerCase() === normalizeWhitespace(b).toLowerCase();

export function createOptionNotFoundError(label: string, value: string, names: string[]): InjectedScriptError {
  const rest = names.length > MAX_LISTED_OPTIONS ? ` and ${names.length - MAX_LISTED_OPTIONS} more` : "";
  const choices =
    names.length > 0
      ? `It has ${names.slice(0, MAX_LISTED_OPTIONS).map(quoteString).join(", ")}${rest}.`
      : "Take a snapshot to see its choices.";
  return new InjectedScriptError("not_found", `${label} has no option ${quoteString(value)}. ${choices}`);
}

/** Elements that were visible before the list opened, and so are not its options. */
let preexistingElements = new WeakSet<Element>();

export function inspectList(list: Element, value: string): ReturnType<InjectedApi["inspectList"]> {
  const open = /listbox|radiogroup/.test(getRole(list)) || list.ariaExpanded === "true";
  const popups = getPopups(list);
  const visible = [...findElementsWithText(value), ...queryAllRoots(OPTION_SELECTOR)].filter(isVisible);
  preexistingElements = new WeakSet(
    visible.filter(
      (candidate) => !open || (popups.length > 0 && !popups.some((popup) => containsElement(popup, candidate))),
    ),
  );
  return { open, searchable: list instanceof HTMLInputElement && !list.readOnly };
}

/** Some widgets reference an empty listbox for screen readers, and render the visible list next to it. */
function getPopups(list: Element): Element[] {
  const controlled = [...getReferencedElements(list, "aria-controls"), ...getReferencedElements(list, "aria-owns")];
  const popups = controlled.map((candidate) =>
    isVisible(candidate) || !candidate.checkVisibility() ? candidate : (candidate.parentElement ?? candidate),
  );
  return /listbox|radiogroup/.test(getRole(list)) ? [list, ...popups] : popups;
}

export async function findOption(
  { element: list, info }: LocatedElement,
  value: string,
  scroll: boolean,
  registry: ElementRegistry,
): Promise<ReturnType<InjectedApi["findOption"]>> {
  const popups = getPopups(list);
  const belongsToList = (candidate: Element): boolean =>
    (popups.length > 0
      ? popups.some((popup) => containsElement(popup, candidate))
      : !preexistingElements.has(candidate)) && isOptionVisible(candidate);
  const seenNames = new Set<string>();
  const findMatch = (): Element | undefined => {
    const options = queryAllRoots(OPTION_SELECTOR).filter(belongsToList);
    for (const option of options) seenNames.add(getAccessibleName(option, "option"));
    const byRole = options.filter(
      (candidate) =>
        equalsIgnoringCase(getAccessibleName(candidate, "option"), value) ||
        (candidate.getAttribute("data-value") ?? candidate.getAttribute("value")) === value,
    );
    const matches =
      byRole.length > 0
        ? byRole
        : findElementsWithText(value).filter(
            (candidate) => belongsToList(candidate) && equalsIgnoringCase(getVisibleText(candidate), value),
          );
    if (matches.length > 1)
      throw new InjectedScriptError(
        "ambiguous",
        `${info.label} has several options ${quoteString(value)}. Take a snapshot and click one.`,
      );
    return matches[0] && (findClosest(matches[0], (candidate) => candidate.matches(OPTION_SELECTOR)) ?? matches[0]);
  };

  let option = findMatch();
  const scroller =
    !option && scroll
      ? findScroller(popups.length > 0 ? popups : queryAllRoots("[role=listbox]").filter(isVisible))
      : undefined;
  const deadline = performance.now() + SEARCH_TIMEOUT_MS;
  for (
    let top = 0;
    scroller && !option && top < scroller.scrollHeight && performance.now() < deadline;
    top += scroller.clientHeight
  ) {
    scroller.scrollTo({ top, behavior: "instant" });
    await waitForNextFrame();
    // Some virtualized lists render only after scrolling has stopped.
    for (let waitCount = 0; waitCount < MAX_RENDER_WAITS && !areOptionsRendered(scroller); waitCount++)
      await waitForMutation();
    option = findMatch();
  }
  if (!option) throw createOptionNotFoundError(info.label, value, [...seenNames]);
  const multiple = [list, ...popups].some((candidate) =>
    candidate.matches("[aria-multiselectable=true],:has([aria-multiselectable=true])"),
  );
  return { ...registerElement(option, registry), selected: isSelected(option), multiple };
}

/** Whether rendered options span the scroller's visible area. True for a list without option elements. */
function areOptionsRendered(scroller: Element): boolean {
  const boxes = [...scroller.querySelectorAll(OPTION_SELECTOR)].map((option) => option.getBoundingClientRect());
  const { top, bottom, height } = scroller.getBoundingClientRect();
  const fillsViewport =
    boxes.some((box) => box.top < top + height / 4) && boxes.some((box) => box.bottom > bottom - height / 4);
  return boxes.length === 0 || fillsViewport;
}

function isOptionVisible(element: Element): boolean {
  const isCollapsed = (candidate: Element): boolean =>
    candidate.clientHeight === 0 && getStyle(candidate).overflowY === "hidden";
  return (
    (isVisible(element) || element.localName === "input") &&
    ![...getInclusiveAncestors(element)].slice(1, 3).some(isCollapsed)
  );
}

function findScroller(popups: Element[]): Element | undefined {
  return popups
    .flatMap((popup) => [...(collectSubtree(popup, 2000) ?? [popup]), popup.parentElement ?? popup])
    .find(
      (candidate) =>
        candidate.clientHeight > 20 &&
        candidate.scrollHeight > candidate.clientHeight + 1 &&
        getStyle(candidate).overflowY !== "visible",
    );
}

function isSelected(option: Element): boolean {
  return option.ariaSelected === "true" || isChecked(option);
}

/** Whether the option is marked as selected, or the widget displays its text. */
export function isOptionSelected(list: Element, option: Element | undefined, value: string): boolean {
  if (option?.isConnected && isSelected(option)) return true;
  const names = [value, option?.textContent ?? value].map((candidate) => normalizeWhitespace(candidate).toLowerCase());
  const containsValue = (text: string): boolean =>
    names.some((name) => normalizeWhitespace(text).toLowerCase().includes(name));
  if (/listbox|radiogroup/.test(getRole(list))) {
    const options = [...list.querySelectorAll(OPTION_SELECTOR)];
    const exposesSelection = options.some((candidate) => candidate.matches("[aria-selected],[aria-checked],input"));
    return (
      !exposesSelection ||
      options.some((candidate) => isSelected(candidate) && containsValue(getAccessibleName(candidate, "option")))
    );
  }
  const containsVisibleOption = (candidate: Element): boolean =>
    option !== undefined && isVisible(option) && containsElement(candidate, option);
  // A widget may contain its long popup, and keep it open for the next selection.
  const popup = option?.closest("[role=listbox],[role=menu]");
  const excludePopup = (candidate: Element): Element[] =>
    popup && candidate.contains(popup)
      ? candidate === popup
        ? []
        : [...candidate.children].flatMap(excludePopup)
      : [candidate];
  const isSmall = (parts: Element[]): boolean =>
    parts.reduce((sum, part) => sum + (collectSubtree(part, MAX_WIDGET_ELEMENTS)?.length ?? Infinity), 0) <=
    MAX_WIDGET_ELEMENTS;
  const ancestors = [...getInclusiveAncestors(list)]
    .slice(0, 4)
    .filter((candidate) => !containsVisibleOption(candidate));
  const widget = ancestors.filter((candidate) => isSmall(excludePopup(candidate)));
  return containsValue(getValue(list)) || widget.some((candidate) => containsValue(getVisibleText(candidate)));
}
