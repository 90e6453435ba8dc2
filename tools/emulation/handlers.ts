import { describeCredentialHeaders } from "../../src/page/network/credential-headers.ts";
import { createCleanupSignal } from "../../src/utils/async.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { OverrideName, Overrides, PartialOverrides } from "../../src/drivers/api/features.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createEmulationState, setOverrides } from "../../src/page/emulation.ts";
import { computeOverrides } from "./changes.ts";

const OVERRIDES_READ_AT_LOAD: OverrideName[] = ["userAgent", "locale", "touch"];

const OVERRIDE_FORMATTERS: { [Name in OverrideName]?: (value: Overrides[Name]) => string } = {
  viewport: ({ width, height, pixelRatio, mobile }) =>
    `${width}×${height}${pixelRatio ? ` at ${pixelRatio}x` : ""}${mobile ? ", mobile" : ""}`,
  userAgent: quoteString,
  geolocation: ({ latitude, longitude }) => `${latitude}, ${longitude}`,
  mediaFeatures: (features) =>
    Object.entries(features)
      .map(([name, value]) => `${name}=${value}`)
      .join(", "),
  network: ({ offline, latencyMs, downloadKbps, uploadKbps }) =>
    offline ? "offline" : `${latencyMs} ms, ${downloadKbps || "any"} kbps down, ${uploadKbps || "any"} kbps up`,
  // Lists only the names, because header values are often credentials.
  headers: (headers) => Object.keys(headers).join(", "),
};

function formatOverrides(overrides: PartialOverrides): Record<string, string> {
  const activeOverrides = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    activeOverrides.map(([name, value]) => [
      name,
      (OVERRIDE_FORMATTERS[name as OverrideName] ?? String)(value as never),
    ]),
  );
}

export const emulate: Handler<"emulate"> = async (input, { page, caller, call }) => {
  const { tab } = page;
  const mainFrameId = tab.driver.mainFrameId;
  const { width, height } = (
    await page.retry(() => page.callInjected(mainFrameId, "getViewportMetrics", undefined), {})
  ).viewport;
  const next = computeOverrides(
    tab.getState(createEmulationState).overrides,
    input,
    { width, height },
    tab.browser.info.product,
  );
  const changed = await setOverrides(tab, next, page.signal);
  if (changed.length > 0) caller.onRelease(`emulation ${tab.id}`, () => setOverrides(tab, {}, createCleanupSignal()));
  const credentialNote = input.headers && describeCredentialHeaders(tab);
  if (credentialNote) call.notes.push(credentialNote);
  if (changed.some((name) => OVERRIDES_READ_AT_LOAD.includes(name)) && page.url.startsWith("http"))
    call.notes.push("Pages read some of this only as they load: reload to see the whole effect.");
  const { viewport, pixelRatio } = await page.retry(async () => {
    if (changed.length > 0) await page.callInjected(mainFrameId, "waitForNextFrame", undefined);
    return page.callInjected(mainFrameId, "getViewportMetrics", undefined);
  }, {});
  return { overrides: formatOverrides(next), width: viewport.width, height: viewport.height, pixelRatio };
};

export const resizePage: Handler<"resize_page"> = (input, context) => emulate(input, context);

export const emulateText: Formatter<"emulate"> = ({ overrides, width, height, pixelRatio }) => {
  const lines = Object.entries(overrides).map(([name, value]) => `${name}: ${value}`);
  return `${lines.join("\n") || "No overrides."}\nThe page sees ${width}×${height} at ${Number(pixelRatio.toFixed(3))}x.`;
};
export const resizePageText: Formatter<"resize_page"> = (result) => emulateText(result);
