import { createNoticeLine, formatLines, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { SnapshotChanges } from "../../isomorphic/snapshot-messages.ts";
import { truncate } from "../../isomorphic/strings.ts";
import { DEFAULT_MAX_TOKENS } from "../../utils/token-estimate.ts";
import type { PageEventWatcher } from "../actions/page-event-watcher.ts";
import { getRemainingBudgetMs } from "../call-context.ts";
import type { PageSession } from "../page-session.ts";
import { getCallerView, type CallerView } from "./caller-view.ts";
import { selectChangedLines } from "./change-selection.ts";
import {
  acknowledgeShownUids,
  MAX_FRAME_URL_LENGTH,
  readChildFrame,
  readFrameTree,
  trackFrame,
  type ChangedUidsByFrame,
  type MergedSnapshot,
} from "./frame-tree.ts";
import { isReadingLine } from "./indexed-lines.ts";
import { NO_EDGES } from "./repeated-edges.ts";

const FRAME_LOAD_TIMEOUT_MS = 1000;
/** Ranks a frame that received no input after every distance from the target in its own document. */
const OTHER_FRAME_PRIORITY = 1000;

function nestLines(lines: SnapshotLine[], depth: number, overrides: Partial<SnapshotLine> = {}): SnapshotLine[] {
  return lines.map((line) => ({ ...line, ...overrides, depth: depth + line.depth }));
}

/** The changed lines of one call, merged across frames. */
export class SnapshotDiff {
  readonly changedUids: ChangedUidsByFrame = new Map();
  /** The value that the caller gave for each field that this call filled, by uid. */
  readonly filledValues: Map<string, string> = new Map();
  /** `report` returns nothing if its lines would only repeat `filledValues`. */
  omitsEcho = false;
  /** `report` omitted added or changed lines, or could not find them all. */
  isIncomplete = false;
  private readonly page: PageSession;
  private readonly view: CallerView;
  private readonly changesByFrame = new Map<string, SnapshotChanges>();
  /** The content of frames that are new or have a new document. `undefined` if the frame is unreadable. */
  private readonly newDocuments = new Map<string, MergedSnapshot | undefined>();

  constructor(page: PageSession) {
    this.page = page;
    this.view = getCallerView(page.tab, page.call.callerId);
  }

  /** Most of the main frame's content was replaced, as by a route change, so a snapshot describes the page better. */
  get isViewReplaced(): boolean {
    return this.changesByFrame.get(this.page.driver.mainFrameId)?.isViewReplaced ?? false;
  }

  /** A frame's changes are cumulative until they are delivered, so `changes` replaces any earlier result. */
  add(frameId: string, changes: SnapshotChanges): void {
    this.changesByFrame.set(frameId, changes);
    this.changedUids.set(frameId, changes.changedUids);
  }

  /** Adds the changes of the frames that the caller has seen, and the content of new and navigated frames. */
  async collectChildFrames({ watcher, whole = false }: { watcher?: PageEventWatcher; whole?: boolean }): Promise<void> {
    const { page, view } = this;
    const frames = whole ? page.getFrames().slice(1) : page.driver.getFrames().filter(({ parentId }) => parentId);
    const waitForLoad = async (frameId: string): Promise<unknown> =>
      watcher?.waitUntil(
        () => watcher.hasReached(frameId, "load"),
        Math.min(FRAME_LOAD_TIMEOUT_MS, getRemainingBudgetMs(page.call)),
      );
    const readChanges = async (frameId: string): Promise<SnapshotChanges> => {
      if (whole) await page.registerClosedShadowRoots(frameId);
      return page.callInjected(frameId, "getChanges", { whole });
    };
    const readNewDocument = async (frameId: string): Promise<void> => {
      this.changesByFrame.delete(frameId);
      const request = { includeUrls: false, maxTokens: DEFAULT_MAX_TOKENS, allowsCulling: !whole };
      const snapshot = readFrameTree(page, frameId, request, this.changedUids);
      this.newDocuments.set(frameId, await readChildFrame(snapshot, frames.length));
    };

    const updateKnownFrame = async (frameId: string): Promise<void> => {
      if (this.changesByFrame.get(frameId)?.hasBaseline && !watcher?.navigations.has(frameId)) return;
      await waitForLoad(frameId);
      const changes = await readChildFrame(readChanges(frameId), frames.length);
      if (changes?.hasBaseline) this.add(frameId, changes);
      else if (changes) await readNewDocument(frameId);
      else if (page.getFrame(frameId)) this.newDocuments.set(frameId, undefined);
    };
    await Promise.all(frames.filter(({ id }) => view.frameLines.has(id)).map(({ id }) => updateKnownFrame(id)));

    const readAddedFrames = async (parentId: string): Promise<void> => {
      const getOwnerLines = (): SnapshotLine[] =>
        (this.changesByFrame.get(parentId)?.lines ?? []).filter(
          ({ role, marker }) => role === "iframe" && (marker === "+" || marker === "~"),
        );
      if (getOwnerLines().some(({ frameId }) => !frameId)) {
        await page.registerChildFrameOwners(parentId);
        const changes = await readChildFrame(readChanges(parentId), frames.length);
        if (changes) this.add(parentId, changes);
      }
      await Promise.all(
        getOwnerLines().map(async (line) => {
          const { frameId } = line;
          if (!frameId || (line.marker === "~" && view.frameLines.has(frameId))) return;
          await waitForLoad(frameId);
          await readNewDocument(frameId);
          trackFrame(page, frameId, line);
        }),
      );
    };
    await Promise.all([...this.changesByFrame.keys()].map(readAddedFrames));
  }

  /** Returns all lines, and marks them as delivered: the next diff starts from the state that they describe. */
  takeLines(): { lines: SnapshotLine[]; notices: SnapshotLine[] } {
    const { view, changesByFrame, newDocuments } = this;
    view.diffId++;
    const remainingFrameIds = new Set([this.page.driver.mainFrameId, ...changesByFrame.keys(), ...newDocuments.keys()]);
    const expandOwnerLine = (line: SnapshotLine, frameId: string | undefined): SnapshotLine[] => {
      const snapshot = newDocuments.get(frameId ?? "");
      remainingFrameIds.delete(frameId ?? "");
      if (!snapshot) {
        view.frameLines.delete(frameId ?? "");
        return [{ ...line, states: { unreadable: true } }];
      }
      const url = truncate(snapshot.url, MAX_FRAME_URL_LENGTH);
      const owner: SnapshotLine = line.marker === "+" ? line : { ...line, states: { navigated: true, url } };
      return [owner, ...nestLines(snapshot.lines, line.depth + 1, { marker: "+", priority: line.priority ?? 0 })];
    };
    const getOwnLines = (frameId: string): SnapshotLine[] =>
      (changesByFrame.get(frameId)?.lines ?? []).flatMap((line) => {
        if (line.role !== "iframe" || line.marker === undefined) return line;
        if (line.marker !== "-")
          return line.frameId && !newDocuments.has(line.frameId) ? line : expandOwnerLine(line, line.frameId);
        remainingFrameIds.delete(line.frameId ?? "");
        view.frameLines.delete(line.frameId ?? "");
        return line;
      });

    let lines: SnapshotLine[] = [];
    for (const frameId of remainingFrameIds) {
      const owner = frameId === this.page.frameId ? undefined : view.frameLines.get(frameId);
      if (owner && newDocuments.has(frameId)) {
        lines = lines.concat(expandOwnerLine({ ...owner, marker: "~", priority: OTHER_FRAME_PRIORITY }, frameId));
        continue;
      }
      const ownLines = getOwnLines(frameId);
      lines = lines.concat(owner && ownLines.length > 0 ? [owner, ...nestLines(ownLines, 1)] : ownLines);
    }
    if (lines.some((line) => line.marker && (isReadingLine(line) || line.role === "heading")))
      view.pageEdges = NO_EDGES;
    const isIncomplete = [...changesByFrame.values()].some((changes) => changes.isIncomplete);
    return { lines, notices: isIncomplete ? [createNoticeLine("more may have changed: take a snapshot")] : [] };
  }

  /** Returns the changed lines of an action, or `undefined` if there are none or the main frame has a new document. */
  async report(watcher: PageEventWatcher, targetUid: string | undefined): Promise<string | undefined> {
    const navigation = watcher.navigations.get(this.page.driver.mainFrameId);
    if (navigation && !navigation.sameDocument) return undefined;
    for (const [frameId, { sameDocument }] of watcher.navigations)
      if (!sameDocument) this.changesByFrame.delete(frameId);
    if (!watcher.isBlocked) await watcher.raceWithDialog(this.collectChildFrames({ watcher }));
    if (this.changesByFrame.size + this.newDocuments.size === 0) return undefined;
    const { lines, notices } = this.takeLines();
    const { lines: selectedLines, omittedCount } = selectChangedLines(lines, targetUid);
    this.isIncomplete = omittedCount > 0 || notices.length > 0;
    acknowledgeShownUids(
      this.page,
      this.changedUids,
      selectedLines.filter(({ marker }) => marker !== undefined),
    );
    const isEcho =
      this.omitsEcho && !this.isIncomplete && lines.every((line) => !line.marker || this.repeatsFilledValue(line));
    return isEcho ? undefined : formatLines([...selectedLines, ...notices]) || undefined;
  }

  private repeatsFilledValue({ uid, states, isValueChange }: SnapshotLine): boolean {
    const value = this.filledValues.get(uid);
    return isValueChange === true && value !== undefined && (states.redacted === true || states.value === value);
  }
}
