import { basename, resolve } from "node:path";
import type { ToolCallOptions } from "../../generated/tools/sdk.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { Policy } from "../tool-api/policy.ts";
import { RemoteEngineConnection } from "../hub/client/remote-connection.ts";
import { createCallerInfo } from "../settings/caller.ts";
import { OPTIONS } from "../settings/options.ts";
import { resolveSettings, type Settings } from "../settings/resolve.ts";
import { Browser } from "./browser.ts";
import { type Listeners, Session } from "./session.ts";

/** The settings by their camelCase names. Like flags, they override environment variables and the settings file. */
export interface LaunchOptions extends BrowserOptions, Policy, Listeners, ToolCallOptions {
  /** How other callers see this one. Default: the script's file name. */
  name?: string | undefined;
  /** The base directory for relative paths. Default: the working directory. */
  cwd?: string | undefined;
  /** Default: `process.env`. */
  env?: Record<string, string | undefined> | undefined;
}

export interface ConnectOptions extends LaunchOptions {
  /** Shares tabs and uids with the CLI's `--session` of this name, and keeps them after `close`. */
  session?: string | undefined;
}

/** Joins the browser that the CLI and the MCP server would use, through the hub. */
export async function connect(options: ConnectOptions = {}): Promise<Browser> {
  const settings = await resolveSdkSettings(options);
  const connection = new RemoteEngineConnection(
    settings.browserOptions,
    createCallerInfo("sdk", getCallerName(options), settings, options.session),
  );
  return openBrowser(new Session(connection, settings.browserOptions, options, () => Promise.resolve()), options);
}

/** Starts a private browser, driven from this process. Its profile is temporary unless `userDataDir` is given. */
export function launch(options: LaunchOptions = {}): Promise<Browser> {
  return launchWithAdjustedOptions(options, (browserOptions) => browserOptions);
}

/**
 * @internal `adjustOptions` receives the merged browser options, so that it can extend the user's instead of replacing
 * them.
 */
export async function launchWithAdjustedOptions(
  options: LaunchOptions,
  adjustOptions: (browserOptions: BrowserOptions) => BrowserOptions,
): Promise<Browser> {
  const hasEndpointOrProfile = Object.entries(options).some(
    ([name, value]) => value && ["endpoint", "profile"].includes(OPTIONS[name]?.selects ?? ""),
  );
  const settings = await resolveSdkSettings({ ...options, isolated: options.isolated ?? !hasEndpointOrProfile });
  const { createEngine } = await import("../engine/engine.ts");
  const { taskHooks } = await import("../tasks/task-tracking.ts");
  const engine = createEngine(adjustOptions(settings.browserOptions), taskHooks, { isEmbedded: true });
  const connection = engine.createConnection(createCallerInfo("sdk", getCallerName(options), settings));
  return openBrowser(new Session(connection, settings.browserOptions, options, () => engine.close()), options);
}

const NON_SETTING_OPTIONS = new Set(["name", "cwd", "env", "signal", "onProgress", "onNote", "confirm"]);

function resolveSdkSettings(options: ConnectOptions): Promise<Settings> {
  const settingOptions = Object.fromEntries(Object.entries(options).filter(([name]) => !NON_SETTING_OPTIONS.has(name)));
  const environment = { cwd: resolve(options.cwd ?? "."), env: options.env ?? process.env };
  return resolveSettings(settingOptions, (name) => `The option ${name}`, environment);
}

function getCallerName({ name }: LaunchOptions): string {
  return name ?? basename(process.argv[1] ?? "script");
}

/** Opens the browser immediately, so that `connect` or `launch` throws a connection failure. */
async function openBrowser(session: Session, { signal, onProgress }: ToolCallOptions): Promise<Browser> {
  const browser = new Browser(session);
  try {
    await browser.listPages({}, { signal, onProgress });
    return browser;
  } catch (error) {
    await browser.close();
    throw error;
  }
}
