import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Returns tabwire's home directory, which contains settings, profiles, sockets and artifacts. */
export function getHomeDirectory(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.TABWIRE_HOME || join(homedir(), ".tabwire"));
}

/** Uses mode 0700 because the directory contains tokens and login state. */
export function createHomeDirectory(env: NodeJS.ProcessEnv): void {
  mkdirSync(getHomeDirectory(env), { recursive: true, mode: 0o700 });
}
