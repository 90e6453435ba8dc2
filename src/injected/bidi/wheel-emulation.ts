// The compositor performs wheel scrolling, and skips hidden tabs: the page gets the event, but the scroll waits until
// the tab is shown. So in a hidden tab the event is cancelled after the page's listeners, and the scroll is applied
// here.
import { setOwnTimeout } from "../settle/timer-ids.ts";
import { getElementAtPoint, getInclusiveAncestors } from "../dom/flat-tree.ts";

export function scrollIfHidden(event: WheelEvent): void {
  if (!document.hidden) return;
  // Listeners added now run after the page's own, wherever the event stops.
  const path = event.composedPath();
  const onPropagationEnd = (received: Event): void => {
    if (received !== event || (!event.cancelBubble && event.currentTarget !== window)) return;
    if (event.defaultPrevented) return;
    event.preventDefault();
    scrollForWheelEvent(event);
  };
  for (const node of path) node.addEventListener("wheel", onPropagationEnd, { passive: false });
  setOwnTimeout(() => path.forEach((node) => node.removeEventListener("wheel", onPropagationEnd)));
}

function scrollForWheelEvent({ clientX: x, clientY: y, deltaX: left, deltaY: top }: WheelEvent): void {
  const options = { left, top, behavior: "instant" } as const;
  const hitElement = getElementAtPoint({ x, y });
  for (const element of hitElement ? getInclusiveAncestors(hitElement) : []) {
    if (element === document.documentElement) break;
    const { overflowX, overflowY } = getComputedStyle(element);
    if (!/auto|scroll/.test(top ? overflowY : overflowX)) continue;
    const { scrollLeft, scrollTop } = element;
    element.scrollBy(options);
    if (element.scrollLeft !== scrollLeft || element.scrollTop !== scrollTop) return;
  }
  window.scrollBy(options);
}
