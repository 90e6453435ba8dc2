// Collapses the navigation, headers, footers and sidebars that the caller was shown on the previous page.
import { createHash } from "node:crypto";
import { formatLine, REPEATABLE_ROLES, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { IndexedLine } from "./indexed-lines.ts";

/** Collapsing fewer lines saves no tokens. */
const MIN_COLLAPSED_LINE_COUNT = 3;
const MAX_COMPARED_LINE_COUNT = 2000;

export interface Landmark {
  line: SnapshotLine;
  index: number;
  /** The index after its last descendant. */
  endIndex: number;
  /** Equal for landmarks that differ only in uids, depth and the `current` state. */
  signature: string;
}

function computeSignature(lines: SnapshotLine[], baseDepth: number): string {
  const printedLines = lines.map((line) => {
    const { current: _current, ...states } = line.states;
    return formatLine({ ...line, uid: "", depth: line.depth - baseDepth, states });
  });
  return createHash("sha256").update(printedLines.join("\n")).digest("base64");
}

/** Returns the landmarks in document order, including nested ones. */
export function findLandmarks(lines: SnapshotLine[]): Landmark[] {
  const landmarks: Landmark[] = [];
  lines.forEach((line, index) => {
    if (!REPEATABLE_ROLES.has(line.role)) return;
    let endIndex = index + 1;
    while (endIndex < lines.length && lines[endIndex]!.depth > line.depth) endIndex++;
    const lineCount = endIndex - index - 1;
    if (lineCount >= MIN_COLLAPSED_LINE_COUNT && lineCount <= MAX_COMPARED_LINE_COUNT)
      landmarks.push({ line, index, endIndex, signature: computeSignature(lines.slice(index, endIndex), line.depth) });
  });
  return landmarks;
}

/** Returns the navigations that repeat an earlier one, as below a long document. Nested ones may belong to list items. */
export function findDuplicateNavigations(landmarks: Landmark[]): Landmark[] {
  const signatures = new Set<string>();
  return landmarks.filter(({ line, signature }) => {
    if (line.role !== "navigation" || line.depth > 0) return false;
    const isDuplicate = signatures.has(signature);
    signatures.add(signature);
    return isDuplicate;
  });
}

/**
 * Replaces each of `landmarks` with one line that has its line count in `state`. A landmark without a uid could not be
 * expanded, and is kept.
 */
export function collapseLandmarks(
  entries: IndexedLine[],
  landmarks: Landmark[],
  state: "repeatedLineCount" | "duplicateLineCount",
): IndexedLine[] {
  const endIndexes = new Map(landmarks.map(({ index, endIndex }) => [index, endIndex]));
  let collapsedEndIndex = 0;
  return entries.flatMap((entry) => {
    const { line, index } = entry;
    if (index < collapsedEndIndex) return [];
    const uid = line.uid || line.reservedUid;
    const endIndex = endIndexes.get(index);
    if (!uid || endIndex === undefined) return entry;
    collapsedEndIndex = endIndex;
    return { index, line: { ...line, uid, states: { ...line.states, [state]: endIndex - index - 1 } } };
  });
}
