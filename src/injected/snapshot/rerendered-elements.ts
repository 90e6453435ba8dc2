// Transfers the uid of a removed element to the equivalent element that the page rendered in its place.
import { computeContext, TextCache } from "./element-fingerprint.ts";
import type { ElementRegistry } from "./element-registry.ts";
import { flattenNodes, type SnapshotNode } from "./snapshot-node.ts";

function groupBy<Value>(values: Value[], getKey: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = getKey(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** At another URL, an equal control usually acts on another record. Only a link to the same address is equivalent. */
function getNameKey({ role, name, element }: SnapshotNode, isSameUrl: boolean): string {
  const href = role === "link" ? (element.getAttribute("href") ?? "") : "";
  return isSameUrl || /^(\/|#\/|https?:)/.test(href) ? JSON.stringify([role, name, href]) : "";
}

/** `walkedNodes` must not be registered yet. Equal elements are paired in order, and only if their counts are equal. */
export function transferUids(
  previousTree: SnapshotNode[],
  walkedNodes: SnapshotNode[],
  registry: ElementRegistry,
  isSameUrl: boolean,
): void {
  const newNodes = walkedNodes.filter((node) => node.actionable && !registry.getEntry(node.element));
  const newGroups = groupBy(newNodes, (node) => getNameKey(node, isSameUrl));
  newGroups.delete("");
  if (newGroups.size === 0) return;
  const newNames = new Set(newNodes.map(({ name }) => name));
  const removedNodes = flattenNodes(previousTree).filter(
    ({ uid, name }) => uid && newNames.has(name) && !registry.getEntryByUid(uid)?.element.deref()?.isConnected,
  );
  const cache = new TextCache();
  for (const [key, removedGroup] of groupBy(removedNodes, (node) => getNameKey(node, isSameUrl))) {
    const entries = removedGroup.flatMap(({ uid }) => registry.getEntryByUid(uid ?? "") ?? []);
    const candidates = newGroups.get(key) ?? [];
    const isRepeated = entries.some(({ fingerprint }) => fingerprint.repeated);
    const candidatesByContext = groupBy(
      candidates,
      ({ element, role }) => computeContext(element, role, isRepeated, cache) ?? "",
    );
    for (const [context, equalEntries] of groupBy(entries, ({ fingerprint }) => fingerprint.context ?? "")) {
      const replacements = candidatesByContext.get(context);
      if (replacements?.length !== equalEntries.length) continue;
      equalEntries.forEach((entry, index) => registry.rebind(entry, replacements[index]!.element));
    }
  }
}
