import { dirname } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { parseJsonc, readConfigText } from "./jsonc.ts";
import { validateLayer, type Layer } from "./layers.ts";
import { OPTIONS } from "./options.ts";

export const SETTINGS_VERSION = 1;
const MAX_SETTINGS_FILE_BYTES = 1024 * 1024;

export function readSettingsFile(path: string, scope: "user" | "project", env: NodeJS.ProcessEnv): Layer {
  const {
    $schema: _,
    version = SETTINGS_VERSION,
    ...values
  } = parseJsonc(readConfigText(path, MAX_SETTINGS_FILE_BYTES).text, path);
  if (version !== SETTINGS_VERSION) {
    const advice = `This tabwire reads "version": ${SETTINGS_VERSION}. Update tabwire, or correct the file.`;
    throw new TabwireError("invalid_input", `${path} has version ${JSON.stringify(version)}. ${advice}`);
  }
  const layer = validateLayer(values, (name) => ({
    name: `${JSON.stringify(name)} in ${path}`,
    baseDirectory: dirname(path),
    env,
  }));
  for (const [name, { source }] of layer) {
    if (scope === "user" || OPTIONS[name]?.allowedInProjectFile) continue;
    const allowedOptions = Object.keys(OPTIONS).filter((option) => OPTIONS[option]?.allowedInProjectFile);
    const advice = "Move it to your own settings file, a flag or a variable.";
    throw new TabwireError(
      "denied",
      `${source}: a project's file may set only ${allowedOptions.join(" and ")}. ${advice}`,
    );
  }
  return layer;
}

/** Published as settings.schema.json. */
export function createSettingsSchema(): object {
  const options = Object.entries(OPTIONS).map(([name, { kind, help }]) => [
    name,
    { description: help, ...kind.schema },
  ]);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "tabwire settings",
    type: "object",
    properties: { $schema: { type: "string" }, version: { const: SETTINGS_VERSION }, ...Object.fromEntries(options) },
    additionalProperties: false,
  };
}
