// Computes the overrides to apply from `emulate`'s input.
import { validateHeaderName, validateHeaderValue } from "node:http";
import { TabwireError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { PartialOverrides } from "../../src/drivers/api/features.ts";
import type { Viewport } from "../../src/drivers/api/types.ts";
import type { Input } from "../../src/engine/dispatch/tool-handler.ts";
import { type Device, findDevice, NETWORK_PRESETS } from "./presets.ts";

type EmulateInput = Input<"emulate">;

/** The browser silently ignores any other media feature. */
const MEDIA_FEATURES: Record<string, string[]> = {
  "prefers-color-scheme": ["light", "dark"],
  "prefers-reduced-motion": ["reduce", "no-preference"],
  "prefers-reduced-transparency": ["reduce", "no-preference"],
  "prefers-contrast": ["more", "less", "custom", "no-preference"],
  "forced-colors": ["active", "none"],
  "color-gamut": ["srgb", "p3", "rec2020"],
};

export function computeOverrides(
  before: PartialOverrides,
  input: EmulateInput,
  size: Viewport,
  product: string,
): PartialOverrides {
  const next: PartialOverrides = input.clearOverrides ? {} : { ...before };
  for (const name of input.clear ?? []) delete next[name];
  const device = input.device === undefined ? undefined : findDevice(input.device, product);
  if (device) Object.assign(next, { userAgent: device.userAgent, touch: device.handheld });

  const { userAgent, geolocation, media, visionDeficiency, touch, cpuThrottlingRate } = input;
  const requested: PartialOverrides = {
    userAgent,
    geolocation,
    media,
    visionDeficiency,
    touch,
    cpuThrottlingRate,
    viewport: computeViewport(input, device, next.viewport ?? size),
    locale: validateValue(input.locale, "a locale such as de-DE", (locale) => Intl.getCanonicalLocales(locale)[0]!),
    timezone: validateValue(input.timezone, "a time zone such as Asia/Tokyo", checkTimezone),
    mediaFeatures: computeMediaFeatures(input, next.mediaFeatures),
    headers: input.headers && checkHeaders(input.headers),
  };
  Object.assign(next, Object.fromEntries(Object.entries(requested).filter(([, value]) => value !== undefined)));

  const { networkConditions: preset, latencyMs, downloadKbps, uploadKbps } = input;
  if (preset) next.network = NETWORK_PRESETS[preset];
  if ((latencyMs ?? downloadKbps ?? uploadKbps) !== undefined) {
    if (preset === "Offline") throw new TabwireError("invalid_input", "Give Offline or a speed, not both.");
    next.network = {
      offline: false,
      latencyMs: latencyMs ?? next.network?.latencyMs ?? 0,
      downloadKbps: downloadKbps ?? next.network?.downloadKbps ?? 0,
      uploadKbps: uploadKbps ?? next.network?.uploadKbps ?? 0,
    };
  }
  // These values equal the browser's defaults, so they need no override.
  if (!next.touch) delete next.touch;
  if (next.cpuThrottlingRate === 1) delete next.cpuThrottlingRate;
  if (next.headers && Object.keys(next.headers).length === 0) delete next.headers;
  return next;
}

function computeViewport(input: EmulateInput, device: Device | undefined, current: Viewport): Viewport | undefined {
  const { deviceScaleFactor, mobile, landscape } = input;
  if ((device ?? input.width ?? input.height ?? deviceScaleFactor ?? mobile ?? landscape) === undefined)
    return undefined;
  const base = device ? { ...device, mobile: device.handheld } : current;
  const [width, height] = [input.width ?? base.width, input.height ?? base.height];
  const isRotated = landscape !== undefined && landscape !== width > height;
  return {
    width: isRotated ? height : width,
    height: isRotated ? width : height,
    pixelRatio: deviceScaleFactor ?? base.pixelRatio,
    mobile: mobile ?? base.mobile,
  };
}

function computeMediaFeatures(
  { colorScheme, reducedMotion, mediaFeatures }: EmulateInput,
  current: PartialOverrides["mediaFeatures"],
): PartialOverrides["mediaFeatures"] {
  const features = { ...mediaFeatures };
  if (colorScheme) features["prefers-color-scheme"] = colorScheme;
  if (reducedMotion !== undefined) features["prefers-reduced-motion"] = reducedMotion ? "reduce" : "no-preference";
  for (const [name, value] of Object.entries(features)) {
    if (Object.hasOwn(MEDIA_FEATURES, name) && MEDIA_FEATURES[name]?.includes(value)) continue;
    const supported = Object.entries(MEDIA_FEATURES).map(
      ([featureName, values]) => `${featureName}: ${values.join("|")}`,
    );
    const feature = quoteString(truncate(`${name}: ${value}`, 100));
    throw new TabwireError("invalid_input", `${feature} cannot be emulated. These can: ${supported.join("; ")}.`);
  }
  return Object.keys(features).length > 0 ? { ...current, ...features } : undefined;
}

/**
 * Node would replace a current zone name with its older alias, so its result is used only to correct the letter case.
 */
function checkTimezone(timeZone: string): string {
  const resolvedZone = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  return resolvedZone.toLowerCase() === timeZone.toLowerCase() ? resolvedZone : timeZone;
}

function checkHeaders(headers: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(headers)) {
    validateValue(name, "a valid header, by its name or its value", () => {
      validateHeaderName(name);
      validateHeaderValue(name, value);
      return name;
    });
  }
  return headers;
}

function validateValue(
  value: string | undefined,
  expected: string,
  check: (value: string) => string,
): string | undefined {
  try {
    return value === undefined ? undefined : check(value);
  } catch (cause) {
    throw new TabwireError("invalid_input", `${quoteString(truncate(value ?? "", 100))} is not ${expected}.`, false, {
      cause,
    });
  }
}
