// Suggests usable elements in place of one that is missing, hidden or disabled.
import { isDisabled } from "../aria/roles.ts";
import { getDocumentElement, getInclusiveAncestors } from "../dom/flat-tree.ts";
import { describeElementWithRow, resolveLocator } from "../selectors/resolve-locator.ts";
import { querySelectorAll } from "../selectors/selector-engine.ts";
import { walkDom } from "../snapshot/dom-walker.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { createElementNode } from "../snapshot/render.ts";
import { flattenNodes, type SnapshotNode } from "../snapshot/snapshot-node.ts";
import type { Locator } from "../protocol.ts";

const MAX_CANDIDATES = 3;
const MAX_COMPARED_LENGTH = 100;
const MIN_SIMILARITY = 0.3;
/** Ranks elements of the selector's role or tag above others, and keeps them when no name is similar. */
const SAME_KIND_SCORE = 0.3;
const IDENTIFYING_ATTRIBUTES = ["id", "name", "placeholder", "data-testid"];
const SELECTOR_SYNTAX = /^role=\w+|^(button|a|input|select|textarea)\b|[\w-]+[~|^$*]?=/g;
const CONTROL_SELECTOR = "a,button,input,select,textarea,summary,[role],[tabindex],[onclick],[contenteditable]";

function getBigrams(text: string): Set<string> {
  const words =
    text
      .slice(0, MAX_COMPARED_LENGTH)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const padded = words.length > 0 ? ` ${words.join(" ")} ` : "";
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)));
}

/** The Sørensen–Dice coefficient, from 0 to 1. */
function computeSimilarity(expected: Set<string>, text: string): number {
  const actual = getBigrams(text);
  const sharedCount = [...actual].filter((bigram) => expected.has(bigram)).length;
  return sharedCount && (2 * sharedCount) / (expected.size + actual.size);
}

function findSimilarElements(selector: string, nodes: SnapshotNode[]): Element[] {
  const expected = getBigrams(selector.replace(SELECTOR_SYNTAX, " "));
  const kind = /^(?:role=)?(\w+)(?![\w=])/.exec(selector)?.[1];
  const scored = nodes.map(({ element, name, role }) => {
    const texts = [name, ...IDENTIFYING_ATTRIBUTES.map((attribute) => element.getAttribute(attribute) ?? "")];
    const similarity = Math.max(...texts.map((text) => computeSimilarity(expected, text)));
    return { element, score: similarity + (kind === role || kind === element.localName ? SAME_KIND_SCORE : 0) };
  });
  return scored
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((first, second) => second.score - first.score)
    .map(({ element }) => element);
}

/** Returns the controls that may reveal or enable `target`, and then those that are closest to it in the tree. */
function findRelatedElements(target: Element, nodes: SnapshotNode[]): Element[] {
  const ancestors = [...getInclusiveAncestors(target)];
  const depths = new Map(ancestors.map((ancestor, index) => [ancestor, index]));
  const ancestorIds = new Set(ancestors.map((ancestor) => ancestor.getAttribute("id")).filter(Boolean));
  const controls = nodes.map(({ element }) => element).filter((element) => element.matches(CONTROL_SELECTOR));
  const nextIndex = controls.findIndex(
    (element) => target.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const targetIndex = (nextIndex < 0 ? controls.length : nextIndex) - 0.6;
  const isTargetDisabled = isDisabled(target);
  const ranked = controls.map((element, index) => {
    const commonAncestor = [...getInclusiveAncestors(element)].find((ancestor) => depths.has(ancestor));
    const controlledIds = `${element.getAttribute("aria-controls")} ${element.getAttribute("popovertarget")}`.split(
      " ",
    );
    const isPrerequisite = isTargetDisabled
      ? element.matches(":invalid,[aria-invalid=true]")
      : controlledIds.some((id) => ancestorIds.has(id));
    const depth = isPrerequisite ? -1 : (depths.get(commonAncestor!) ?? ancestors.length);
    return { element, depth, distance: Math.abs(index - targetIndex) };
  });
  return ranked
    .sort((first, second) => first.depth - second.depth || first.distance - second.distance)
    .map(({ element }) => element);
}

/** Returns one description for each candidate. Its uid is valid at once. */
export function findNearestCandidates(locator: Locator, registry: ElementRegistry): string[] {
  const target =
    "selector" in locator ? querySelectorAll(locator.selector)[0] : resolveLocator(locator, registry).element;
  const nodes = flattenNodes(walkDom(getDocumentElement(), registry.getWalkOptions())).filter(
    ({ actionable, element }) => actionable && element !== target && !isDisabled(element),
  );
  const elements = target
    ? findRelatedElements(target, nodes)
    : findSimilarElements("selector" in locator ? locator.selector : "", nodes);
  return [...new Set(elements)].slice(0, MAX_CANDIDATES).map((element) => {
    registry.register([createElementNode(element, registry)], false);
    registry.acknowledge(registry.getEntry(element)!.uid);
    return describeElementWithRow(element, registry);
  });
}
