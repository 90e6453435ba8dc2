import { existsSync } from "node:fs";
import { join } from "node:path";
import { getHomeDirectory } from "../utils/home-directory.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { Policy } from "../tool-api/policy.ts";
import { validateLayer, type Layer, mergeLayers } from "./layers.ts";
import { checkToolNames } from "./restrictions.ts";
import {
  BROWSER_OPTIONS,
  FRONTEND_OPTIONS,
  type FrontendSettings,
  OPTIONS,
  POLICY_OPTIONS,
  getEnvVariableName,
} from "./options.ts";

export interface ProcessContext {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Everything that a front end needs to connect as a caller. */
export interface Settings extends FrontendSettings, ProcessContext {
  browserOptions: BrowserOptions;
  policy: Policy;
}

export function getUserSettingsPath(env: NodeJS.ProcessEnv): string {
  return join(getHomeDirectory(env), "settings.json");
}

/**
 * Precedence, highest first: `overrides` (flags or SDK options), environment variables, the project's file, the user's
 * file.
 */
export async function resolveSettings(
  overrides: Record<string, unknown>,
  getOptionLabel: (option: string) => string,
  { cwd, env }: ProcessContext,
): Promise<Settings> {
  const merged = mergeLayers([
    await loadFileLayer(getUserSettingsPath(env), "user", env),
    await loadFileLayer(join(cwd, "tabwire.json"), "project", env),
    validateLayer(readEnvOptions(env), (name) => ({ name: getEnvVariableName(name), baseDirectory: cwd, env })),
    validateLayer(overrides, (name) => ({ name: getOptionLabel(name), baseDirectory: cwd, env })),
  ]);
  await checkToolNames(merged);
  const pickValues = (table: object): object =>
    Object.fromEntries(
      Object.keys(table).flatMap((name) => (merged.has(name) ? [[name, merged.get(name)?.value]] : [])),
    );
  return {
    browserOptions: pickValues(BROWSER_OPTIONS),
    policy: pickValues(POLICY_OPTIONS),
    ...pickValues(FRONTEND_OPTIONS),
    cwd,
    env,
  };
}

async function loadFileLayer(path: string, scope: "user" | "project", env: NodeJS.ProcessEnv): Promise<Layer> {
  if (!existsSync(path)) return new Map();
  const { readSettingsFile } = await import("./file.ts");
  return readSettingsFile(path, scope, env);
}

function readEnvOptions(env: NodeJS.ProcessEnv): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, { kind }] of Object.entries(OPTIONS)) {
    const text = env[getEnvVariableName(name)];
    if (text && kind.fromText) values[name] = kind.fromText(text, "variable") ?? null;
  }
  return values;
}
