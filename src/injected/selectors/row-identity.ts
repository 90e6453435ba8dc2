// Chooses the texts that identify the record that an element belongs to, for `[within="…"]` in a recorded flow.
import { isControl } from "../aria/roles.ts";
import { unwrapForm, wrapForm } from "../dom/form-clobbering.ts";
import { hasWords, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { findClosest, containsElement, getParentElement, collectSubtree } from "../dom/flat-tree.ts";
import { findLoneCard } from "../dom/lone-card.ts";
import { isVisible } from "../dom/visibility.ts";
import { getCaptions, getAncestorsUpToRow } from "./within-filter.ts";

export const MAX_ROW_ELEMENTS = 300;
export const MAX_TEXT_LENGTH = 200;
const MAX_CAPTIONS = 24;
const TITLE_SELECTOR = "h1,h2,h3,h4,h5,h6,legend,th,[role=heading],[role=rowheader]";
const RECORD_SELECTOR = "tr,li,article,[role=row],[role=listitem],[role=article],[data-id],[data-key]";
const NAVIGATION_SELECTOR = "nav,[role=navigation],[role=menu],[role=menubar],[role=tablist]";
const RECORD_CLASS = /(^|[\s_-])(row|item|card|entry|record|result)(\s|$)/i;
const LIST_CLASS = /(^|[\s_-])(list|results|items|rows|records|feed)(\s|$)/i;
const STATUS_SELECTOR = "[role=status],[class*=status i],[class*=badge i],[class*=chip i],[class*=pill i]";
const STATUS_TEXT =
  /^((not|partially|on|in|out of|awaiting|needs|under|past) [\p{L} ]+|(un|in)?(pending|shipped|paid|active|open|closed|new|draft|done|complete|completed|cancell?ed|failed|approved|rejected|declined|delivered|processing|overdue|due|published|archived|read|sent|queued|running|stopped|enabled|disabled|available|resolved|refunded|returned|expired|scheduled|confirmed|verified|assigned|waiting|ready|blocked|suspended|online|offline|success|error|ok|yes|no|high|medium|low|urgent))$/iu;
const ACTION_TEXT =
  /^(edit|view|delete|remove|open|details?|show|more|download|cancel|select|copy|share|reply|actions?)$/i;
const RELATIVE_TIME = /\bago\b|^(just now|now|today|yesterday|tomorrow)\b/i;
/** An amount, a count with its unit, a date or a time. */
const MEASUREMENT_PATTERN =
  /\p{Sc}|%|^[-+]?\d+[.,]\d+$|^[\d.,]+ \p{L}+$|\d:\d\d|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\.? \d\d?\b/iu;
const STATUS_HEADING = /\b(status|state|stage|priority)\b/i;
const MEASUREMENT_HEADING =
  /\b(qty|quantity|stock|count|price|amount|total|balance|views|score|rank|updated|modified)\b/i;
const IDENTIFIER_HEADING = /\b(id|no|number|ref|reference|sku|code|order|invoice|ticket)\b/i;

/** A `measurement` can change while the record stays the same, so it is used only as a fallback. */
type CaptionKind = "title" | "identifier" | "text" | "measurement";

export interface Caption {
  text: string;
  kind: CaptionKind;
  /** An adjacent row has the same text. */
  isShared: boolean;
}

function isRecordElement(element: Element): boolean {
  if (element.matches(RECORD_SELECTOR)) return true;
  if (element.closest("tr,li") || element.closest("form")?.querySelector("input:not([type=hidden])")) return false;
  const parent = getParentElement(element);
  const className = element.getAttribute("class") ?? "";
  return (
    RECORD_CLASS.test(className) ||
    LIST_CLASS.test(`${parent?.id} ${parent?.getAttribute("class")}`) ||
    (className !== "" && listAdjacentRows(element).some((other) => other.getAttribute("class") === className))
  );
}

/** The row, list item or card that holds `element`, even if it is the only one in its list. */
export function findRecord(element: Element): Element | undefined {
  if (findClosest(element, (ancestor) => ancestor.matches(NAVIGATION_SELECTOR))) return undefined;
  const record = getAncestorsUpToRow(element).find(
    (ancestor) =>
      ancestor !== element &&
      isRecordElement(ancestor) &&
      // An element that contains the page's main heading is a layout container, not a record.
      !ancestor.querySelector("h1") &&
      listCaptions(element, ancestor).length > 0,
  );
  if (record) return record;
  const card = findLoneCard(element);
  return card && listCaptions(element, card).some(({ kind }) => kind !== "measurement") ? card : undefined;
}

/** A link that its row starts with, or that holds the row's title or number, identifies the record by itself. */
export function isRecordLink(element: Element, record: Element): boolean {
  const text = normalizeWhitespace(element.textContent);
  if (element.localName !== "a" || !text || ACTION_TEXT.test(text)) return false;
  return (
    normalizeWhitespace(record.textContent).startsWith(text) ||
    /\d/.test(text) ||
    Boolean(element.closest(TITLE_SELECTOR) ?? element.querySelector(TITLE_SELECTOR))
  );
}

function listAdjacentRows(row: Element): Element[] {
  return [row.previousElementSibling, row.nextElementSibling].flatMap((other) => (other ? [wrapForm(other)] : []));
}

function getColumnHeading(captionElement: Element): string {
  const cell = captionElement.closest("td");
  const headingRow = cell?.closest("table")?.rows[0];
  const heading = headingRow === cell?.parentElement ? undefined : headingRow?.cells[cell!.cellIndex];
  return heading?.localName === "th" ? heading.textContent : "";
}

/** Undefined for a text that never identifies a record: a status, an action or a field's label. */
function classifyCaption(
  text: string,
  captionElement: Element,
  row: Element,
  isFirst: boolean,
): CaptionKind | undefined {
  if (!hasWords(text) || text.length > MAX_TEXT_LENGTH) return undefined;
  const title = captionElement.closest(TITLE_SELECTOR);
  const isTitle = title
    ? containsElement(row, title)
    : captionElement === row && text === row.getAttribute("aria-label");
  if (isTitle && /\p{L}/u.test(text) && !(title?.localName === "th" && STATUS_TEXT.test(text))) return "title";
  const heading = getColumnHeading(captionElement);
  const badge = captionElement.closest(STATUS_SELECTOR);
  const isBadge = badge !== null && !containsElement(badge, row) && !/\d/.test(text);
  if (isBadge || STATUS_HEADING.test(heading) || text.endsWith(":")) return undefined;
  if ([STATUS_TEXT, ACTION_TEXT, RELATIVE_TIME].some((pattern) => pattern.test(text))) return undefined;
  if (MEASUREMENT_HEADING.test(heading) || MEASUREMENT_PATTERN.test(text)) return "measurement";
  if (!/^\d+$/.test(text)) return /\d|\S@\S/.test(text) && text.split(" ").length <= 3 ? "identifier" : "text";
  if (IDENTIFIER_HEADING.test(heading)) return "identifier";
  const rowIndex = [...(getParentElement(row)?.children ?? [])].findIndex((sibling) => wrapForm(sibling) === row);
  const isRowNumber = [rowIndex, rowIndex + 1].includes(Number(text));
  return !isRowNumber && (isFirst || text.length >= 4) ? "identifier" : "measurement";
}

/** The texts of `row` outside `element`, in document order. */
export function listCaptions(element: Element, row: Element): Caption[] {
  const adjacentTexts = new Set(
    listAdjacentRows(row).flatMap((other) => collectSubtree(other, MAX_ROW_ELEMENTS)?.flatMap(getCaptions) ?? []),
  );
  const captionElements = (collectSubtree(row, MAX_ROW_ELEMENTS) ?? [])
    .filter(
      (descendant) =>
        getCaptions(descendant).length > 0 && !containsElement(element, descendant) && isVisible(descendant),
    )
    .filter((descendant) => {
      const control = findClosest(descendant, (ancestor) => ancestor === row || isControl(ancestor));
      return control === row || control?.localName === "a";
    })
    .sort((a, b) => (a.compareDocumentPosition(unwrapForm(b)) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  const captions: Caption[] = [];
  for (const captionElement of captionElements.slice(0, MAX_CAPTIONS)) {
    for (const text of getCaptions(captionElement)) {
      const kind = classifyCaption(text, captionElement, row, captions.length === 0);
      if (kind) captions.push({ text, kind, isShared: adjacentTexts.has(text) });
    }
  }
  return captions;
}

/**
 * The captions that a replay must find. One text may be a status that is not recognized, or a name that two records
 * share, so it is paired with a second unless it is an identifier.
 */
export function chooseIdentity(captions: Caption[]): Caption[] {
  const stable = captions.filter(({ kind }) => kind !== "measurement");
  if (stable.length === 0) return captions.slice(0, 2);
  const distinct = stable.some(({ isShared }) => !isShared) ? stable.filter(({ isShared }) => !isShared) : stable;
  const first = distinct.find(({ kind }) => kind === "title") ?? distinct[0]!;
  if (/\d|@/.test(first.text) && first.kind !== "text" && !/^\d{1,3}$/.test(first.text)) return [first];
  const others = distinct.filter(({ text }) => text !== first.text);
  const second = others.find(({ kind }) => kind === "identifier") ?? (first.kind === "title" ? undefined : others[0]);
  return second ? [first, second] : [first];
}
