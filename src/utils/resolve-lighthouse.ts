import { createRequire } from "node:module";
import { getHomeDirectory } from "./home-directory.ts";

/** Resolves Lighthouse's main module from tabwire's install directory or home directory. */
export function findLighthouse(env: NodeJS.ProcessEnv): string | undefined {
  try {
    return createRequire(import.meta.url).resolve("lighthouse", {
      paths: [import.meta.dirname, getHomeDirectory(env)],
    });
  } catch {
    return undefined;
  }
}

/** Suggests the home directory, which works regardless of how tabwire was installed. */
export function getLighthouseInstallHint(env: NodeJS.ProcessEnv): string {
  return `Run: npm install --prefix "${getHomeDirectory(env)}" lighthouse@12`;
}
