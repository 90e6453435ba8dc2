// Removes from a walk cache every subtree whose snapshot lines may have changed.
import {
  forEachChild,
  getInclusiveAncestors,
  getParentElement,
  getReferencedElements,
  getShadowRoot,
  isElement,
} from "../dom/flat-tree.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import type { MutationLog } from "./mutation-log.ts";
import { MIN_ELEMENTS_FOR_CULLING } from "./viewport-culling.ts";
import { readFieldState, type WalkCache } from "./walk-cache.ts";

/** The size of the region around a change that sibling selectors and row contexts usually reach. */
export const NEARBY_ELEMENT_COUNT = 60;
const MAX_NEARBY_DEPTH = 8;
const MAX_VISIBILITY_CHECKS = 2000;

/** Returns the element whose content a mutation of `node` changes. */
export function getMutatedElement(node: Node): Element | undefined {
  return node instanceof ShadowRoot ? node.host : isElement(node) ? node : getParentElement(node);
}

export function getControlledElements(element: Element): Element[] {
  return [...getReferencedElements(element, "aria-controls"), ...getReferencedElements(element, "popovertarget")];
}

export class Invalidator {
  /** A subtree that may have changed was too large to walk again. */
  isIncomplete = false;
  private readonly cache: WalkCache;
  /** Elements that were invalidated with all their descendants. */
  private readonly covered = new Set<Element>();
  /** Elements that were invalidated with all their ancestors. */
  private readonly ancestors = new Set<Element>();
  private readonly largerThanNearby = new Set<Element>();
  private remainingElementCount = MIN_ELEMENTS_FOR_CULLING;

  constructor(cache: WalkCache) {
    this.cache = cache;
  }

  invalidateMutations(log: MutationLog): void {
    for (const node of log.removed) if (isElement(node)) this.evictSubtree(node);
    for (const node of log.added) if (isElement(node) && node.isConnected) this.evictSubtree(node);
    for (const node of log.modified) {
      const element = getMutatedElement(node);
      if (!element?.isConnected || element.closest("head")) continue;
      this.invalidateNearby(element);
      // A host's children are rendered in the slots of its shadow tree.
      if ((log.restyled.has(node) || getShadowRoot(element)) && !this.invalidateSubtree(element))
        this.isIncomplete = true;
    }
    this.invalidateDependents();
  }

  /** Finds what changes without a mutation: the states of fields, and visibility that depends on CSS alone. */
  invalidateUnobservedChanges(log: MutationLog): void {
    const { fieldStates, hiddenElements, revealedElements, subtrees } = this.cache;
    const changed: Element[] = [];
    for (const [field, state] of fieldStates) {
      // A hidden checkbox is listed at its label.
      if (readFieldState(field) !== state) changed.push(field, ...((field as HTMLInputElement).labels ?? []));
    }
    const mayRestylePage =
      log.modified.size > 0 || changed.some((field) => field.matches("select,[type=checkbox],[type=radio]"));
    if (hiddenElements.size <= MAX_VISIBILITY_CHECKS) {
      for (const [element, cause] of hiddenElements) {
        if (cause === "display" ? !element.checkVisibility() : element.clientHeight === 0 || element.clientWidth === 0)
          continue;
        changed.push(element);
        if (revealedElements.size < MAX_VISIBILITY_CHECKS) revealedElements.add(element);
      }
    }
    // Checking every block takes milliseconds, which an action on a static page should not pay.
    const candidates =
      mayRestylePage && subtrees.size <= MAX_VISIBILITY_CHECKS
        ? subtrees.keys()
        : [...revealedElements, ...Array.from(document.querySelectorAll("[popover]"), wrapForm)];
    for (const element of candidates) {
      const subtree = subtrees.get(element);
      if (subtree && element.checkVisibility({ visibilityProperty: true }) !== subtree.isVisible) changed.push(element);
    }
    for (const element of revealedElements) if (!element.isConnected) revealedElements.delete(element);
    for (const element of changed) {
      if (!element.isConnected) this.cache.invalidate(element);
      else if (!this.invalidateSubtree(element)) this.isIncomplete = true;
    }
  }

