import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { TabwireError } from "../utils/errors.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { OpenOptions } from "../drivers/api/browser-driver.ts";
import { createPipeTransport } from "../transport/pipe.ts";
import type { Transport } from "../transport/transport.ts";
import { type Channel, resolveChannels, getDefaultUserDataDir } from "./chromium-channels.ts";
import { waitForProfileUnlock } from "./chromium-lock.ts";
import { shouldRunHeadless } from "./display.ts";
import { validateExecutable, findExecutable } from "./executable.ts";
import { type BrowserProcess, startBrowserProcess } from "./process.ts";
import { openProfile, type Profile } from "./profile.ts";

const DEFAULT_FLAGS = [
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-search-engine-choice-screen",
  "--hide-crash-restore-bubble",
  // An agent's tabs are in the background, and it navigates faster than a user.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-ipc-flooding-protection",
  "--disable-hang-monitor",
  "--allow-pre-commit-input",
];

/** Chromium reads only the last occurrence of each of these flags, so the user's lists are merged with the defaults. */
const FEATURE_FLAGS = {
  "--enable-features=": ["CDPScreenshotNewSurface"],
  "--disable-features=": ["Translate", "MediaRouter", "OptimizationHints"],
};

interface LaunchedChromium {
  process: BrowserProcess;
  transport: Transport;
  executable: string;
  profile: Profile;
  headless: boolean;
}

export async function launchChromium(browserOptions: BrowserOptions, options: OpenOptions): Promise<LaunchedChromium> {
  const { env, signal } = options;
  const { executable, channel } = locateChromium(browserOptions, env);
  const headless = shouldRunHeadless(browserOptions, options);
  for (const directory of browserOptions.loadExtension ?? []) validateExtensionDirectory(directory);
  // One profile per channel: browsers cannot read each other's cookies, and corrupt each other's profiles.
  const profile = await openProfile(browserOptions, channel?.name ?? "chrome", env);
  if (channel?.userDataDirs.linux.startsWith("google-chrome") && profile.path === getDefaultUserDataDir(channel, env)) {
    const advice = "Use --auto-connect or --extension to work in it.";
    throw new TabwireError(
      "launch_failed",
      `Chrome cannot be launched for debugging on its default user data directory. ${advice}`,
    );
  }
  await waitForProfileUnlock(profile.path, signal);
  const browserArgs = [...(browserOptions.browserArgs ?? []), ...(options.webmcp ? ["--enable-features=WebMCP"] : [])];
  if (profile.temporary) await setProfileDownloadDirectory(profile);
  const args = buildChromiumArgs({ ...browserOptions, browserArgs }, profile, headless);
  const browser = startBrowserProcess({ executable, args, env, profile, pipe: true });
  const transport = createPipeTransport(browser.child.stdio[3] as Writable, browser.child.stdio[4] as Readable);
  return { process: browser, transport, executable, profile, headless };
}

/** Keeps a temporary browser's downloads out of the user's Downloads directory. */
async function setProfileDownloadDirectory({ path }: Profile): Promise<void> {
  const preferences = { download: { default_directory: join(path, "downloads") } };
  await mkdir(join(path, "Default"), { recursive: true });
  await writeFile(join(path, "Default", "Preferences"), JSON.stringify(preferences));
}

function locateChromium(
  browserOptions: BrowserOptions,
  env: NodeJS.ProcessEnv,
): { executable: string; channel?: Channel } {
  if (browserOptions.executablePath) return { executable: validateExecutable(browserOptions.executablePath) };
  for (const channel of resolveChannels(browserOptions.channel)) {
    const executable = findExecutable([channel], env);
    if (executable) return { executable, channel };
  }
  const browserDescription = browserOptions.channel
    ? `browser of the ${browserOptions.channel} channel`
    : "Chrome, Chromium, Edge or Brave";
  throw new TabwireError(
    "browser_not_found",
    `No ${browserDescription} was found. Install one, pass its executable with --executable-path, or use --browser firefox.`,
  );
}

/** Chromium would start without the extension, and report the error only in a window. */
function validateExtensionDirectory(directory: string): void {
  if (existsSync(join(directory, "manifest.json"))) return;
  throw new TabwireError(
    "invalid_input",
    `${directory} has no manifest.json. Pass the directory of an unpacked extension.`,
  );
}

export function buildChromiumArgs(browserOptions: BrowserOptions, profile: Profile, headless: boolean): string[] {
  const userArgs = browserOptions.browserArgs ?? [];
  const features = Object.entries(FEATURE_FLAGS).map(([flag, defaultFeatures]) => {
    const userFeatures = userArgs.filter((arg) => arg.startsWith(flag)).map((arg) => arg.slice(flag.length));
    return flag + [...defaultFeatures, ...userFeatures].join(",");
  });
  return [
    "--remote-debugging-pipe",
    `--user-data-dir=${profile.path}`,
    ...DEFAULT_FLAGS,
    ...(headless ? ["--headless", "--mute-audio", "--window-size=1280,800"] : []),
    // Avoids a keyring unlock prompt for a temporary profile.
    ...(profile.temporary ? ["--password-store=basic", "--use-mock-keychain"] : []),
    // Chromium refuses to run its sandbox as root.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    // Lets the pipe, and nothing else, install extensions.
    "--enable-unsafe-extension-debugging",
    ...userArgs,
    ...features,
    "about:blank",
  ];
}
