import { getFrameOwner, getFrameId, getFrameMatrix, isFrame, transformPoint } from "../dom/frame-owners.ts";
import { interceptPointerEvents } from "./input-interceptor.ts";
import { describeObscuringElement, generateSamplePoints, isHitTarget, getHitRects } from "./hit-target.ts";
import { getRenderedElement } from "../dom/image-maps.ts";
import { registerElement } from "../snapshot/render.ts";
import { resolveLocator, type LocatedElement } from "../selectors/resolve-locator.ts";
import { getLabels } from "../aria/accessible-name.ts";
import type { InjectedApi, ClickPoints, ClickPointsRequest, Alignment, Point } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";
import { waitForStablePosition } from "./element-stability.ts";
import { isControl, isDisabled } from "../aria/roles.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import { waitForNextFrame } from "../dom/scheduling.ts";
import { findClosest, containsElement, getElementAtPoint } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { intersectsViewport, isVisible } from "../dom/visibility.ts";

/** Several candidates are needed, because some may be obscured in a parent frame. */
const MAX_POINTS_IN_CHILD_FRAME = 30;

export function assertEnabled({ element, info }: LocatedElement): void {
  if (isDisabled(element))
    throw new InjectedScriptError("disabled", `${info.label} is disabled. Something else on the page must come first.`);
}

function getHitRectsOrThrow({ element, info }: LocatedElement): DOMRect[] {
  if (element.parentElement?.closest("canvas")?.checkVisibility()) {
    const hint = "Use take_screenshot, and click at x and y.";
    throw new InjectedScriptError(
      "unsupported",
      `${info.label} only describes what a canvas draws, and has no bounding box. ${hint}`,
    );
  }
  const rects = getHitRects(element, info.role === "text");
  if (rects.length > 0) return rects;
  const hint = element.localName === "option" ? "Use select_option on its list." : "Open or hover what holds it first.";
  throw new InjectedScriptError("not_visible", `${info.label} is not visible. ${hint}`);
}

export function scrollIntoView(target: Element, align: Alignment): void {
  const element = getRenderedElement(target);
  const [block, inline = block] = align.split(" ") as ScrollLogicalPosition[];
  const isHidden = !isVisible(element) || element.getBoundingClientRect().right <= 1;
  const visibleElement = (isHidden && getLabels(element).find(isVisible)) || element;
  const elementWithBox =
    getStyle(visibleElement).display === "contents"
      ? (visibleElement.firstElementChild ?? visibleElement.parentElement!)
      : visibleElement;
  elementWithBox.scrollIntoView({ block, inline, behavior: "instant" });
}

/**
 * Scrolls an element into view, waits for a stable position and returns points that hit it. `resolve` runs again after
 * each wait.
 */
export async function scrollAndHitTest<Target extends LocatedElement>(
  resolve: () => Target,
  align: Alignment | undefined,
  registry: ElementRegistry,
  acceptsNestedControls: boolean = false,
): Promise<{ target: Target; points: Point[]; scrolled: boolean }> {
  let target = resolve();
  const scrolled = align !== undefined || !getHitRectsOrThrow(target).some(intersectsViewport);
  if (scrolled) {
    scrollIntoView(target.element, align ?? "center");
    await waitForNextFrame();
    target = resolve();
  } else if (await waitForStablePosition(target.element)) target = resolve();

  const maxPointCount = window === window.top ? 1 : MAX_POINTS_IN_CHILD_FRAME;
  const points: Point[] = [];
  let obscuringElement: Element | undefined;
  for (const point of generateSamplePoints(getHitRectsOrThrow(target))) {
    const hit = getElementAtPoint(point);
    if (!hit || !(isHitTarget(target.element, hit) || (acceptsNestedControls && containsElement(target.element, hit))))
      obscuringElement ??= hit;
    else if (points.push(point) === maxPointCount) break;
  }
  if (points.length > 0) return { target, points, scrolled };
  const { label } = target.info;
  if (obscuringElement)
    throw new InjectedScriptError(
      "covered",
      `${label} ${describeObscuringElement(target.element, obscuringElement, registry)}`,
    );
  throw new InjectedScriptError(
    "not_visible",
    `${label} lies outside the viewport and cannot be scrolled into it. Open what holds it first.`,
  );
}

export async function computeClickPoints(
  { locator, purpose, align }: ClickPointsRequest,
  registry: ElementRegistry,
): Promise<ClickPoints> {
  const resolveTarget = (): LocatedElement => {
    const target = resolveLocator(locator, registry);
    if (purpose === "press") assertEnabled(target);
    return target;
  };
  const { target, points, scrolled } = await scrollAndHitTest(resolveTarget, align, registry, purpose === "point");
  registry.addRecentTarget(target.element);
  if (purpose === "press") interceptPointerEvents(target.element, registry);
  return { ...target.info, points, scrolled };
}

export function isInViewport(element: Element): boolean {
  return [...generateSamplePoints(getHitRects(element, false))].some((point) => {
    const hit = getElementAtPoint(point);
    return hit !== undefined && containsElement(element, hit);
  });
}

export async function toParentFramePoints(
  {
    frameId,
    points,
    hitTest: shouldHitTest,
    intercept: shouldIntercept,
  }: Parameters<InjectedApi["toParentFramePoints"]>[0],
  registry: ElementRegistry,
): Promise<Point[]> {
  const frame = getFrameOwner(frameId);
  if (!frame || !isVisible(frame))
    throw new InjectedScriptError("not_visible", "The frame that holds the element is not visible.");
  if (shouldHitTest) await waitForStablePosition(frame);
  const matrix = getFrameMatrix(frame);
  const mappedPoints = points.map((point) => transformPoint(matrix, point));
  if (!shouldHitTest) return mappedPoints;
  const unobscuredPoints = mappedPoints.filter((point) => getElementAtPoint(point) === frame);
  if (unobscuredPoints.length === 0) {
    const obscuringElement = getElementAtPoint(mappedPoints[0]!);
    throw new InjectedScriptError(
      "covered",
      `The element's frame ${obscuringElement ? describeObscuringElement(frame, obscuringElement, registry) : "is off screen."}`,
    );
  }
  if (shouldIntercept) interceptPointerEvents(frame, registry);
  return unobscuredPoints;
}

export function describePoint(point: Point, registry: ElementRegistry): ReturnType<InjectedApi["describePoint"]> {
  const hit = getElementAtPoint(point);
  if (!hit) {
    const size = `${innerWidth}×${innerHeight}`;
    throw new InjectedScriptError(
      "invalid_input",
      `(${point.x}, ${point.y}) is outside the ${size} viewport. Scroll first, or use a uid.`,
    );
  }
  if (isFrame(hit)) return { frameId: getFrameId(hit), point: transformPoint(getFrameMatrix(hit).inverse(), point) };
  const element = findClosest(hit, isControl) ?? hit;
  registry.addRecentTarget(element);
  return registerElement(element, registry);
}
