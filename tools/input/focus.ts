import { createCleanupSignal } from "../../src/utils/async.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { clickElement } from "../../src/page/input/mouse.ts";
import { formatActionResult } from "../action-text.ts";
import { runActionTool } from "../run-action.ts";

export const focusEmulation: Handler<"focus_emulation"> = async ({ enabled }, { page, caller }) => {
  const { tab } = page;
  const setEmulation = (isEnabled: boolean, signal: AbortSignal): Promise<void> =>
    tab.driver.setFocusEmulation((tab.focusEmulated = isEnabled), signal);
  await setEmulation(enabled, page.signal);
  caller.onRelease(`focus ${tab.id}`, enabled ? undefined : () => setEmulation(true, createCleanupSignal()));
  return { enabled };
};

// Every action enables focus emulation for its duration.
export const clickFocusGated: Handler<"click_focus_gated"> = (input, context) =>
  runActionTool(context, input, async (action) => {
    await clickElement(action, input, {}, (element) => action.setTarget("Clicked", element));
  });

export const focusEmulationText: Formatter<"focus_emulation"> = ({ enabled }) =>
  `Focus emulation is ${enabled ? "on" : "off"}.`;
export const clickFocusGatedText: Formatter<"click_focus_gated"> = formatActionResult;
