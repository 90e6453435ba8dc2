import { stripIconGlyphs } from "../aria/icon-names.ts";
import { flushMutations, onMutations, observeRoot } from "../dom/mutation-observer.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { InjectedScriptError } from "../errors.ts";
import { getRole } from "../aria/roles.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { findBestMatches, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { getInclusiveAncestors, getShadowRoot } from "../dom/flat-tree.ts";
import { isVisible, UNRENDERED_TAGS } from "../dom/visibility.ts";
import { findNearestMatches } from "./within-filter.ts";

type Root = Document | ShadowRoot;

const MAX_ELEMENTS_TO_RESCAN = 1500;
const MAX_ADDED_ELEMENTS = 500;
const ROLE_SELECTOR = /^role=([a-z]+)(?:\[\s*name\s*=\s*(.+?)\s*\])?$/is;
const WITHIN_SELECTOR = /^(.+)\[within=("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\]$/s;
const ELEMENTS_WITH_ROLE =
  "[role],[contenteditable],a,area,button,input,select,textarea,option,summary,img,svg,dialog,h1,h2,h3,h4,h5,h6," +
  "nav,main,form,section,article,aside,header,footer,search,fieldset,output,progress,meter";
const TAGS_BY_ROLE: Record<string, string> = {
  button: "button,input,summary",
  link: "a,area",
  row: "tr",
  cell: "td",
  columnheader: "th",
  table: "table",
  list: "ul,ol",
};

// Finding shadow roots visits every element, so a large page is scanned once and then only in added subtrees.
let cachedRoots: Set<Root> | undefined;
let addedElements: Element[] = [];
let scannedCount = 0;

onMutations((records) => {
  if (!cachedRoots) return;
  for (const record of records)
    for (const node of record.addedNodes) if (node instanceof Element) addedElements.push(wrapForm(node));
  if (addedElements.length > MAX_ADDED_ELEMENTS) clearRootCache();
});

export function clearRootCache(): void {
  cachedRoots = undefined;
  addedElements = [];
}

function getAllRoots(): Root[] {
  flushMutations();
  const roots = cachedRoots && scannedCount > MAX_ELEMENTS_TO_RESCAN ? cachedRoots : new Set<Root>([document]);
  const scanElements = (elements: Iterable<Element>): void => {
    for (const element of elements) {
      scannedCount++;
      const shadow = getShadowRoot(wrapForm(element));
      if (!shadow) continue;
      roots.add(shadow);
      observeRoot(shadow);
      scanElements(shadow.querySelectorAll("*"));
    }
  };
  if (roots === cachedRoots)
    for (const element of addedElements) scanElements([element, ...element.querySelectorAll("*")]);
  else {
    scannedCount = 0;
    scanElements(document.querySelectorAll("*"));
  }
  for (const root of roots) if (!root.isConnected) roots.delete(root);
  cachedRoots = roots;
  addedElements = [];
  return [...roots];
}

export function queryAllRoots(css: string): Element[] {
  return getAllRoots().flatMap((root) => Array.from(root.querySelectorAll(css), wrapForm));
}

export function querySelectorAll(selector: string): Element[] {
  const result = matchSelector(selector.trim());
  // Upgrading a custom element attaches its shadow root without a mutation record.
  if (result.length === 0) clearRootCache();
  return result;
}

/** Applies `[within="caption"]` to `matches`. */
export function filterWithin(matches: Element[], caption: string): Element[] {
  return findNearestMatches(matches, [...findElementsWithText(caption), ...queryAllRoots("[aria-label]")], caption);
}

function matchSelector(selector: string): Element[] {
  const [, inner, row] = WITHIN_SELECTOR.exec(selector) ?? [];
  if (inner && row) return filterWithin(matchSelector(inner), stripQuotes(row));
  if (selector.startsWith("text="))
    return filterByText(findElementsWithText(stripQuotes(selector.slice(5))), selector.slice(5), getVisibleText);
  if (selector.startsWith("label=")) {
    const labelled = queryAllRoots("input,select,textarea,[aria-label],[aria-labelledby],[contenteditable]");
    return filterByText(labelled, selector.slice(6), (element) => getAccessibleName(element, ""));
  }
  if (!selector.startsWith("role=")) return queryCss(selector);
  const [, roleName, name] = ROLE_SELECTOR.exec(selector) ?? [];
  if (!roleName)
    throw new InjectedScriptError(
      "invalid_input",
      `${selector} is not a role selector. Write role=button[name="Save"].`,
    );
  const role = roleName.toLowerCase();
  const tags = Object.hasOwn(TAGS_BY_ROLE, role) ? `[role],${TAGS_BY_ROLE[role]}` : ELEMENTS_WITH_ROLE;
  const withRole = queryAllRoots(tags).filter((element) => getRole(element) === role);
  return name === undefined
    ? withRole
    : filterByText(
        withRole,
        name,
        (element) => getAccessibleName(element, role) || (role === "row" ? getVisibleText(element) : ""),
      );
}

/** Quoted text must match exactly. A visible partial match takes precedence over a hidden exact one. */
function filterByText(candidates: Element[], text: string, getText: (element: Element) => string): Element[] {
  const normalizeName = (name: string): string =>
    stripIconGlyphs(normalizeWhitespace(name)) || normalizeWhitespace(name);
  const getNormalizedText = (element: Element): string => normalizeName(getText(element));
  const expected = normalizeName(stripQuotes(text));
  if (expected === "") throw new InjectedScriptError("invalid_input", "The selector has no text to look for.");
  const isExact = stripQuotes(text) !== text;
  const matchesText = (element: Element): boolean => {
    const actual = getNormalizedText(element).toLowerCase();
    return isExact ? actual === expected.toLowerCase() : actual.includes(expected.toLowerCase());
  };
  const matching = candidates.filter(matchesText);
  const visible = matching.filter(isVisible);
  return findBestMatches(visible.length > 0 ? visible : matching, expected, getNormalizedText);
}

function stripQuotes(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}

export function getVisibleText(element: Element): string {
  if (element instanceof HTMLInputElement) return element.value;
  const rendered = element instanceof HTMLElement ? element.innerText : element.textContent;
  // Content of a closed `details` has no innerText, and must be reported as not visible instead of not found.
  const lightDomText = rendered || (element.checkVisibility() ? "" : element.textContent);
  return `${lightDomText} ${getShadowRoot(element)?.textContent ?? ""}`;
}

/** Returns the smallest elements that contain `text`, ignoring differences in whitespace. */
export function findElementsWithText(text: string): Element[] {
  const escaped = normalizeWhitespace(text)
    .split(" ")
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(escaped.join("\\s*"), "i");
  const result: Element[] = [];
  const searchChildren = (parent: Element | ShadowRoot): boolean => {
    if (!pattern.test(parent.textContent)) return false;
    let isInChild = false;
    for (let child = wrapForm(parent.firstElementChild); child; child = wrapForm(child.nextElementSibling)) {
      const isUnrendered = UNRENDERED_TAGS.has(child.localName) || child.localName === "textarea";
      if (isUnrendered ? pattern.test(child.textContent) : searchChildren(child)) isInChild = true;
    }
    const isOwn =
      !isInChild || [...parent.childNodes].some((node) => node.nodeType === 3 && pattern.test(node.textContent!));
    if (isOwn) result.push(parent instanceof ShadowRoot ? parent.host : parent);
    return true;
  };
  for (const root of getAllRoots()) {
    const top = root instanceof ShadowRoot ? root : root.documentElement;
    if (top) searchChildren(top);
    for (const button of root.querySelectorAll<HTMLInputElement>(
      "input[type=submit],input[type=button],input[type=reset]",
    )) {
      if (pattern.test(button.value)) result.push(button);
    }
  }
  return result;
}

export function hasText(text: string): boolean {
  const toComparisonKey = (value: string): string => value.replace(/\s+/g, "").toLowerCase();
  const isFound = findElementsWithText(text).some(
    (element) => isVisible(element) && toComparisonKey(getVisibleText(element)).includes(toComparisonKey(text)),
  );
  if (!isFound) clearRootCache();
  return isFound;
}

function queryCss(selector: string): Element[] {
  const isOpen = (element: Element): boolean => (element.getRootNode() as ShadowRoot).mode !== "closed";
  try {
    const result = queryAllRoots(selector).filter(isOpen);
    return result.length > 0 ? result : queryAcrossShadowRoots(selector).filter(isOpen);
  } catch {
    const forms = 'CSS, text=…, label=… or role=button[name="Save"]';
    throw new InjectedScriptError(
      "invalid_input",
      `${JSON.stringify(selector)} is not a valid selector. Use ${forms}.`,
    );
  }
}

/** Lets a descendant combinator cross from a host into its shadow root. */
function queryAcrossShadowRoots(selector: string): Element[] {
  const steps = selector.match(/(?:\[[^\]]*\]|\([^)]*\)|\s*[>+~,]\s*|\\.|\S)+/g) ?? [];
  if (steps.length < 2 || selector.includes(",")) return [];
  return queryAllRoots(steps.at(-1)!).filter((element) => {
    let step = steps.length - 2;
    for (const ancestor of getInclusiveAncestors(element))
      if (ancestor !== element && step >= 0 && ancestor.matches(steps[step]!)) step--;
    return step < 0;
  });
}
