// Pairs the nodes of two sibling lists, and finds those that moved.
import type { SnapshotNode } from "./snapshot-node.ts";

function getContentKey({ uid, role, name }: SnapshotNode): string {
  return uid || `${role} ${name}`;
}

/** Returns, for each node of `after`, the index of its counterpart in `before`, or -1. */
export function matchSiblings(before: SnapshotNode[], after: SnapshotNode[]): number[] {
  const matches = after.map(() => -1);
  const isMatched = before.map(() => false);
  const matchBy = (getKey: (node: SnapshotNode) => unknown): void => {
    const indexesByKey = new Map<unknown, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      const key = isMatched[index] ? undefined : getKey(before[index]!);
      if (key !== undefined && !indexesByKey.get(key)?.push(index)) indexesByKey.set(key, [index]);
    }
    after.forEach((node, afterIndex) => {
      const index = matches[afterIndex]! < 0 ? indexesByKey.get(getKey(node))?.pop() : undefined;
      if (index === undefined) return;
      matches[afterIndex] = index;
      isMatched[index] = true;
    });
  };
  matchBy((node) => node);
  matchBy(({ uid, role, element }) => uid || (role === "" ? undefined : element));
  // An equal iframe element has another document.
  matchBy((node) => (node.role === "iframe" ? undefined : getContentKey(node)));
  return matches;
}

/** Returns the indexes of a longest increasing subsequence of `matches`, without -1. All other matches have moved. */
export function findStationaryIndexes(matches: number[]): Set<number> {
  const tails: number[] = [];
  const predecessors: (number | undefined)[] = [];
  matches.forEach((value, index) => {
    if (value < 0) return;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (matches[tails[middle]!]! < value) low = middle + 1;
      else high = middle;
    }
    predecessors[index] = tails[low - 1];
    tails[low] = index;
  });
  const stationary = new Set<number>();
  for (let index = tails.at(-1); index !== undefined; index = predecessors[index]) stationary.add(index);
  return stationary;
}
