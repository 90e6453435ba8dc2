import { join } from "node:path";
import { raceWithTimeout } from "../../utils/async.ts";
import { getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { IS_POSIX } from "../../utils/processes.ts";
import { getHubLogPath } from "../discovery-file.ts";
import { spawnDetached } from "./spawn.ts";

const START_TIMEOUT_MS = 30_000;

/** Resolves once a hub with `id` is running: the one started here, or one that another client started concurrently. */
export async function startHub(id: string, env: NodeJS.ProcessEnv): Promise<void> {
  const outcome = await raceWithTimeout(START_TIMEOUT_MS, spawnHub(id, env)).catch(getErrorMessage);
  if (outcome === "ready" || outcome === "lost") return;
  const cause = outcome ?? `it printed nothing for ${START_TIMEOUT_MS / 1000} s`;
  const advice = `It needs to write to ${getHomeDirectory(env)}, which TABWIRE_HOME changes. Its log is ${getHubLogPath(env)}.`;
  throw new TabwireError("launch_failed", `tabwire's background process could not start (${cause}). ${advice}`);
}

/** The hub's parent exits immediately, because some MCP clients signal every descendant of their server when they quit. */
async function spawnHub(id: string, callerEnv: NodeJS.ProcessEnv): Promise<string> {
  // Where a host such as Pi is one compiled program, its own path would start that host again.
  const node = process.versions.bun ? "node" : process.execPath;
  // The hub serves every project, so it does not inherit this one's loaders and debugger.
  const env = { ...callerEnv, TABWIRE_HOME: getHomeDirectory(callerEnv), NODE_OPTIONS: undefined };
  if (IS_POSIX)
    return spawnDetached("/bin/sh", ["-c", '"$@" &', "sh", node, join(import.meta.dirname, "hub.cjs"), id], env);
  const { startHubOnWindows } = await import("./start-windows.ts");
  return startHubOnWindows(node, id, env);
}
