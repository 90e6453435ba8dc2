// Tracks what one caller has been shown of this document, and computes the changed lines.
import type { SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { SnapshotChanges } from "../../isomorphic/snapshot-messages.ts";
import { collectSubtree, findClosest, getDocumentElement, getInclusiveAncestors, isElement } from "../dom/flat-tree.ts";
import { flushMutations, onMutations } from "../dom/mutation-observer.ts";
import { walkDom } from "./dom-walker.ts";
import { isInSameContext } from "./element-fingerprint.ts";
import type { ElementRegistry } from "./element-registry.ts";
import { getControlledElements, Invalidator } from "./invalidation.ts";
import { MutationLog } from "./mutation-log.ts";
import { groupLinesByElement } from "./render.ts";
import { transferUids } from "./rerendered-elements.ts";
import type { SnapshotNode } from "./snapshot-node.ts";
import { countContentLines, diffTrees, type TreeDiff, type TreeDiffOptions } from "./tree-diff.ts";
import { UnseenChanges } from "./unseen-changes.ts";
import { createCullingPredicate, MIN_ELEMENTS_FOR_CULLING } from "./viewport-culling.ts";
import { WalkCache } from "./walk-cache.ts";

/** A page this small is cheaper to walk entirely. */
const SMALL_PAGE_ELEMENT_COUNT = 250;
const MAX_RECHECKED_ELEMENTS = 200;
const MAX_CONTEXT_CHECKS = 30;
const CULLING_VIEWPORT_COUNT = 10;
const REPLACED_VIEW_RATIO = 0.6;
/** At the same URL, fewer changed lines than this describe the page as well as a snapshot does. */
const MIN_REPLACED_VIEW_LINE_COUNT = 16;

interface Baseline {
  tree: SnapshotNode[];
  url: string;
}

const trackers = new Map<ElementRegistry, ChangeTracker>();

onMutations((records) => {
  for (const tracker of trackers.values()) tracker.log.record(records);
});

export function getChangeTracker(registry: ElementRegistry): ChangeTracker {
  let tracker = trackers.get(registry);
  if (!tracker) {
    flushMutations();
    trackers.set(registry, (tracker = new ChangeTracker(registry)));
  }
  return tracker;
}

export function deleteChangeTracker(registry: ElementRegistry): void {
  trackers.delete(registry);
}

export function computeChanges(registry: ElementRegistry, whole: boolean): SnapshotChanges {
  return getChangeTracker(registry).computeChanges(whole);
}

class ChangeTracker {
  log = new MutationLog();
  private readonly registry: ElementRegistry;
  private unseenChanges: UnseenChanges;
  private cache = new WalkCache();
  /** What the caller has been shown. */
  private baseline: Baseline | undefined;
  /** The latest walk, which becomes the baseline once its changes have been delivered. */
  private undelivered: Baseline | undefined;
  private diffId: number | undefined;
  private isIncomplete = false;
  private readonly changedUids = new Set<string>();
  /** The lines of scoped snapshots that are newer than the baseline. */
  private readonly scopedLines = new Map<Element, SnapshotLine[]>();
  /** A transition changes the visibility of these elements' content some time after their mutation. */
  private recentlyRestyled: Element[] = [];

  constructor(registry: ElementRegistry) {
    this.registry = registry;
    this.unseenChanges = new UnseenChanges(registry);
  }

  /** A new `diffId` means that the changes that were last computed have been delivered. */
  setDiffId(diffId: number): void {
    if (diffId === this.diffId) return;
    this.diffId = diffId;
    this.unseenChanges.commit();
    if (this.undelivered) this.commit(this.undelivered);
  }

  /** `cache` must be that of the walk that produced `tree`. */
  recordSnapshot(tree: SnapshotNode[], cache: WalkCache): void {
    this.takeLog();
    this.cache = cache;
    this.unseenChanges = new UnseenChanges(this.registry);
    this.commit({ tree, url: location.href });
  }

  recordScopedSnapshot(nodes: SnapshotNode[]): void {
    const linesByElement = groupLinesByElement(nodes);
    this.unseenChanges.recordLines(linesByElement);
    if (this.baseline) for (const [element, lines] of linesByElement) this.scopedLines.set(element, lines);
  }

  /** Returns all changes since the baseline. `whole` walks the document without the cache. */
  computeChanges(whole: boolean): SnapshotChanges {
    const log = this.takeLog();
    if (whole) this.baseline ??= { tree: [], url: location.href };
    const { baseline, cache } = this;
    const diff = baseline && this.diffDocument(baseline, log, whole);
    const isUnseen = (element: Element): boolean =>
      !baseline || findClosest(element, (ancestor) => cache.skippedElements.has(ancestor)) !== undefined;
    const unseen = !baseline || cache.skippedElements.size > 0 ? this.unseenChanges.update(log, isUnseen) : undefined;
    return {
      lines: [...(diff?.lines ?? []), ...(unseen?.lines ?? [])],
      hasBaseline: baseline !== undefined,
      isIncomplete: this.isIncomplete || unseen?.isIncomplete === true,
      isViewReplaced: baseline !== undefined && diff !== undefined && isViewReplaced(baseline, diff),
      changedUids: [...this.changedUids, ...(unseen?.changedUids ?? [])],
    };
  }

  private commit(baseline: Baseline): void {
    this.baseline = baseline;
    this.undelivered = undefined;
    this.isIncomplete = false;
    this.changedUids.clear();
    this.scopedLines.clear();
  }

  private takeLog(): MutationLog {
    flushMutations();
    const log = this.log;
    this.log = new MutationLog();
    return log;
  }

  private diffDocument(baseline: Baseline, log: MutationLog, whole: boolean): TreeDiff {
    const { registry, cache } = this;
    const root = getDocumentElement();
    const walksAll = whole || log.hasOverflowed || collectSubtree(root, SMALL_PAGE_ELEMENT_COUNT) !== undefined;
    if (walksAll) cache.invalidateAll();
    else this.invalidate(log);
    const shouldSkip = this.createSkipPredicate(whole ? Infinity : MIN_ELEMENTS_FOR_CULLING);
    const tree = walkDom(root, { ...registry.getWalkOptions(), cache, shouldSkip });
    const walkedNodes = collectUnregisteredNodes(tree);
    transferUids(baseline.tree, walkedNodes, registry, baseline.url === location.href);
    for (const uid of registry.register(walkedNodes, walksAll && cache.skippedElements.size === 0))
      this.changedUids.add(uid);
    this.undelivered = { tree, url: location.href };
    return diffTrees(baseline.tree, tree, this.createDiffOptions());
  }

  private invalidate(log: MutationLog): void {
    const invalidator = new Invalidator(this.cache);
    invalidator.invalidateMutations(log);
    invalidator.invalidateUnobservedChanges(log);
    // Hover and focus styles change near the current and the previous target.
    for (const target of this.registry.recentTargets.slice(0, 2).filter(({ isConnected }) => isConnected)) {
      invalidator.invalidateNearby(target);
      for (const element of getControlledElements(target)) invalidator.invalidateNearby(element);
    }
    this.isIncomplete ||= invalidator.isIncomplete;
    const stillConnected = this.recentlyRestyled.filter(({ isConnected }) => isConnected);
    for (const element of stillConnected) invalidator.invalidateSubtree(element);
    const restyled = [...log.restyled].filter(isElement);
    this.recentlyRestyled = [...restyled, ...(this.undelivered ? stillConnected : [])].slice(0, MAX_RECHECKED_ELEMENTS);
  }

  /** Keeps the baseline's gaps. After `maxElementCount` elements, it also skips what is far from the viewport. */
  private createSkipPredicate(maxElementCount: number): (element: Element) => boolean {
    let elementCount = 0;
    let isOffScreen: ((element: Element) => boolean) | undefined;
    return (element) => {
      if (this.cache.skippedElements.has(element)) return true;
      if (++elementCount === maxElementCount) isOffScreen = createCullingPredicate(CULLING_VIEWPORT_COUNT);
      if (!isOffScreen?.(element)) return false;
      this.isIncomplete = true;
      return true;
    };
  }

  private createDiffOptions(): TreeDiffOptions {
    const { registry, cache } = this;
    const [target] = registry.recentTargets;
    const distances = new Map(
      Array.from(target ? getInclusiveAncestors(target) : [], (element, index) => [element, index]),
    );
    let contextCheckCount = 0;
    return {
      getShownLine: ({ element, uid, name }) =>
        this.scopedLines.get(element)?.find((line) => line.uid === uid && (uid !== "" || line.name === name)),
      isUidOutdated: ({ element, uid }) => {
        const entry = uid && this.changedUids.has(uid) ? registry.getEntryByUid(uid) : undefined;
        if (!entry?.pendingFingerprint) return false;
        return (
          entry.pendingFingerprint.identityKey !== entry.fingerprint.identityKey ||
          ++contextCheckCount > MAX_CONTEXT_CHECKS ||
          !isInSameContext(element, entry.fingerprint, registry.recentTargets)
        );
      },
      isSkipped: ({ element }) =>
        cache.skippedElements.size > 0 &&
        element.isConnected &&
        findClosest(element, (ancestor) => cache.skippedElements.has(ancestor)) !== undefined,
      getPriority: ({ element }) => {
        const commonAncestor = findClosest(element, (ancestor) => distances.has(ancestor));
        return (commonAncestor && distances.get(commonAncestor)) ?? distances.size;
      },
    };
  }
}

/** Returns the nodes that did not come from the cache. */
function collectUnregisteredNodes(nodes: SnapshotNode[], result: SnapshotNode[] = []): SnapshotNode[] {
  for (const node of nodes) {
    if (node.uid !== undefined) continue;
    result.push(node);
    collectUnregisteredNodes(node.children, result);
  }
  return result;
}

function isViewReplaced({ tree, url }: Baseline, { addedCount, removedCount }: TreeDiff): boolean {
  if (addedCount === 0 || removedCount === 0) return false;
  const isSameUrl = url === location.href;
  if (isSameUrl && (addedCount < 3 || addedCount + removedCount < MIN_REPLACED_VIEW_LINE_COUNT)) return false;
  const previousCount = countContentLines(tree);
  const currentCount = previousCount - removedCount + addedCount;
  // Changed lines are shorter if most of the result was already there, as when an editor closes.
  if (isSameUrl && addedCount < currentCount / 2) return false;
  // A route can remove few lines and add many, as when a dashboard replaces a sign-in form.
  return (
    removedCount >= previousCount * REPLACED_VIEW_RATIO ||
    (!isSameUrl && addedCount >= currentCount * REPLACED_VIEW_RATIO)
  );
}
