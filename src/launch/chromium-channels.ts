import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { type InstallLocations, getEnvVariable } from "./executable.ts";

export interface Channel extends InstallLocations {
  name: string;
  /** The default user data directory, relative to the platform's application data directory. */
  userDataDirs: { linux: string; darwin: string; win32: string };
}

function createChromeChannel(name: string, label: string, linuxSuffix: string, windowsLabel: string = label): Channel {
  return {
    name,
    linux: [
      `google-chrome${linuxSuffix || "-stable"}`,
      `google-chrome${linuxSuffix}`,
      `/opt/google/chrome${linuxSuffix}/chrome`,
    ],
    darwin: [`Google Chrome${label}.app/Contents/MacOS/Google Chrome${label}`],
    win32: [`Google/Chrome${windowsLabel}/Application/chrome.exe`],
    userDataDirs: {
      linux: `google-chrome${linuxSuffix}`,
      darwin: `Google/Chrome${label}`,
      win32: `Google/Chrome${windowsLabel}`,
    },
  };
}

function createEdgeChannel(suffix: string, label: string, windowsLabel: string = label): Channel {
  return {
    name: `edge${suffix}`,
    linux: [`microsoft-edge${suffix || "-stable"}`, `/opt/microsoft/msedge${suffix}/msedge`],
    darwin: [`Microsoft Edge${label}.app/Contents/MacOS/Microsoft Edge${label}`],
    win32: [`Microsoft/Edge${windowsLabel}/Application/msedge.exe`],
    userDataDirs: {
      linux: `microsoft-edge${suffix}`,
      darwin: `Microsoft Edge${label}`,
      win32: `Microsoft/Edge${windowsLabel}`,
    },
  };
}

function createBraveChannel(label: string): Channel {
  const suffix = label.replace(" ", "-");
  const directory = `BraveSoftware/Brave-Browser${suffix}`;
  const name = `brave${suffix.toLowerCase()}`;
  return {
    name,
    linux: [`brave-browser${suffix.toLowerCase()}`, name, `/opt/brave.com/${name}/brave`],
    darwin: [`Brave Browser${label}.app/Contents/MacOS/Brave Browser${label}`],
    win32: [`${directory}/Application/brave.exe`],
    userDataDirs: { linux: directory, darwin: directory, win32: directory },
  };
}

/** In order of preference. */
export const CHANNELS: Channel[] = [
  createChromeChannel("stable", "", ""),
  {
    name: "chromium",
    linux: ["chromium", "chromium-browser", "/snap/bin/chromium"],
    darwin: ["Chromium.app/Contents/MacOS/Chromium"],
    win32: ["Chromium/Application/chrome.exe"],
    userDataDirs: { linux: "chromium", darwin: "Chromium", win32: "Chromium" },
  },
  createEdgeChannel("", ""),
  createBraveChannel(""),
  createChromeChannel("beta", " Beta", "-beta"),
  createChromeChannel("dev", " Dev", "-unstable"),
  createChromeChannel("canary", " Canary", "-canary", " SxS"),
  createEdgeChannel("-beta", " Beta"),
  createEdgeChannel("-dev", " Dev"),
  createEdgeChannel("-canary", " Canary", " SxS"),
  createBraveChannel(" Beta"),
  createBraveChannel(" Nightly"),
];

/**
 * Returns the channel `name`, or all channels if it is undefined. Also accepts Playwright's names (`chrome-beta`,
 * `msedge`).
 */
export function resolveChannels(name: string | undefined): Channel[] {
  if (name === undefined) return CHANNELS;
  const normalizedName = name
    .toLowerCase()
    .replace(/^chrome$/, "stable")
    .replace(/^(chrome-|ms)/, "");
  const channel = CHANNELS.find((candidate) => candidate.name === normalizedName);
  if (channel) return [channel];
  const names = CHANNELS.map((candidate) => candidate.name).join(", ");
  throw new TabwireError("invalid_input", `There is no channel ${JSON.stringify(name)}. Use one of: ${names}.`);
}

/** Returns the channel's default user data directory, which holds the user's own profiles. */
export function getDefaultUserDataDir(
  { userDataDirs }: Channel,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
): string {
  const home = env.HOME ?? homedir();
  if (platform === "darwin") return posix.join(home, "Library/Application Support", userDataDirs.darwin);
  if (platform !== "win32") return posix.join(env.XDG_CONFIG_HOME || posix.join(home, ".config"), userDataDirs.linux);
  return win32.join(
    getEnvVariable(env, "LOCALAPPDATA") ?? win32.join(homedir(), "AppData/Local"),
    userDataDirs.win32,
    "User Data",
  );
}
