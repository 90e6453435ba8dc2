// Paginates a snapshot that exceeds the token limit.
import { estimateTokens } from "../../utils/token-estimate.ts";
import {
  createNoticeLine,
  formatLine,
  formatLines,
  GAP_ROLE,
  getParentIndexes,
  NO_STATES,
  truncateLine,
  type SnapshotLine,
} from "../../isomorphic/snapshot-format.ts";

const OUTLINE_BUDGET_RATIO = 0.12;
const OUTLINE_ROLES = new Set(["main", "navigation", "dialog", "form", "table", "contentinfo"]);
const GAP_LINE: SnapshotLine = { depth: 0, uid: "", role: GAP_ROLE, name: "", states: NO_STATES };

export interface ResultPage {
  text: string;
  /** The snapshot lines that `text` shows. */
  shownLines: SnapshotLine[];
  /** The first line of the next page, if there is one. */
  next: number | undefined;
}

function estimateLineTokens(line: SnapshotLine): number {
  return estimateTokens(formatLine(line)) + 1;
}

/** Returns the lines from `start` that fit in `maxTokens`. */
export function getPageFrom(
  lines: SnapshotLine[],
  start: number,
  maxTokens: number,
  createCursor: (line: number) => string,
): ResultPage {
  let end = start;
  for (
    let remainingTokens = maxTokens;
    end < lines.length && (end === start || estimateLineTokens(lines[end]!) <= remainingTokens);
    end++
  )
    remainingTokens -= estimateLineTokens(lines[end]!);
  const next = end < lines.length ? end : undefined;
  const footer =
    next === undefined ? [] : [createNoticeLine(`${lines.length - end} more lines: cursor=${createCursor(end)}`)];
  const shownLines = lines.slice(start, end);
  return { text: formatLines([...shownLines, ...footer]), shownLines, next };
}

/** Returns the lines in the viewport, then as many following lines as fit, then an outline of the rest. */
export function getFirstPage(
  lines: SnapshotLine[],
  viewportIndexes: number[],
  maxTokens: number,
  createCursor: (line: number) => string,
): ResultPage {
  const parents = getParentIndexes(lines);
  const shown = new Set<number>();
  let remainingTokens = maxTokens * (1 - OUTLINE_BUDGET_RATIO);
  const includeLine = (index: number): boolean => {
    const needed: number[] = [];
    for (let lineIndex = index; lineIndex >= 0 && !shown.has(lineIndex); lineIndex = parents[lineIndex]!)
      needed.push(lineIndex);
    const tokenCount = needed.reduce((sum, lineIndex) => sum + estimateLineTokens(lines[lineIndex]!), 0);
    if (tokenCount > remainingTokens && shown.size > 0) return false;
    remainingTokens -= tokenCount;
    for (const lineIndex of needed) shown.add(lineIndex);
    return true;
  };

  // An open dialog is usually last in the document, and must not be truncated.
  const isInDialog = (index: number): boolean =>
    index >= 0 && (lines[index]!.role.endsWith("dialog") || isInDialog(parents[index]!));
  const visible = [...viewportIndexes.filter(isInDialog), ...viewportIndexes];
  const firstOmittedIndex = visible.find((index) => !includeLine(index));
  let next =
    firstOmittedIndex ??
    findLongestRun(viewportIndexes.filter((index) => parents[index + 1] !== index || viewportIndexes.length < 3))
      .endIndex;
  while (next < lines.length && lines[next]!.role !== GAP_ROLE && includeLine(next)) next++;

  const order = [...shown].sort((a, b) => a - b);
  const gaps: [from: number, to: number][] = [];
  const body: SnapshotLine[] = [];
  let expected = 0;
  for (const index of [...order, lines.length]) {
    if (index > expected) gaps.push([expected, index]);
    if (index === lines.length) break;
    if (index > expected && body.length > 0) body.push(GAP_LINE);
    body.push(lines[index]!);
    expected = index + 1;
  }
  const resumeIndex = next < lines.length ? next : gaps[0]?.[0];
  if (resumeIndex === undefined) return { text: formatLines(body), shownLines: body, next: undefined };
  const firstGapHint = gaps[0]![0] < resumeIndex ? `; from the first gap: cursor=${createCursor(gaps[0]![0])}` : "";
  const footer = createNoticeLine(
    `Part of the page is not shown. Continue: cursor=${createCursor(resumeIndex)}${firstGapHint}. Or search with query.`,
  );
  return {
    text: [
      formatLines([...body, footer]),
      ...renderOutline(lines, shown, maxTokens * OUTLINE_BUDGET_RATIO - estimateLineTokens(footer), createCursor),
    ].join("\n"),
    shownLines: body,
    next: resumeIndex,
  };
}

/** Sticky headers and sidebars are in the viewport too. The main content is the longest run of lines. */
export function findLongestRun(indexes: number[]): { startIndex: number; endIndex: number } {
  let [best, startIndex, endIndex, length] = [0, 0, 0, 0];
  indexes.forEach((index, position) => {
    length = index - (indexes[position - 1] ?? -Infinity) <= 4 ? length + 1 : 1;
    if (length > best) [best, startIndex, endIndex] = [length, indexes[position + 1 - length]!, index + 1];
  });
  return { startIndex, endIndex };
}

function renderOutline(
  lines: SnapshotLine[],
  shown: Set<number>,
  budget: number,
  createCursor: (line: number) => string,
): string[] {
  const entries: { index: number; level: number }[] = [];
  lines.forEach(({ role, name, states }, index) => {
    if (!shown.has(index) && (role === "heading" ? name !== "" : OUTLINE_ROLES.has(role)))
      entries.push({ index, level: states.level ?? (name ? 3 : 7) });
  });
  const formatEntry = ({ role, name }: SnapshotLine): string =>
    formatLine(truncateLine({ depth: 0, uid: "", role, name, states: NO_STATES }, 60));
  let remainingTokens = budget;
  return entries
    .sort((a, b) => a.level - b.level || a.index - b.index)
    .slice(0, 200)
    .map(({ index }) => ({ index, line: `… cursor=${createCursor(index)} ${formatEntry(lines[index]!)}` }))
    .filter(({ line }) => (remainingTokens -= estimateTokens(line) + 4) >= 0)
    .sort((a, b) => a.index - b.index)
    .map(({ line }) => line);
}

/** Maps an index in a snapshot with gaps to one in a complete snapshot, by its offset from the preceding uid. */
export function mapToCompleteIndex(partial: SnapshotLine[], partialIndex: number, complete: SnapshotLine[]): number {
  const indexByUid = new Map(complete.map(({ uid }, index) => [uid, index]));
  let gapIndex = partialIndex;
  for (let index = Math.min(partialIndex, partial.length - 1); index >= 0; index--) {
    const { uid, role } = partial[index]!;
    if (role === GAP_ROLE) gapIndex = index;
    if (uid && indexByUid.has(uid)) return indexByUid.get(uid)! + gapIndex - index;
  }
  return gapIndex;
}
