import { TabwireError } from "../../src/utils/errors.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import {
  findElementAtPoint,
  findElement,
  toElementRef,
  parsePointInput,
} from "../../src/page/actions/element-resolver.ts";
import { clickAt, clickElement } from "../../src/page/input/mouse.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const click: Handler<"click"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { page } = context;
    const point = parsePointInput(input);
    const verb = `${input.button === "left" ? "" : `${input.button}-`}${["", "double-", "triple-"][input.clickCount - 1]}clicked`;
    const done = verb[0]!.toUpperCase() + verb.slice(1);
    if (input.synthetic) {
      if (point || verb !== "clicked" || input.modifiers.length > 0) {
        throw new TabwireError(
          "invalid_input",
          "A synthetic click takes an element, and no point, button, clickCount or modifiers.",
        );
      }
      const element = await findElement(page, input);
      action.setTarget("Called click() on", element);
      await action.sendAtomic(() =>
        action.raceWithNavigation(
          page.callInjected(element.frameId, "dispatchClick", { locator: toElementRef(element).locator }),
        ),
      );
    } else if (point) {
      action.setTarget(`${done} (${point.x}, ${point.y}), on`, await findElementAtPoint(page, point));
      await clickAt(action, point, input);
    } else await clickElement(action, input, input, (element) => action.setTarget(done, element));
  });

export const clickText: Formatter<"click"> = formatActionResult;
