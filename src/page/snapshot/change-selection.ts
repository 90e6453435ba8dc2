// Selects the changed lines that fit in a reply.
import {
  createNoticeLine,
  formatLine,
  getParentIndexes,
  truncateLine,
  type SnapshotLine,
} from "../../isomorphic/snapshot-format.ts";
import { formatCount } from "../../isomorphic/strings.ts";
import { estimateTokens } from "../../utils/token-estimate.ts";

const MAX_TOKENS = 3000;
const MAX_REMOVED_LINES = 5;
const MAX_REMOVED_UIDS = 50;
const MAX_TEXT_LENGTH = 500;
/** For context and removed lines, which the caller has seen before. */
const MAX_KNOWN_TEXT_LENGTH = 60;

function isNewContent({ marker }: SnapshotLine): boolean {
  return marker === "+" || marker === "~";
}

/** For each line, the index of the context line that gives its position among its siblings, or -1. */
function getAnchorIndexes(lines: SnapshotLine[]): number[] {
  const lastIndexByDepth: number[] = [];
  return lines.map((line, index) => {
    const previousIndex = lastIndexByDepth[line.depth] ?? -1;
    lastIndexByDepth.length = line.depth;
    lastIndexByDepth[line.depth] = index;
    const isInserted = line.marker === "+" || line.states.moved || (line.marker === "~" && !line.uid);
    return isInserted && lines[previousIndex]?.marker === undefined ? previousIndex : -1;
  });
}

function summarizeRemovedLines(lines: SnapshotLine[]): SnapshotLine[] {
  const uids = lines.flatMap(({ uid }) => uid || []).slice(0, MAX_REMOVED_UIDS);
  const unlistedCount = lines.length - uids.length;
  const parts = [uids.join(" "), unlistedCount > 0 && formatCount(unlistedCount, "more line")].filter(Boolean);
  return lines.length > 0 ? [createNoticeLine(`also removed: ${parts.join(" and ")}`)] : [];
}

/** Selects by priority, starting with the line of `targetUid`. The result is in document order. */
export function selectChangedLines(
  lines: SnapshotLine[],
  targetUid: string | undefined,
): { lines: SnapshotLine[]; omittedCount: number } {
  const parentIndexes = getParentIndexes(lines);
  const anchorIndexes = getAnchorIndexes(lines);
  const selected = new Map<number, SnapshotLine>();
  let remainingTokens = MAX_TOKENS;
  const selectLine = (index: number): void => {
    const line = lines[index];
    if (!line || selected.has(index)) return;
    const truncated = truncateLine(line, isNewContent(line) ? MAX_TEXT_LENGTH : MAX_KNOWN_TEXT_LENGTH);
    selected.set(index, truncated);
    remainingTokens -= estimateTokens(formatLine(truncated)) + 1;
    selectLine(parentIndexes[index]!);
    selectLine(anchorIndexes[index]!);
  };
  const getPriority = (index: number): number =>
    lines[index]!.uid === targetUid ? Number.MIN_SAFE_INTEGER : (lines[index]!.priority ?? 0);
  const byPriority = [...lines.keys()].sort((a, b) => getPriority(a) - getPriority(b));

  const removedIndexes = byPriority.filter((index) => lines[index]!.marker === "-");
  for (const index of removedIndexes.slice(0, MAX_REMOVED_LINES)) selectLine(index);
  const newIndexes = byPriority.filter((index) => isNewContent(lines[index]!));
  for (const index of newIndexes) if (remainingTokens > 0) selectLine(index);
  const omittedCount = newIndexes.filter((index) => !selected.has(index)).length;
  const selectedLines = [
    ...[...selected].sort(([a], [b]) => a - b).map(([, line]) => line),
    ...summarizeRemovedLines(removedIndexes.slice(MAX_REMOVED_LINES).map((index) => lines[index]!)),
    ...(omittedCount > 0 ? [createNoticeLine(`and ${formatCount(omittedCount, "more line")}: take a snapshot`)] : []),
  ];
  return { lines: selectedLines, omittedCount };
}
