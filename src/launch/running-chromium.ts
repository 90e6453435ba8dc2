// Finds the user's running browser from the files in its profile, without connecting to it.
import { constants } from "node:fs";
import { lstat, open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ignoreError } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { tryParseJson } from "../utils/json.ts";
import { isOwnedByCurrentUser } from "../utils/processes.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import { resolveChannels, getDefaultUserDataDir } from "./chromium-channels.ts";
import { getProfileLockPid } from "./chromium-lock.ts";
import { isOwnListener } from "./port-owner.ts";

const PORT_FILE_PATTERN = /^(\d{1,5})\r?\n(\/devtools\/browser(?:\/[\w-]+)?)\s*$/;
const MAX_PORT_FILE_BYTES = 256;

export interface RunningBrowser {
  dataDir: string;
  /** The flag that selects this browser among several. */
  flag: string;
  endpoint: string;
  /** Remote debugging was enabled in the browser's settings, so the user must approve each connection. */
  requiresApproval: boolean;
  pid: number | undefined;
}

export async function findRunningBrowsers(
  browserOptions: BrowserOptions,
  env: NodeJS.ProcessEnv,
): Promise<RunningBrowser[]> {
  const candidates = browserOptions.userDataDir
    ? [{ dataDir: browserOptions.userDataDir, flag: "--user-data-dir" }]
    : resolveChannels(browserOptions.channel).map((channel) => ({
        dataDir: getDefaultUserDataDir(channel, env),
        flag: `--channel ${channel.name}`,
      }));
  const browsers = await Promise.all(candidates.map(({ dataDir, flag }) => inspectUserDataDir(dataDir, flag)));
  return browsers.filter((browser) => browser !== undefined);
}

async function inspectUserDataDir(dataDir: string, flag: string): Promise<RunningBrowser | undefined> {
  // The port file remains after the browser exits, but the lock does not.
  const lockPath = join(dataDir, process.platform === "win32" ? "lockfile" : "SingletonLock");
  if (!(await lstat(lockPath).catch(ignoreError))) return undefined;
  const [, port, path] = PORT_FILE_PATTERN.exec(await readOwnFile(join(dataDir, "DevToolsActivePort"))) ?? [];
  if (!path || Number(port) < 1 || Number(port) > 65_535) return undefined;
  const pid = await getProfileLockPid(dataDir);
  if ((await isOwnListener(Number(port), pid)) === false) return undefined;
  return {
    dataDir,
    flag,
    endpoint: `ws://127.0.0.1:${port}${path}`,
    requiresApproval: await isRemoteDebuggingEnabled(dataDir),
    pid,
  };
}

/**
 * Returns "" if `path` does not exist. Rejects a symbolic link or another user's file, because its content determines
 * the endpoint.
 */
async function readOwnFile(path: string): Promise<string> {
  const linkStats = await lstat(path).catch(ignoreError);
  if (!linkStats) return "";
  const file = linkStats.isFile()
    ? await open(path, constants.O_RDONLY | constants.O_NOFOLLOW).catch(ignoreError)
    : undefined;
  try {
    const stats = await file?.stat();
    if (!file || !stats || !isOwnedByCurrentUser(stats)) {
      const advice = "Remove it and restart the browser, as the user who runs tabwire.";
      throw new TabwireError("denied", `${path} is a link, or is not your own file, so it is not trusted. ${advice}`);
    }
    const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_PORT_FILE_BYTES));
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await file?.close();
  }
}

/** Returns whether remote debugging is enabled in the browser settings stored in `dataDir`. */
export async function isRemoteDebuggingEnabled(dataDir: string): Promise<boolean> {
  const text = await readFile(join(dataDir, "Local State"), "utf8").catch(() => "");
  const state = tryParseJson(text) as { devtools?: { remote_debugging?: Record<string, unknown> } } | undefined;
  return state?.devtools?.remote_debugging?.["user-enabled"] === true;
}
