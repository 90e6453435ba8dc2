// Changed lines where there is no baseline: before the caller's first snapshot, and in the gaps of a partial one.
// Only content that is probably new is walked, and the lines have no nesting.
import { formatLine, NO_STATES, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import type { SnapshotChanges } from "../../isomorphic/snapshot-messages.ts";
import { CELL_ROLES, getRole, isControlRole } from "../aria/roles.ts";
import { collectSubtree, containsElement, getInclusiveAncestors, isElement } from "../dom/flat-tree.ts";
import { getStyle, unwrapForm, wrapForm } from "../dom/form-clobbering.ts";
import { isBlock, UNRENDERED_TAGS } from "../dom/visibility.ts";
import { walkDom } from "./dom-walker.ts";
import type { ElementRegistry } from "./element-registry.ts";
import { getControlledElements, getMutatedElement, NEARBY_ELEMENT_COUNT } from "./invalidation.ts";
import type { MutationLog } from "./mutation-log.ts";
import { createDiffLine, groupLinesByElement } from "./render.ts";
import { flattenNodes, type SnapshotNode } from "./snapshot-node.ts";

const ELEMENT_BUDGET = 2000;

export class UnseenChanges {
  private readonly registry: ElementRegistry;
  /** The lines that were last computed for each element. */
  private readonly linesByElement = new Map<Element, SnapshotLine[]>();
  /** For each element that was walked since the last commit, the lines that it had before. */
  private readonly committedLines = new Map<Element, SnapshotLine[]>();
  private readonly changedUids = new Set<string>();
  private isIncomplete = false;

  constructor(registry: ElementRegistry) {
    this.registry = registry;
  }

  commit(): void {
    this.committedLines.clear();
    this.changedUids.clear();
    this.isIncomplete = false;
  }

  recordLines(linesByElement: Map<Element, SnapshotLine[]>): void {
    for (const [element, lines] of linesByElement) {
      this.linesByElement.set(element, lines);
      this.committedLines.delete(element);
    }
  }

  /** Returns the changes since the last commit, in the elements for which `isUnseen` holds. */
  update(
    log: MutationLog,
    isUnseen: (element: Element) => boolean,
  ): Pick<SnapshotChanges, "lines" | "isIncomplete" | "changedUids"> {
    const { registry, linesByElement, committedLines } = this;
    const { roots, stale, incomplete } = findDirtyRegions(registry, log, isUnseen);
    this.isIncomplete ||= incomplete;
    const nodes = flattenNodes(roots.flatMap((root) => walkDom(root, registry.getWalkOptions())));
    for (const node of nodes) {
      const line = linesByElement.has(node.element) ? undefined : createPlaceholderLine(node, registry);
      if (line) linesByElement.set(node.element, [line]);
    }
    for (const uid of registry.register(nodes, false)) this.changedUids.add(uid);
    const currentLines = groupLinesByElement(nodes);
    for (const element of [...currentLines.keys(), ...stale.filter((candidate) => linesByElement.has(candidate))]) {
      if (!committedLines.has(element)) committedLines.set(element, linesByElement.get(element) ?? []);
      linesByElement.delete(element);
    }
    for (const [element, lines] of currentLines) linesByElement.set(element, lines);
    const after = [...committedLines.keys()].flatMap((element) => linesByElement.get(element) ?? []);
    const lines = diffLines([...committedLines.values()].flat(), after);
    return { lines, isIncomplete: this.isIncomplete, changedUids: [...this.changedUids] };
  }
}

/** The target element has no previous line, but must not be reported as added. */
function createPlaceholderLine(node: SnapshotNode, registry: ElementRegistry): SnapshotLine | undefined {
  const { element, role, name, states, actionable } = node;
  const entry = actionable && registry.recentTargets.includes(element) && registry.getEntry(element);
  if (!entry) return undefined;
  const isStateless = (role === "button" || role === "link") && states === NO_STATES && element.ariaPressed === null;
  const line = { ...createDiffLine(node), uid: entry.uid };
  return isStateless && entry.fingerprint.name === name ? line : { ...line, role: "unknown" };
}

function diffLines(before: SnapshotLine[], after: SnapshotLine[]): SnapshotLine[] {
  const getKey = (line: SnapshotLine): string => formatLine({ ...line, depth: 0 });
  const unmatched = new Map<string, number>();
  for (const key of before.map(getKey)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  const consumeLine = (line: SnapshotLine): boolean => {
    const key = getKey(line);
    const count = unmatched.get(key) ?? 0;
    if (count > 0) unmatched.set(key, count - 1);
    return count > 0;
  };
  const added = after.filter((line) => !consumeLine(line) && (line.uid !== "" || !CELL_ROLES.has(line.role)));
  const removed = before.filter(consumeLine);
  const [oldUids, newUids] = [new Set(removed.map(({ uid }) => uid)), new Set(added.map(({ uid }) => uid))];
  return [
    ...added.map((line): SnapshotLine => ({ ...line, marker: line.uid && oldUids.has(line.uid) ? "~" : "+" })),
    ...removed
      .filter(({ uid }) => !uid || !newUids.has(uid))
      .map((line): SnapshotLine => ({ ...line, depth: 0, marker: "-" })),
  ];
}

function findDirtyRegions(
  registry: ElementRegistry,
  log: MutationLog,
  isUnseen: (element: Element) => boolean,
): { roots: Element[]; stale: Element[]; incomplete: boolean } {
  const covered = new Set<Element>();
  const tooLarge = new Set<Element>();
  let roots: Element[] = [];
  let incomplete = log.hasOverflowed;
  const include = (root: Element, limit: number = ELEMENT_BUDGET - covered.size): boolean => {
    if (covered.has(root) || !isUnseen(root)) return true;
    const elements = tooLarge.has(root) ? undefined : getSubtreeWithSlotted(root, limit);
    if (!elements) {
      if (limit > NEARBY_ELEMENT_COUNT) tooLarge.add(root);
      return false;
    }
    roots = [...roots.filter((candidate) => !containsElement(root, candidate)), root];
    for (const element of elements) covered.add(element);
    return true;
  };

  for (const element of registry.recentTargets.filter((candidate) => candidate.isConnected)) {
    include(element, NEARBY_ELEMENT_COUNT);
    for (const related of getRelatedElements(element)) include(findWalkRoot(related), NEARBY_ELEMENT_COUNT * 4);
  }
  for (const node of log.modified) {
    const element = getMutatedElement(node);
    if (!element?.isConnected || covered.has(element) || element.closest("head") || !isUnseen(element)) continue;
    // A container's existing content would be reported as added. A popup's content probably is new.
    const isPopup = /absolute|fixed/.test(getStyle(element).position);
    include(findWalkRoot(element), isPopup ? NEARBY_ELEMENT_COUNT * 4 : NEARBY_ELEMENT_COUNT / 4);
  }
  for (const node of log.added) {
    if (!node.isConnected || !isElement(node) || UNRENDERED_TAGS.has(node.localName)) continue;
    if (!include(node)) incomplete = true;
  }
  const stale = [...covered];
  for (const node of log.removed) {
    if (node.isConnected || !isElement(node)) continue;
    const elements = collectSubtree(node, ELEMENT_BUDGET);
    if (elements) stale.push(...elements);
    else incomplete = true;
  }
  const rendered = roots.filter((root) => root.checkVisibility() || getStyle(root).display === "contents");
  rendered.sort((a, b) => (a.compareDocumentPosition(unwrapForm(b)) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  return { roots: rendered, stale, incomplete };
}

/** A walk that starts inside a shadow root also reaches slotted content. */
function getSubtreeWithSlotted(root: Element, limit: number): Set<Element> | undefined {
  const elements = new Set(collectSubtree(root, limit));
  for (const element of elements) {
    if (element.localName !== "slot") continue;
    for (const slotted of (element as HTMLSlotElement).assignedElements?.().map(wrapForm) ?? []) {
      const more = elements.has(slotted) ? [] : collectSubtree(slotted, limit - elements.size);
      if (!more) return undefined;
      for (const candidate of more) elements.add(candidate);
    }
  }
  return elements.size > 0 && elements.size <= Math.max(limit, 1) ? elements : undefined;
}

function getRelatedElements(element: Element): Element[] {
  const group =
    element instanceof HTMLInputElement && element.type === "radio" && element.name
      ? [...document.getElementsByName(element.name)].slice(0, NEARBY_ELEMENT_COUNT)
      : [];
  return [...group, ...getControlledElements(element)];
}

/** Returns the smallest ancestor that produces the same lines when it is walked on its own. */
function findWalkRoot(element: Element): Element {
  let walkRoot: Element | undefined;
  let depth = 0;
  for (const candidate of getInclusiveAncestors(element)) {
    const role = getRole(candidate);
    const namesFromContent =
      isControlRole(role) || role === "heading" || role === "row" || /^(label|select)$/.test(candidate.localName);
    if (namesFromContent && (!walkRoot || collectSubtree(candidate, NEARBY_ELEMENT_COUNT * 4))) walkRoot = candidate;
    else if (!walkRoot && isBlock(getStyle(candidate).display) && getStyle(candidate).display !== "none")
      walkRoot = candidate;
    if (walkRoot && ++depth > 6) break;
  }
  return walkRoot ?? element;
}
