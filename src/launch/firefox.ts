import { readFile, readlink } from "node:fs/promises";
import { join } from "node:path";
import { raceWithSignal, ignoreError } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { OpenOptions } from "../drivers/api/browser-driver.ts";
import { shouldRunHeadless } from "./display.ts";
import { locateFirefox } from "./firefox-channels.ts";
import { writePreferences } from "./firefox-preferences.ts";
import { type BrowserProcess, startBrowserProcess } from "./process.ts";
import { waitForLockRelease, openProfile, type Profile } from "./profile.ts";

interface LaunchedFirefox {
  process: BrowserProcess;
  /** The WebSocket URL for starting a BiDi session. */
  url: string;
  executable: string;
  profile: Profile;
}

export async function launchFirefox(browserOptions: BrowserOptions, options: OpenOptions): Promise<LaunchedFirefox> {
  const { executable, channel = "stable" } = locateFirefox(browserOptions, options.env);
  const headless = shouldRunHeadless(browserOptions, options);
  // Firefox refuses a profile that a newer version has used.
  const profile = await openProfile(
    browserOptions,
    channel === "stable" ? "firefox" : `firefox-${channel}`,
    options.env,
  );
  await waitForProfileUnlock(profile.path, options.signal);
  await writePreferences(profile);
  const args = [
    "--remote-debugging-port=0",
    "--no-remote",
    "--profile",
    profile.path,
    ...(headless ? ["--headless", "--width=1280", "--height=800"] : []),
    // On Windows the first process is only a launcher, and would exit immediately.
    ...(process.platform === "win32" ? ["--wait-for-browser"] : []),
    ...(browserOptions.browserArgs ?? []),
    "about:blank",
  ];
  // Without the second variable, release builds ignore the preference that turns off remote settings.
  const env = { ...options.env, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const browser = startBrowserProcess({ executable, args, env, profile });
  try {
    return {
      process: browser,
      url: await raceWithSignal(waitForBidiUrl(browser), options.signal),
      executable,
      profile,
    };
  } catch (error) {
    await browser.stop(0);
    throw error;
  }
}

function waitForBidiUrl(browser: BrowserProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    const checkStderr = (): void => {
      const baseUrl = /WebDriver BiDi listening on (ws:\S+)\s/.exec(browser.getStderr())?.[1];
      if (!baseUrl) return;
      browser.child.stderr?.off("data", checkStderr);
      resolve(`${baseUrl}/session`);
    };
    browser.child.stderr?.on("data", checkStderr);
    void browser.exited.then(() => reject(browser.createLaunchError()));
  });
}

/** The lock's pid can be verified only on Linux. Elsewhere the launch fails with Firefox's own error message. */
async function getProfileLockPid(path: string): Promise<number | undefined> {
  const pid = /:\+?(\d+)$/.exec((await readlink(join(path, "lock")).catch(ignoreError)) ?? "")?.[1];
  const command = pid && (await readFile(`/proc/${pid}/cmdline`, "utf8").catch(ignoreError));
  return command && /firefox/i.test(command) ? Number(pid) : undefined;
}

async function waitForProfileUnlock(path: string, signal: AbortSignal): Promise<void> {
  const pid = await waitForLockRelease(() => getProfileLockPid(path), signal);
  if (!pid) return;
  const advice = "Close that one, or use --isolated or another --user-data-dir.";
  throw new TabwireError("launch_failed", `The profile ${path} is open in another Firefox (process ${pid}). ${advice}`);
}
