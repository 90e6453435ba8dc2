import { spawn } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { createHomeDirectory, getHomeDirectory } from "../../utils/home-directory.ts";
import { getHubLogPath } from "../discovery-file.ts";

const MAX_LOG_BYTES = 1024 * 1024;

/** Runs `command` in tabwire's home directory, with the hub's log as stderr. Resolves to its first output. */
export async function spawnDetached(command: string, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  createHomeDirectory(env);
  const logBytes = statSync(getHubLogPath(env), { throwIfNoEntry: false })?.size ?? 0;
  const log = openSync(getHubLogPath(env), logBytes > MAX_LOG_BYTES ? "w" : "a", 0o600);
  const child = spawn(command, args, {
    cwd: getHomeDirectory(env),
    env,
    stdio: ["ignore", "pipe", log],
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  return new Promise<string>((resolve, reject) => {
    child.stdout?.once("data", (line) => resolve(String(line).trim()));
    child.once("error", reject).once("close", () => resolve("it exited before it was ready"));
  }).finally(() => {
    child.stdout?.destroy();
    child.unref();
  });
}
