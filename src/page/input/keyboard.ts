import { setTimeout as sleep } from "node:timers/promises";
import { raceWithSignal } from "../../utils/async.ts";
import { KnownOutcomeError } from "../../utils/errors.ts";
import type { KeyAction } from "../../drivers/api/tab-driver.ts";
import type { Action } from "../actions/action-runner.ts";
import {
  findFocusedElement,
  hasElement,
  withElement,
  type ElementInput,
  type ResolvedElement,
} from "../actions/element-resolver.ts";
import { splitGraphemes, parseChord, getCharacterKeyEvents } from "./key-events.ts";

export function sendKeys(action: Action, keys: KeyAction[]): Promise<void> {
  return action.send(() => action.page.driver.dispatchKeyActions(keys, action.page.signal));
}

export function pressKey(action: Action, chord: string): Promise<void> {
  return sendKeys(action, parseChord(chord));
}

export function insertText(action: Action, frameId: string, text: string): Promise<void> {
  const { page } = action;
  return action.send(
    () => page.driver.insertText?.(text, page.signal) ?? page.callInjected(frameId, "insertText", { text }),
  );
}

/** Types one character at a time, so that the page handles each before the next and cancellation stops the typing. */
export async function typeKeys(action: Action, frameId: string, text: string, delayMs: number = 0): Promise<void> {
  for (const [index, character] of splitGraphemes(text).entries()) {
    if (delayMs > 0 && index > 0) await raceWithSignal(sleep(delayMs), action.page.signal);
    const keys = getCharacterKeyEvents(character);
    // A key event carries one UTF-16 code unit, so longer graphemes are inserted as an IME would.
    if (character.length > 1) await insertText(action, frameId, character);
    else await sendKeys(action, keys);
  }
}

/** Focuses the element and installs the key interceptor. If `input` names no element, returns the focused one. */
export async function focusElement(
  action: Action,
  input: ElementInput,
  forTyping: boolean,
): Promise<ResolvedElement | undefined> {
  const { page } = action;
  if (!hasElement(input)) return page.retry(() => findFocusedElement(page), {});
  const { isEndUnrendered, ...target } = await page.retry(() =>
    withElement(page, input, async ({ frameId, locator }) => {
      action.interceptingFrameIds.add(frameId);
      return { ...(await page.callInjected(frameId, "focusElement", { locator, forTyping })), frameId };
    }),
  );
  if (isEndUnrendered) await pressKey(action, "ControlOrMeta+End");
  return target;
}

/** Collects the input results, and throws if the interceptor blocked the key events. */
export async function verifyKeyTarget(action: Action, target: ResolvedElement | undefined): Promise<void> {
  const hitResult = (await action.collectInputResults()).get(target?.frameId ?? "");
  if (hitResult?.outcome !== "intercepted") return;
  throw new KnownOutcomeError(
    "not_editable",
    `The focus moved from ${target!.label} to ${hitResult.receiver}, so nothing was typed.`,
  );
}
