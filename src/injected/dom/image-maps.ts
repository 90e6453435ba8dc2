// An image map's areas have no boxes: they are shapes on the image that uses the map.
import type { Point } from "../protocol.ts";
import { wrapForm } from "./form-clobbering.ts";

export function getMapAreas(image: HTMLImageElement): Element[] {
  const name = image.useMap.slice(1);
  if (name === "") return [];
  const maps = [...(image.getRootNode() as ParentNode).querySelectorAll("map")];
  const map = maps.find((candidate) => candidate.name === name || candidate.id === name);
  return Array.from(map?.querySelectorAll("area[href]") ?? [], wrapForm);
}

/** Returns the image for an `<area>`, and otherwise the element itself. */
export function getRenderedElement(element: Element): Element {
  if (element.localName !== "area") return element;
  const images = [...(element.getRootNode() as ParentNode).querySelectorAll<HTMLImageElement>("img[usemap]")];
  return images.find((image) => image.checkVisibility() && getMapAreas(image).includes(element)) ?? element;
}

/** Returns the polygon's vertices, or the corners of a circle's bounding box, in viewport coordinates. */
function getAreaCorners({ shape, coords }: HTMLAreaElement, image: Element): Point[] {
  const { left, top, width, height } = image.getBoundingClientRect();
  const coordinates = /^default$/i.test(shape) ? [0, 0, width, height] : (coords.match(/-?[\d.]+/g)?.map(Number) ?? []);
  const [x = 0, y = 0, radius = 0] = coordinates;
  const numbers = /^circ/i.test(shape) ? [x - radius, y - radius, x + radius, y + radius] : coordinates;
  return Array.from({ length: Math.floor(numbers.length / 2) }, (_, index) => ({
    x: left + image.clientLeft + numbers[index * 2]!,
    y: top + image.clientTop + numbers[index * 2 + 1]!,
  }));
}

function getBoundingRect(corners: Point[]): DOMRect {
  if (corners.length === 0) return new DOMRect();
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
}

export function getElementRect(element: Element): DOMRect {
  const rendered = getRenderedElement(element);
  return rendered === element
    ? element.getBoundingClientRect()
    : getBoundingRect(getAreaCorners(element as HTMLAreaElement, rendered));
}

let canvasContext: OffscreenCanvasRenderingContext2D | undefined;

/** Firefox's `elementFromPoint` returns the image, although the event target is the area. */
export function findAreaAtPoint(image: HTMLImageElement, { x, y }: Point): Element | undefined {
  for (const area of getMapAreas(image) as HTMLAreaElement[]) {
    const corners = getAreaCorners(area, image);
    const { left, top, width, height } = getBoundingRect(corners);
    const outline = new Path2D();
    if (/^poly/i.test(area.shape)) for (const corner of corners) outline.lineTo(corner.x, corner.y);
    else if (/^circ/i.test(area.shape)) outline.arc(left + width / 2, top + height / 2, width / 2, 0, 2 * Math.PI);
    else outline.rect(left, top, width, height);
    outline.closePath();
    canvasContext ??= Object.assign(new OffscreenCanvas(1, 1).getContext("2d")!, { lineWidth: 2 });
    // On an edge, the browser may round the other way.
    if (canvasContext.isPointInStroke(outline, x, y)) return undefined;
    if (canvasContext.isPointInPath(outline, x, y, "evenodd")) return area;
  }
  return undefined;
}
