import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { repoRoot } from "../repo-root.ts";

const packageDirectories = new Set<string>();

/** Records each package that contributes code to a bundle. */
export const libraryRecorderPlugin: Plugin = {
  name: "notices",
  setup(plugin) {
    plugin.initialOptions.metafile = true;
    plugin.onEnd(({ metafile }) => {
      for (const input of Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs))) {
        const directory = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
        if (directory) packageDirectories.add(resolve(repoRoot, directory));
      }
    });
  },
};

/** The bundled libraries' licences require distributing a copy with the code. */
export function formatLibraryNotices(): string {
  const notices = [...packageDirectories].map((directory) => {
    const manifest = readFileSync(join(directory, "package.json"), "utf8");
    const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
    const files = readdirSync(directory).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [
      `== ${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(directory, file), "utf8")),
    ].join("\n\n");
  });
  return `These libraries are bundled in this directory.\n\n${notices.sort().join("\n\n")}\n`;
}