  /** Invalidates `element` and the largest small subtree around it. */
  invalidateNearby(element: Element): void {
    this.invalidateAncestors(element);
    if (this.covered.has(element)) return;
    let region: Element[] = [];
    let depth = 0;
    for (const ancestor of getInclusiveAncestors(element)) {
      if (++depth > MAX_NEARBY_DEPTH || this.largerThanNearby.has(ancestor)) break;
      const elements = this.collectWalkedElements(ancestor, NEARBY_ELEMENT_COUNT);
      if (elements) region = elements;
      else {
        this.largerThanNearby.add(ancestor);
        break;
      }
    }
    this.cover(region);
  }

  /** Returns false if the subtree exceeds the remaining budget, in which case its descendants stay cached. */
  invalidateSubtree(root: Element): boolean {
    this.invalidateAncestors(root);
    if (this.covered.has(root)) return true;
    const elements = this.collectWalkedElements(root, this.remainingElementCount);
    if (!elements) {
      // A failed attempt uses budget too, which bounds the work for many large subtrees.
      this.remainingElementCount = Math.floor(this.remainingElementCount / 2);
      return false;
    }
    this.remainingElementCount -= this.cover(elements);
    return true;
  }

  private invalidateAncestors(element: Element): void {
    for (const ancestor of getInclusiveAncestors(element)) {
      if (this.ancestors.has(ancestor)) return;
      this.ancestors.add(ancestor);
      this.cache.invalidate(ancestor);
    }
  }

  /** Invalidates the elements whose name or column depends on an invalidated element elsewhere. */
  private invalidateDependents(): void {
    const ids = new Set<string>();
    const dependents: Element[] = [];
    for (const element of [...this.ancestors, ...this.covered]) {
      if (element.id) ids.add(element.id);
      const tag = element.localName;
      const control = tag === "label" && document.getElementById((element as HTMLLabelElement).htmlFor);
      if (control) dependents.push(wrapForm(control));
      if (tag === "table" && element.querySelector("[rowspan]:not([rowspan='1'])")) dependents.push(element);
    }
    if (ids.size > 0) {
      for (const element of Array.from(document.querySelectorAll("[aria-labelledby]"), wrapForm))
        if (
          element
            .getAttribute("aria-labelledby")
            ?.split(/\s+/)
            .some((id) => ids.has(id))
        )
          this.invalidateAncestors(element);
    }
    for (const element of dependents) if (!this.invalidateSubtree(element)) this.isIncomplete = true;
  }

  /** For a subtree that was added, moved or removed. Its size is bounded by the work that the page did. */
  private evictSubtree(root: Element): void {
    if (!this.covered.has(root)) this.cover(this.collectWalkedElements(root, Infinity) ?? []);
    if (!root.isConnected) this.cache.skippedElements.delete(root);
  }

  /** Returns the number of elements that were not covered before. */
  private cover(elements: Element[]): number {
    const previousSize = this.covered.size;
    for (const element of elements) {
      this.covered.add(element);
      this.cache.invalidate(element);
    }
    return this.covered.size - previousSize;
  }

  /** Returns the flat subtree without the content of gaps, or `undefined` if it has more than `maxCount` elements. */
  private collectWalkedElements(root: Element, maxCount: number): Element[] | undefined {
    const elements = [root];
    for (const element of elements) {
      if (this.cache.skippedElements.has(element)) continue;
      if (element.localName === "slot")
        forEachChild(element, (child) => void (isElement(child) && elements.push(child)));
      else {
        const parent = getShadowRoot(element) ?? element;
        for (let child = wrapForm(parent.firstElementChild); child; child = wrapForm(child.nextElementSibling))
          if (elements.push(child) > maxCount) return undefined;
      }
    }
    return elements.length > Math.max(maxCount, 1) ? undefined : elements;
  }
}
