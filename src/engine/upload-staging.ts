// A browser reads an upload when the form is submitted, long after the path was checked, so it gets a private copy.
import { createWriteStream, rmSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, stat, utimes } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ignoreError } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { quoteString } from "../isomorphic/strings.ts";
import type { TargetManager } from "./targets/target-manager.ts";
import type { ToolCall } from "./dispatch/tool-call.ts";
import type { PageToolContext } from "./dispatch/tool-context.ts";
import { openCheckedFile } from "./policy/file-access.ts";

const MAX_UPLOAD_BYTES = 100 * 2 ** 20;
/** For copies whose tab outlived the connection, so that no `targetDestroyed` event removes them. */
const ORPHAN_MAX_AGE_MS = 24 * 3_600_000;

/** Maps each staging directory to the id of its target. */
function createStagingRegistry({ driver }: TargetManager): Map<string, string> {
  const staged = new Map<string, string>();
  const removeStaged = (closedTargetId?: string): void => {
    for (const [directory, targetId] of staged) {
      if (targetId !== (closedTargetId ?? targetId)) continue;
      staged.delete(directory);
      try {
        // Synchronous, because the process may be about to exit.
        rmSync(directory, { recursive: true, force: true });
      } catch {
        // Windows cannot delete a file that the browser has open. `removeOrphans` deletes it later.
      }
    }
  };
  driver.events.on("targetDestroyed", removeStaged);
  driver.events.once("closed", () => driver.info.launched && removeStaged());
  return staged;
}

async function removeOrphans(root: string, inUse: Map<string, string>): Promise<void> {
  for (const name of await readdir(root)) {
    const directory = join(root, name);
    if (!inUse.has(directory) && Date.now() - (await stat(directory)).mtimeMs > ORPHAN_MAX_AGE_MS)
      await rm(directory, { recursive: true, force: true });
  }
}

async function copyToDirectory(directory: string, path: string, { info, signal }: ToolCall): Promise<string> {
  const file = await openCheckedFile(path, info);
  try {
    const { size, atime, mtime } = await file.stat();
    if (size > MAX_UPLOAD_BYTES)
      throw new TabwireError("too_large", `${quoteString(path)} has ${size} bytes, and an upload may have 100 MiB.`);
    const copyPath = join(directory, basename(path));
    await mkdir(directory);
    // A file that is still growing is copied only up to `size`.
    const source = size === 0 ? [] : file.createReadStream({ end: size - 1, highWaterMark: 2 ** 20, autoClose: false });
    await pipeline(source, createWriteStream(copyPath, { flags: "wx", mode: 0o600 }), { signal });
    await utimes(copyPath, atime, mtime);
    return copyPath;
  } finally {
    await file.close();
  }
}

/** Copies checked files under the same base names. The copies are removed when the tab closes. */
export async function stageUploads(paths: string[], { browser, record, call }: PageToolContext): Promise<string[]> {
  const staged = browser.getState(createStagingRegistry);
  const root = join(getHomeDirectory(call.info.env), "uploads");
  await mkdir(root, { recursive: true, mode: 0o700 });
  removeOrphans(root, staged).catch(ignoreError);
  const directory = await mkdtemp(join(root, `${record.id}-`));
  staged.set(directory, record.targetId);
  try {
    const copies: string[] = [];
    for (const [index, path] of paths.entries())
      copies.push(await copyToDirectory(join(directory, String(index)), path, call));
    return copies;
  } catch (error) {
    staged.delete(directory);
    await rm(directory, { recursive: true, force: true }).catch(ignoreError);
    throw error;
  }
}
