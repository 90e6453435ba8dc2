// Module hooks that resolve `injected:<name>` imports as the build does, for tests that import source files directly.
import type { LoadHook, ResolveHook } from "node:module";
import { build } from "esbuild";
import { injectedSourcePlugin } from "../../scripts/build/injected-source-plugin.ts";

export const resolve: ResolveHook = (specifier, context, next) =>
  specifier.startsWith("injected:") ? { url: specifier, shortCircuit: true } : next(specifier, context);

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("injected:")) return next(url, context);
  const stdin = { contents: `export { default } from ${JSON.stringify(url)};` };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: "esm",
    write: false,
    plugins: [injectedSourcePlugin],
  });
  return { format: "module", source: outputFiles[0]!.text, shortCircuit: true };
};
