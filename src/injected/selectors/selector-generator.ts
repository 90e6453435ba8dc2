// Generates a selector that finds an element in a later session, even if its id, classes and position have changed.
import { isVisibleOrLabelled, resolveLocator } from "./resolve-locator.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { isSecretField } from "../forms/sensitive-fields.ts";
import type { ElementInfo, Locator } from "../protocol.ts";
import type { RecordedElement } from "../../isomorphic/recorded-element.ts";
import { isEditingHost, getRole } from "../aria/roles.ts";
import {
  type Caption,
  chooseIdentity,
  findRecord,
  isRecordLink,
  listCaptions,
  MAX_ROW_ELEMENTS,
  MAX_TEXT_LENGTH,
} from "./row-identity.ts";
import { quoteSelectorText } from "../../isomorphic/selector-text.ts";
import { filterWithin, querySelectorAll } from "./selector-engine.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { containsElement, collectSubtree } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { findNearestMatches, getAncestorsUpToRow } from "./within-filter.ts";

/** On a larger page, verifying a selector would slow the action, so the snapshot's uniqueness result is used. */
const MAX_ELEMENTS_TO_VERIFY = 3000;
const MAX_CAPTION_ATTEMPTS = 6;

function quoteSelectorString(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/** Generates a selector for the target of an injected call. Never throws. */
export function generateSelector(
  locator: Locator | undefined,
  value: unknown,
  registry: ElementRegistry,
): RecordedElement | undefined {
  try {
    const { uid } = (value ?? {}) as Partial<ElementInfo>;
    const element = uid
      ? registry.getEntryByUid(uid)?.element.deref()
      : locator && resolveLocator(locator, registry).element;
    if (!element) return undefined;
    const role = getRole(element);
    const name = getAccessibleName(element, role);
    const callerSelector = locator && "selector" in locator ? locator.selector : undefined;
    const secretName = isSecretField(element, name) ? name : undefined;
    return {
      ...describeElement(element, role, name, callerSelector, registry),
      name: name.slice(0, MAX_TEXT_LENGTH),
      secretName,
    };
  } catch {
    return undefined;
  }
}

/** Yields selectors in order of preference. */
function* generateCandidateSelectors(element: Element, role: string, name: string): Generator<string> {
  if (name && name.length <= MAX_TEXT_LENGTH)
    yield role ? `role=${role}[name=${quoteSelectorString(name)}]` : `label=${quoteSelectorString(name)}`;
  const hasTextContent = !element.matches("textarea,select") && !isEditingHost(element) && collectSubtree(element, 20);
  const text = hasTextContent ? normalizeWhitespace(element.textContent) : "";
  if (text && text.length <= MAX_TEXT_LENGTH) yield `text=${quoteSelectorString(text)}`;
  for (const attribute of ["data-testid", "name"]) {
    const value = element.getAttribute(attribute);
    if (value) yield `${CSS.escape(element.localName)}[${attribute}=${quoteSelectorString(value)}]`;
  }
  if (role) yield `role=${role}`;
}

type Description = Pick<RecordedElement, "selector" | "alternatives">;

function addCaptions(selector: string, captions: Caption[]): string {
  return selector + captions.map(({ text }) => `[within=${quoteSelectorString(text)}]`).join("");
}

function filterVisible(matches: Element[]): Element[] {
  return matches.length > 1 && matches.some(isVisibleOrLabelled) ? matches.filter(isVisibleOrLabelled) : matches;
}

/** A text selector matches the smallest element that contains the text, and a click on it reaches `element`. */
function isTargetMatch(element: Element, match: Element): boolean {
  return match === element || containsElement(element, match);
}

function listAlternatives(selector: string, captions: Caption[]): Description["alternatives"] {
  return captions
    .filter(({ kind, isShared }) => kind !== "measurement" && !isShared)
    .map((caption) => ({ text: caption.text, selector: addCaptions(selector, [caption]) }));
}

/** `selector` currently matches only `element`. If `element` is in a record, a replay must not match another record. */
function describeOnlyMatch(element: Element, name: string, selector: string): Description {
  const record = selector.includes("[within=") ? undefined : findRecord(element);
  if (!record || isRecordLink(element, record)) return { selector };
  const captions = listCaptions(element, record);
  const identity = chooseIdentity(captions);
  const isInName = ({ text }: Caption): boolean => name.includes(text);
  const isNamed = identity.some(isInName);
  const rowElements = collectSubtree(record, MAX_ROW_ELEMENTS) ?? [];
  const requiredCaptions = identity.filter(
    (caption) =>
      !isInName(caption) &&
      (!isNamed || caption.kind === "identifier") &&
      findNearestMatches([element], rowElements, caption.text).length > 0,
  );
  if (requiredCaptions.length === 0) return { selector };
  return {
    selector: addCaptions(selector, requiredCaptions),
    alternatives: [{ text: name, selector }, ...listAlternatives(selector, captions)!],
  };
}

/** `selector` with the captions that leave only `element` among `matches`, if there are such captions. */
function describeAmongMatches(element: Element, selector: string, matches: Element[]): Description | undefined {
  const shared = new Set(
    matches.filter((match) => !isTargetMatch(element, match)).flatMap((match) => getAncestorsUpToRow(match)),
  );
  const row = getAncestorsUpToRow(element).findLast(
    (candidate) => !shared.has(candidate) && collectSubtree(candidate, MAX_ROW_ELEMENTS),
  );
  const captions = row ? listCaptions(element, row) : [];
  const identity = chooseIdentity(captions);
  const selectedCaptions: Caption[] = [];
  let remaining = matches;
  for (const caption of [...new Set([...identity, ...captions])].slice(0, MAX_CAPTION_ATTEMPTS)) {
    const isRequired = identity.includes(caption);
    if (!isRequired && remaining.length === 1) break;
    const narrowed = filterWithin(remaining, caption.text);
    if (!narrowed.some((match) => isTargetMatch(element, match))) continue;
    if (isRequired || narrowed.length < remaining.length) selectedCaptions.push(caption);
    remaining = narrowed;
  }
  if (remaining.length > 1) return undefined;
  return { selector: addCaptions(selector, selectedCaptions), alternatives: listAlternatives(selector, captions) };
}

function describeByMeaning(
  element: Element,
  role: string,
  name: string,
  registry: ElementRegistry,
): Description | undefined {
  if (isLargePage()) {
    const [selector] = generateCandidateSelectors(element, role, name);
    if (!selector) return undefined;
    if (name && !registry.getEntry(element)?.fingerprint.repeated) return describeOnlyMatch(element, name, selector);
    const row =
      findRecord(element) ??
      getAncestorsUpToRow(element).findLast((candidate) => collectSubtree(candidate, MAX_ROW_ELEMENTS));
    const captions = row ? listCaptions(element, row) : [];
    const identity = chooseIdentity(captions);
    if (identity.every(({ isShared }) => isShared)) return undefined;
    return { selector: addCaptions(selector, identity), alternatives: listAlternatives(selector, captions) };
  }
  for (const selector of generateCandidateSelectors(element, role, name)) {
    const all = querySelectorAll(selector);
    // A match by name has been checked for visibility already.
    const matches = name && selector.startsWith(`role=${role}[`) ? all : filterVisible(all);
    if (!matches.some((match) => isTargetMatch(element, match))) continue;
    if (matches.length === 1) return describeOnlyMatch(element, name, selector);
    const description = describeAmongMatches(element, selector, matches);
    if (description) return description;
  }
  return undefined;
}

function isLargePage(): boolean {
  return document.getElementsByTagName("*").item(MAX_ELEMENTS_TO_VERIFY) !== null;
}

function describeElement(
  element: Element,
  role: string,
  name: string,
  callerSelector: string | undefined,
  registry: ElementRegistry,
): RecordedElement {
  if (callerSelector === undefined || !/^(role|label|text)=/.test(callerSelector)) {
    const description = describeByMeaning(element, role, name, registry);
    return {
      ...(description ?? describeOnlyMatch(element, name, callerSelector ?? generatePositionalSelector(element))),
      fragile: !description,
    };
  }
  // Unquoted, `text=Order 1` would find Order 17 once Order 1 is gone.
  const whole = quoteSelectorText(callerSelector);
  const ownTexts = [name, element.textContent].map((text) =>
    `=${quoteSelectorString(normalizeWhitespace(text))}`.toLowerCase(),
  );
  const isWhole = whole === callerSelector || ownTexts.some((text) => whole.toLowerCase().includes(text));
  if (isWhole) return { ...describeOnlyMatch(element, name, whole), fragile: false };
  const wholeSelector = describeByMeaning(element, role, name, registry)?.selector;
  return { ...describeOnlyMatch(element, name, callerSelector), wholeSelector, fragile: false };
}

function generatePositionalSelector(element: Element): string {
  const parent = wrapForm(element.parentElement);
  if (element.id) return `#${CSS.escape(element.id)}`;
  const tag = CSS.escape(element.localName);
  return parent
    ? `${generatePositionalSelector(parent)} > ${tag}:nth-child(${[...parent.children].indexOf(element) + 1})`
    : tag;
}
