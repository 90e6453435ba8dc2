import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import {
  findElementAtPoint,
  findElement,
  hasElement,
  toElementRef,
  parsePointInput,
} from "../../src/page/actions/element-resolver.ts";
import { resolvePointerTarget } from "../../src/page/input/mouse.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const scroll: Handler<"scroll"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { page } = context;
    const { deltaX, deltaY } = input;
    const point = parsePointInput(input);
    const element = point
      ? await findElementAtPoint(page, point)
      : hasElement(input)
        ? await findElement(page, input)
        : undefined;
    const frameId = element?.frameId ?? page.frameId;
    const by = deltaX === undefined && deltaY === undefined ? undefined : { x: deltaX ?? 0, y: deltaY ?? 0 };
    action.targetFrameIds.add(frameId);
    action.description = "Scrolled";
    const request = { locator: element && toElementRef(element).locator, by, reveal: !point && !by };
    const { label, position, outcome, ownsWheel } = await action.send(() =>
      page.callInjected(frameId, "scroll", request),
    );
    if (ownsWheel && by && element) {
      // Maps, canvases and some lists scroll by listening to the wheel.
      const target = await resolvePointerTarget(action, point ?? { uid: element.uid });
      const wheel = { type: "wheel", ...target.point, deltaX: by.x, deltaY: by.y } as const;
      action.setTarget("Turned the wheel over", target);
      await action.send(() =>
        page.driver.dispatchMouseActions([{ type: "move", ...target.point }, wheel], [], page.signal),
      );
      await page.callInjected(frameId, "waitForNextFrame", undefined);
      return { position: (await page.callInjected(frameId, "scroll", { ...request, by: { x: 0, y: 0 } })).position };
    }
    const positionText = `y=${position.y} of ${position.maxY}${position.maxX > 0 ? `, x=${position.x} of ${position.maxX}` : ""}`;
    action.description = {
      moved: `Scrolled ${label} to ${positionText}`,
      reverted: `Scrolled ${label}, which then reset its position. It may move its content itself: see what changed`,
      unchanged: `Nothing moved: ${label} stays at ${positionText}`,
    }[outcome];
    return { position };
  });

export const scrollText: Formatter<"scroll"> = formatActionResult;
