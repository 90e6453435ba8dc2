import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Files } from "./emitters/typescript.ts";

export interface Output {
  files: Files;
  /** Directories under generated/ for which this run had no input. */
  preservedDirectories: string[];
}

interface Change {
  path: string;
  kind: "missing" | "outdated" | "stale";
}

/** Returns the differences between the files on disk and the generated output. */
export function findChanges(root: string, { files, preservedDirectories }: Output): Change[] {
  const changes: Change[] = [];
  for (const [path, text] of Object.entries(files)) {
    if (!existsSync(join(root, path))) changes.push({ path, kind: "missing" });
    else if (readFileSync(join(root, path), "utf8") !== text) changes.push({ path, kind: "outdated" });
  }
  for (const path of listGeneratedFiles(root)) {
    if (!(path in files) && !preservedDirectories.some((directory) => path.startsWith(`${directory}/`)))
      changes.push({ path, kind: "stale" });
  }
  return changes;
}

export function applyChanges(root: string, { files }: Output, changes: Change[]): void {
  for (const { path } of changes) {
    const file = join(root, path);
    const text = files[path];
    if (text === undefined) {
      rmSync(file);
      if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
}

function listGeneratedFiles(root: string): string[] {
  const directory = join(root, "generated");
  if (!existsSync(directory)) return [];
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}
