// An element's fingerprint when the caller last saw it, which detects a DOM node that was reused for other content.
import type { SnapshotNode } from "./snapshot-node.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { isControl, isControlRole, getRole } from "../aria/roles.ts";
import { isSameRecord, isShortNumber, type TextSegment } from "./row-changes.ts";
import { unwrapForm, wrapForm } from "../dom/form-clobbering.ts";
import { findLoneCard } from "../dom/lone-card.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { findClosest, isText, getInclusiveAncestors } from "../dom/flat-tree.ts";

const ROW_SELECTOR = "tr,li,article,dialog,[role=row],[role=listitem],[role=article],[role=dialog],[role=alertdialog]";
/** A longer text belongs to a layout container and not to a row. */
const MAX_ROW_TEXT_LENGTH = 2000;
const MAX_ROW_DEPTH = 8;
const MAX_SIBLING_COUNT = 40;
/** Separates the text segments in a context. Normalized text has no line break. */
const SEGMENT_SEPARATOR = "\n";

export interface Fingerprint {
  /** The role and name that the caller was shown. */
  role: string;
  name: string;
  /** The compared value, which is cheap to recompute for one element. */
  identityKey: string;
  /** Distinguishes elements with the same name: a link's href, or the text of the row. */
  context: string | undefined;
  /** Other elements had the same role and name. */
  repeated: boolean;
  url: string;
}

/** Caches row texts for the duration of one walk. */
export class TextCache {
  private readonly texts = new Map<Element, string>();
  private readonly contexts = new Map<Element, string>();
  private readonly staticTextNodes = new Map<Element, Text[]>();

  getText(row: Element): string {
    let text = this.texts.get(row);
    if (text === undefined) this.texts.set(row, (text = row.textContent));
    return text;
  }

  getContext(row: Element): string {
    let context = this.contexts.get(row);
    if (context === undefined) this.contexts.set(row, (context = joinSegments(getSegments(row))));
    return context;
  }

  /** Returns the row's text nodes that are outside controls. */
  getStaticTextNodes(row: Element): Text[] {
    let nodes = this.staticTextNodes.get(row);
    if (!nodes) {
      nodes = getSegments(row).flatMap(({ node }) => (isInControl(node, row) ? [] : node));
      this.staticTextNodes.set(row, nodes);
    }
    return nodes;
  }
}

export function computeFingerprint(node: SnapshotNode, repeated: boolean, url: string, cache: TextCache): Fingerprint {
  const { element, role, name } = node;
  const identityKey = isControlRole(role) ? `${role} ${name}` : computeIdentityKey(element, role, name);
  return { role, name, identityKey, context: computeContext(element, role, repeated, cache), repeated, url };
}

export function computeIdentityKey(element: Element, shownRole: string, shownName: string): string {
  if (shownRole === "text") return getLeadingText(element, shownName.length + 20);
  // A row's text is compared as its context, which tolerates a changed time or counter.
  if (shownRole === "row")
    return element.textContent.length > MAX_ROW_TEXT_LENGTH ? getLeadingText(element, 60) : "row";
  if (shownRole === "group" && !shownName && element.scrollHeight <= element.clientHeight + 1)
    return getLeadingText(element, 60);
  const role = getRole(element);
  return `${role} ${getAccessibleName(element, role)}`;
}

function getLeadingText(element: Element, length: number): string {
  const onlyChild = element.firstChild;
  if (onlyChild && isText(onlyChild) && !onlyChild.nextSibling)
    return normalizeWhitespace(onlyChild.data).slice(0, length);
  const texts = document.createTreeWalker(unwrapForm(element), NodeFilter.SHOW_TEXT);
  let text = "";
  while (text.length < length && texts.nextNode()) text += normalizeWhitespace((texts.currentNode as Text).data);
  return text.slice(0, length);
}

