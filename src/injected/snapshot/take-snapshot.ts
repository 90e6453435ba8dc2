import { getChangeTracker } from "./diff.ts";
import { getFrameId } from "../dom/frame-owners.ts";
import { getPdfNotice, PDF_NOTICE } from "../content/pdf-notice.ts";
import { getElementRect } from "../dom/image-maps.ts";
import { flattenNodes, type SnapshotNode } from "./snapshot-node.ts";
import { packLines } from "../../isomorphic/packed-lines.ts";
import { createNoticeLine, formatLine, REPEATABLE_ROLES, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { createLine } from "./render.ts";
import { createCullingPredicate } from "./viewport-culling.ts";
import type { Box } from "../protocol.ts";
import type { FrameSnapshot, SnapshotRequest } from "../../isomorphic/snapshot-messages.ts";
import { isControlRole } from "../aria/roles.ts";
import { containsElement, getElementAtPoint, getDocumentElement } from "../dom/flat-tree.ts";
import { ElementRegistry } from "./element-registry.ts";
import { hasArea, intersectsViewport } from "../dom/visibility.ts";
import { walkDom } from "./dom-walker.ts";
import { WalkCache } from "./walk-cache.ts";

/** A viewport rarely contains fewer tokens, so `maxTokens / MIN_TOKENS_PER_VIEWPORT` viewports fill the response. */
const MIN_TOKENS_PER_VIEWPORT = 500;
const WARM_UP_ELEMENT_COUNT = 400;

export function takeSnapshot(
  registry: ElementRegistry,
  scope: Element | undefined,
  request: SnapshotRequest,
): FrameSnapshot {
  const identity = { url: location.href, title: document.title };
  if (getPdfNotice())
    return { ...identity, lines: packLines([createNoticeLine(PDF_NOTICE)], ""), changedUids: [], frames: [] };
  const { includeUrls, maxTokens } = request;
  const shouldSkip =
    maxTokens && request.allowsCulling ? createCullingPredicate(1 + maxTokens / MIN_TOKENS_PER_VIEWPORT) : undefined;
  const root = scope ?? getDocumentElement();
  const cache = scope ? undefined : new WalkCache();
  const tree = root ? walkDom(root, { ...registry.getWalkOptions(includeUrls), shouldSkip, cache }) : [];
  const nodes = flattenNodes(tree);
  const changedUids = registry.register(nodes, !scope && !shouldSkip);
  const lines: SnapshotLine[] = [];
  const frames: FrameSnapshot["frames"] = [];
  const addLines = (siblings: SnapshotNode[], depth: number): void => {
    for (const node of siblings) {
      if (node.role === "iframe") {
        const isNamedBySource = node.name === (node.element as HTMLIFrameElement).src;
        frames.push({ line: lines.length, id: getFrameId(node.element), isNamedBySource });
      }
      lines.push(createLine(node, depth));
      if (node.children.length > 0) addLines(node.children, depth + 1);
    }
  };
  addLines(tree, 0);
  if (cache) getChangeTracker(registry).recordSnapshot(tree, cache);
  else getChangeTracker(registry).recordScopedSnapshot(nodes);

  const needsViewportLines =
    maxTokens !== undefined && (frames.length > 0 || shouldSkip !== undefined || mayExceedTokens(lines, maxTokens));
  const viewportLines = needsViewportLines ? getViewportLineIndexes(nodes) : undefined;
  const reservedUids = request.reservesLandmarkUids ? reserveLandmarkUids(nodes, registry) : undefined;
  return { ...identity, lines: packLines(lines, registry.prefix), changedUids, frames, reservedUids, viewportLines };
}

function reserveLandmarkUids(nodes: SnapshotNode[], registry: ElementRegistry): FrameSnapshot["reservedUids"] {
  return nodes.flatMap((node, line) => {
    if (node.actionable || !REPEATABLE_ROLES.has(node.role)) return [];
    if (!registry.getEntry(node.element)) registry.register([{ ...node, actionable: true }], false);
    return { line, uid: registry.getEntry(node.element)!.uid };
  });
}

/** A token has at least one character. */
function mayExceedTokens(lines: SnapshotLine[], maxTokens: number): boolean {
  let length = 0;
  return lines.some((line) => (length += formatLine(line).length + 1) > maxTokens);
}

export function warmUp(): void {
  const registry = new ElementRegistry("");
  let walkedCount = 0;
  const shouldSkip = (): boolean => ++walkedCount > WARM_UP_ELEMENT_COUNT;
  const nodes = flattenNodes(
    walkDom(getDocumentElement(), { includeUrls: false, enteredValues: registry.enteredValues, shouldSkip }),
  );
  registry.register(nodes, true);
  packLines(
    nodes.map((node) => createLine(node, 0)),
    registry.prefix,
  );
}

function getViewportLineIndexes(nodes: SnapshotNode[]): number[] {
  const indexes: number[] = [];
  const height = innerHeight;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!;
    const rect = node.element.getBoundingClientRect();
    const isInViewport = rect.bottom > 0 && rect.top < height && intersectsViewport(rect);
    // A text run has only its block's box, which is too imprecise if the block is much taller than the viewport.
    if (isInViewport && (node.role === "" || node.role === "text" ? rect.height <= height * 2 : true))
      indexes.push(index);
    else if (!isInViewport && node.role === "row") index += flattenNodes(node.children).length;
  }
  return indexes;
}

/** Returns the boxes of the visible controls, for screenshot annotations. */
export function getControlBoxes(registry: ElementRegistry): { uid: string; box: Box }[] {
  const nodes = flattenNodes(walkDom(getDocumentElement(), registry.getWalkOptions()));
  registry.register(nodes, true);
  return nodes.flatMap(({ element, role, states }) => {
    if (!isControlRole(role) && role !== "icon" && !states.clickable) return [];
    const rect = getElementRect(element);
    const { x, y, width, height } = rect;
    const hitElement = getElementAtPoint({ x: x + width / 2, y: y + height / 2 });
    const isObscured =
      hitElement !== undefined && !containsElement(element, hitElement) && !containsElement(hitElement, element);
    const isClipped = window !== window.top && hitElement === undefined;
    return hasArea(rect) && !isObscured && !isClipped
      ? [{ uid: registry.getEntry(element)!.uid, box: { x, y, width, height } }]
      : [];
  });
}
