import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { createSettingsSchema } from "../../src/settings/file.ts";
import { assets, browserEntryPoints, nodeEntryPoints } from "./entry-points.ts";
import { bundleForNode } from "./node-bundles.ts";
import { formatLibraryNotices } from "./third-party-notices.ts";
import { repoRoot } from "../repo-root.ts";

const outputDirectory = join(repoRoot, "dist");
rmSync(outputDirectory, { recursive: true, force: true });
mkdirSync(outputDirectory);

try {
  const [files] = await Promise.all([
    bundleForNode(nodeEntryPoints, outputDirectory),
    build({
      absWorkingDir: repoRoot,
      entryPoints: browserEntryPoints,
      outdir: outputDirectory,
      bundle: true,
      target: "es2023",
    }),
  ]);
  for (const { path, text } of files) writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  for (const [name, source] of Object.entries(assets))
    cpSync(join(repoRoot, source), join(outputDirectory, name), { recursive: true });
  writeFileSync(join(outputDirectory, "settings.schema.json"), `${JSON.stringify(createSettingsSchema(), null, 2)}\n`);
  writeFileSync(join(outputDirectory, "THIRD-PARTY-NOTICES.txt"), formatLibraryNotices());
} catch (error) {
  // esbuild has already printed its own errors, with their source locations.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
