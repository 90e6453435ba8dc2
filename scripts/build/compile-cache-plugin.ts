import { build } from "esbuild";
import { repoRoot } from "../repo-root.ts";

/** Rewrites `entrySource` to load its chunks through src/cli/cached-require.ts. */
export async function injectCachedRequire(entrySource: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: repoRoot,
    entryPoints: ["src/cli/cached-require.ts"],
    bundle: true,
    platform: "node",
    format: "iife",
    globalName: "launcher",
    write: false,
  });
  const launcher = `${outputFiles[0]?.text}require = launcher.createCachedRequire(require, __dirname);\n`;
  return entrySource.replace('"use strict";', (directive) => `${directive}\n${launcher}`);
}
