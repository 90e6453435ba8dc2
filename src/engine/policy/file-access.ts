// Which files a caller may access.
import { constants } from "node:fs";
import { type FileHandle, lstat, open, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, extname, isAbsolute, join, parse, relative, resolve, sep, win32 } from "node:path";
import { ignoreError } from "../../utils/async.ts";
import { getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { CallerInfo } from "../types.ts";
import { isProtectedName } from "./protected-paths.ts";
import { getArtifactDirectory, createArtifactPath } from "../artifacts.ts";
import { requireReplaceable, runExclusively } from "./written-files.ts";
import { getRestrictions } from "./restrictions.ts";

function isInside(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== ".." && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

/** Resolves symbolic links in `path`, whose last segments need not exist. */
async function resolveRealPath(path: string): Promise<string> {
  const realPath = await realpath(path).catch(ignoreError);
  if (realPath !== undefined || dirname(path) === path) return realPath ?? path;
  if (await lstat(path).catch(ignoreError))
    throw new TabwireError("denied", `${quoteString(path)} is a dangling symbolic link. Give another path.`);
  return join(await resolveRealPath(dirname(path)), basename(path));
}

/**
 * Returns, in order: the working directory and the roots, except any that contains the home directory; `allowPaths`;
 * and the artifact directory.
 */
async function getAllowedDirectories(info: CallerInfo): Promise<string[]> {
  const home = await resolveRealPath(info.env.HOME ?? info.env.USERPROFILE ?? homedir());
  const roots = await Promise.all([info.cwd, ...(info.roots ?? [])].map(resolveRealPath));
  const projectRoots = roots.filter((directory) => directory !== parse(directory).root && !isInside(directory, home));
  return [
    ...projectRoots,
    ...(await Promise.all([...(info.policy.allowPaths ?? []), getArtifactDirectory(info)].map(resolveRealPath))),
  ];
}

/** A device such as `nul.txt` or `\\.\pipe\x`, a file's alternate stream, or a name that Windows shortens to another. */
export function isSpecialOnWindows(path: string): boolean {
  const names = path.slice(win32.parse(path).root.length).split(/[\\/]/);
  const special = /:|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
  return /^[\\/]{2}[.?][\\/]/.test(path) || names.some((name) => special.test(name));
}

/**
 * Only the segments below a directory count, so a project may lie under a dot directory, and an entry of `allowPaths`
 * exempts itself.
 */
function requireUnprotected(inputPath: string, path: string, directories: string[]): void {
  const protectedNames = directories
    .filter((directory) => isInside(directory, path))
    .map((directory) => relative(directory, path).split(sep).find(isProtectedName));
  if (protectedNames.includes(undefined)) return;
  throw new TabwireError(
    "denied",
    `${quoteString(inputPath)} is protected: ${quoteString(protectedNames[0]!)} is a dotfile or a credential file name. Only the user can allow it, with --allow-paths.`,
  );
}

export async function resolveConfinedPath(inputPath: string, info: CallerInfo): Promise<string> {
  if (!getRestrictions(info).confineFiles) return resolve(info.cwd, inputPath);
  const directories = await getAllowedDirectories(info);
  // Without a usable working directory or root, a relative path means the artifact directory.
  const hasProject = directories.length > (info.policy.allowPaths?.length ?? 0) + 1;
  const requestedPath = resolve(directories.at(hasProject ? 0 : -1)!, inputPath);
  if (process.platform === "win32" && isSpecialOnWindows(requestedPath)) {
    throw new TabwireError(
      "denied",
      `${quoteString(inputPath)} names a device or a hidden stream. Give an ordinary file's path.`,
    );
  }
  // Even a stat of a UNC path authenticates the user to the share's server.
  const isForeignShare =
    requestedPath.startsWith("\\\\") && !directories.some((directory) => isInside(directory, requestedPath));
  const path = isForeignShare ? requestedPath : await resolveRealPath(requestedPath);
  // tabwire's home directory contains secrets and cookies, so it is denied even if it is inside a project.
  const isPrivate =
    isInside(await resolveRealPath(getHomeDirectory(info.env)), path) && !isInside(directories.at(-1)!, path);
  if (!isPrivate && directories.some((directory) => isInside(directory, path))) {
    // Only tabwire writes to the artifact directory, where a download may have any name.
    if (!isInside(directories.at(-1)!, path)) requireUnprotected(inputPath, path, directories);
    return path;
  }
  throw new TabwireError(
    "denied",
    `${quoteString(inputPath)} is outside the directories that you may use. Give a path inside ${directories.map(quoteString).join(" or ")}.`,
  );
}

async function isArtifactPath(path: string, info: CallerInfo): Promise<boolean> {
  return isInside(await resolveRealPath(getArtifactDirectory(info)), await resolveRealPath(path));
}

/** Returns the absolute path if the caller may access it and it is a regular file or, for writing, does not exist. */
export async function checkPath(inputPath: string, accessMode: "read" | "write", info: CallerInfo): Promise<string> {
  const path = await resolveFilePath(inputPath, accessMode, info);
  if (accessMode === "write" && info.policy.readOnly && !(await isArtifactPath(path, info))) {
    throw new TabwireError(
      "denied",
      `${quoteString(inputPath)} was not written: --read-only allows writes only to the artifact directory. Omit the path, or pass one inside ${quoteString(getArtifactDirectory(info))}.`,
    );
  }
  return path;
}

/** Runs the overwrite check of `saveFile` before the tool has side effects. */
export async function checkReplaceable(path: string, info: CallerInfo): Promise<void> {
  if (getRestrictions(info).confineFiles && (await lstat(path).catch(ignoreError)))
    await runExclusively(path, () => requireReplaceable(path, info.env));
}

/** The output path of a call that the host approved as read-only: always a new file in the artifact directory. */
export async function resolveReadOnlyOutputPath(inputPath: string, info: CallerInfo): Promise<string> {
  const path = await resolveFilePath(inputPath, "write", info);
  await checkReplaceable(path, info);
  if ((await isArtifactPath(path, info)) && !(await lstat(path).catch(ignoreError))) return path;
  return createArtifactPath(info, parse(path).name, extname(path).slice(1) || "txt");
}

async function resolveFilePath(inputPath: string, accessMode: "read" | "write", info: CallerInfo): Promise<string> {
  if (inputPath.includes("\0")) throw new TabwireError("invalid_input", "A path cannot contain a NUL character.");
  const path = await resolveConfinedPath(inputPath, info);
  const stats = await stat(path).catch(ignoreError);
  // A write replaces only this directory entry, so only a read could escape the allowed directories through a hard
  // link.
  if (getRestrictions(info).confineFiles && accessMode === "read" && stats?.isFile() && stats.nlink > 1)
    throw new TabwireError(
      "denied",
      `${quoteString(inputPath)} is a hard link, whose other name may be anywhere. Use a copy.`,
    );
  if (stats ? stats.isFile() : accessMode === "write") return path;
  throw new TabwireError(
    "invalid_input",
    stats ? `${quoteString(path)} is not a regular file.` : `There is no file ${quoteString(path)}.`,
  );
}

/** Opens `path` for reading, then verifies that the opened inode is the one that currently passes `checkPath`. */
export async function openCheckedFile(path: string, info: CallerInfo): Promise<FileHandle> {
  // Without O_NONBLOCK, opening a FIFO blocks until it has a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
    throw new TabwireError(
      "invalid_input",
      `${quoteString(path)} could not be read: ${getErrorMessage(error)}.`,
      false,
      { cause: error },
    );
  });
  try {
    const pathStats = await stat(await checkPath(path, "read", info), { bigint: true });
    const handleStats = await file.stat({ bigint: true });
    if (handleStats.dev === pathStats.dev && handleStats.ino === pathStats.ino) return file;
    throw new TabwireError("denied", `${quoteString(path)} was replaced while it was being opened. Try again.`);
  } catch (error) {
    await file.close();
    throw error;
  }
}

export async function readCheckedFile(path: string, info: CallerInfo): Promise<Buffer> {
  const file = await openCheckedFile(path, info);
  return file.readFile().finally(() => file.close());
}
