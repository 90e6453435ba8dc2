// Hit testing: whether a pointer event at a point reaches an element.
import { flattenNodes } from "../snapshot/snapshot-node.ts";
import { formatLabel, createElementNode, describeElement } from "../snapshot/render.ts";
import { getLabels } from "../aria/accessible-name.ts";
import type { Point } from "../protocol.ts";
import { isControl, getRole } from "../aria/roles.ts";
import { isOverlayOfField, getCustomControl } from "../forms/custom-controls.ts";
import { unwrapForm, getStyle } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import {
  findClosest,
  containsElement,
  forEachChild,
  isElement,
  isText,
  getInclusiveAncestors,
  getContentRects,
  collectSubtree,
} from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { hasArea, isVisuallyHidden, isVisible, getPaintedRects, UNRENDERED_TAGS } from "../dom/visibility.ts";
import { walkDom } from "../snapshot/dom-walker.ts";

const SAMPLE_FRACTIONS = [0.5, 0.3, 0.7, 0.12, 0.88, 0.03, 0.97];
const MAX_RECTS = 6;

export function isHitTarget(target: Element, hit: Element): boolean {
  const customControl = getCustomControl(target);
  if (customControl && containsElement(customControl, hit))
    return !findClosest(
      hit,
      (candidate) => containsElement(customControl, candidate) && getRole(candidate) === "button",
    );
  const owner = findClosest(
    hit,
    (candidate) => candidate === target || isControl(candidate) || candidate.localName === "label",
  );
  if (owner === target) return true;
  if (owner instanceof HTMLLabelElement && (owner.control === target || containsElement(target, owner))) return true;
  // A nested control would receive the click instead, unless it is the target's only content.
  if (owner && containsElement(target, owner))
    return normalizeWhitespace(getFlatTreeText(owner)) === normalizeWhitespace(getFlatTreeText(target));
  if (containsElement(hit, target)) return !isControl(target) && getStyle(target).pointerEvents === "none";
  return isOverlayOfField(hit, target);
}

/** Includes slotted text, and excludes style sheets. */
function getFlatTreeText(element: Element): string {
  let text = "";
  forEachChild(element, (child) => {
    if (isText(child)) text += child.data;
    else if (isElement(child) && !UNRENDERED_TAGS.has(child.localName)) text += getFlatTreeText(child);
  });
  return text;
}

/** Returns the rectangles to hit-test: the element's own, then those of its labels. */
export function getHitRects(element: Element, isTextLine: boolean): DOMRect[] {
  const customControl = getCustomControl(element);
  if (customControl) return getHitRects(customControl, false);
  const elementRects = isVisible(element) ? getPaintedRects(element) : [];
  const textBoxes = isTextLine && elementRects.length > 0 ? getTextRects(element) : [];
  const labels = element.localName === "input" ? getLabels(element).filter(isVisible).flatMap(getPaintedRects) : [];
  const ordered =
    labels.length > 0 && isVisuallyHidden(element) ? [labels, elementRects] : [textBoxes, elementRects, labels];
  return ordered.flatMap((rects) => rects.slice(0, MAX_RECTS));
}

/** The listener may be on a span around the text instead of on its block. */
function getTextRects(element: Element): DOMRect[] {
  const directTextNode = [...element.childNodes].find((node) => isText(node) && node.data.trim() !== "");
  const texts = document.createTreeWalker(unwrapForm(element), NodeFilter.SHOW_TEXT);
  for (let node = directTextNode ?? texts.nextNode(); node; node = texts.nextNode()) {
    const rects = node.textContent?.trim() ? getContentRects(node).filter(hasArea) : [];
    if (rects.length > 0) return rects;
  }
  return [];
}

/** Yields points in the visible part of each rectangle, centers first. */
export function* generateSamplePoints(rects: DOMRect[]): Generator<Point> {
  const boxes = rects
    .map(
      ({ left, top, right, bottom }) =>
        [Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight)] as const,
    )
    .filter(([left, top, right, bottom]) => right >= left && bottom >= top);
  for (let ring = 0; ring < SAMPLE_FRACTIONS.length; ring++) {
    for (const [left, top, right, bottom] of boxes) {
      for (let other = 0; other <= ring; other++) {
        for (const [xIndex, yIndex] of other === ring
          ? [[ring, ring]]
          : [
              [ring, other],
              [other, ring],
            ]) {
          // Whole pixels, because Firefox rounds what it is sent.
          const x = Math.floor(left + (right - left) * SAMPLE_FRACTIONS[xIndex!]!);
          yield { x, y: Math.floor(top + (bottom - top) * SAMPLE_FRACTIONS[yIndex!]!) };
        }
      }
    }
  }
}

/** Describes the element that obscures `target`, and the buttons that may dismiss it. */
export function describeObscuringElement(target: Element, hit: Element, registry: ElementRegistry): string {
  if (containsElement(hit, target)) {
    const reason = findClosest(target, (candidate) => candidate.hasAttribute("inert"))
      ? "is inert"
      : getStyle(target).pointerEvents === "none"
        ? "takes no pointer input (pointer-events: none)"
        : "is clipped, or takes no pointer input";
    return `${reason}. Take a snapshot to see what must happen first.`;
  }
  if (containsElement(target, hit))
    return `is filled by its own controls, such as ${describeElement(findClosest(hit, isControl) ?? hit, registry)}. Use one of those.`;
  const layers = [...getInclusiveAncestors(hit)].filter((candidate) => !containsElement(candidate, target));
  const isPositioned = (candidate: Element): boolean => /fixed|sticky|absolute/.test(getStyle(candidate).position);
  const layer = layers.find((candidate) => /dialog/.test(getRole(candidate))) ?? layers.findLast(isPositioned);
  // It may be part of the same widget, whose buttons would change the widget and dismiss nothing.
  if (!layer)
    return `is under ${describeElement(findClosest(hit, isControl) ?? hit, registry)}. Use that, or take a snapshot.`;
  let overlay = layer;
  // An empty backdrop belongs to the open dialog.
  if (!overlay.textContent.trim()) {
    overlay = [...document.querySelectorAll("dialog,[role=dialog],[role=alertdialog]")].findLast(isVisible) ?? overlay;
  }
  const nodes = collectSubtree(overlay, 1000) ? flattenNodes(walkDom(overlay, registry.getWalkOptions())) : [];
  const buttons = nodes.filter((node) => node.role === "button" || node.role === "icon").slice(0, 4);
  const node = createElementNode(overlay, registry);
  const name = node.name ? formatLabel(node) : `an unnamed ${getRole(overlay) || `<${overlay.localName}> overlay`}`;
  const buttonList = buttons.map((button) => describeElement(button.element, registry)).join(", ");
  return `is under ${name}. ${buttonList ? `Close it first (${buttonList}).` : "Wait for it to go, or close it (Escape often does)."}`;
}
