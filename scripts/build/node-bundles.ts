import { basename } from "node:path";
import { build, type OutputFile, transform } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { repoRoot } from "../repo-root.ts";
import { injectedSourcePlugin } from "./injected-source-plugin.ts";
import { injectCachedRequire } from "./compile-cache-plugin.ts";
import { libraryRecorderPlugin } from "./third-party-notices.ts";

const target = "node20.19";

interface BuiltFile {
  path: string;
  text: string;
}

/**
 * Node loads CommonJS faster than ES modules, but esbuild splits dynamic imports into chunks only for ES modules. So
 * this bundles as ES modules and then converts each file to CommonJS.
 */
export async function bundleForNode(entryPoints: Record<string, string>, outdir: string): Promise<BuiltFile[]> {
  const { dependencies, peerDependencies }: Partial<Record<`${"d" | "peerD"}ependencies`, object>> = manifest;
  const { outputFiles } = await build({
    absWorkingDir: repoRoot,
    entryPoints,
    outdir,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target,
    // The ES module builds of libraries tree-shake better, and jsonc-parser's other build cannot be bundled at all.
    mainFields: ["module", "main"],
    alias: {
      clipanion: "clipanion/lib/advanced/index.mjs",
      "@modelcontextprotocol/server/_shims": "./scripts/build/mcp-shims.ts",
    },
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    plugins: [libraryRecorderPlugin, injectedSourcePlugin],
    write: false,
  });
  return Promise.all(outputFiles.map(toCommonJs));
}

async function toCommonJs({ path, text }: OutputFile): Promise<BuiltFile> {
  const { code } = await transform(text, {
    format: "cjs",
    platform: "node",
    target,
    supported: { "dynamic-import": false },
    define: {
      "import.meta.url": "__fileUrl",
      "import.meta.dirname": "__dirname",
      "import.meta.filename": "__filename",
    },
    // ES modules are implicitly in strict mode.
    banner: `"use strict";${text.includes("import.meta.url") ? FILE_URL_DECLARATION : ""}`,
  });
  return { path, text: basename(path) === "cli.cjs" ? await injectCachedRequire(code) : code };
}

const FILE_URL_DECLARATION = 'const __fileUrl = require("node:url").pathToFileURL(__filename).href;';
