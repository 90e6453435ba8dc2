// Resolves a form field and reads its state.
import { truncate, formatCount, quoteString } from "../../isomorphic/strings.ts";
import type { FieldInfo, FieldState } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import { toMainFramePoints, type ElementInput, type ResolvedElement } from "../actions/element-resolver.ts";
import { verifyKeyTarget } from "../input/keyboard.ts";
import { retryWithScrollAlignments } from "../input/mouse.ts";

export type ResolvedField = ResolvedElement & FieldInfo;

interface ReadFieldOptions {
  enteredText?: string;
  /** Dispatch a `keyup` first, because the text was inserted without key events. */
  withKeyUp?: boolean;
}

/**
 * Resolves a field, scrolls it into view, hit-tests and focuses it. With `select`, selects its text for replacement by
 * `value`.
 */
export function prepareField(
  action: Action,
  input: ElementInput,
  select: boolean,
  value?: string,
): Promise<ResolvedField> {
  const { page } = action;
  return retryWithScrollAlignments(page, input, async ({ frameId, locator }, align) => {
    action.interceptingFrameIds.add(frameId);
    const { points, ...field } = await page.callInjected(frameId, "prepareField", { locator, align, select, value });
    if (points.length > 0) await toMainFramePoints(page, frameId, points, { hitTest: true });
    return { ...field, points, frameId };
  });
}

export function readField(
  action: Action,
  element: ResolvedElement,
  afterInput: boolean,
  options: ReadFieldOptions = {},
): Promise<FieldState | undefined> {
  return action.raceWithNavigation(
    action.page.callInjected(element.frameId, "readField", {
      locator: { resolvedUid: element.uid },
      afterInput,
      isFilled: action.isFilling,
      ...options,
    }),
  );
}

/** Reads the field and collects the input results in one round trip. */
export async function readFieldAfterInput(
  action: Action,
  element: ResolvedElement,
  enteredText: string,
  withKeyUp: boolean = false,
): Promise<FieldState | undefined> {
  const [state] = await Promise.all([
    readField(action, element, true, { enteredText, withKeyUp }),
    verifyKeyTarget(action, element),
  ]);
  if (state?.secret) action.page.tab.logs.addSecretValue(state.value);
  return state?.connected ? state : undefined;
}

export function formatFieldValue({ value, secret }: FieldState): string {
  return secret ? formatCount(value.length, "character") : value === "" ? "nothing" : quoteString(truncate(value, 300));
}
