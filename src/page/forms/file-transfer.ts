// Selects files in a file input: by path if the browser can read it, and otherwise by content.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { lookup } from "mrmime";
import type { NodeHandle } from "../../drivers/api/types.ts";
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import type { InjectedRequest, FileMetadata } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import type { PageSession } from "../page-session.ts";

const CHUNK_BYTES = 2 ** 21;

async function readMetadata(path: string): Promise<FileMetadata> {
  const { size, mtimeMs } = await stat(path);
  return { name: basename(path), type: lookup(path) ?? "", size, lastModified: Math.floor(mtimeMs) };
}

/**
 * For a path that it does not have, Chromium selects an empty file and Firefox fails. A page may submit on `change`,
 * so the paths are tried on a detached input first.
 */
async function canReadPaths(
  page: PageSession,
  frameId: string,
  paths: string[],
  files: FileMetadata[],
): Promise<boolean> {
  // An empty file looks the same as a missing one.
  if (files.every(({ size }) => size === 0)) return false;
  const { driver, signal } = page;
  const request: InjectedRequest = { method: "readFileSizes", params: undefined, caller: "", unusedPrefix: "" };
  const probe = await driver.getInjectedNode(frameId, JSON.stringify(request), signal);
  try {
    await driver.setFiles(frameId, probe, paths, signal);
  } catch (error) {
    if (signal.aborted || error instanceof ExecutionContextDestroyedError) throw error;
    return false;
  }
  const sizes = await page.callInjected(frameId, "readFileSizes", undefined, { nodes: [probe] });
  return files.every(({ size }, index) => sizes[index] === size);
}

export async function selectFiles(action: Action, frameId: string, input: NodeHandle, paths: string[]): Promise<void> {
  const { page } = action;
  const files = await Promise.all(paths.map(readMetadata));
  if (await canReadPaths(page, frameId, paths, files))
    return void (await action.send(() => page.driver.setFiles(frameId, input, paths, page.signal)));
  let chunkCount = 0;
  for (const path of paths) {
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>)
      await page.callInjected(frameId, "bufferFileChunk", { index: chunkCount++, base64: chunk.toString("base64") });
  }
  await action.send(() =>
    action.raceWithNavigation(
      page.callInjected(frameId, "assignBufferedFiles", { files, chunkCount }, { nodes: [input] }),
    ),
  );
}
