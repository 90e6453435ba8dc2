import { setTimeout as sleep } from "node:timers/promises";
import { getRemainingBudgetMs } from "../call-context.ts";
import { raceWithSignal, ignoreError, createCleanupSignal } from "../../utils/async.ts";
import { TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import type { MouseAction } from "../../drivers/api/tab-driver.ts";
import type { Point } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import {
  findElement,
  hasElement,
  toElementRef,
  formatElement,
  parsePointInput,
  type ElementOrPointInput,
} from "../actions/element-resolver.ts";
import { computeClickPoint, resolvePointerTarget, type PointerTarget } from "./mouse.ts";

/** Drag libraries start only after a movement threshold, and sample the pointer once per frame. */
const FIRST_STEPS_PX = [4, 12];
const MOVE_STEP_COUNT = 5;

/** Longer than the default long-press delay of common drag libraries. */
const LONG_PRESS_MS = 400;
const REORDER_ANIMATION_TIMEOUT_MS = 500;
const MAX_REORDER_ANIMATIONS = 3;

interface DragInput {
  from: ElementOrPointInput;
  to?: ElementOrPointInput | undefined;
  by?: Point | undefined;
  holdMs?: number | undefined;
}

export async function performDrag(action: Action, { from, to, by, holdMs }: DragInput): Promise<void> {
  const { page } = action;
  const { driver } = page;
  const sendMouse = (step: MouseAction): Promise<void> =>
    action.send(() => driver.dispatchMouseActions([step], [], page.signal));
  // Resolve the destination first, so that an invalid one fails before the button is pressed.
  const dropTarget = to && hasElement(to) ? await findElement(page, to) : undefined;
  const resolveDestination = async (start: Point): Promise<Partial<PointerTarget> & { point: Point }> => {
    if (!to) return { point: { x: start.x + by!.x, y: start.y + by!.y } };
    return dropTarget && !parsePointInput(to)
      ? computeClickPoint(action, toElementRef(dropTarget), "point")
      : resolvePointerTarget(action, to);
  };
  let source = await resolvePointerTarget(action, from);
  const initialDestination = await resolveDestination(source.point);
  if (hasElement(from)) source = await computeClickPoint(action, from, "press");
  // If source and destination do not fit in one viewport, the page is scrolled during the drag.
  const isTargetInView =
    !dropTarget ||
    (await page.callInjected(dropTarget.frameId, "isInViewport", { locator: toElementRef(dropTarget).locator }));
  const dropPoint = dropTarget && isTargetInView ? await resolveDestination(source.point) : initialDestination;

  const waitForNextFrame = (): Promise<void> => page.callInjected(source.frameId, "waitForNextFrame", undefined);
  // Chromium delivers a move at the start of a frame, so waiting for one only afterwards would take two.
  const moveTo = (point: Point): Promise<unknown> =>
    Promise.all([sendMouse({ type: "move", ...point }), waitForNextFrame()]);
  action.setTarget("Dragged", source);
  action.description += dropPoint.uid ? ` to ${formatElement(dropPoint as PointerTarget)}` : ` by (${by!.x}, ${by!.y})`;
  if (dropPoint.frameId) action.targetFrameIds.add(dropPoint.frameId);
  const emulate = !page.tab.browser.capabilities.has("nativeDrag");
  await page.callInjected(source.frameId, "startDragTracking", { emulate });

  let position = source.point;
  let isDown = true;
  try {
    await sendMouse({ type: "move", ...position });
    await sendMouse({ type: "down", ...position, button: "left", clickCount: 1 });
    const hitResult = (await action.collectInputResults()).get(source.frameId);
    if (hitResult?.outcome === "intercepted")
      throw new TabwireError(
        "covered",
        `${hitResult.receiver} intercepted the pointer event, so the drag of ${source.label} did not start.`,
      );
    if (holdMs) await raceWithSignal(sleep(holdMs), page.signal);
    const distance = Math.hypot(dropPoint.point.x - position.x, dropPoint.point.y - position.y);
    for (const pixels of FIRST_STEPS_PX.filter((step) => step < distance))
      await moveTo((position = interpolatePoint(source.point, dropPoint.point, pixels / distance)));
    await page.callInjected(source.frameId, "waitForDragStart", {
      timeoutMs: Math.min(LONG_PRESS_MS, getRemainingBudgetMs(page.call) / 2),
    });
    const [start, end] = [position, isTargetInView ? dropPoint.point : (await resolveDestination(position)).point];
    for (let step = 1; step <= MOVE_STEP_COUNT; step++)
      await moveTo((position = interpolatePoint(start, end, step / MOVE_STEP_COUNT)));
    // A drop zone accepts on the dragover that follows its dragenter.
    await moveTo(end);
    await waitForNextFrame();
    // During a reorder animation the pointer can be over a gap, which the list maps to another index.
    const waitForReorder = (): Promise<boolean> =>
      page.callInjected(dropPoint.frameId ?? source.frameId, "waitForReorderAnimation", {
        timeoutMs: Math.min(REORDER_ANIMATION_TIMEOUT_MS, getRemainingBudgetMs(page.call) / 4),
      });
    for (let animationCount = 0; animationCount < MAX_REORDER_ANIMATIONS && (await waitForReorder()); animationCount++)
      await moveTo(end);
    isDown = false;
    await sendMouse({ type: "up", ...end, button: "left", clickCount: 1 });
  } finally {
    // Release at the source point, so that a failed drag drops nothing elsewhere.
    const cancelSteps: MouseAction[] = [
      { type: "move", ...source.point },
      { type: "up", ...source.point, button: "left", clickCount: 0 },
    ];
    if (isDown) {
      driver.dispatchMouseActions(cancelSteps, [], createCleanupSignal()).catch(ignoreError);
      page.callInjected(source.frameId, "endDrag", undefined, { signal: createCleanupSignal() }).catch(ignoreError);
    }
  }
  const dragResult = await action.raceWithNavigation(page.callInjected(source.frameId, "endDrag", undefined));
  const crossesFrames = (dropPoint.frameId ?? source.frameId) !== source.frameId;
  if (dragResult?.wasIgnored && !crossesFrames)
    action.notes.push(
      `The page showed no reaction, so nothing may have moved.${holdMs ? "" : " If it needs a long press, give holdMs."}`,
    );
  if (dragResult?.html5 && emulate && crossesFrames) {
    throw new TabwireError(
      "unsupported",
      "This browser cannot perform an HTML5 drag into another frame. Nothing was dropped.",
    );
  }
  if (dragResult?.html5 && !dragResult.dropped && !crossesFrames) {
    throw new TabwireError(
      "missed",
      `${source.label} was picked up, but ${dropPoint.label ?? "the destination"} did not accept the drop. Take a snapshot.`,
      true,
    );
  }
  await action.waitUntilSettled();
  const dropResult =
    dragResult && (await action.raceWithNavigation(page.callInjected(source.frameId, "getDropResult", undefined)));
  if (dropResult === "unchanged" && dragResult?.html5 && !crossesFrames)
    action.notes.push("The page did not change after the drop, so it may have ignored it.");
  if (dropResult === "reverted") {
    throw new KnownOutcomeError(
      "value_rejected",
      `${source.label} was dropped, but the page moved it back to its original position. Take a snapshot to see if it says why.`,
    );
  }
}

function interpolatePoint(from: Point, to: Point, fraction: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * fraction), y: Math.round(from.y + (to.y - from.y) * fraction) };
}
