import { NO_STATES, type States } from "../../isomorphic/snapshot-format.ts";

/** One line of a snapshot. A text run has no role, and its element is the enclosing block. */
export interface SnapshotNode {
  element: Element;
  role: string;
  name: string;
  states: Readonly<States>;
  /** The node gets a uid. */
  actionable: boolean;
  children: SnapshotNode[];
  /** Set when the node is registered, and empty if it is not actionable. A registered node is immutable. */
  uid: string | undefined;
}

export const NO_CHILDREN: SnapshotNode[] = [];

export function createTextNode(element: Element, name: string): SnapshotNode {
  return { element, role: "", name, states: NO_STATES, actionable: false, children: NO_CHILDREN, uid: undefined };
}

export function isPlainText(node: SnapshotNode): boolean {
  return node.role === "" || (node.role === "text" && node.states === NO_STATES);
}

export function flattenNodes(nodes: SnapshotNode[], result: SnapshotNode[] = []): SnapshotNode[] {
  for (const node of nodes) {
    result.push(node);
    flattenNodes(node.children, result);
  }
  return result;
}
