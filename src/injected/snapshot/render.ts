import { stripIconGlyphs } from "../aria/icon-names.ts";
import { flattenNodes, NO_CHILDREN, type SnapshotNode } from "./snapshot-node.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import type { ElementInfo } from "../protocol.ts";
import { isControlRole, getRole } from "../aria/roles.ts";
import { NO_STATES, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { truncate, quoteString, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { getFrameId } from "../dom/frame-owners.ts";
import { collectSubtree } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "./element-registry.ts";
import { walkDom } from "./dom-walker.ts";

export function createLine({ uid = "", role, name, states }: SnapshotNode, depth: number): SnapshotLine {
  return { depth, uid, role, name: role === "" || stripIconGlyphs(name) ? name : "", states };
}

/** Changed lines never include URLs. */
export function createDiffLine(node: SnapshotNode): SnapshotLine {
  const line = createLine(node, 0);
  if (node.role === "iframe") line.frameId = getFrameId(node.element);
  if (node.states.url === undefined) return line;
  const { url: _url, ...states } = node.states;
  return { ...line, states };
}

export function isSameLine(a: SnapshotLine, b: SnapshotLine): boolean {
  return (
    a.role === b.role &&
    a.name === b.name &&
    (a.states === b.states || JSON.stringify(a.states) === JSON.stringify(b.states))
  );
}

export function groupLinesByElement(nodes: SnapshotNode[]): Map<Element, SnapshotLine[]> {
  const byElement = new Map<Element, SnapshotLine[]>();
  for (const node of nodes) {
    const elementLines = byElement.get(node.element);
    if (elementLines) elementLines.push(createDiffLine(node));
    else byElement.set(node.element, [createDiffLine(node)]);
  }
  return byElement;
}

export function formatLabel({ role, name }: { role: string; name: string }): string {
  return stripIconGlyphs(name) ? `${role} ${quoteString(truncate(name, 80))}` : role;
}

/** Returns the snapshot node of one element, walking at most its small subtree. */
export function createElementNode(element: Element, registry: ElementRegistry): SnapshotNode {
  const role = getRole(element);
  const baseNode = { element, states: NO_STATES, actionable: true, children: NO_CHILDREN, uid: undefined };
  const name = getAccessibleName(element, role);
  if (isControlRole(role) || (role && name)) return { ...baseNode, role, name };
  const descendants = collectSubtree(element, 200) ? flattenNodes(walkDom(element, registry.getWalkOptions())) : [];
  const ownNode = descendants.find((node) => node.element === element && node.actionable);
  if (ownNode) return ownNode;
  const text = normalizeWhitespace(descendants.map((node) => node.name).join(" "));
  return { ...baseNode, role: text ? "text" : role || "group", name: truncate(text, 200) || name };
}

/** Assigns a uid if the element has none. An existing uid keeps the fingerprint that the caller last saw. */
export function registerElement(element: Element, registry: ElementRegistry, note?: string): ElementInfo {
  const node = createElementNode(element, registry);
  if (!registry.getEntry(element)) registry.register([node], false);
  return { uid: registry.getEntry(element)!.uid, role: node.role, label: formatLabel(node), note };
}

export function describeElement(element: Element, registry: ElementRegistry): string {
  const { uid, label } = registerElement(element, registry);
  return `${uid} ${label}`;
}
