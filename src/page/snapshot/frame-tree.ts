// Reads a document's snapshot together with those of its child frames.
import type { Locator } from "../../injected/protocol.ts";
import { unpackLines } from "../../isomorphic/packed-lines.ts";
import type { SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { FrameSnapshot, SnapshotRequest } from "../../isomorphic/snapshot-messages.ts";
import { truncate } from "../../isomorphic/strings.ts";
import { createCleanupSignal, ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { setBoundedEntry } from "../../utils/collections.ts";
import { CHILD_FRAME_TIMEOUT_MS } from "../actions/element-resolver.ts";
import type { PageSession } from "../page-session.ts";
import { getCallerView } from "./caller-view.ts";

const MAX_TRACKED_FRAMES = 1000;
export const MAX_FRAME_URL_LENGTH = 200;

/** A document's lines, with the lines of its child frames inserted. */
export interface MergedSnapshot {
  url: string;
  title: string;
  lines: SnapshotLine[];
  viewportIndexes: number[];
}
export type ChangedUidsByFrame = Map<string, string[]>;

/** Commits the new fingerprints of the uids in `shownLines`. The others keep the one that the caller last saw. */
export function acknowledgeShownUids(
  page: PageSession,
  changedUids: ChangedUidsByFrame,
  shownLines: SnapshotLine[],
): void {
  if (![...changedUids.values()].some((uids) => uids.length > 0)) return;
  const shownUids = new Set(shownLines.map(({ uid }) => uid));
  for (const [frameId, frameUids] of changedUids) {
    const uids = frameUids.filter((uid) => shownUids.has(uid));
    if (uids.length > 0)
      page.callInjected(frameId, "acknowledgeUids", { uids }, { signal: createCleanupSignal() }).catch(ignoreError);
  }
}

/** From now on, the caller's changed lines include those of this frame, under `ownerLine`. */
export function trackFrame(page: PageSession, frameId: string, { role, name }: SnapshotLine): void {
  const { frameLines } = getCallerView(page.tab, page.call.callerId);
  setBoundedEntry(frameLines, frameId, { depth: 0, uid: "", role, name, states: {} }, MAX_TRACKED_FRAMES);
}

/** Resolves with `undefined` if `read` fails or times out. Same-site frames share a thread, hence `frameCount`. */
export function readChildFrame<T>(read: Promise<T>, frameCount: number): Promise<T | undefined> {
  return raceWithTimeout(
    CHILD_FRAME_TIMEOUT_MS + frameCount * 100,
    read.catch(() => undefined),
  );
}

export async function readFrameTree(
  page: PageSession,
  frameId: string,
  request: SnapshotRequest & { scope?: Locator | undefined },
  changedUids: ChangedUidsByFrame,
): Promise<MergedSnapshot> {
  const frameSnapshot = await page.readDocument(
    frameId,
    (): Promise<FrameSnapshot> => page.callInjected(frameId, "takeSnapshot", request),
    ({ frames }) => frames.some(({ id }) => id === undefined),
  );
  changedUids.set(frameId, frameSnapshot.changedUids);
  const { url, title, frames } = frameSnapshot;
  const ownLines = unpackLines(frameSnapshot.lines);
  for (const { line, uid } of frameSnapshot.reservedUids ?? []) ownLines[line]!.reservedUid = uid;
  if (frames.length === 0) return { url, title, lines: ownLines, viewportIndexes: frameSnapshot.viewportLines ?? [] };

  const childSnapshots = new Map<number, MergedSnapshot>();
  await Promise.all(
    frames.map(async ({ line: index, id, isNamedBySource }) => {
      const line = ownLines[index]!;
      const childRequest = { ...request, scope: undefined };
      const child = id && (await readChildFrame(readFrameTree(page, id, childRequest, changedUids), frames.length));
      if (!child) return void (line.states = { unreadable: true });
      // The `src` attribute keeps its value when the frame navigates.
      if (isNamedBySource && child.url.startsWith("http")) line.name = truncate(child.url, MAX_FRAME_URL_LENGTH);
      childSnapshots.set(index, child);
      trackFrame(page, id, line);
    }),
  );
  const inViewport = new Set(frameSnapshot.viewportLines);
  const lines: SnapshotLine[] = [];
  const viewportIndexes: number[] = [];
  ownLines.forEach((line, index) => {
    if (inViewport.has(index)) viewportIndexes.push(lines.length);
    lines.push(line);
    const child = childSnapshots.get(index);
    if (!child) return;
    const start = lines.length;
    for (const childLine of child.lines) lines.push({ ...childLine, depth: line.depth + 1 + childLine.depth });
    if (!inViewport.has(index)) return;
    const visibleIndexes = child.viewportIndexes.length > 0 ? child.viewportIndexes : child.lines.keys();
    for (const childIndex of visibleIndexes) viewportIndexes.push(start + childIndex);
  });
  return { url, title, lines, viewportIndexes };
}
