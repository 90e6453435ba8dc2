// The data of a snapshot line, and the only code that prints it.
import { formatCount, quoteString, REDACTED, truncate } from "./strings.ts";

/** The role of a placeholder for elements that were not walked. */
export const GAP_ROLE = "…";
/** The role of a message from tabwire. Its name is printed unquoted, so it must never contain page text. */
export const NOTICE_ROLE = "notice";
/** The roles of the regions that a site repeats on each page. */
export const REPEATABLE_ROLES: ReadonlySet<string> = new Set([
  "navigation",
  "banner",
  "contentinfo",
  "complementary",
  "menubar",
  "menu",
]);

/** Printed in insertion order. An absent state has no key. */
export interface States {
  level?: number;
  icon?: string;
  url?: string;
  type?: string;
  value?: string;
  /** The field has a value that must not be shown. */
  redacted?: true;
  partial?: true;
  placeholder?: string;
  options?: string[];
  omittedOptionCount?: number;
  selected?: true | "mixed";
  pressed?: true | "mixed";
  checked?: true | "mixed";
  invalid?: true | "mixed";
  required?: true | "mixed";
  readonly?: true | "mixed";
  busy?: true | "mixed";
  expanded?: true;
  collapsed?: true;
  rows?: number;
  index?: number;
  current?: true;
  sorted?: "ascending" | "descending";
  modal?: true;
  draggable?: true;
  disabled?: true;
  scrollable?: true;
  clickable?: true;
  column?: number;
  unreadable?: true;
  moved?: true;
  /** The frame has a new document, whose lines replace all of the previous ones. */
  navigated?: true;
  /** The number of descendant lines that were removed with this one. */
  nestedLineCount?: number;
  /** The number of descendant lines that are omitted because the previous page had them. */
  repeatedLineCount?: number;
  /** The number of descendant lines that are omitted because an earlier landmark of this page has them. */
  duplicateLineCount?: number;
}

/** Shared by every line without states, so that an identity comparison detects them. */
export const NO_STATES: Readonly<States> = Object.freeze({});
const TEXT_STATES = ["icon", "url", "value", "placeholder"] as const;
const QUOTED_STATES: ReadonlySet<string> = new Set(TEXT_STATES);

export interface SnapshotLine {
  depth: number;
  /** Empty if the line cannot be acted on. */
  uid: string;
  /** Empty for a text run. */
  role: string;
  name: string;
  states: Readonly<States>;
  /** The uid to print if this landmark is collapsed. */
  reservedUid?: string;
  /** In changed lines: added, changed or removed. A line without a marker is context. */
  marker?: "+" | "~" | "-";
  /** In changed lines: only the field's value has changed. */
  isValueChange?: boolean;
  /** In changed lines: lower values are selected first under a token limit. */
  priority?: number;
  /** In changed lines: the frame of an `iframe` line, if its owner element is registered. */
  frameId?: string | undefined;
}

export function createNoticeLine(message: string): SnapshotLine {
  return { depth: 0, uid: "", role: NOTICE_ROLE, name: message, states: NO_STATES };
}

export function hasStates(states: Readonly<States>): boolean {
  return states !== NO_STATES && Object.keys(states).length > 0;
}

function formatStates(states: Readonly<States>, quoteText: (text: string) => string): string {
  let text = "";
  for (const [key, value] of Object.entries(states) as [keyof States, string | string[] | number | true][]) {
    if (key === "redacted") text += ` value=${REDACTED}`;
    else if (key === "omittedOptionCount") text += `+${String(value)}`;
    else if (key === "repeatedLineCount") text += ` … ${String(value)} lines as on the previous page`;
    else if (key === "duplicateLineCount") text += ` … ${String(value)} lines as above`;
    else if (key === "nestedLineCount") text += ` … with ${formatCount(Number(value), "line")}`;
    else if (value === true) text += ` ${key}`;
    else if (Array.isArray(value)) text += ` ${key}=[${value.map(quoteText).join(",")}]`;
    else text += ` ${key}=${QUOTED_STATES.has(key) ? quoteText(String(value)) : value}`;
  }
  return text;
}

export function formatLine(line: SnapshotLine, quoteText: (text: string) => string = quoteString): string {
  const { depth, uid, role, name, states, marker } = line;
  let text = marker ? `${"  ".repeat(depth)}${marker} ` : "  ".repeat(depth);
  if (role === "") text += quoteText(name);
  else if (role === NOTICE_ROLE) text += `… ${name}`;
  else text += `${uid ? `${uid} ` : ""}${role}${name ? ` ${quoteText(name)}` : ""}`;
  return states === NO_STATES ? text : text + formatStates(states, quoteText);
}

export function formatLines(lines: SnapshotLine[]): string {
  return lines.map((line) => formatLine(line)).join("\n");
}

/** Returns a copy of `line` with `transform` applied to each page text, in the order in which they are printed. */
export function mapLineTexts(line: SnapshotLine, transform: (text: string) => string): SnapshotLine {
  if (line.role === NOTICE_ROLE) return line;
  const name = line.name && transform(line.name);
  if (line.states === NO_STATES) return { ...line, name };
  const states = { ...line.states };
  for (const key of TEXT_STATES) if (states[key] !== undefined) states[key] = transform(states[key]);
  if (states.options) states.options = states.options.map((option) => transform(option));
  return { ...line, name, states };
}

export function getLineTexts(line: SnapshotLine): string[] {
  const texts: string[] = [];
  mapLineTexts(line, (text) => (texts.push(text), text));
  return texts;
}

export function truncateLine(line: SnapshotLine, maxTextLength: number): SnapshotLine {
  return mapLineTexts(line, (text) => truncate(text, maxTextLength));
}

/** For each line, the index of the line that it is nested in, or -1. */
export function getParentIndexes(lines: SnapshotLine[]): number[] {
  const openIndexes: number[] = [];
  return lines.map(({ depth }, index) => {
    openIndexes[depth] = index;
    return depth > 0 ? (openIndexes[depth - 1] ?? -1) : -1;
  });
}
