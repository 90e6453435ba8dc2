import { build, type BuildOptions, type Plugin } from "esbuild";
import { repoRoot } from "../repo-root.ts";
import { libraryRecorderPlugin } from "./third-party-notices.ts";

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: repoRoot,
    bundle: true,
    target: "es2023",
    minify: true,
    plugins: [libraryRecorderPlugin],
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** The `esm` format adds neither a wrapper nor "use strict", and the entry point leaves no `export` in the output. */
async function bundleFunction(path: string, exportName: string): Promise<string> {
  const contents = `import { ${exportName} } from "${path}"; exported = ${exportName};`;
  const code = await bundle({ stdin: { contents, resolveDir: repoRoot }, format: "esm" });
  return `(exported=>{${code}return exported})()`;
}

/**
 * Resolves `injected:<name>` to the text of src/injected/<name>.ts, bundled as one script, and `injected:<name>#<export>`
 * to an expression that evaluates to that exported function.
 */
export const injectedSourcePlugin: Plugin = {
  name: "injected",
  setup(plugin) {
    plugin.onResolve({ filter: /^injected:/ }, ({ path }) => ({
      namespace: "injected",
      path: path.slice("injected:".length),
    }));
    plugin.onLoad({ filter: /^/, namespace: "injected" }, async ({ path }) => {
      const [name, exportName] = path.split("#");
      const file = `./src/injected/${name}.ts`;
      const contents = await (exportName
        ? bundleFunction(file, exportName)
        : bundle({ entryPoints: [file], format: "iife" }));
      return { contents, loader: "text" };
    });
  },
};
