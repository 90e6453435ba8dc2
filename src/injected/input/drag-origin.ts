// Records the DOM position of a dragged item, to detect a reverted drop.
import { hasWords } from "../../isomorphic/strings.ts";
import { findClosest, getInclusiveAncestors } from "../dom/flat-tree.ts";

const MAX_DEPTH = 5;

/** Identifies the item by its text, because a framework may re-create its element on each move. */
export interface DragOrigin {
  text: string;
  path: { parent: Element; index: number }[];
}

export function getDragOrigin(pressed: Element): DragOrigin | undefined {
  const item = findClosest(pressed, (ancestor) => hasWords(ancestor.textContent));
  if (!item) return undefined;
  const path = [...getInclusiveAncestors(item)].slice(0, MAX_DEPTH).flatMap((element) => {
    const parent = element.parentElement;
    // Indexes in the body shift when the page inserts a toast or an overlay.
    if (!parent || (element !== item && parent.matches("body,html"))) return [];
    return { parent, index: [...parent.children].indexOf(element) };
  });
  return { text: item.textContent, path };
}

export function isAtOrigin({ text, path }: DragOrigin): boolean {
  const steps = path.filter(({ parent }) => parent.isConnected);
  return steps.length > 0 && steps.every(({ parent, index }) => parent.children[index]?.textContent.includes(text));
}
