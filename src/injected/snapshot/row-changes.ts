// Decides whether a row whose text changed still shows the same record.
import { isControl, isEditingHost } from "../aria/roles.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { containsElement, getInclusiveAncestors } from "../dom/flat-tree.ts";

/** A run of adjacent text nodes, with normalized whitespace. */
export interface TextSegment {
  node: Text;
  text: string;
}

export interface RowState {
  row: Element;
  segments: TextSegment[];
  /** The text segments of the sibling rows. */
  siblingTexts: string[][];
  /** False for a part of the page's layout, which shows no record of a list. */
  isListRow: boolean;
  /** The elements that the caller recently acted on. */
  touched: Element[];
}

const TIME_UNIT = String.raw`(?:ms|s|m|h|d|w|y|(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year)s?)`;
const TIME_PATTERN = new RegExp(
  [
    String.raw`(?:\d{4}-\d\d-\d\d[T ])?\b\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b|Z)?`,
    String.raw`\b(?:about |less than |over )?(?:\d+ ?|an? (?:few )?)${TIME_UNIT} ago\b`,
    String.raw`\b\d{1,3} ?${TIME_UNIT}\b`,
    String.raw`\b(?:just now|now|today|yesterday)\b`,
  ].join("|"),
  "gi",
);
const AMOUNT_PATTERN = /\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?(?:\p{Sc}|%)/gu;
/** "3 comments", "Inbox (3)", "2 of 5". A capitalized word after a number is more often a name: "12 Main Street". */
const COUNT_PATTERN = /(?<![\p{L}\p{N}#/-])(?:\d{1,3}(?:[.,]\d+)*[kKM]? \p{Ll}+(?: \d{1,3}\b)?|\(\d{1,3}\))/gu;
const COUNTER_LABEL =
  /(?<![a-z])(count(er)?|qty|quantity|total|stock|score|badge|unread|progress|(up)?votes?|likes?|views|comments|replies|points|stars|items|clicks)(?![a-z])/i;
const IDENTIFIER_LABEL =
  /(?:[#№]|\b(?:id|no|nr|number|ref|order|invoice|ticket|issue|account|item|room|seat|table|version))[.: ]*$/i;
const STATUS_PATTERN =
  /^(new|open|closed|pending|queued|running|processing|loading|saving|saved|done|completed?|failed|paid|unpaid|shipped|active|inactive|online|offline|away|read|unread|draft|published|enabled|disabled|on|off)[.…]*$/i;
const LIVE_TEXT_SELECTOR = "time,output,textarea,select,[role=timer],[role=status],[role=alert],[role=progressbar]";
const FIELD_WRAPPER_DEPTH = 4;

export function isShortNumber(text: string): boolean {
  return /^\d{1,2}$/.test(text);
}

/** Replaces the times, amounts and counts in `text` with placeholders. */
function removeVolatileValues(text: string): string {
  const replaceUnlessIdentifier = (match: string, offset: number, whole: string): string =>
    IDENTIFIER_LABEL.test(whole.slice(0, offset)) ? match : "\0";
  return text.replace(TIME_PATTERN, "\0").replace(AMOUNT_PATTERN, "\0").replace(COUNT_PATTERN, replaceUnlessIdentifier);
}

/** The ancestors of `node` inside `row`, innermost first. */
function getAncestors(node: Text, row: Element): Element[] {
  const ancestors = node.parentElement ? [...getInclusiveAncestors(wrapForm(node.parentElement))] : [];
  return ancestors.slice(0, Math.max(ancestors.indexOf(row), 0));
}

/** Whether the segment is a field's content, a live readout, or the state of a control. */
function isControlState({ node, text }: TextSegment, { row, touched }: RowState): boolean {
  const ancestors = getAncestors(node, row);
  if (ancestors.some((ancestor) => ancestor.matches(LIVE_TEXT_SELECTOR) || isEditingHost(ancestor))) return true;
  if (/\d/.test(text)) return false;
  const fields = touched.filter((element) =>
    element.matches("input:not([type=checkbox],[type=radio]),[role=combobox]"),
  );
  return ancestors.some(
    (ancestor, depth) =>
      (isControl(ancestor) && !ancestor.matches("a[href],[role=gridcell]")) ||
      (depth < FIELD_WRAPPER_DEPTH && fields.some((field) => containsElement(ancestor, field))),
  );
}

function getColumnHeader(ancestors: Element[]): string | undefined {
  const cell = ancestors.find((ancestor) => ancestor instanceof HTMLTableCellElement);
  const header = cell?.closest("table")?.rows[0]?.cells[cell.cellIndex];
  return header?.localName === "th" && header !== cell ? header.textContent.trim() : undefined;
}

/** Whether the number in `segments[index]` counts something, as opposed to identifying the record. */
function isCounter(index: number, previousText: string, { row, segments, isListRow }: RowState): boolean {
  const { node, text } = segments[index]!;
  const label = text.replace(/[\d.,]+/g, "").trim();
  if (label)
    return COUNTER_LABEL.test(label) && !IDENTIFIER_LABEL.test(label) && text.match(/\d[\d.,]*/g)?.length === 1;
  const textBefore = segments[index - 1]?.text ?? "";
  const ancestors = getAncestors(node, row);
  const header = getColumnHeader(ancestors);
  if (header) return COUNTER_LABEL.test(header) || /\b(price|amount|balance)\b/i.test(header);
  if (IDENTIFIER_LABEL.test(textBefore)) return false;
  const hints = ancestors.flatMap((ancestor) =>
    ["class", "id", "aria-label"].map((name) => ancestor.getAttribute(name)),
  );
  const adjacentLabels = [textBefore, segments[index + 1]?.text ?? ""].filter((adjacentText) =>
    /^\p{L}+:?$/u.test(adjacentText),
  );
  if (COUNTER_LABEL.test([...hints, ...adjacentLabels].join(" "))) return true;
  if (!isListRow) return /^\d{1,3}([.,]\d+)?$/.test(text);
  return index > 0 && isShortNumber(previousText);
}

function isVolatileChange(previousText: string, index: number, state: RowState): boolean {
  const segment = state.segments[index]!;
  const { text } = segment;
  if (isControlState(segment, state) || (STATUS_PATTERN.test(previousText) && STATUS_PATTERN.test(text))) return true;
  if (removeVolatileValues(previousText) === removeVolatileValues(text)) return true;
  const removeNumbers = (value: string): string => value.replace(/\d[\d.,]*/g, "0");
  return removeNumbers(previousText) === removeNumbers(text) && isCounter(index, previousText, state);
}

/** Whether every segment of `previousTexts` is still there, or changed only as a time, a counter or a status does. */
export function isSameRecord(previousTexts: string[], state: RowState): boolean {
  const texts = state.segments.map(({ text }) => text);
  const isAligned = texts.length === previousTexts.length;
  const isUnchanged = (text: string, index: number, others: string[]): boolean =>
    isAligned ? others[index] === text : others.includes(text);
  const stableTexts = previousTexts.filter((text, index) => isUnchanged(text, index, texts));
  const addedIndexes = new Set([...texts.keys()].filter((index) => !isUnchanged(texts[index]!, index, previousTexts)));
  const removedTexts: string[] = [];
  for (const [previousIndex, text] of previousTexts.entries()) {
    if (isUnchanged(text, previousIndex, texts)) continue;
    const candidates = isAligned ? [previousIndex] : [...addedIndexes];
    const index = candidates.find((candidate) => isVolatileChange(text, candidate, state));
    if (index === undefined) removedTexts.push(text);
    else {
      addedIndexes.delete(index);
      if (
        removeVolatileValues(text) === removeVolatileValues(texts[index]!) &&
        /\p{L}/u.test(removeVolatileValues(text))
      )
        stableTexts.push(text);
    }
  }
  // Text that only appears or only disappears, such as a validation message, replaces no identifying text.
  if (removedTexts.length > 0 && (addedIndexes.size > 0 || removedTexts.some((text) => /\d{3}/.test(text))))
    return false;
  if (!state.isListRow) return true;
  // In rows that differ only by a time or an amount, that value is the identifier.
  const identifyingTexts = stableTexts.map(removeVolatileValues);
  const hasSameIdentity = (sibling: string[]): boolean => {
    const siblingTexts = new Set(sibling.map(removeVolatileValues));
    return identifyingTexts.every((text) => siblingTexts.has(text));
  };
  return identifyingTexts.length > 0 && !state.siblingTexts.some(hasSameIdentity);
}
