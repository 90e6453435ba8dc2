// Collapses a header or footer that has no landmark role: the first or last lines, if the previous page had them too.
import { createNoticeLine, formatLine } from "../../isomorphic/snapshot-format.ts";
import { isReadingLine, type IndexedLine } from "./indexed-lines.ts";

const MIN_EDGE_LINE_COUNT = 5;
const MAX_EDGE_LINE_COUNT = 30;
const MAX_KEY_LENGTH = 500;

/** The printed lines, without uids, from each end of a page inward. */
export interface PageEdges {
  head: string[];
  tail: string[];
}

export const NO_EDGES: PageEdges = { head: [], tail: [] };

/** Stops at the first field, button or container, which the caller may need the uid of. */
function getEdgeKeys(entries: IndexedLine[]): string[] {
  const keys: string[] = [];
  for (const { line } of entries) {
    const key = formatLine({ ...line, uid: "" });
    if (!(isReadingLine(line) || line.role === "heading") || key.length > MAX_KEY_LENGTH) break;
    keys.push(key);
  }
  return keys;
}

export function getPageEdges(entries: IndexedLine[]): PageEdges {
  const tail = entries.slice(-MAX_EDGE_LINE_COUNT).reverse();
  const nestedPosition = tail.findIndex(({ line }) => line.depth > 0);
  return {
    head: getEdgeKeys(entries.slice(0, MAX_EDGE_LINE_COUNT)),
    tail: getEdgeKeys(nestedPosition < 0 ? tail : tail.slice(0, nestedPosition)),
  };
}

function countSharedKeys(keys: string[], previousKeys: string[]): number {
  let count = 0;
  while (count < keys.length && keys[count] === previousKeys[count]) count++;
  return count;
}

/** Distinguishes a footer from the page links and filters that follow a list, which the caller may use again. */
function isMostlyText(entries: IndexedLine[]): boolean {
  return entries.reduce((sum, { line }) => sum + (line.role === "link" ? -1 : 1) * line.name.length, 0) > 0;
}

export function collapseRepeatedEdges(
  entries: IndexedLine[],
  previous: PageEdges,
  createCursor: (index: number) => string,
): IndexedLine[] {
  const { head, tail } = getPageEdges(entries);
  let headCount = countSharedKeys(head, previous.head);
  let tailCount = countSharedKeys(tail, previous.tail);
  // The same page again has no header or footer to tell from its content.
  if (headCount + tailCount >= entries.length) return entries;
  while (headCount > 0 && entries[headCount]!.line.depth > 0) headCount--;
  while (tailCount > 0 && entries.at(-tailCount)!.line.role !== "") tailCount--;
  if (!isMostlyText(entries.slice(entries.length - tailCount))) tailCount = 0;
  const collapseRun = (run: IndexedLine[]): IndexedLine[] => {
    if (run.length < MIN_EDGE_LINE_COUNT) return run;
    const { index } = run[0]!;
    return [
      { index, line: createNoticeLine(`${run.length} lines as on the previous page: cursor=${createCursor(index)}`) },
    ];
  };
  const tailStart = entries.length - tailCount;
  return [
    ...collapseRun(entries.slice(0, headCount)),
    ...entries.slice(headCount, tailStart),
    ...collapseRun(entries.slice(tailStart)),
  ];
}