function getLinkHref(element: Element, role: string): string | undefined {
  const href = role === "link" ? element.getAttribute("href") : null;
  return href && !/^(#!?$|javascript:)/.test(href) ? href : undefined;
}

export function computeContext(
  element: Element,
  role: string,
  repeated: boolean,
  cache: TextCache,
): string | undefined {
  const href = getLinkHref(element, role);
  // A unique link outside a table, such as "Next", keeps its identity when its URL changes.
  if (href) return repeated || element.closest("tr,[role=row]") ? href : undefined;
  const row = findRow(element, role, repeated, cache);
  if (!row) return undefined;
  return role === "group" ? joinSegments(getContextSegments(element, role, row)) : cache.getContext(row);
}

function getContextSegments(element: Element, role: string, row: Element): TextSegment[] {
  // A container keeps its identity when its own content changes.
  return getSegments(row).filter(({ node }) => role !== "group" || !element.contains(node));
}

function joinSegments(segments: TextSegment[]): string {
  return segments.map(({ text }) => text).join(SEGMENT_SEPARATOR);
}

/**
 * Formats the context for messages, with spaces between cells: concatenated, "Order 3" and "9" would name another
 * order.
 */
export function formatContext(element: Element, role: string): string {
  const href = getLinkHref(element, role);
  if (href) return href;
  const row = findRow(element, role, true, new TextCache());
  return row ? joinSegments(getSegments(row)).replaceAll(SEGMENT_SEPARATOR, " ") : "";
}

/** Returns the enclosing row or, for a repeated element, the nearest ancestor that has text outside its controls. */
function findRow(element: Element, role: string, repeated: boolean, cache: TextCache): Element | undefined {
  if (role === "row") return cache.getText(element).length > MAX_ROW_TEXT_LENGTH ? undefined : element;
  if (!repeated && !isControlRole(role)) return undefined;
  let depth = 0;
  let counterWrapper: Element | undefined;
  for (const candidate of getInclusiveAncestors(element)) {
    if (candidate === element) continue;
    if (++depth > MAX_ROW_DEPTH || candidate.localName === "body") break;
    if (candidate.matches(ROW_SELECTOR)) {
      const text = cache.getText(candidate);
      if (text.length > MAX_ROW_TEXT_LENGTH) break;
      if (!repeated || text.trim() !== element.textContent.trim()) return candidate;
    } else if (repeated && !candidate.closest("tr,[role=row]")) {
      if (cache.getText(candidate).length > MAX_ROW_TEXT_LENGTH) break;
      const staticTextNodes = cache.getStaticTextNodes(candidate).filter((node) => !element.contains(node));
      if (staticTextNodes.length === 0) continue;
      // A stepper's count identifies nothing, so its row is further up.
      if (!staticTextNodes.every((node) => isShortNumber(node.data.trim())) || isListRow(candidate)) return candidate;
      counterWrapper ??= candidate;
    }
  }
  return repeated ? counterWrapper : findLoneCard(element);
}

function isListRow(row: Element): boolean {
  if (row.matches(ROW_SELECTOR)) return true;
  return [row.previousElementSibling, row.nextElementSibling].some(
    (sibling) =>
      sibling && wrapForm(sibling).localName === row.localName && getStructure(sibling) === getStructure(row),
  );
}

function getStructure(element: Element): string {
  return Array.from(wrapForm(element).children, (child) => wrapForm(child).localName).join();
}

function getSegments(row: Element): TextSegment[] {
  const segments: TextSegment[] = [];
  const walker = document.createTreeWalker(unwrapForm(row), NodeFilter.SHOW_TEXT);
  let previous: Text | undefined;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    // Frameworks render "Order {id}" as two adjacent text nodes.
    if (previous && node.previousSibling === previous) segments.at(-1)!.text += node.data;
    else segments.push({ node, text: node.data });
    previous = node;
  }
  return segments.filter((segment) => (segment.text = normalizeWhitespace(segment.text)) !== "");
}

function isInControl(node: Text, row: Element): boolean {
  const container =
    node.parentElement &&
    findClosest(wrapForm(node.parentElement), (candidate) => candidate === row || isControl(candidate));
  return !!container && container !== row && !getLinkHref(container, getRole(container));
}

/** Whether `element` is still in the record that `fingerprint` describes. `touched` lists the elements that the caller recently acted on. */
export function isInSameContext(element: Element, fingerprint: Fingerprint, touched: Element[]): boolean {
  const cache = new TextCache();
  const { context, role, repeated } = fingerprint;
  if (context === undefined || computeContext(element, role, repeated, cache) === context) return true;
  const row = getLinkHref(element, role) ? undefined : findRow(element, role, repeated, cache);
  if (!row) return false;
  const segments = getContextSegments(element, role, row);
  const siblingContexts = getSiblings(row)
    .filter((sibling) => cache.getText(sibling).length <= MAX_ROW_TEXT_LENGTH)
    .map((sibling) => cache.getContext(sibling));
  if (siblingContexts.includes(context)) return false;
  const siblingTexts = siblingContexts.map((candidate) => candidate.split(SEGMENT_SEPARATOR));
  return isSameRecord(context.split(SEGMENT_SEPARATOR), {
    row,
    segments,
    siblingTexts,
    isListRow: isListRow(row),
    touched,
  });
}

function getSiblings(row: Element): Element[] {
  const result: Element[] = [];
  for (const step of ["previousElementSibling", "nextElementSibling"] as const) {
    let count = 0;
    for (
      let candidate = wrapForm(row[step]);
      candidate && count++ < MAX_SIBLING_COUNT;
      candidate = wrapForm(candidate[step])
    )
      result.push(candidate);
  }
  return result;
}
