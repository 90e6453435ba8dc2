import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { killProcess } from "../../../src/utils/processes.ts";
import { getRunDirectory } from "../../../src/hub/discovery-file.ts";
import { waitUntil, isRunning, type Sandbox } from "../../../test/support/index.ts";
import { startRelay } from "../../../test/support/relay.ts";
import type { ProcessFault } from "../phase.ts";
import { isBrowser, isRenderer, findSandboxProcesses } from "../processes.ts";
import type { SeededRandom } from "../seeded-random.ts";

/** A client with no call in flight only sees that its tab no longer exists. */
const TAB_LOST_CODES = ["no_page", "browser_gone"];

async function killProcesses(pids: number[]): Promise<void> {
  pids.forEach(killProcess);
  await waitUntil("the killed processes to end", () => !pids.some(isRunning));
}

export function createRendererCrashFault(sandbox: Sandbox, random: SeededRandom): ProcessFault {
  return {
    name: "crashed renderer",
    // Firefox can restore the crashed page in place of the requested one.
    expectedCodes: ["page_crashed", ...(sandbox.browser === "firefox" ? ["navigation_failed"] : [])],
    // The mapping from renderers to tabs is not visible outside the browser, and some renderers have no tab.
    inject: () =>
      killProcesses(
        random
          .shuffle(findSandboxProcesses(sandbox.userHome).filter(isRenderer))
          .slice(0, 3)
          .map(({ pid }) => pid),
      ),
  };
}

export function createBrowserKillFault(sandbox: Sandbox): ProcessFault {
  return {
    name: "killed browser",
    expectedCodes: TAB_LOST_CODES,
    inject: () =>
      killProcesses(
        findSandboxProcesses(sandbox.userHome)
          .filter(isBrowser)
          .map(({ pid }) => pid),
      ),
  };
}

/**
 * The hub's discovery file and socket file remain. With `shouldTruncateFiles`, the discovery files are truncated, as
 * after a power failure.
 */
export function createHubKillFault(sandbox: Sandbox, shouldTruncateFiles: boolean): ProcessFault {
  return {
    name: shouldTruncateFiles ? "stale socket file" : "killed hub",
    expectedCodes: ["hub_gone", ...TAB_LOST_CODES],
    inject() {
      const [pids, directory] = [sandbox.getHubPids(), getRunDirectory(sandbox.env)];
      for (const name of shouldTruncateFiles ? readdirSync(directory) : [])
        if (name.endsWith(".json")) writeFileSync(join(directory, name), "");
      return killProcesses(pids);
    },
  };
}

/** Starts a browser behind a relay. `flags` connects to it, and `halfOpenFault` makes the relay stop forwarding. */
export async function openTunnel(
  sandbox: Sandbox,
): Promise<{ flags: string[]; halfOpenFault: ProcessFault; close(): Promise<void> }> {
  let browser = await sandbox.startBrowser();
  const relay = await startRelay(browser);
  let restartPromise: Promise<void> | undefined;
  const restartBrowser = async (): Promise<void> => {
    await browser.close();
    relay.setUpstream((browser = await sandbox.startBrowser()));
  };
  const halfOpenFault: ProcessFault = {
    name: "half-open socket",
    expectedCodes: TAB_LOST_CODES,
    inject: () => relay.stopForwarding(),
    // Firefox keeps the lost connection's session and does not allow a second one.
    async applySuggestedFix({ code, message }) {
      if (code !== "connection_failed" || !(restartPromise || message.includes("quit Firefox"))) return false;
      await (restartPromise ??= restartBrowser());
      return true;
    },
  };
  return { flags: relay.flags, halfOpenFault, close: () => relay.close().then(() => browser.close()) };
}
