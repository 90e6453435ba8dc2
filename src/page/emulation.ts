import { isDeepStrictEqual } from "node:util";
import { omitCredentialHeaders, setCredentialHeaders } from "./network/credential-headers.ts";
import { ignoreError, createCleanupSignal } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import type { OverrideName, PartialOverrides } from "../drivers/api/features.ts";
import type { Tab } from "./tab.ts";

/** The overrides that callers set. Code that changes one temporarily must restore it from here. */
export const createEmulationState = (_tab: Tab): { overrides: PartialOverrides } => ({ overrides: {} });

function omitCredentials(overrides: PartialOverrides): PartialOverrides {
  return overrides.headers ? { ...overrides, headers: omitCredentialHeaders(overrides.headers) } : overrides;
}

/** Applies all changes or none. Returns the names of the changed overrides. */
export async function setOverrides(tab: Tab, next: PartialOverrides, signal: AbortSignal): Promise<OverrideName[]> {
  const state = tab.getState(createEmulationState);
  const emulator = await tab.driver.loadFeature("emulator");
  const unsupportedNames = emulator.getUnsupportedOverrides(next);
  if (unsupportedNames.length > 0) {
    const hint = unsupportedNames.includes("mobile")
      ? " For a device's size and user agent, add mobile: false, touch: false."
      : "";
    throw new TabwireError(
      "unsupported",
      `This browser cannot emulate ${unsupportedNames.join(", ")}, so nothing was changed. Chromium can.${hint}`,
    );
  }
  const previous = state.overrides;
  const names = Object.keys({ ...previous, ...next }) as OverrideName[];
  const changed = names.filter((name) => !isDeepStrictEqual(previous[name], next[name]));
  try {
    await emulator.apply(changed, omitCredentials(next), signal);
    await setCredentialHeaders(tab, next.headers, signal);
  } catch (error) {
    await emulator.apply(changed, omitCredentials(previous), createCleanupSignal()).catch(ignoreError);
    throw error;
  }
  state.overrides = next;
  return changed;
}

/** Needed after a second protocol session detaches, which clears the tab's overrides. */
export async function reapplyOverrides(tab: Tab): Promise<void> {
  const { overrides } = tab.getState(createEmulationState);
  await setOverrides(tab, {}, createCleanupSignal());
  await setOverrides(tab, overrides, createCleanupSignal());
}
