import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { type StartBrowserOptions, startBrowser, type BrowserName } from "./browser.ts";
import { CLI_PATH, type ProcessOptions, runNode } from "./cli.ts";
import { type McpOptions, startMcp } from "./mcp.ts";
import { waitUntil, isRunning } from "./processes.ts";
import { type Routes, startServer } from "./server.ts";

export type Sandbox = ReturnType<typeof openSandbox>;

/** Creates a sandbox that is closed after the calling test file or `describe` block. */
export function useSandbox(options?: { browser?: BrowserName }) {
  const sandbox = openSandbox(options);
  after(sandbox.close);
  return sandbox;
}

/**
 * Creates temporary home and working directories. `close` stops everything started through the sandbox, including hubs.
 * Browsers are headless, and the auto-connect candidate list is empty.
 */
export function openSandbox({ browser = "chrome" }: { browser?: BrowserName } = {}) {
  const rootDirectory = realpathSync(mkdtempSync(join(tmpdir(), "tw-")));
  const userHome = join(rootDirectory, "user");
  const home = join(userHome, ".tabwire");
  const cwd = join(rootDirectory, "project");
  for (const path of [home, cwd]) mkdirSync(path, { recursive: true });
  const inheritedEnv = Object.entries(process.env).filter(
    ([name]) => !/^(TABWIRE_|XDG_|NODE_TEST|DISPLAY$)/.test(name),
  );
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(inheritedEnv),
    HOME: userHome,
    USERPROFILE: userHome,
    TABWIRE_HOME: home,
    TABWIRE_HEADLESS: "true",
    TABWIRE_AUTO_CONNECT_CANDIDATES: "[]",
    ...(browser === "firefox" && { TABWIRE_BROWSER: browser }),
  };

  const resources: { close(): Promise<unknown> }[] = [];
  async function closeOnTeardown<T extends (typeof resources)[number]>(resourcePromise: Promise<T>) {
    resources.push(await resourcePromise);
    return resourcePromise;
  }
  const applySandboxDefaults = <T extends ProcessOptions>(options?: T) => ({
    cwd,
    ...options,
    env: { ...env, ...options?.env },
  });

  function getHubPids() {
    const runDirectory = join(home, "run");
    const recordFiles = existsSync(runDirectory)
      ? readdirSync(runDirectory).filter((name) => name.endsWith(".json"))
      : [];
    return recordFiles
      .flatMap((name) => {
        try {
          return [JSON.parse(readFileSync(join(runDirectory, name), "utf8")).pid as number];
        } catch {
          return [];
        }
      })
      .filter((pid) => pid !== process.pid && isRunning(pid));
  }

  async function stopHubs() {
    const pids = getHubPids();
    const signalAll = (signal: string) => pids.filter(isRunning).forEach((pid) => process.kill(pid, signal));
    signalAll("SIGTERM");
    await waitUntil("the hubs to stop", () => !pids.some(isRunning), 20_000).catch(() => signalAll("SIGKILL"));
  }

  async function close() {
    for (const resource of resources.reverse()) await resource.close().catch(() => {});
    await stopHubs();
    rmSync(rootDirectory, { recursive: true, force: true, maxRetries: 10 });
  }

  return {
    browser,
    /** TABWIRE_HOME. */
    home,
    userHome,
    cwd,
    env,
    getHubPids,
    stopHubs,
    close,
    /** Registers a resource, such as an SDK browser, to be closed with the sandbox. */
    closeOnTeardown,
    startServer: (options: { root?: string; routes?: Routes } = {}) => closeOnTeardown(startServer(options)),
    startMcp: (options?: McpOptions) => closeOnTeardown(startMcp(applySandboxDefaults(options))),
    runCli: (args: string[], options?: ProcessOptions & { input?: string }) =>
      runNode([CLI_PATH, ...args], applySandboxDefaults(options)),
    runNode: (args: string[], options?: ProcessOptions & { input?: string }) =>
      runNode(args, applySandboxDefaults(options)),
    startBrowser: (options?: StartBrowserOptions) =>
      closeOnTeardown(startBrowser(rootDirectory, { browser, ...applySandboxDefaults(options) })),
  };
}
