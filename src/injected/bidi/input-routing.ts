// Firefox delivers automated input to a single process, so the driver must find the cross-site frame that should
// receive it.
import { getActiveElement, getElementAtPoint } from "../dom/flat-tree.ts";

function isFrame(element: Element | undefined): element is HTMLIFrameElement {
  return Boolean((element as HTMLIFrameElement | undefined)?.contentWindow);
}

export function findFocusedFrame(): Window | null {
  const active = getActiveElement();
  return isFrame(active) ? active.contentWindow : null;
}

/** Only an event's `offsetX` and `offsetY` invert every kind of transform. No page listens for this event name. */
function getOffsetInElement(frame: Element, clientX: number, clientY: number): [number, number] {
  let offset: [number, number] = [0, 0];
  const readOffset = (event: Event): void =>
    void (offset = [(event as MouseEvent).offsetX, (event as MouseEvent).offsetY]);
  frame.addEventListener("tabwire-offset", readOffset, { once: true });
  frame.dispatchEvent(new MouseEvent("tabwire-offset", { clientX, clientY, view: window }));
  return offset;
}

const PROBE_DISTANCE_PX = 1000;

/** The frame under a point, whether it is cross-origin, its size, and the matrix into its viewport as `a` to `f`. */
export function findFrameAtPoint(x: number, y: number): [Window, boolean, ...number[]] | null {
  const frame = getElementAtPoint({ x, y });
  if (!isFrame(frame)) return null;
  const style = getComputedStyle(frame);
  const getPadding = (side: string): number => Number.parseFloat(style.getPropertyValue(`padding-${side}`));
  const [left, top] = [getPadding("left"), getPadding("top")];
  const width = frame.clientWidth - left - getPadding("right");
  const height = frame.clientHeight - top - getPadding("bottom");
  // Offsets are in whole pixels, and include the element's zoom.
  const zoom = frame.currentCSSZoom;
  const [roundedX, roundedY] = [Math.round(x), Math.round(y)];
  const toLocalPoint = (dx: number, dy: number): [number, number] => {
    const [offsetX, offsetY] = getOffsetInElement(frame, roundedX + dx, roundedY + dy);
    return [offsetX / zoom - left, offsetY / zoom - top];
  };
  const [localX, localY] = toLocalPoint(0, 0);
  if (localX < 0 || localY < 0 || localX > width || localY > height) return null;
  const getSlope = ([farX, farY]: [number, number]): [number, number] => [
    (farX - localX) / PROBE_DISTANCE_PX,
    (farY - localY) / PROBE_DISTANCE_PX,
  ];
  const [[a, b], [c, d]] = [getSlope(toLocalPoint(PROBE_DISTANCE_PX, 0)), getSlope(toLocalPoint(0, PROBE_DISTANCE_PX))];
  const [e, f] = [localX - a * roundedX - c * roundedY, localY - b * roundedX - d * roundedY];
  return [frame.contentWindow!, frame.contentDocument === null, width, height, a, b, c, d, e, f];
}
