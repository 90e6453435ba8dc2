// The results of the previous walk, so that the next one visits only what may have changed.
import type { SnapshotNode } from "./snapshot-node.ts";

/** The inherited state on which the nodes of a subtree depend. */
export interface WalkContext {
  visible: boolean;
  cursor: string;
  /** Set inside a zero-size box with clipped overflow, to the `position` values that escape the clip. */
  clipped: "" | "fixed" | "absolute fixed";
  inTable: boolean;
}

interface CachedSubtree {
  nodes: SnapshotNode[];
  context: WalkContext;
  /** The element had `visibility: visible`. */
  isVisible: boolean;
}

export class WalkCache {
  /** By block element. */
  readonly subtrees = new Map<Element, CachedSubtree>();
  /** Elements with `display: none`, and zero-size boxes that clip their content. */
  readonly hiddenElements = new Map<Element, "display" | "clip">();
  /** Elements that were hidden and then shown, as a menu is on hover, and are likely to be hidden again. */
  readonly revealedElements = new Set<Element>();
  /** The state of each form field, which a script can set without a mutation. */
  readonly fieldStates = new Map<Element, string>();
  /** Elements that were replaced by a gap. The caller has not seen their content. */
  readonly skippedElements = new Set<Element>();

  getNodes(element: Element, context: WalkContext): SnapshotNode[] | undefined {
    const subtree = this.subtrees.get(element);
    if (!subtree) return undefined;
    const { visible, cursor, clipped, inTable } = subtree.context;
    const isSameContext =
      visible === context.visible &&
      cursor === context.cursor &&
      clipped === context.clipped &&
      inTable === context.inTable;
    return isSameContext ? subtree.nodes : undefined;
  }

  invalidate(element: Element): void {
    this.subtrees.delete(element);
    this.hiddenElements.delete(element);
    this.fieldStates.delete(element);
  }

  invalidateAll(): void {
    this.subtrees.clear();
    this.hiddenElements.clear();
    this.fieldStates.clear();
  }
}

export function readFieldState(field: Element): string {
  if (field.localName === "select")
    return Array.from((field as HTMLSelectElement).selectedOptions ?? [], ({ index }) => index).join();
  const { checked, indeterminate, value } = field as HTMLInputElement;
  return `${checked} ${indeterminate} ${value}`;
}
