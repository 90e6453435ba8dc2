import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import { hasErrorCode, getErrorMessage, TabwireError } from "../../../utils/errors.ts";
import { PROFILE_IN_USE_EXIT_CODE, createProfileInUseError } from "../../../launch/chromium-lock.ts";
import { launchChromium } from "../../../launch/chromium.ts";
import type { BrowserOptions } from "../../api/browser-options.ts";
import type { Driver, OpenOptions } from "../../api/browser-driver.ts";
import { CdpDriver, type CdpConnectionSpec } from "../driver.ts";

/** Time for the browser to flush cookies and storage to a persistent profile. */
const EXIT_TIMEOUT_MS = 5000;

export async function launchAndConnect(browserOptions: BrowserOptions, options: OpenOptions): Promise<Driver> {
  const { signal } = options;
  const { process: browser, transport, executable, profile, headless } = await launchChromium(browserOptions, options);
  const profileDescription = profile.temporary ? "a temporary profile" : `the profile ${profile.path}`;
  const reason = `Launched ${executable}${headless ? " without a window," : ""} with ${profileDescription}.`;
  const connectionSpec: CdpConnectionSpec = {
    transport,
    info: { transport: "pipe", reason, launched: true, headless, pid: browser.pid },
    async dispose(root) {
      root.cdp.Browser.close().catch(ignoreError);
      await browser.stop(EXIT_TIMEOUT_MS);
    },
  };

  let driver: CdpDriver;
  try {
    driver = await CdpDriver.connect(connectionSpec, browserOptions, signal);
  } catch (error) {
    if (hasErrorCode(error, "browser_gone")) await raceWithTimeout(EXIT_TIMEOUT_MS, browser.exited);
    await browser.stop(0);
    signal.throwIfAborted();
    if (browser.child.exitCode === PROFILE_IN_USE_EXIT_CODE) throw createProfileInUseError(profile.path);
    throw browser.createLaunchError(
      hasErrorCode(error, "browser_gone") ? undefined : "started but did not answer as Chromium does",
    );
  }
  driver.channel.onEnd(() => void browser.stop(EXIT_TIMEOUT_MS));
  try {
    for (const path of browserOptions.loadExtension ?? []) await loadExtension(driver, path, signal);
    return driver;
  } catch (error) {
    await driver.close();
    throw error;
  }
}

/** Google Chrome ignores `--load-extension`. */
async function loadExtension(driver: CdpDriver, path: string, signal: AbortSignal): Promise<void> {
  await driver.installExtension(path, signal).catch((error: unknown) => {
    if (!hasErrorCode(error, "protocol_error")) throw error;
    throw new TabwireError(
      "launch_failed",
      `Could not load the extension in ${path}. ${getErrorMessage(error)}`,
      false,
      { cause: error },
    );
  });
}
