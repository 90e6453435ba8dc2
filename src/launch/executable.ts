import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { TabwireError } from "../utils/errors.ts";

/** The install locations of one browser's executable. */
export interface InstallLocations {
  /** Commands on the PATH, or absolute paths. */
  linux: string[];
  /** Relative to an Applications directory. */
  darwin: string[];
  /** Under Program Files or the user's local application data. */
  win32: string[];
}

export function getCandidatePaths(
  locations: InstallLocations,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
): string[] {
  if (platform === "win32") {
    const roots = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap(
      (name) => getEnvVariable(env, name) ?? [],
    );
    return locations.win32.flatMap((path) => roots.map((root) => win32.join(root, path)));
  }
  if (platform === "darwin") {
    const roots = ["/Applications", posix.join(env.HOME ?? homedir(), "Applications")];
    return locations.darwin.flatMap((path) => roots.map((root) => posix.join(root, path)));
  }
  // A relative PATH entry would let the working directory supply the browser.
  const directories = (env.PATH ?? "/usr/local/bin:/usr/bin")
    .split(":")
    .filter((directory) => posix.isAbsolute(directory));
  return locations.linux.flatMap((name) =>
    posix.isAbsolute(name) ? name : directories.map((directory) => posix.join(directory, name)),
  );
}

/** Windows ignores the case of variable names, but a copy of the environment does not. */
export function getEnvVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
}

export function findExecutable(locationsList: InstallLocations[], env: NodeJS.ProcessEnv): string | undefined {
  return locationsList.flatMap((locations) => getCandidatePaths(locations, env)).find(isExecutableFile);
}

/** Returns `path` if it is an executable file, and throws `browser_not_found` otherwise. */
export function validateExecutable(path: string): string {
  if (isExecutableFile(path)) return path;
  const hint = /\.app\/?$/.test(path) ? ", which is under Contents/MacOS in the app" : "";
  throw new TabwireError(
    "browser_not_found",
    `${path} is not an executable file. Set --executable-path to the browser's executable${hint}, or leave it out.`,
  );
}

function isExecutableFile(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
