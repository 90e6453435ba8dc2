// Flags, environment variables and files are layers. A higher layer takes precedence, and its browser selection is
// never mixed with a lower layer's.
import { TabwireError } from "../utils/errors.ts";
import { formatSuggestions } from "../utils/suggestions.ts";
import type { ValueSource } from "./kinds.ts";
import { BROWSER_OPTIONS, OPTIONS, type OptionSpec } from "./options.ts";

/** Validated values by option name. `source` is the flag, variable or file key that set the value. */
export type Layer = Map<string, { value: unknown; source: string }>;

/** `getSource` returns the source that error messages name for an option. */
export function validateLayer(values: Record<string, unknown>, getSource: (name: string) => ValueSource): Layer {
  const layer: Layer = new Map();
  for (const [name, rawValue] of Object.entries(values)) {
    if (rawValue === undefined) continue;
    const source = getSource(name);
    const option = Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : undefined;
    if (!option) {
      throw new TabwireError(
        "invalid_input",
        `${source.name} is not a setting.${formatSuggestions(name, Object.keys(OPTIONS))}`,
      );
    }
    layer.set(name, { value: option.kind.check(rawValue, source), source: source.name });
  }
  return layer;
}

function getSelectingOptions(layer: Layer, part: OptionSpec["selects"]): string[] {
  return [...layer].filter(([name, { value }]) => value && OPTIONS[name]?.selects === part).map(([name]) => name);
}

function getSelectedParts(layer: Layer): Record<"endpoint" | "program" | "profile" | "any", boolean> {
  const [endpoint, program, profile] = (["endpoint", "program", "profile"] as const).map(
    (part) => getSelectingOptions(layer, part).length > 0,
  ) as [boolean, boolean, boolean];
  return { endpoint, program, profile, any: endpoint || program || profile };
}

/** Returns the options of `lower` that configure a different browser than `upper` selects. */
function getOverriddenOptions(lower: Layer, upper: Layer): string[] {
  const [lowerSelection, upperSelection] = [getSelectedParts(lower), getSelectedParts(upper)];
  const browserOptionNames = Object.keys(BROWSER_OPTIONS).filter(
    (name) => name !== "headless" && name !== "autoConnectCandidates",
  );
  if (upperSelection.endpoint) return lowerSelection.any ? browserOptionNames : [];
  if (lowerSelection.endpoint) return upperSelection.any || upper.get("headless")?.value ? browserOptionNames : [];

  const profile = upperSelection.profile ? getSelectingOptions(lower, "profile") : [];
  const getBrowserKind = (layer: Layer): unknown => layer.get("browser")?.value ?? "chrome";
  if (upperSelection.program && getBrowserKind(upper) !== getBrowserKind(lower))
    return [...browserOptionNames.filter((name) => name !== "isolated"), ...profile];
  return upper.has("channel") || upper.has("executablePath") ? ["channel", "executablePath", ...profile] : profile;
}

/** `layers` is ordered from lowest to highest precedence. */
export function mergeLayers(layers: Layer[]): Layer {
  const merged: Layer = new Map();
  for (const layer of layers) {
    for (const name of getOverriddenOptions(merged, layer)) merged.delete(name);
    for (const [name, entry] of layer) merged.set(name, entry);
  }
  assertNoConflicts(merged);
  return merged;
}

function assertNoConflicts(layer: Layer): void {
  const isSet = (name: string): boolean => {
    const value = layer.get(name)?.value;
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  };
  const assertExclusive = (first: string | undefined, others: string[], reason: string): void => {
    const second = others.find(isSet);
    if (first === undefined || !isSet(first) || second === undefined) return;
    const [firstSource, secondSource] = [first, second].map((name) => layer.get(name)?.source);
    throw new TabwireError("invalid_input", `${firstSource} and ${secondSource} conflict: ${reason}. Leave one out.`);
  };

  const [endpoint, ...others] = getSelectingOptions(layer, "endpoint");
  // With autoConnect, `channel` and `userDataDir` say where to search for the running browser.
  const launchOnlyOptions = endpoint === "autoConnect" ? [] : ["channel", "userDataDir"];
  assertExclusive(endpoint, others, "each names a browser");
  assertExclusive(
    endpoint,
    ["isolated", "executablePath", "loadExtension", ...launchOnlyOptions],
    "the first uses a running browser, and the second is for launching one",
  );
  assertExclusive("isolated", ["userDataDir"], "each names a profile");
  assertExclusive("executablePath", ["channel"], "each names a program");
  if (layer.get("browser")?.value === "firefox") {
    assertExclusive(
      "browser",
      ["autoConnect", "extension", "browserUrl"],
      "a running Firefox is reached with --ws-endpoint",
    );
  }
}
