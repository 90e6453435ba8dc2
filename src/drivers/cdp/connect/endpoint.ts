import { hasErrorCode, TabwireError } from "../../../utils/errors.ts";
import { getJson, parseHttpUrl } from "../../../transport/http.ts";
import { openWebSocket, getEndpointOrigin } from "../../../transport/websocket.ts";
import type { BrowserOptions } from "../../api/browser-options.ts";
import type { Driver, OpenOptions } from "../../api/browser-driver.ts";
import { CdpDriver } from "../driver.ts";

/** Attaches to the browser at `wsEndpoint` or `browserUrl`. */
export async function connectToEndpoint(browserOptions: BrowserOptions, { signal }: OpenOptions): Promise<Driver> {
  const { browserUrl = "", wsHeaders: headers } = browserOptions;
  const endpoint = browserOptions.wsEndpoint ?? (await fetchWebSocketUrl(browserUrl, headers, signal));
  const origin = getEndpointOrigin(endpoint);
  if (/\/devtools\/page\//.test(endpoint)) {
    const advice = "Pass the browser endpoint, which contains /devtools/browser, or use --browser-url.";
    throw new TabwireError("invalid_input", `That endpoint is a single page's. ${advice}`);
  }
  const transport = await openWebSocket(endpoint, { signal, headers });
  const info = { transport: "websocket", reason: `Attached to the browser at ${origin}.`, launched: false } as const;
  return CdpDriver.connect({ transport, info }, browserOptions, signal).catch((error: unknown) => {
    if (!hasErrorCode(error, "protocol_error", "timeout", "browser_gone")) throw error;
    const advice = "Check the URL; for Firefox, add --browser firefox.";
    throw new TabwireError(
      "connection_failed",
      `${origin} does not answer as a Chromium browser does. ${advice}`,
      false,
      { cause: error },
    );
  });
}

export async function fetchWebSocketUrl(
  browserUrl: string,
  headers: BrowserOptions["wsHeaders"],
  signal: AbortSignal,
): Promise<string> {
  const url = parseHttpUrl(browserUrl, "--browser-url", "http://127.0.0.1:9222");
  url.pathname = url.pathname.replace(/(\/json\/version)?\/?$/, "/json/version");
  const { webSocketDebuggerUrl: advertisedUrl } = await getJson(url, headers, signal);
  if (typeof advertisedUrl !== "string" || !URL.canParse(advertisedUrl)) {
    const advice = "Check that it is a browser's remote debugging URL.";
    throw new TabwireError("connection_failed", `${url.origin} advertises no debugging WebSocket. ${advice}`);
  }
  // Uses only the path and query of `advertisedUrl`. Its host is wrong behind a port forward, and `headers` must not be
  // sent to another host.
  const { pathname, search } = new URL(advertisedUrl);
  return Object.assign(url, { pathname, search: search || url.search }).href.replace(/^http/, "ws");
}
