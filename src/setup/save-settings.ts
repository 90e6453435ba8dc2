import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { createHomeDirectory } from "../utils/home-directory.ts";
import { readSettingsFile, SETTINGS_VERSION } from "../settings/file.ts";
import { validateLayer, type Layer, mergeLayers } from "../settings/layers.ts";
import { getFlagName } from "../settings/options.ts";
import { type ProcessContext, getUserSettingsPath } from "../settings/resolve.ts";
import { applyChange, type FileChange, planChange } from "./change.ts";
import { getConfigFormat } from "./formats.ts";

export interface SettingsRequest extends ProcessContext {
  /** Settings to save in the user's settings file. */
  overrides: Record<string, unknown>;
}

export function saveSettings(request: SettingsRequest): void {
  const change = planSettingsChange(request);
  createHomeDirectory(request.env);
  applyChange(change);
}

/** `overrides` replaces the file's browser selection, as command-line flags would. */
export function planSettingsChange({ overrides, cwd, env }: SettingsRequest): FileChange {
  const path = getUserSettingsPath(env);
  const existingLayer: Layer = existsSync(path) ? readSettingsFile(path, "user", env) : new Map();
  const addedLayer = validateLayer(overrides, (name) => ({ name: getFlagName(name), baseDirectory: cwd, env }));
  const merged = mergeLayers([existingLayer, addedLayer]);
  const format = getConfigFormat(path);
  return planChange(path, (text) => {
    const $schema = pathToFileURL(join(import.meta.dirname, "settings.schema.json")).href;
    const initialText = text ?? format.assign("", [], { $schema, version: SETTINGS_VERSION });
    const retainedText = [...existingLayer.keys()].reduce(
      (edited, name) => (merged.has(name) ? edited : format.remove(edited, [name])),
      initialText,
    );
    const changedEntries = [...addedLayer].filter(
      ([name, { value }]) => !isDeepStrictEqual(existingLayer.get(name)?.value, value),
    );
    return format.assign(
      retainedText,
      [],
      Object.fromEntries(changedEntries.map(([name, { value }]) => [name, value])),
    );
  });
}
