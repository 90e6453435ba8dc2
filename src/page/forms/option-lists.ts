import { hasErrorCode, TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { Action } from "../actions/action-runner.ts";
import { toElementRef, type ResolvedElement } from "../actions/element-resolver.ts";
import { type ResolvedField, readField } from "./field-state.ts";
import { insertText } from "../input/keyboard.ts";
import { clickElement } from "../input/mouse.ts";

/** Options often load after the list opens, or after another field changes. */
const OPTIONS_TIMEOUT_MS = 2000;

/** Returns the labels of the selected options. */
export async function selectAriaOptions(action: Action, control: ResolvedField, values: string[]): Promise<string> {
  if (values.length === 0) throw new TabwireError("invalid_input", "Give at least one value.");
  for (const [index, value] of values.entries()) {
    if (await selectAriaOption(action, control, value, values.length > 1)) continue;
    const remainingValues = values
      .slice(index + 1)
      .map(quoteString)
      .join(", ");
    throw new TabwireError(
      "value_rejected",
      `${quoteString(value)} was clicked, but ${control.label} does not show it as chosen.${remainingValues && ` Not tried: ${remainingValues}.`} Take a snapshot.`,
      true,
    );
  }
  return values.join(", ");
}

/** Returns the labels of the selected options. */
export async function selectNativeOptions(action: Action, control: ResolvedField, values: string[]): Promise<string> {
  const { page } = action;
  const { frameId, locator } = toElementRef(control);
  const applySelection = (): Promise<{ expected: string } | undefined> =>
    action.sendAtomic(() =>
      action.raceWithNavigation(page.callInjected(frameId, "selectOptions", { locator, values })),
    );
  const selection = await page.retry(applySelection, { not_found: OPTIONS_TIMEOUT_MS });
  const state = await readField(action, control, true);
  if (!selection || !state?.connected || state.value === selection.expected)
    return selection?.expected ?? values.join(", ");
  throw new KnownOutcomeError("value_rejected", `The page put ${control.label} back to ${quoteString(state.value)}.`);
}

/** Returns whether the widget shows `value` as selected afterwards. */
async function selectAriaOption(
  action: Action,
  list: ResolvedField,
  value: string,
  hasMultipleValues: boolean,
): Promise<boolean> {
  const { page } = action;
  const { frameId, locator } = toElementRef(list);
  const { open, searchable } = await page.callInjected(frameId, "inspectList", { locator, value });
  if (!open) await clickElement(action, toElementRef(list), {}, () => undefined);
  const findOption = (timeoutMs: number): Promise<ResolvedElement & { selected: boolean; multiple: boolean }> =>
    page.retry(
      async (attemptIndex) => ({
        ...(await page.callInjected(frameId, "findOption", { locator, value, scroll: attemptIndex > 1 })),
        frameId,
      }),
      { not_found: timeoutMs },
    );

  const option = await findOption(searchable ? OPTIONS_TIMEOUT_MS / 4 : OPTIONS_TIMEOUT_MS).catch(
    async (error: unknown) => {
      if (!searchable || !hasErrorCode(error, "not_found")) throw error;
      action.interceptingFrameIds.add(frameId);
      await page.callInjected(frameId, "prepareField", { locator, select: true });
      await insertText(action, frameId, value);
      return findOption(OPTIONS_TIMEOUT_MS * 2);
    },
  );
  // In a multi-select list, a second click would deselect the option.
  if (option.selected && (hasMultipleValues || option.multiple)) return true;
  const clicked = await clickElement(action, { uid: option.uid }, {}, () => undefined);
  const checkSelected = (): Promise<boolean | undefined> =>
    action.raceWithNavigation(page.callInjected(frameId, "isOptionSelected", { locator, option: clicked.uid, value }));
  return (await action.pollUntil(checkSelected, (selection) => selection !== false)) !== false;
}
