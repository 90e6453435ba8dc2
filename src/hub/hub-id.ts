// Maps browser options to a hub id. Callers that specify the same browser in different ways must get the same id.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";

/** An isolated browser is private to `owner`. */
export function getHubId(browserOptions: BrowserOptions, owner: string): string {
  return computeShortHash(JSON.stringify(getBrowserKey(browserOptions, owner)));
}

function getBrowserKey(browserOptions: BrowserOptions, owner: string): unknown[] {
  const { browser = "chrome", channel, userDataDir, executablePath } = browserOptions;
  const endpoint = browserOptions.browserUrl ?? browserOptions.wsEndpoint;
  if (endpoint) return ["endpoint", browser, getEndpointKey(endpoint), browserOptions.wsHeaders];
  if (browserOptions.webdriverUrl)
    return [
      "webdriver",
      browser,
      browserOptions.webdriverUrl,
      browserOptions.wsHeaders,
      browserOptions.webdriverCapabilities,
    ];
  if (browserOptions.extension) return ["extension"];
  if (browserOptions.autoConnect) return ["running", userDataDir ? resolveRealPath(userDataDir) : channel];
  if (browserOptions.isolated) return ["isolated", browser, channel, executablePath, owner];
  return userDataDir
    ? ["profile", resolveRealPath(userDataDir)]
    : ["own", browser, channel, browser === "chrome" && !!executablePath];
}

/** A local debugging port serves one browser. Any other URL may select a browser by its path or query. */
function getEndpointKey(endpoint: string): string {
  const address = /^\d+$/.test(endpoint) ? `127.0.0.1:${endpoint}` : endpoint;
  const url = address.includes("://") ? address : `http://${address}`;
  if (!URL.canParse(url)) return endpoint;
  const { hostname, port, pathname, search, username, href } = new URL(url);
  const isDebuggingPort =
    /^\/(session\/?|json\/version|devtools\/browser(\/.*)?)?$/.test(pathname) && !search && !username;
  return isDebuggingPort && ["localhost", "127.0.0.1"].includes(hostname) ? port : href;
}

/** Returns the same path before and after the directory is created. */
function resolveRealPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(resolveRealPath(dirname(path)), basename(path));
}

/** 64-bit FNV-1a. Loading node:crypto would cost every CLI command more than all of its own work. */
function computeShortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
