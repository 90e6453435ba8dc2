import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { fillField, submitField } from "../../src/page/forms/fill.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const fill: Handler<"fill"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    const { control, value } = await fillField(action, input);
    if (input.submit) await submitField(action, control);
    return { value };
  });

export const fillText: Formatter<"fill"> = formatActionResult;
