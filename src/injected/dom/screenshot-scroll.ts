// Scrolls for a screenshot, and restores the scroll positions.
import type { ViewportMetrics } from "../protocol.ts";
import {
  containsElement,
  getElementAtPoint,
  getInclusiveAncestors,
  getDocumentElement,
  collectSubtree,
} from "./flat-tree.ts";

const MAX_SEARCHED_ELEMENTS = 200_000;

let scrollbarAnimations: Animation[] = [];
const savedPositions = new Map<Element, { left: number; top: number }>();

export function saveScroll(element: Element, append: boolean): void {
  if (!append) savedPositions.clear();
  for (const scroller of [...getInclusiveAncestors(element), document.scrollingElement ?? element])
    if (!savedPositions.has(scroller))
      savedPositions.set(scroller, { left: scroller.scrollLeft, top: scroller.scrollTop });
}

export function restoreScroll(): void {
  for (const animation of scrollbarAnimations.splice(0)) animation.cancel();
  for (const [element, { left, top }] of savedPositions)
    if (element.scrollLeft !== left || element.scrollTop !== top) element.scrollTo({ left, top, behavior: "instant" });
  savedPositions.clear();
}

/**
 * Scrolls to the center, because sticky headers and footers cover the edges. A fully visible element is not scrolled.
 */
export function scrollForScreenshot(element: Element): void {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isHitAt = (y: number): boolean =>
    containsElement(element, getElementAtPoint({ x: (left + right) / 2, y }) ?? getDocumentElement());
  const isUnobscured =
    window === window.top && left >= 0 && right <= innerWidth && isHitAt(top + 1) && isHitAt(bottom - 1);
  if (!isUnobscured) element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
}

/** The maximum width of a scrollbar. */
const MAX_SCROLLBAR_PX = 25;

export function getVisualViewport(): ViewportMetrics["visualViewport"] {
  if (!visualViewport) return undefined;
  const { pageLeft: x, pageTop: y, width, height, scale: zoom } = visualViewport;
  return zoom === 1 && innerWidth - width <= MAX_SCROLLBAR_PX ? undefined : { x, y, width, height, zoom };
}

/**
 * Chromium hides scrollbars to capture beyond the viewport, which shifts the content, and does not restore them. Hiding
 * them first keeps measurements valid. An animation does so with no DOM mutation, and expires by itself.
 */
export function hideScrollbars(durationMs: number): void {
  const root = getDocumentElement();
  const hasScrollbar = (element: Element): boolean => {
    const { offsetWidth, offsetHeight, clientWidth, clientHeight } = element as HTMLElement;
    const isInset = clientHeight > 0 && (offsetWidth - clientWidth > 2 || offsetHeight - clientHeight > 2);
    return isInset && /auto|scroll/.test(getComputedStyle(element).overflow);
  };
  const scrollers = [root, ...(collectSubtree(root, MAX_SEARCHED_ELEMENTS) ?? []).filter(hasScrollbar)];
  scrollbarAnimations = scrollers.map((scroller) => scroller.animate({ scrollbarWidth: ["none", "none"] }, durationMs));
}
