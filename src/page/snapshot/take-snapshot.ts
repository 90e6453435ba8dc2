import { GAP_ROLE, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { estimateTokens, MAX_CHARACTERS_PER_TOKEN } from "../../utils/token-estimate.ts";
import type { SnapshotRequest } from "../../isomorphic/snapshot-messages.ts";
import { SnapshotDiff } from "./diff.ts";
import { acknowledgeShownUids, readFrameTree, type ChangedUidsByFrame, type MergedSnapshot } from "./frame-tree.ts";
import { getCallerView } from "./caller-view.ts";
import { condensePage } from "./condense-page.ts";
import { NO_EDGES } from "./repeated-edges.ts";
import { findLandmarks } from "./repeated-landmarks.ts";
import { CursorStore } from "./cursor-store.ts";
import { findElement, hasElement, toElementRef, type ElementInput } from "../actions/element-resolver.ts";
import type { PageSession } from "../page-session.ts";
import { filterLines } from "./filter.ts";
import { formatLinesPaced, getMinLineLength, splitLongLines } from "./long-lines.ts";
import { getFirstPage, getPageFrom, mapToCompleteIndex } from "./pagination.ts";

interface SnapshotOptions extends ElementInput {
  query?: string | undefined;
  interactiveOnly?: boolean | undefined;
  changes?: boolean | undefined;
  includeUrls?: boolean | undefined;
  /** Omits what is redundant, repeated from the previous page, or a long text off screen. */
  condense?: boolean | undefined;
  /** 0 disables the limit. */
  maxTokens: number;
  cursor?: string | undefined;
}

interface PageIdentity {
  url: string;
  title: string;
}
interface SnapshotResult extends PageIdentity {
  snapshot: string;
  cursor?: string | undefined;
}

interface StoredSnapshot extends PageIdentity {
  lines: SnapshotLine[];
  includeUrls?: boolean | undefined;
}

const createSnapshotCursorStore = (): CursorStore<StoredSnapshot> => new CursorStore();

export async function takeSnapshot(page: PageSession, options: SnapshotOptions): Promise<SnapshotResult> {
  const maxTokens = options.maxTokens || Infinity;
  page.tab.warmUp.isDue = false;
  if (options.cursor !== undefined) {
    const {
      content,
      position,
      createCursor: cursorAt,
    } = page.tab.getState(createSnapshotCursorStore).resume(page, options.cursor);
    if (hasGap(content.lines)) return resumeFromCompleteSnapshot(page, content, position, maxTokens);
    const { text, next } = getPageFrom(content.lines, position, maxTokens, cursorAt);
    return {
      url: content.url,
      title: content.title,
      snapshot: text,
      cursor: next === undefined ? undefined : cursorAt(next),
    };
  }
  const changedUids: ChangedUidsByFrame = new Map();
  const scope = hasElement(options) ? toElementRef(await findElement(page, options)) : undefined;
  const merged = await page.retry(
    () =>
      options.changes
        ? readChanges(page, changedUids)
        : readFrameTree(
            page,
            scope?.frameId ?? page.frameId,
            { ...createRequest(options), scope: scope?.locator },
            changedUids,
          ),
    {},
  );
  const isWholePage = !scope && !options.changes && options.query === undefined && !options.interactiveOnly;
  const { shownLines, ...result } = await (isWholePage ? formatWholePage : filterAndPaginate)(
    page,
    merged,
    options,
    maxTokens,
  );
  acknowledgeShownUids(page, changedUids, shownLines);
  return result;
}

/** Condenses the page if `options` asks for it, and records what the next page's snapshot need not repeat. */
async function formatWholePage(
  page: PageSession,
  merged: MergedSnapshot,
  options: SnapshotOptions,
  maxTokens: number,
): Promise<SnapshotResult & { shownLines: SnapshotLine[] }> {
  const view = getCallerView(page.tab, page.call.callerId);
  if (!options.condense) {
    const result = await filterAndPaginate(page, merged, options, maxTokens);
    const shown = findLandmarks(merged.lines).filter(({ line }) => result.shownLines.includes(line));
    view.landmarkSignatures = new Set(shown.map(({ signature }) => signature));
    view.pageEdges = NO_EDGES;
    return result;
  }
  const { url, title } = merged;
  const { lines, startIndexes } = await splitLongLines(page.call, merged.lines, maxTokens);
  const viewportIndexes = merged.viewportIndexes.map((index) => startIndexes[index]!);
  let cursorAt: ((index: number) => string) | undefined;
  const createCursor = (index: number): string =>
    (cursorAt ??= page.tab.getState(createSnapshotCursorStore).store(page, { url, title, lines }))(index);
  const condensed = condensePage(lines, viewportIndexes, view, createCursor);
  const result = await filterAndPaginate(page, { url, title, ...condensed }, options, maxTokens);
  const isPaginated = result.cursor !== undefined;
  const shown = condensed.knownLandmarks.filter(({ line }) => !isPaginated || result.shownLines.includes(line));
  view.landmarkSignatures = new Set(shown.map(({ signature }) => signature));
  view.pageEdges = isPaginated ? NO_EDGES : condensed.knownEdges;
  return result;
}

/** The first page skipped the off-screen parts of a very large document, so take a complete snapshot now. */
async function resumeFromCompleteSnapshot(
  page: PageSession,
  { lines: partial, includeUrls }: StoredSnapshot,
  position: number,
  maxTokens: number,
): Promise<SnapshotResult> {
  const changedUids: ChangedUidsByFrame = new Map();
  const {
    url,
    title,
    lines: completeLines,
  } = await page.retry(
    () => readFrameTree(page, page.frameId, createRequest({ includeUrls, maxTokens: 0 }), changedUids),
    {},
  );
  const { lines } = await splitLongLines(page.call, completeLines, maxTokens);
  const cursorAt = page.tab.getState(createSnapshotCursorStore).store(page, { url, title, lines });
  const {
    text: snapshot,
    shownLines,
    next,
  } = getPageFrom(lines, mapToCompleteIndex(partial, position, lines), maxTokens, cursorAt);
  acknowledgeShownUids(page, changedUids, shownLines);
  return { url, title, snapshot, cursor: next === undefined ? undefined : cursorAt(next) };
}

function hasGap(lines: SnapshotLine[]): boolean {
  return lines.some(({ role }) => role === GAP_ROLE);
}

/** Returns the text of `lines`, or `undefined` if they need pagination. */
async function formatIfFitting(
  page: PageSession,
  lines: SnapshotLine[],
  maxTokens: number,
): Promise<string | undefined> {
  if (maxTokens === Infinity) return formatLinesPaced(lines, page.signal);
  const minLength = lines.reduce((sum, line) => sum + getMinLineLength(line) + 1, 0);
  if (minLength > maxTokens * MAX_CHARACTERS_PER_TOKEN || hasGap(lines)) return undefined;
  const text = await formatLinesPaced(lines, page.signal);
  return estimateTokens(text) <= maxTokens ? text : undefined;
}

async function filterAndPaginate(
  page: PageSession,
  { url, title, lines: allLines, viewportIndexes }: MergedSnapshot,
  options: SnapshotOptions,
  maxTokens: number,
): Promise<SnapshotResult & { shownLines: SnapshotLine[] }> {
  const hasFilters = options.query !== undefined || options.interactiveOnly;
  const matchingIndexes = hasFilters ? await filterLines(allLines, options) : undefined;
  const filteredLines = matchingIndexes?.map((index) => allLines[index]!) ?? allLines;
  const text = await formatIfFitting(page, filteredLines, maxTokens);
  if (text !== undefined) return { url, title, snapshot: text, shownLines: filteredLines };

  const inViewport = new Set(options.query === undefined ? viewportIndexes : []);
  const { lines, startIndexes } = await splitLongLines(page.call, filteredLines, maxTokens);
  const visible = startIndexes.filter((_, index) => inViewport.has(matchingIndexes?.[index] ?? index));
  const cursorAt = page.tab
    .getState(createSnapshotCursorStore)
    .store(page, { url, title, lines, includeUrls: options.includeUrls });
  const { text: snapshot, shownLines, next } = getFirstPage(lines, visible, maxTokens, cursorAt);
  return { url, title, snapshot, shownLines, cursor: next === undefined ? undefined : cursorAt(next) };
}

async function readChanges(page: PageSession, changedUids: ChangedUidsByFrame): Promise<MergedSnapshot> {
  const diff = new SnapshotDiff(page);
  const [{ url, title }] = await Promise.all([
    page.callInjected(page.frameId, "getPageInfo", undefined),
    page.registerClosedShadowRoots(page.frameId),
  ]);
  diff.add(page.frameId, await page.callInjected(page.frameId, "getChanges", { whole: true }));
  await diff.collectChildFrames({ whole: true });
  for (const [frameId, uids] of diff.changedUids) changedUids.set(frameId, uids);
  const { lines, notices } = diff.takeLines();
  return { url, title, lines: [...lines, ...notices], viewportIndexes: [] };
}

function createRequest(options: SnapshotOptions): SnapshotRequest {
  const needsViewportLines = options.maxTokens > 0 && options.query === undefined;
  return {
    includeUrls: options.includeUrls ?? false,
    maxTokens: needsViewportLines ? options.maxTokens : undefined,
    reservesLandmarkUids: options.condense,
    allowsCulling: !hasElement(options) && !options.interactiveOnly,
  };
}
