// The flat tree: the DOM as it is rendered, through shadow roots and slots.
import { findAreaAtPoint } from "./image-maps.ts";
import type { Point } from "../protocol.ts";
import { unwrapForm, wrapForm } from "./form-clobbering.ts";

const closedRoots = new WeakMap<Element, ShadowRoot>();
let hasClosedRoots = false;

export function registerClosedRoot(root: ShadowRoot): boolean {
  if (closedRoots.has(root.host)) return false;
  closedRoots.set(root.host, root);
  hasClosedRoots = true;
  return true;
}

export function isElement(node: Node): node is Element {
  return node.nodeType === 1;
}

export function isText(node: Node): node is Text {
  return node.nodeType === 3;
}

export function getShadowRoot(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? (hasClosedRoots ? closedRoots.get(element) : undefined);
}

export function forEachChild(element: Element, visit: (child: Node) => void, tag: string = element.localName): void {
  if (tag === "slot") {
    const assigned = (element as HTMLSlotElement).assignedNodes?.() ?? [];
    if (assigned.length > 0) return assigned.forEach((node) => visit(wrapForm(node)));
  }
  for (let child = wrapForm((getShadowRoot(element) ?? element).firstChild); child; child = wrapForm(child.nextSibling))
    visit(child);
}

export function getParentElement(node: Node): Element | undefined {
  const parent = wrapForm(node.parentNode);
  if (!parent) return undefined;
  if (!isElement(parent)) return parent instanceof ShadowRoot ? parent.host : undefined;
  // `assignedSlot` hides the slots of a closed root.
  const closed = hasClosedRoots ? closedRoots.get(parent) : undefined;
  const slot = closed
    ? [...closed.querySelectorAll("slot")].find((candidate) => candidate.assignedNodes().includes(unwrapForm(node)))
    : (node as Element | Text).assignedSlot;
  return slot ?? parent;
}

/** Yields the element, then its flat-tree ancestors. */
export function* getInclusiveAncestors(element: Element): Generator<Element> {
  for (let candidate: Element | undefined = element; candidate; candidate = getParentElement(candidate))
    yield candidate;
}

export function findClosest(element: Element, predicate: (candidate: Element) => boolean): Element | undefined {
  for (const candidate of getInclusiveAncestors(element)) if (predicate(candidate)) return candidate;
  return undefined;
}

export function containsElement(ancestor: Element, element: Element): boolean {
  return findClosest(element, (candidate) => candidate === ancestor) !== undefined;
}

/** Returns `root` and its descendants, or `undefined` if there are more than `maxCount`. */
export function collectSubtree(root: Element, maxCount: number): Element[] | undefined {
  const elements = [root];
  for (const element of elements) {
    for (const parent of [element, getShadowRoot(element)]) {
      for (let child = wrapForm(parent?.firstElementChild); child; child = wrapForm(child.nextElementSibling)) {
        if (elements.push(child) > maxCount) return undefined;
      }
    }
  }
  return elements;
}

export function getReferencedElements(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute(attribute)?.trim().split(/\s+/) ?? [];
  return ids.flatMap((id) => wrapForm(root.getElementById?.(id)) ?? []);
}

export function getActiveElement(): Element | undefined {
  let active = wrapForm(document.activeElement) ?? undefined;
  for (let inner; active && (inner = getShadowRoot(active)?.activeElement);) active = inner;
  return active;
}

export function getElementAtPoint({ x, y }: Point): Element | undefined {
  let hit = wrapForm(document.elementFromPoint(x, y)) ?? undefined;
  for (let root; hit && (root = getShadowRoot(hit));) {
    const inner = wrapForm(root.elementFromPoint(x, y));
    if (inner && inner !== hit && containsElement(hit, inner)) hit = inner;
    else return findTextSlotAtPoint(hit, x, y) ?? hit;
  }
  return (hit?.localName === "img" && findAreaAtPoint(hit as HTMLImageElement, { x, y })) || hit;
}

/** A hit test on a slotted text node returns the host, although the event path includes the slot. */
function findTextSlotAtPoint(host: Element, x: number, y: number): Element | undefined {
  const text = [...host.childNodes].find(
    (node) => isText(node) && getContentRects(node).some((rect) => containsPoint(rect, { x, y })),
  );
  return text && getParentElement(text);
}

export function getContentRects(node: Node): DOMRect[] {
  const range = document.createRange();
  range.selectNodeContents(unwrapForm(node));
  return [...range.getClientRects()];
}

export function containsPoint(rect: DOMRect, { x, y }: Point): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

export function getDocumentElement(): Element {
  return document.documentElement;
}
