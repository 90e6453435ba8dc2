import { getElementRect, getRenderedElement } from "./image-maps.ts";
import { getStyle } from "./form-clobbering.ts";
import { forEachChild, isElement, isText, getContentRects } from "./flat-tree.ts";

export function hasArea(rect: DOMRect): boolean {
  return rect.width > 0 && rect.height > 0;
}

/** At most 4 px wide or high: the element exists only for keyboard and screen reader users. */
export function isVisuallyHidden(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width <= 4 || height <= 4;
}

/** Returns the element's client rects or, if it has no box, those of its content. */
export function getPaintedRects(element: Element): DOMRect[] {
  if (element.localName === "area") return [getElementRect(element)].filter(hasArea);
  const ownRects = [...element.getClientRects()].filter(hasArea);
  if (ownRects.length > 0) return ownRects;
  const style = getStyle(element);
  if (style.display === "none" || style.overflowY !== "visible") return [];
  const childRects: DOMRect[] = [];
  forEachChild(element, (child) => {
    if (childRects.length > 8) return;
    if (isElement(child)) childRects.push(...getPaintedRects(child));
    else if (isText(child)) childRects.push(...getContentRects(child).filter(hasArea));
  });
  // A straight SVG line has no height or no width, yet its stroke can be hit.
  const isLine = element instanceof SVGGeometryElement && style.stroke !== "none";
  return isLine ? [...element.getClientRects()] : childRects;
}

/** Checks only the element's own `display`, not that of its ancestors. */
export function isDisplayed(element: Element): boolean {
  return getStyle(element).display !== "none";
}

/** `opacity: 0` counts as visible: such an element receives clicks, and often appears on hover. */
export function isVisible(element: Element): boolean {
  const rendered = getRenderedElement(element);
  const style = getStyle(rendered);
  if (style.visibility !== "visible") return false;
  return (style.display === "contents" || rendered.checkVisibility()) && getPaintedRects(element).length > 0;
}

export function intersectsViewport(rect: DOMRect): boolean {
  return rect.bottom > 0 && rect.right > 0 && rect.top < innerHeight && rect.left < innerWidth;
}

export function isBlock(display: string): boolean {
  return display !== "inline" && display !== "contents" && !display.startsWith("ruby");
}

/** Tags that are never rendered at their position, regardless of style. */
export const UNRENDERED_TAGS: ReadonlySet<string> = new Set(
  "area script style noscript template head title desc defs metadata symbol datalist clipPath mask".split(" "),
);

export function isInClosedDetails(child: Node, details: HTMLDetailsElement): boolean {
  return !details.open && !(isElement(child) && child.localName === "summary");
}
