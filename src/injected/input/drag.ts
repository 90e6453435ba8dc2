// Tracks an HTML5 drag, and emulates its events in a browser that does not dispatch them.
import { type DragOrigin, getDragOrigin, isAtOrigin } from "./drag-origin.ts";
import { onMutations } from "../dom/mutation-observer.ts";
import type { InjectedApi, Point } from "../protocol.ts";
import { isMovingAnimation } from "./element-stability.ts";
import { waitForMutation, waitForNextFrame } from "../dom/scheduling.ts";
import { getElementAtPoint, isElement } from "../dom/flat-tree.ts";

export function dispatchDragEvent(
  element: Element,
  type: string,
  dataTransfer: DataTransfer,
  { x, y }: Point,
): boolean {
  const init = { bubbles: true, cancelable: true, composed: true, dataTransfer, clientX: x, clientY: y };
  return element.dispatchEvent(new DragEvent(type, init));
}

interface DragState {
  emulate: boolean;
  source?: Element;
  dropped: boolean;
  startTime: number;
  phase: "idle" | "pressed" | "moving";
  /** The last phase in which the DOM mutated. */
  lastMutationPhase?: DragState["phase"];
  /** The pressed element, such as a canvas, can change without a DOM mutation. */
  isOpaque?: boolean;
  origin?: DragOrigin | undefined;
  isReleased?: boolean;
  hasChangedAfterRelease?: boolean;
  /** The item was away from its origin at some time after the release. */
  wasMoved?: boolean;
  /** The emulated drag in progress. */
  emulation?:
    | { source: Element; data: DataTransfer; at: Point; over?: Element | undefined; accepted?: boolean }
    | undefined;
}

let drag: DragState | undefined;
/** The drag that has ended, until `getDropResult` is called. */
let endedDrag: DragState | undefined;

export const DRAG_EVENTS = ["dragstart", "drop", "pointerdown", "pointermove", "pointerup", "mousemove", "mouseup"];

export function startDragTracking(emulate: boolean): void {
  drag = { emulate, dropped: false, startTime: performance.now(), phase: "idle" };
}

onMutations(() => {
  if (drag) drag.lastMutationPhase = drag.phase;
  const state = drag ?? endedDrag;
  if (state?.isReleased) state.hasChangedAfterRelease = true;
  recordMove(state);
});

function recordMove(state: DragState | undefined): void {
  if (state?.isReleased && state.origin) state.wasMoved ||= !isAtOrigin(state.origin);
}

export function getDropResult(): ReturnType<InjectedApi["getDropResult"]> {
  const { wasMoved, hasChangedAfterRelease, origin } = endedDrag ?? {};
  endedDrag = undefined;
  if (wasMoved && origin && isAtOrigin(origin)) return "reverted";
  return wasMoved || hasChangedAfterRelease ? "changed" : "unchanged";
}

/** Waits up to `timeoutMs` for the page to start the drag. Some libraries do so only after a long press. */
export async function waitForDragStart(timeoutMs: number): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (drag && !hasPageReacted(drag) && performance.now() < deadline) await waitForMutation();
}

/** Waits up to `timeoutMs` for reorder animations to finish. Returns whether any was running. */
export async function waitForReorderAnimation(timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  const startedInDrag = ({ startTime }: Animation): boolean => Number(startTime ?? Infinity) >= (drag?.startTime ?? 0);
  const isAnimating = (): boolean =>
    document.getAnimations().some((animation) => startedInDrag(animation) && isMovingAnimation(animation));
  if (!isAnimating()) return false;
  do await waitForNextFrame();
  while (isAnimating() && performance.now() < deadline);
  return true;
}

function hasPageReacted({ lastMutationPhase, isOpaque, source }: DragState): boolean {
  return lastMutationPhase === "moving" || isOpaque === true || source !== undefined;
}

export function handleDragEvent(event: Event): void {
  if (!drag) return;
  const { clientX: x, clientY: y } = event as DragEvent;
  if (event.type === "pointermove") drag.phase = drag.phase === "idle" ? "idle" : "moving";
  else if (event.type === "drop") drag.dropped = drag.isReleased = true;
  else if (event.type === "pointerup") drag.isReleased = true;
  else if (event.type === "pointerdown") handlePointerDown(drag, event.composedPath()[0] as Element);
  else if (event.type === "dragstart") handleDragStart(drag, event, { x, y });
  else if (drag.emulation) {
    // A page gets no mouse events during a drag.
    event.stopImmediatePropagation();
    if (event.type === "mousemove") dispatchDragOver(drag.emulation, { x, y });
    else finishDrag(drag, true);
  }
}

function handlePointerDown(state: DragState, pressed: Element): void {
  state.phase = "pressed";
  state.origin = getDragOrigin(pressed);
  state.isOpaque = /^(canvas|input|textarea)$/.test(pressed.localName);
}

function handleDragStart(state: DragState, event: Event, at: Point): void {
  const first = event.composedPath()[0] as Node;
  // In Firefox the event target can be a text node.
  const source = isElement(first) ? first : first.parentElement!;
  // Whether the page cancelled the drag is known only after its listeners have run.
  if (!state.emulate) return void setTimeout(() => event.defaultPrevented || (state.source = source));
  // The browser would start a drag that it cannot finish, so cancel it and dispatch synthetic events instead.
  event.preventDefault();
  event.stopImmediatePropagation();
  const data = new DataTransfer();
  if (state.source) return;
  // The native drag of a link or an image carries its URL.
  const nativeTransfer = (event as DragEvent).dataTransfer;
  for (const type of ["text/uri-list", "text/plain"])
    if (nativeTransfer?.getData(type)) data.setData(type, nativeTransfer.getData(type));
  if (!dispatchDragEvent(source, "dragstart", data, at)) return;
  state.source = source;
  state.emulation = { source, data, at };
}

function dispatchDragOver(emulation: NonNullable<DragState["emulation"]>, at: Point): void {
  const { source, data, over: previousOver } = emulation;
  const over = getElementAtPoint(at);
  dispatchDragEvent(source, "drag", data, at);
  if (over && over !== previousOver) dispatchDragEvent(over, "dragenter", data, at);
  if (previousOver && over !== previousOver) dispatchDragEvent(previousOver, "dragleave", data, at);
  Object.assign(emulation, {
    at,
    over,
    accepted: over !== undefined && !dispatchDragEvent(over, "dragover", data, at),
  });
}

function finishDrag(state: DragState, mayDrop: boolean): void {
  if (!state.emulation) return;
  const { source, data, at, over, accepted = false } = state.emulation;
  state.emulation = undefined;
  state.dropped = mayDrop && accepted;
  if (over) dispatchDragEvent(over, state.dropped ? "drop" : "dragleave", data, at);
  dispatchDragEvent(source, "dragend", data, at);
}

export function endDrag(): ReturnType<InjectedApi["endDrag"]> {
  const state = drag;
  drag = undefined;
  if (state) finishDrag(state, false);
  endedDrag = state;
  recordMove(state);
  return {
    html5: state?.source !== undefined,
    dropped: state?.dropped ?? false,
    wasIgnored: state !== undefined && !hasPageReacted(state),
  };
}
