// The hit-target interceptor. It runs before the page's listeners, and blocks input that reaches another element than
// the target.
import { isHitTarget } from "./hit-target.ts";
import { describeElement } from "../snapshot/render.ts";
import type { Point, HitTargetResult } from "../protocol.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import {
  getActiveElement,
  containsElement,
  getElementAtPoint,
  containsPoint,
  getShadowRoot,
} from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";
import { getPaintedRects } from "../dom/visibility.ts";

export const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];
export const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
/** An interceptor whose caller has disconnected must not block the user's input. */
const INTERCEPTOR_TIMEOUT_MS = 10_000;

interface InputInterceptor {
  target: Element;
  registry: ElementRegistry;
  events: string[];
  expiresAt: number;
  result: HitTargetResult;
}

let interceptor: InputInterceptor | undefined;

function installInterceptor(target: Element, registry: ElementRegistry, events: string[]): void {
  interceptor = {
    target,
    registry,
    events,
    expiresAt: performance.now() + INTERCEPTOR_TIMEOUT_MS,
    result: { outcome: "no event" },
  };
}

export function interceptPointerEvents(target: Element, registry: ElementRegistry): void {
  installInterceptor(target, registry, POINTER_EVENTS);
}

export function interceptKeyEvents(target: Element, registry: ElementRegistry): void {
  installInterceptor(target, registry, KEY_EVENTS);
}

export function takeHitTargetResult(): HitTargetResult {
  const result = interceptor?.result ?? { outcome: "no event" };
  interceptor = undefined;
  return result;
}

export function isIntercepting(): boolean {
  return interceptor !== undefined && performance.now() < interceptor.expiresAt;
}

export function interceptEvent(event: Event): void {
  if (!interceptor?.events.includes(event.type)) return;
  if (interceptor.result.outcome === "no event") interceptor.result = checkFirstEvent(interceptor, event);
  else if (interceptor.result.outcome === "press only" && event instanceof MouseEvent)
    interceptor.result = checkReleaseEvent(interceptor, event);
  if (interceptor.result.outcome === "intercepted" && isIntercepting()) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function getEventReceiver(event: MouseEvent): Element {
  const first = wrapForm(event.composedPath()[0] as Element);
  // `composedPath` stops at a closed shadow root, and returns the host for slotted text.
  return (getShadowRoot(first) && getElementAtPoint(getEventPoint(event))) || first;
}

function getEventPoint(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function checkFirstEvent({ target, registry }: InputInterceptor, event: Event): HitTargetResult {
  const isPointer = event instanceof MouseEvent;
  const receiver = isPointer ? getEventReceiver(event) : (getActiveElement() ?? document.body);
  if (isPointer ? isHitTarget(target, receiver) : containsElement(target, receiver))
    return { outcome: isPointer ? "press only" : "hit" };
  return { outcome: "intercepted", receiver: describeElement(receiver, registry) };
}

function checkReleaseEvent({ target, result }: InputInterceptor, event: MouseEvent): HitTargetResult {
  if (event.type === "contextmenu") return { outcome: "hit" };
  if (event.type !== "pointerup") return result;
  if (isHitTarget(target, getEventReceiver(event))) return { outcome: "hit" };
  // A menu that opens on pointerdown covers its own button. A layout shift moves the button away from the pointer.
  const rects = target.isConnected ? getPaintedRects(target) : [];
  return rects.length > 0 && !rects.some((rect) => containsPoint(rect, getEventPoint(event)))
    ? { outcome: "moved" }
    : result;
}
