// The requests and responses of the injected script's snapshot methods.
import type { PackedLines } from "./packed-lines.ts";
import type { SnapshotLine } from "./snapshot-format.ts";

export interface SnapshotRequest {
  includeUrls: boolean;
  /** The response's token limit, if its first page starts at the viewport. */
  maxTokens?: number | undefined;
  /** Off-screen parts of a very large page may be skipped, each replaced by a `…` line. */
  allowsCulling: boolean;
  /** Requests `reservedUids`. */
  reservesLandmarkUids?: boolean | undefined;
}

export interface FrameSnapshot {
  url: string;
  title: string;
  lines: PackedLines;
  /** Uids whose fingerprint differs from the one that the caller last saw. */
  changedUids: string[];
  /** The line index of each child frame, with its id if the owner is registered. */
  frames: { line: number; id?: string | undefined; isNamedBySource: boolean }[];
  /** A uid for each repeatable landmark whose line has none. */
  reservedUids?: { line: number; uid: string }[] | undefined;
  /** The indexes of the lines in the viewport, if the text needs pagination. */
  viewportLines?: number[] | undefined;
}

export interface SnapshotChanges {
  lines: SnapshotLine[];
  /** The caller had been shown a snapshot of this document. */
  hasBaseline: boolean;
  /** More may have changed than `lines` lists. */
  isIncomplete: boolean;
  /** Most of the content outside the repeatable landmarks was replaced. */
  isViewReplaced: boolean;
  /** Uids whose fingerprint differs from the one that the caller last saw. */
  changedUids: string[];
}
