// Omits long runs of off-screen text and links from the snapshot of a new page.
import { createNoticeLine, formatLine } from "../../isomorphic/snapshot-format.ts";
import { formatCount } from "../../isomorphic/strings.ts";
import { estimateTokens } from "../../utils/token-estimate.ts";
import { findSubtreeEnd, isReadingLine, type IndexedLine } from "./indexed-lines.ts";
import { findLongestRun } from "./pagination.ts";

/** This much is kept from the first line of the main content that is on screen. */
const READ_AHEAD_TOKENS = 1200;
/** A shorter run, such as a list's page links, costs less to keep than to ask for. */
const MIN_OMITTED_TOKENS = 150;
/** Their text is data or feedback, and is kept wherever it is. */
const KEPT_CONTAINER_ROLES = /^(row|form|(alert)?dialog|alert|status|heading)$/;

function estimateEntryTokens({ line }: IndexedLine): number {
  return estimateTokens(formatLine(line)) + 1;
}

/** Replaces each run with a notice whose cursor reads it. Without `viewportIndexes`, the page is short and is kept. */
export function omitOffScreenText(
  entries: IndexedLine[],
  viewportIndexes: number[],
  createCursor: (index: number) => string,
): IndexedLine[] {
  if (viewportIndexes.length === 0) return entries;
  const inViewport = new Set(viewportIndexes);
  const contentIndexes = entries.flatMap(({ line, index }, position) =>
    inViewport.has(index) && (entries[position + 1]?.line.depth ?? 0) <= line.depth ? index : [],
  );
  const { startIndex } = findLongestRun(contentIndexes);
  let readAheadTokens = READ_AHEAD_TOKENS;
  let keptEnd = 0;
  const result: IndexedLine[] = [];
  let run: IndexedLine[] = [];
  const flushRun = (): void => {
    const [first] = run;
    if (first && run.reduce((sum, entry) => sum + estimateEntryTokens(entry), 0) >= MIN_OMITTED_TOKENS) {
      const notice = createNoticeLine(
        `${formatCount(run.length, "line")} off screen: use query, or cursor=${createCursor(first.index)}`,
      );
      result.push({ index: first.index, line: { ...notice, depth: first.line.depth } });
    } else result.push(...run);
    run = [];
  };
  entries.forEach((entry, position) => {
    const { line, index } = entry;
    if (position >= keptEnd && KEPT_CONTAINER_ROLES.test(line.role)) keptEnd = findSubtreeEnd(entries, position);
    const isReadAhead = index >= startIndex && readAheadTokens > 0;
    if (isReadAhead) readAheadTokens -= estimateEntryTokens(entry);
    const isKept = isReadAhead || inViewport.has(index) || position < keptEnd || !isReadingLine(line);
    const hasChildren = (entries[position + 1]?.line.depth ?? 0) > line.depth;
    if (isKept || hasChildren || line.depth !== run[0]?.line.depth) flushRun();
    (isKept || hasChildren ? result : run).push(entry);
  });
  flushRun();
  return result;
}
