// Connects to a WebDriver session's browser over its WebSocket: CDP for Chromium, BiDi for Firefox.
import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { truncate } from "../../isomorphic/strings.ts";
import { parseHttpUrl } from "../../transport/http.ts";
import { openWebSocket } from "../../transport/websocket.ts";
import type { BrowserOptions } from "../api/browser-options.ts";
import type { Driver, OpenOptions } from "../api/browser-driver.ts";
import { createSession, type WebDriverSession } from "./session.ts";
import { isLoopbackHost } from "../../utils/origin-patterns.ts";

const CLOSE_TIMEOUT_MS = 2000;

export async function connectWebDriver(
  browserOptions: BrowserOptions,
  { signal, onProgress }: OpenOptions,
): Promise<Driver> {
  const { webdriverUrl = "", wsHeaders } = browserOptions;
  const endpoint = parseHttpUrl(webdriverUrl, "--webdriver-url", "http://grid:4444");
  const progressTimer = setTimeout(() => onProgress(`Waiting for a session from ${endpoint.origin}.`), 3000);
  const session = await createSession(endpoint, wsHeaders, buildRequestedCapabilities(browserOptions), signal).finally(
    () => clearTimeout(progressTimer),
  );
  try {
    const driver = await (browserOptions.browser === "firefox" ? connectOverBidi : connectOverCdp)(
      session,
      endpoint,
      browserOptions,
      signal,
    );
    driver.events.once("closed", () => void session.end());
    return driver;
  } catch (error) {
    await session.end();
    throw error;
  }
}

function buildRequestedCapabilities({
  browser,
  headless,
  browserArgs = [],
  webdriverCapabilities: userCapabilities = {},
}: BrowserOptions): object {
  const isFirefox = browser === "firefox";
  const isEdge = /edge/i.test(String(userCapabilities.browserName));
  const vendorKey = isFirefox ? "moz:firefoxOptions" : isEdge ? "ms:edgeOptions" : "goog:chromeOptions";
  const vendorOptions = isRecord(userCapabilities[vendorKey]) ? userCapabilities[vendorKey] : {};
  const args = [...(headless ? ["--headless"] : []), ...browserArgs].concat(
    (vendorOptions.args as string[] | undefined) ?? [],
  );
  return {
    browserName: isFirefox ? "firefox" : "chrome",
    // The caller handles dialogs.
    unhandledPromptBehavior: isFirefox ? { default: "ignore", beforeUnload: "ignore" } : "ignore",
    ...(isFirefox && { webSocketUrl: true }),
    ...userCapabilities,
    [vendorKey]: { ...vendorOptions, args },
  };
}

/**
 * Rewrites `advertisedUrl`, which is valid from the endpoint's own host, so that it is reachable from here. Returns
 * `headers` only for the endpoint's host, because they hold credentials.
 */
export function resolveSocketEndpoint(
  advertisedUrl: string,
  endpoint: URL,
  headers: BrowserOptions["wsHeaders"],
): { url: URL; headers: BrowserOptions["wsHeaders"] } {
  const url = new URL(advertisedUrl);
  const gridPath = /\/session\/[^/]+\/se\/(cdp|bidi)$/.exec(url.pathname)?.[0];
  if (gridPath) {
    // A Grid in a container advertises a container-internal URL, but also serves the socket on its own port.
    const gridUrl = new URL(endpoint.href.replace(/^http/, "ws"));
    gridUrl.pathname = endpoint.pathname.replace(/(\/wd\/hub)?\/?$/, gridPath);
    return { url: gridUrl, headers };
  }
  const isLocal = ({ hostname }: URL): boolean => isLoopbackHost(hostname) || hostname === "0.0.0.0";
  if (isLocal(url) && !isLocal(endpoint)) url.hostname = endpoint.hostname;
  return { url, headers: url.host === endpoint.host ? headers : undefined };
}

function createMissingSocketError(endpoint: URL, capabilityNames: string): TabwireError {
  return new TabwireError(
    "unsupported",
    `The session from ${endpoint.origin} advertises no WebSocket URL (${capabilityNames}). Enable it at the endpoint, or check --browser.`,
  );
}

function buildConnectionInfo(
  endpoint: URL,
  { capabilities }: WebDriverSession,
): { transport: "webdriver"; reason: string; launched: false } {
  const reason = `Created a ${truncate(String(capabilities.browserName), 40)} session from the WebDriver endpoint at ${endpoint.origin}.`;
  return { transport: "webdriver", reason, launched: false };
}

async function connectOverCdp(
  session: WebDriverSession,
  endpoint: URL,
  browserOptions: BrowserOptions,
  signal: AbortSignal,
): Promise<Driver> {
  const [{ CdpDriver }, { fetchWebSocketUrl: socketAddress }] = await Promise.all([
    import("../cdp/driver.ts"),
    import("../cdp/connect/endpoint.ts"),
  ]);
  const { "se:cdp": gridCdpUrl, "goog:chromeOptions": chrome, "ms:edgeOptions": edge = chrome } = session.capabilities;
  const debuggerUrl =
    isRecord(edge) && typeof edge.debuggerAddress === "string" ? `http://${edge.debuggerAddress}` : "";
  const advertisedUrl = typeof gridCdpUrl === "string" ? gridCdpUrl : debuggerUrl;
  if (!URL.canParse(advertisedUrl)) throw createMissingSocketError(endpoint, "se:cdp or debuggerAddress");
  const { url, headers } = resolveSocketEndpoint(advertisedUrl, endpoint, browserOptions.wsHeaders);
  const webSocketUrl = url.protocol.startsWith("ws") ? url.href : await socketAddress(url.href, headers, signal);
  const transport = await openWebSocket(webSocketUrl, { signal, headers });
  return CdpDriver.connect(
    {
      transport,
      info: buildConnectionInfo(endpoint, session),
      // A killed WebDriver server leaves its browser running.
      dispose: async ({ cdp }) =>
        void (
          (await session.end()) || (await cdp.Browser.close({}, { timeoutMs: CLOSE_TIMEOUT_MS }).catch(ignoreError))
        ),
    },
    browserOptions,
    signal,
  );
}

async function connectOverBidi(
  session: WebDriverSession,
  endpoint: URL,
  browserOptions: BrowserOptions,
  signal: AbortSignal,
): Promise<Driver> {
  const [{ BidiDriver }, { BidiConnection }] = await Promise.all([
    import("../bidi/driver.ts"),
    import("../bidi/connection.ts"),
  ]);
  const { webSocketUrl: advertisedUrl, browserVersion, "moz:headless": headless } = session.capabilities;
  if (typeof advertisedUrl !== "string" || !URL.canParse(advertisedUrl))
    throw createMissingSocketError(endpoint, "webSocketUrl");
  const { url, headers } = resolveSocketEndpoint(advertisedUrl, endpoint, browserOptions.wsHeaders);
  const connection = new BidiConnection(await openWebSocket(url.href, { signal, headers, acknowledge: true }));
  const info = {
    ...buildConnectionInfo(endpoint, session),
    product: `Firefox/${String(browserVersion)}`,
    protocol: "bidi",
    headless: headless === true,
  } as const;
  return new BidiDriver(connection, info, () => session.end().then(() => connection.close())).start(signal);
}
