import { TabwireError } from "../../../utils/errors.ts";

/** Returns the session WebSocket URL for `endpoint`, which is a port, `host:port` or a URL. */
export function toBidiUrl(endpoint: string): string {
  const text = endpoint.trim();
  const withHost = /^\d+$/.test(text) ? `127.0.0.1:${text}` : text;
  const webSocketUrl = /^[^/]+:\d+$/.test(withHost) ? `ws://${withHost}` : withHost.replace(/^http/i, "ws");
  if (!/^wss?:\/\//i.test(webSocketUrl) || !URL.canParse(webSocketUrl)) {
    throw new TabwireError("invalid_input", "Firefox's --ws-endpoint is a port, host:port or a ws:// URL.");
  }
  const url = new URL(webSocketUrl);
  if (url.pathname === "/") url.pathname = "/session";
  url.hash = "";
  return url.href;
}

export function formatStartCommand(url: string): string {
  return `firefox --remote-debugging-port ${new URL(url).port || 9222} --marionette`;
}
