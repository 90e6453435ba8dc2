import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { focusElement, sendKeys, verifyKeyTarget } from "../../src/page/input/keyboard.ts";
import { parseChord } from "../../src/page/input/key-events.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const pressKey: Handler<"press_key"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const keys = parseChord(input.key);
    const target = await focusElement(action, input, false);
    if (target) action.setTarget(`Pressed ${input.key} in`, target);
    else action.description = `Pressed ${input.key}`;
    await sendKeys(action, keys);
    await verifyKeyTarget(action, target);
  });

export const pressKeyText: Formatter<"press_key"> = formatActionResult;
