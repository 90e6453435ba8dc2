// Shortens the snapshot of a new page, which a reply includes without being asked for it.
import type { SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { CallerView } from "./caller-view.ts";
import { omitOffScreenText } from "./off-screen-text.ts";
import { removeRedundantLines } from "./redundant-lines.ts";
import { collapseRepeatedEdges, getPageEdges, type PageEdges } from "./repeated-edges.ts";
import { collapseLandmarks, findDuplicateNavigations, findLandmarks } from "./repeated-landmarks.ts";

export interface CondensedPage {
  lines: SnapshotLine[];
  viewportIndexes: number[];
  /** The landmarks whose whole content the caller knows once it has been shown `line`. */
  knownLandmarks: { line: SnapshotLine; signature: string }[];
  /** The first and last lines that the caller knows once it has been shown `lines`. */
  knownEdges: PageEdges;
}

/** `createCursor` takes an index in `lines`. */
export function condensePage(
  lines: SnapshotLine[],
  viewportIndexes: number[],
  previous: Pick<CallerView, "landmarkSignatures" | "pageEdges">,
  createCursor: (index: number) => string,
): CondensedPage {
  const landmarks = findLandmarks(lines);
  const repeated = landmarks.filter(({ signature }) => previous.landmarkSignatures.has(signature));
  const duplicates = findDuplicateNavigations(landmarks).filter((landmark) => !repeated.includes(landmark));
  let entries = lines.map((line, index) => ({ line, index }));
  entries = collapseLandmarks(entries, repeated, "repeatedLineCount");
  entries = collapseLandmarks(entries, duplicates, "duplicateLineCount");
  const essential = removeRedundantLines(entries);
  const collapsed = collapseRepeatedEdges(essential, previous.pageEdges, createCursor);
  entries = omitOffScreenText(collapsed, viewportIndexes, createCursor);

  const collapsedEntries = new Set(collapsed);
  const omittedIndexes = entries.flatMap((entry) => (collapsedEntries.has(entry) ? [] : entry.index));
  const linesByIndex = new Map(entries.map(({ line, index }) => [index, line]));
  const knownLandmarks = landmarks.flatMap(({ index, endIndex, signature }) => {
    const line = linesByIndex.get(index);
    return line && !omittedIndexes.some((omitted) => omitted > index && omitted < endIndex) ? { line, signature } : [];
  });
  // An omitted line ends an edge, as the notice that replaces it is not a reading line.
  const noticesByIndex = new Map(omittedIndexes.map((index) => [index, linesByIndex.get(index)!]));
  const omittedEntries = new Set(collapsed.filter(({ index }) => !linesByIndex.has(index)));
  const known = essential.flatMap((entry) =>
    omittedEntries.has(entry) ? [] : { ...entry, line: noticesByIndex.get(entry.index) ?? entry.line },
  );
  const inViewport = new Set(viewportIndexes);
  return {
    lines: entries.map(({ line }) => line),
    viewportIndexes: entries.flatMap(({ index }, position) => (inViewport.has(index) ? position : [])),
    knownLandmarks,
    knownEdges: getPageEdges(known),
  };
}
