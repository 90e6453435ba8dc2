import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { runNode } from "../support/cli.ts";

/**
 * Creates a temporary project with copies of `copiedPaths` from the repository and a symbolic link to its node_modules.
 */
export function useProject(...copiedPaths: string[]) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "tabwire-codegen-")));
  after(() => rmSync(directory, { recursive: true, force: true }));
  symlinkSync(join(repoRoot, "node_modules"), join(directory, "node_modules"), "junction");
  for (const copiedPath of ["package.json", ...copiedPaths])
    cpSync(join(repoRoot, copiedPath), join(directory, copiedPath), { recursive: true });
  return {
    directory,
    writeFiles(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(directory, path)), { recursive: true });
        writeFileSync(join(directory, path), text);
      }
    },
    runScript: (...args: string[]) => runNode(["--import=tsx", ...args], { cwd: directory }),
  };
}
