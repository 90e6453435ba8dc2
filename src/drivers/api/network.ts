// Primitives for mocks and cookies. A driver loads them on first use.
import type { OriginPolicy } from "../../utils/origin-patterns.ts";
import type { Header } from "../../utils/http-headers.ts";

export interface PausedRequest {
  /** The `key` of the corresponding `HttpRequest`. */
  key: string | undefined;
  url: string;
  method: string;
  type: string;
  frameId: string | undefined;
  headers: Header[];
}

export type FailureReason =
  | "Failed"
  | "Aborted"
  | "TimedOut"
  | "AccessDenied"
  | "ConnectionClosed"
  | "ConnectionReset"
  | "ConnectionRefused"
  | "NameNotResolved"
  | "InternetDisconnected"
  | "AddressUnreachable"
  | "BlockedByClient";

export type InterceptionAction =
  | { action: "continue"; headers?: Header[] | undefined }
  | { action: "fulfill"; status: number; headers: Header[]; body: Buffer }
  /** Without the `failureReasons` capability, the page sees the same error for every `reason`. */
  | { action: "fail"; reason: FailureReason };

export type InterceptionHandler = (request: PausedRequest) => Promise<InterceptionAction>;

export interface Cookie {
  name: string;
  value: string;
  /** Has a leading dot if the cookie also applies to subdomains. */
  domain: string;
  path: string;
  /** Unix time in seconds, or -1 for a session cookie. */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite?: "Strict" | "Lax" | "None" | undefined;
  /** The top-level site of a partitioned cookie. */
  partitionKey?: string | undefined;
  crossSiteAncestor?: boolean | undefined;
}

export interface NetworkDriver {
  /**
   * Passes every HTTP request of the tab's frames and dedicated workers, including redirects, to `handler`. `undefined`
   * disables interception.
   */
  intercept(handler: InterceptionHandler | undefined, signal: AbortSignal): Promise<void>;
  /** Bypasses the HTTP cache and, where the browser supports it, service workers. */
  bypassCache(bypass: boolean, signal: AbortSignal): Promise<void>;
  /**
   * Applies the origin policy to traffic that `intercept` does not receive: WebSockets in Chromium, and workers in
   * Firefox.
   */
  limitUninterceptedTraffic(limits: OriginPolicy[], signal: AbortSignal): Promise<void>;
  /** Returns every cookie in the tab's browser context. */
  getCookies(signal: AbortSignal): Promise<Cookie[]>;
  setCookie(cookie: Cookie, signal: AbortSignal): Promise<void>;
  deleteCookie(cookie: Cookie, signal: AbortSignal): Promise<void>;
}
