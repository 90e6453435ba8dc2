// Default output paths, and saving of output files.
import { randomBytes } from "node:crypto";
import { constants } from "node:fs";
import { copyFile, link, mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ignoreError } from "../utils/async.ts";
import { computeSha256 } from "../utils/hash.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { quoteString } from "../isomorphic/strings.ts";
import type { CallerInfo } from "./types.ts";
import { computeFingerprint, recordWrittenFile, requireReplaceable, runExclusively } from "./policy/written-files.ts";
import { getRestrictions } from "./policy/restrictions.ts";
import { writeFileAtomically } from "../utils/atomic-write.ts";

export type ContentChunks = AsyncIterable<string | Uint8Array>;
export type Content = string | Uint8Array | ContentChunks;

export interface SavedFile {
  path: string;
  bytes: number;
}

/** The name of a project's subdirectories in tabwire's home directory. */
export function getProjectKey({ cwd }: CallerInfo): string {
  return computeSha256(cwd).slice(0, 12);
}

/** The directory is per project, so that a caller cannot read the files of another project. */
export function getArtifactDirectory(info: CallerInfo): string {
  return join(getHomeDirectory(info.env), "artifacts", getProjectKey(info));
}

/** Returns a new path in the caller's artifact directory, such as `screenshot-3fa9c2d1.png`. */
export async function createArtifactPath(info: CallerInfo, stem: string, extension: string): Promise<string> {
  await mkdir(getArtifactDirectory(info), { recursive: true, mode: 0o700 });
  return join(getArtifactDirectory(info), `${stem}-${randomBytes(4).toString("hex")}.${extension}`);
}

/** Moves the content of `temporaryPath` to `path`. Resolves to false, and changes nothing, if `path` exists. */
async function createExclusively(temporaryPath: string, path: string): Promise<boolean> {
  try {
    // FAT volumes and some network shares have no hard links.
    await link(temporaryPath, path).catch(() => copyFile(temporaryPath, path, constants.COPYFILE_EXCL));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

async function publishFile(temporaryPath: string, path: string, info: CallerInfo): Promise<void> {
  const fingerprint = await computeFingerprint(temporaryPath);
  await runExclusively(path, async () => {
    if (!getRestrictions(info).confineFiles) await rename(temporaryPath, path);
    else if (!(await createExclusively(temporaryPath, path))) {
      await requireReplaceable(path, info.env);
      await rename(temporaryPath, path);
    }
    // The file is saved either way. Without a record, it only cannot be replaced.
    await recordWrittenFile(path, fingerprint, info.env).catch(ignoreError);
  });
}

/**
 * Writes to a checked path with mode 0600. A write that fails halfway leaves an older file as it was. With `caller`, the
 * write is recorded, and an MCP caller replaces only a file that tabwire wrote.
 */
export async function saveFile(path: string, data: Content, caller?: CallerInfo): Promise<SavedFile> {
  const destination = (await realpath(path).catch(ignoreError)) ?? path;
  const commit = caller && ((temporaryPath: string) => publishFile(temporaryPath, destination, caller));
  try {
    await mkdir(dirname(destination), { recursive: true });
    return { path, bytes: await writeFileAtomically(destination, data, { flush: false, commit }) };
  } catch (error) {
    if (error instanceof TabwireError) throw error;
    throw new TabwireError(
      "invalid_input",
      `${quoteString(path)} could not be written: ${getErrorMessage(error)}. Give another path.`,
      false,
      { cause: error },
    );
  }
}
