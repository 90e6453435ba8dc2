import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface StartBrowserOptions {
  browser?: BrowserName;
  args?: string[];
  /** `false` requires DISPLAY in `env`. */
  headless?: boolean;
  env?: NodeJS.ProcessEnv;
  /** File contents by file name, written to the profile directory before launch. */
  profileFiles?: Record<string, string>;
}

export interface StartedBrowser {
  port: number;
  browserUrl: string;
  wsEndpoint: string;
  /** CLI flags that attach tabwire to this browser. */
  flags: string[];
  profile: string;
  pid: number;
  /** Kills the browser's process group. */
  close(): Promise<void>;
}

export const CHROMIUM_ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Spawns a browser with a remote debugging port, without tabwire's launcher. */
export async function startBrowser(parentDirectory: string, options: StartBrowserOptions): Promise<StartedBrowser> {
  const { browser, args = [], headless = true, env } = options;
  const profile = mkdtempSync(join(parentDirectory, "profile-"));
  for (const [name, text] of Object.entries(options.profileFiles ?? {})) writeFileSync(join(profile, name), text);
  const [command, ...browserArgs] =
    browser === "firefox"
      ? ["firefox-esr", "--no-remote", "--profile", profile]
      : ["chromium", ...CHROMIUM_ARGS, `--user-data-dir=${profile}`];
  const commandArgs = [
    ...browserArgs,
    "--remote-debugging-port=0",
    ...(headless ? ["--headless"] : []),
    ...args,
    "about:blank",
  ];
  // Makes Firefox honor its automation default of not fetching remote settings.
  const childEnv = { ...(env ?? process.env), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const child = spawn(command, commandArgs, { env: childEnv, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const killProcessGroup = () => {
    try {
      process.kill(-child.pid!, "SIGKILL");
    } catch {
      // The process group has already exited.
    }
  };
  process.once("exit", killProcessGroup);

  let stderrTail = "";
  const listeningUrl = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      stderrTail = (stderrTail + chunk).slice(-8000);
      const matchedUrl = /listening on (ws:\S+)\s/.exec(stderrTail)?.[1];
      if (matchedUrl) resolve(matchedUrl);
    });
    exited.then(() => reject(new Error(`${command} did not start:\n${stderrTail}`)), reject);
  });
  const port = Number(new URL(listeningUrl).port);
  const browserUrl = `http://127.0.0.1:${port}`;
  const wsEndpoint = browser === "firefox" ? `${listeningUrl}/session` : listeningUrl;
  return {
    port,
    browserUrl,
    wsEndpoint,
    flags:
      browser === "firefox" ? ["--browser", "firefox", "--ws-endpoint", wsEndpoint] : ["--browser-url", browserUrl],
    profile,
    pid: child.pid!,
    async close() {
      if (!process.listeners("exit").includes(killProcessGroup)) return;
      process.off("exit", killProcessGroup);
      killProcessGroup();
      await exited;
      child.stderr.destroy();
    },
  };
}

export type BrowserName = "chrome" | "firefox";
