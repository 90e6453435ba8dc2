// Compares two snapshot trees. An added or moved line follows its previous sibling or its parent, printed as context.
import { GAP_ROLE, NO_STATES, REPEATABLE_ROLES, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { createDiffLine, isSameLine } from "./render.ts";
import { findStationaryIndexes, matchSiblings } from "./sibling-matching.ts";
import { flattenNodes, NO_CHILDREN, type SnapshotNode } from "./snapshot-node.ts";

const URGENT_ROLES = new Set(["dialog", "alertdialog", "alert", "status"]);
const URGENT_PRIORITY = -1;

export interface TreeDiffOptions {
  /** The line that a scoped snapshot has shown for `node` since the first tree. */
  getShownLine(node: SnapshotNode): SnapshotLine | undefined;
  /** Whether the uid of `node` no longer means what the caller was shown, although its line may be the same. */
  isUidOutdated(node: SnapshotNode): boolean;
  /** Whether `node` is missing from the second tree only because it was not walked. */
  isSkipped(node: SnapshotNode): boolean;
  getPriority(node: SnapshotNode): number;
}

export interface TreeDiff {
  lines: SnapshotLine[];
  /** Both counts exclude repeatable landmarks, and include the lines whose name changed. */
  addedCount: number;
  removedCount: number;
}

interface Scope {
  isUrgent: boolean;
  isInLandmark: boolean;
}

interface SiblingChanges {
  lines: SnapshotLine[];
  /** The lines cannot be located without the line of their parent. */
  needsParent: boolean;
}

export function diffTrees(before: SnapshotNode[], after: SnapshotNode[], options: TreeDiffOptions): TreeDiff {
  const differ = new TreeDiffer(options, new Map());
  const diff = differ.run(before, after);
  // A uid that was both removed and added has moved to another parent.
  const addedUids = new Set(diff.lines.map(({ uid, marker }) => (marker === "+" ? uid : "")));
  const reparented = differ.removedNodes.flatMap((node) =>
    node.uid && addedUids.has(node.uid) ? [[node.uid, node] as const] : [],
  );
  return reparented.length > 0 ? new TreeDiffer(options, new Map(reparented)).run(before, after) : diff;
}

/** Counts the lines outside repeatable landmarks. */
export function countContentLines(nodes: SnapshotNode[]): number {
  let count = 0;
  for (const { role, children } of nodes) if (!REPEATABLE_ROLES.has(role)) count += 1 + countContentLines(children);
  return count;
}

class TreeDiffer {
  /** Includes descendants. */
  readonly removedNodes: SnapshotNode[] = [];
  private readonly options: TreeDiffOptions;
  private readonly reparentedByUid: Map<string, SnapshotNode>;
  private addedCount = 0;
  private removedCount = 0;

  constructor(options: TreeDiffOptions, reparentedByUid: Map<string, SnapshotNode>) {
    this.options = options;
    this.reparentedByUid = reparentedByUid;
  }

  run(before: SnapshotNode[], after: SnapshotNode[]): TreeDiff {
    const { lines } = this.diffSiblings(before, after, { isUrgent: false, isInLandmark: false });
    return { lines, addedCount: this.addedCount, removedCount: this.removedCount };
  }

  private diffSiblings(allBefore: SnapshotNode[], allAfter: SnapshotNode[], scope: Scope): SiblingChanges {
    const changes: SiblingChanges = { lines: [], needsParent: false };
    if (allBefore === allAfter) return changes;
    const [before, after] = trimSharedNodes(allBefore, allAfter);
    const matches = matchSiblings(before, after);
    const stationaryIndexes = findStationaryIndexes(matches);
    // A line without a uid cannot be named as moved, so it is removed and added.
    after.forEach((node, index) => {
      if (!node.uid && !stationaryIndexes.has(index)) matches[index] = -1;
    });
    const entries = after.map((node, index) =>
      this.diffNode(before[matches[index]!], node, stationaryIndexes.has(index), scope),
    );
    entries.forEach(({ line, isInserted, children }, index) => {
      const node = after[index]!;
      const isAnchor = entries[index + 1]?.isInserted === true;
      const isParent =
        children.needsParent || (children.lines.length > 0 && /^(row|(alert)?dialog|alert)$/.test(node.role));
      const printedLine = line ?? (isAnchor || isParent ? { ...createDiffLine(node), states: NO_STATES } : undefined);
      if (printedLine) changes.lines.push(printedLine);
      changes.needsParent ||=
        (isInserted && index === 0) || (printedLine !== undefined && !node.uid && !line && isAnchor);
      for (const childLine of children.lines) {
        if (printedLine) childLine.depth++;
        changes.lines.push(childLine);
      }
    });
    const matchedIndexes = new Set(matches);
    before.forEach((node, index) => {
      if (matchedIndexes.has(index) || this.reparentedByUid.has(node.uid ?? "") || this.options.isSkipped(node)) return;
      changes.lines.push(this.createRemovedLine(node, scope));
      changes.needsParent ||= !node.uid;
    });
    return changes;
  }

  private diffNode(
    match: SnapshotNode | undefined,
    node: SnapshotNode,
    isStationary: boolean,
    parentScope: Scope,
  ): { line: SnapshotLine | undefined; isInserted: boolean; children: SiblingChanges } {
    if (match === node && isStationary)
      return { line: undefined, isInserted: false, children: { lines: [], needsParent: false } };
    const scope = {
      isUrgent: parentScope.isUrgent || URGENT_ROLES.has(node.role),
      isInLandmark: parentScope.isInLandmark || REPEATABLE_ROLES.has(node.role),
    };
    const previous = match ?? this.reparentedByUid.get(node.uid ?? "");
    const previousLine = this.options.getShownLine(node) ?? (previous && createDiffLine(previous));
    const isMoved = previous !== undefined && !isStationary;
    const children = this.diffSiblings(previous?.children ?? NO_CHILDREN, node.children, scope);
    const line = createDiffLine(node);
    if (previousLine && !isMoved && isSameLine(previousLine, line) && !this.options.isUidOutdated(node))
      return { line: undefined, isInserted: false, children };
    line.marker = previousLine ? "~" : "+";
    line.priority = scope.isUrgent ? URGENT_PRIORITY : this.options.getPriority(node);
    if (isMoved) line.states = { ...line.states, moved: true };
    if (previousLine && isSameLine(omitValue(previousLine), omitValue(line))) line.isValueChange = true;
    if (!scope.isInLandmark && previousLine?.name !== line.name) {
      this.addedCount++;
      if (previousLine) this.removedCount++;
    }
    // A changed line without a uid is located by its position too.
    return { line, isInserted: isMoved || !previousLine || !node.uid, children };
  }

  private createRemovedLine(node: SnapshotNode, scope: Scope): SnapshotLine {
    const previousCount = this.removedNodes.length;
    const nestedLineCount = flattenNodes([node], this.removedNodes).length - previousCount - 1;
    if (!scope.isInLandmark) this.removedCount += countContentLines([node]);
    return {
      ...createDiffLine(node),
      states: nestedLineCount > 0 ? { nestedLineCount } : NO_STATES,
      marker: "-",
      priority: URGENT_ROLES.has(node.role) ? URGENT_PRIORITY : 0,
    };
  }
}

/** A placeholder is printed only while the field is empty. */
function omitValue(line: SnapshotLine): SnapshotLine {
  const { value: _value, redacted: _redacted, placeholder: _placeholder, ...states } = line.states;
  return { ...line, states };
}

/** Drops gaps, and the identical nodes at both ends except the last leading one, which may be needed as context. */
function trimSharedNodes(before: SnapshotNode[], after: SnapshotNode[]): [SnapshotNode[], SnapshotNode[]] {
  const maxCount = Math.min(before.length, after.length);
  let start = 0;
  while (start < maxCount && before[start] === after[start]) start++;
  let trailingCount = 0;
  while (start + trailingCount < maxCount && before.at(-1 - trailingCount) === after.at(-1 - trailingCount))
    trailingCount++;
  do start--;
  while (start > 0 && before[start]!.role === GAP_ROLE);
  const trim = (nodes: SnapshotNode[]): SnapshotNode[] =>
    nodes.slice(Math.max(start, 0), nodes.length - trailingCount).filter(({ role }) => role !== GAP_ROLE);
  return [trim(before), trim(after)];
}
