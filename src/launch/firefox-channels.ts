import { TabwireError } from "../utils/errors.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import { validateExecutable, findExecutable, type InstallLocations } from "./executable.ts";

function createInstallLocations(linux: string[], app: string, windowsDirectory: string = app): InstallLocations {
  return { linux, darwin: [`${app}.app/Contents/MacOS/firefox`], win32: [`${windowsDirectory}/firefox.exe`] };
}

/** In order of preference. */
export const FIREFOX_CHANNELS: Record<string, InstallLocations> = {
  stable: createInstallLocations(["firefox", "/opt/firefox/firefox"], "Firefox", "Mozilla Firefox"),
  esr: createInstallLocations(["firefox-esr"], "Firefox ESR", "Mozilla Firefox ESR"),
  beta: createInstallLocations(["firefox-beta"], "Firefox Beta", "Mozilla Firefox Beta"),
  dev: createInstallLocations(["firefox-devedition", "firefox-developer-edition"], "Firefox Developer Edition"),
  nightly: createInstallLocations(["firefox-nightly"], "Firefox Nightly"),
};

export function locateFirefox(
  browserOptions: BrowserOptions,
  env: NodeJS.ProcessEnv,
): { executable: string; channel?: string } {
  if (browserOptions.executablePath) return { executable: validateExecutable(browserOptions.executablePath) };
  const requestedChannel = browserOptions.channel?.toLowerCase();
  const channels = Object.entries(FIREFOX_CHANNELS).filter(
    ([name]) => requestedChannel === undefined || name === requestedChannel,
  );
  if (channels.length === 0) {
    const names = Object.keys(FIREFOX_CHANNELS).join(", ");
    throw new TabwireError(
      "invalid_input",
      `Firefox has no channel ${JSON.stringify(requestedChannel)}. Use one of: ${names}.`,
    );
  }
  for (const [channel, locations] of channels) {
    const executable = findExecutable([locations], env);
    if (executable) return { executable, channel };
  }
  throw new TabwireError(
    "browser_not_found",
    `No Firefox${requestedChannel ? ` of the ${requestedChannel} channel` : ""} was found. Install it, or pass its executable with --executable-path.`,
  );
}
