// The owner elements of child frames, and their coordinate transforms.
import type { Point } from "../protocol.ts";
import { getStyle } from "./form-clobbering.ts";
import { getInclusiveAncestors } from "./flat-tree.ts";

const idByElement = new WeakMap<Element, string>();
const elementById = new Map<string, WeakRef<Element>>();

export function registerFrameOwners(frameIds: string[], elements: Element[]): void {
  for (const [id, reference] of elementById) if (!reference.deref()) elementById.delete(id);
  elements.forEach((element, index) => {
    idByElement.set(element, frameIds[index]!);
    elementById.set(frameIds[index]!, new WeakRef(element));
  });
}

export function getFrameId(element: Element): string | undefined {
  return idByElement.get(element);
}

export function getFrameOwner(frameId: string): Element | undefined {
  return elementById.get(frameId)?.deref();
}

export function isFrame(element: Element): boolean {
  const tag = element.localName;
  // An object or embed element is a frame owner only while it contains a document.
  return tag === "iframe" || tag === "frame" || ((tag === "object" || tag === "embed") && idByElement.has(element));
}

/**
 * Returns the transform from the child frame's viewport to this one. No portable API returns a box's quad, so rotation
 * and scale come from the ancestors' styles, and the translation from the bounding box.
 */
export function getFrameMatrix(frame: Element): DOMMatrix {
  let linearTransform = new DOMMatrix();
  for (const ancestor of getInclusiveAncestors(frame))
    linearTransform = getLinearTransform(getStyle(ancestor)).multiply(linearTransform);
  const { offsetWidth: width, offsetHeight: height } = frame as HTMLElement;
  const corners = [
    [0, 0],
    [width, 0],
    [0, height],
    [width, height],
  ].map(([x, y]) => linearTransform.transformPoint({ x, y }));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const boundingBox = frame.getBoundingClientRect();
  const style = getStyle(frame);
  return new DOMMatrix()
    .translate(boundingBox.left, boundingBox.top)
    .scale(boundingBox.width / (Math.max(...xs) - left || 1), boundingBox.height / (Math.max(...ys) - top || 1))
    .translate(-left, -top)
    .multiply(linearTransform)
    .translate(frame.clientLeft + parseFloat(style.paddingLeft), frame.clientTop + parseFloat(style.paddingTop));
}

function getLinearTransform({ transform, rotate, scale }: CSSStyleDeclaration): DOMMatrix {
  const [scaleX = 1, scaleY = scaleX] = scale === "none" ? [] : scale.split(" ").map(parseFloat);
  const { a, b, c, d } = new DOMMatrix(transform === "none" ? undefined : transform);
  return new DOMMatrix()
    .rotate(parseFloat(rotate) || 0)
    .scale(scaleX, scaleY)
    .multiply(new DOMMatrix([a, b, c, d, 0, 0]));
}

export function transformPoint(matrix: DOMMatrix, point: Point): Point {
  const { x, y } = matrix.transformPoint(point);
  return { x, y };
}
