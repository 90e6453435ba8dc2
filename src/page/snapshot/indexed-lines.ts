// Snapshot lines that keep their original index while others are removed.
import type { SnapshotLine } from "../../isomorphic/snapshot-format.ts";

export interface IndexedLine {
  line: SnapshotLine;
  /** The index in the complete snapshot, to which cursors and viewport indexes refer. */
  index: number;
}

const READING_ROLES: ReadonlySet<string> = new Set(["", "text", "link", "img"]);

/** Text, links and images, as opposed to fields, buttons and containers. */
export function isReadingLine({ role }: SnapshotLine): boolean {
  return READING_ROLES.has(role);
}

/** Returns the position after the last descendant of `entries[position]`. */
export function findSubtreeEnd(entries: IndexedLine[], position: number): number {
  let end = position + 1;
  while (end < entries.length && entries[end]!.line.depth > entries[position]!.line.depth) end++;
  return end;
}
