// Records the files that tabwire wrote, which are the only ones that an MCP caller may replace. Each record is a file of
// its own in the home directory, so that all hubs share them without a lock.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, mkdir, readdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ignoreError } from "../../utils/async.ts";
import { computeSha256 } from "../../utils/hash.ts";
import { TabwireError } from "../../utils/errors.ts";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { CallerInfo } from "../types.ts";

type Environment = CallerInfo["env"];

export const MAX_WRITE_RECORDS = 2000;
/** Pruning goes below the limit, so that it does not run on every write. */
const RECORDS_AFTER_PRUNING = MAX_WRITE_RECORDS * 0.8;

const pendingOperations = new Map<string, Promise<unknown>>();

/** Serializes operations on `path` in this process, so that none sees a file whose record is not written yet. */
export function runExclusively(path: string, operation: () => Promise<void>): Promise<void> {
  const result = (pendingOperations.get(path) ?? Promise.resolve()).then(operation);
  const settled = result.catch(ignoreError);
  pendingOperations.set(path, settled);
  void settled.then(() => pendingOperations.get(path) === settled && pendingOperations.delete(path));
  return result;
}

function getRecordDirectory(env: Environment): string {
  return join(getHomeDirectory(env), "written");
}

async function getRecordPath(path: string, env: Environment): Promise<string> {
  return join(getRecordDirectory(env), computeSha256(await realpath(path)));
}

/** The size and SHA-256 of the content. Timestamps are too coarse on some file systems to show every edit. */
export async function computeFingerprint(path: string): Promise<string> {
  const hash = createHash("sha256");
  let byteCount = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
    hash.update(chunk);
    byteCount += chunk.length;
  }
  return `${byteCount} ${hash.digest("hex")}`;
}

async function pruneRecords(directory: string): Promise<void> {
  const names = await readdir(directory);
  if (names.length <= MAX_WRITE_RECORDS) return;
  const records = await Promise.all(
    names.map(async (name) => {
      const path = join(directory, name);
      return { path, modifiedMs: (await stat(path).catch(ignoreError))?.mtimeMs ?? 0 };
    }),
  );
  const oldest = records.toSorted((a, b) => b.modifiedMs - a.modifiedMs).slice(RECORDS_AFTER_PRUNING);
  await Promise.all(oldest.map(({ path }) => rm(path, { force: true })));
}

export async function recordWrittenFile(path: string, fingerprint: string, env: Environment): Promise<void> {
  const directory = getRecordDirectory(env);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await writeFile(await getRecordPath(path, env), fingerprint, { mode: 0o600 });
  await pruneRecords(directory);
}

/** Throws unless the existing file at `path` holds exactly what tabwire last wrote there. */
export async function requireReplaceable(path: string, env: Environment): Promise<void> {
  const createError = (cause: string): TabwireError =>
    new TabwireError("denied", `${quoteString(path)} ${cause}, so it was not replaced. Pass the path of a new file.`);
  const recorded = await readFile(await getRecordPath(path, env), "utf8").catch(ignoreError);
  if (recorded === undefined) throw createError("exists and tabwire has no record of writing it");
  const before = await lstat(path, { bigint: true });
  const isUnchanged =
    before.isFile() &&
    recorded.startsWith(`${before.size} `) &&
    recorded === (await computeFingerprint(path)) &&
    // An edit during hashing could be in the part that was already read.
    (await lstat(path, { bigint: true })).ctimeNs === before.ctimeNs;
  if (!isUnchanged) throw createError("has changed since tabwire wrote it");
}
