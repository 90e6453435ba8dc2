import { ignoreError } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { performDrag } from "../../src/page/input/drag.ts";
import { findElementAtPoint } from "../../src/page/actions/element-resolver.ts";
import { resolvePointerTarget, moveMouse } from "../../src/page/input/mouse.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const hover: Handler<"hover"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { page } = context;
    const target = await resolvePointerTarget(action, input);
    action.setTarget("Hovered over", target);
    await moveMouse(action, target.point);
    // What a hover reveals is usually rendered with the next frame.
    await action.raceWithNavigation(page.callInjected(target.frameId, "waitForNextFrame", undefined));
  });

export const drag: Handler<"drag"> = (input, context) => {
  if ((input.to === undefined) === (input.by === undefined))
    throw new TabwireError("invalid_input", "Give either to or by.");
  return runActionTool(context, input, (action) => performDrag(action, input));
};

export const dispatchMouse: Handler<"dispatch_mouse"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { page } = context;
    const { action: type, x, y, button, modifiers } = input;
    action.description = `Sent mouse ${type} at (${x}, ${y})`;
    // A release can submit a form, and the hit test starts the check for changed values in the frame at that point.
    const target = type === "up" ? await findElementAtPoint(page, { x, y }).catch(ignoreError) : undefined;
    if (target) action.targetFrameIds.add(target.frameId);
    const press = type === "move" ? [] : [{ type, x, y, button, clickCount: 1 }];
    await action.send(() =>
      page.driver.dispatchMouseActions([{ type: "move", x, y }, ...press], modifiers, page.signal),
    );
  });

export const hoverText: Formatter<"hover"> = formatActionResult;
export const dragText: Formatter<"drag"> = formatActionResult;
export const dispatchMouseText: Formatter<"dispatch_mouse"> = formatActionResult;
