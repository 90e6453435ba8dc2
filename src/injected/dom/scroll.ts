import { scrollIntoView } from "../input/actionability.ts";
import { registerElement } from "../snapshot/render.ts";
import type { InjectedApi, Point } from "../protocol.ts";
import { getStyle } from "./form-clobbering.ts";
import { waitForNextFrame } from "./scheduling.ts";
import { findClosest, getElementAtPoint, getDocumentElement } from "./flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

function canScroll(element: Element, delta: Point, overflowPattern: RegExp): boolean {
  if (element === getDocumentElement() || element === document.scrollingElement) return false;
  const style = getStyle(element);
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  if (element === document.body && getStyle(getDocumentElement()).overflowY === "visible") return false;
  return (
    (delta.y !== 0 && overflowPattern.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1) ||
    (delta.x !== 0 && overflowPattern.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1)
  );
}

function mayHandleWheel(element: Element): boolean {
  return (
    element.localName === "canvas" ||
    (element !== getDocumentElement() && element !== document.body && /hidden|clip/.test(getStyle(element).overflowY))
  );
}

function findScroller(element: Element | undefined, delta: Point): Element {
  const page = document.scrollingElement ?? getDocumentElement();
  const isPageScrollable = delta.y === 0 ? page.scrollWidth > page.clientWidth : page.scrollHeight > page.clientHeight;
  // An application often has a fixed page and scrolls its main container.
  const start =
    element ?? (isPageScrollable ? undefined : getElementAtPoint({ x: innerWidth / 2, y: innerHeight / 2 }));
  if (!start) return page;
  const native = findClosest(start, (candidate) => canScroll(candidate, delta, /auto|scroll/));
  // Lists with custom scrollbars use `overflow: hidden`.
  const isList = (candidate: Element): boolean =>
    canScroll(candidate, delta, /hidden/) &&
    candidate.scrollHeight > candidate.clientHeight * 1.2 &&
    candidate.clientHeight > 40;
  return findClosest(start, (candidate) => candidate === native || isList(candidate)) ?? page;
}

/** Returns how much taller the viewport must be to show all of the container that scrolls instead of the page. */
export function getScrollContainerOverflow(): number {
  const container = findScroller(undefined, { x: 0, y: 1 });
  return container === (document.scrollingElement ?? getDocumentElement())
    ? 0
    : container.scrollHeight - container.clientHeight;
}

export async function scrollElement(
  element: Element | undefined,
  delta: Point | undefined,
  mayReveal: boolean,
  registry: ElementRegistry,
): Promise<ReturnType<InjectedApi["scroll"]>> {
  const scroller = findScroller(element, delta ?? { x: 0, y: 1 });
  const before = [scroller.scrollLeft, scroller.scrollTop];
  const isPage = scroller === (document.scrollingElement ?? getDocumentElement());
  const ownsWheel =
    isPage && element !== undefined && delta !== undefined && findClosest(element, mayHandleWheel) !== undefined;
  if (element && mayReveal && scroller !== element) scrollIntoView(element, "center");
  else if (!ownsWheel)
    scroller.scrollBy({
      left: delta?.x ?? 0,
      top: delta?.y ?? Math.round(scroller.clientHeight * 0.85),
      behavior: "instant",
    });
  const hasMoved = (): boolean => scroller.scrollLeft !== before[0] || scroller.scrollTop !== before[1];
  const movedAtFirst = hasMoved();
  // Scroll listeners run with the next frame, and what they render with the one after.
  await waitForNextFrame();
  await waitForNextFrame();
  const { scrollLeft: x, scrollTop: y, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
  const { uid, label } = isPage ? { uid: "the", label: "page" } : registerElement(scroller, registry);
  return {
    label: `${uid} ${label}`,
    position: {
      x: Math.round(x),
      y: Math.round(y),
      maxX: scrollWidth - clientWidth,
      maxY: scrollHeight - clientHeight,
    },
    ownsWheel,
    outcome: hasMoved() ? "moved" : movedAtFirst ? "reverted" : "unchanged",
  };
}
