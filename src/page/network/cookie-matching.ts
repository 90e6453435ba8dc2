import type { Cookie } from "../../drivers/api/network.ts";
import { isLoopbackHost } from "../../utils/origin-patterns.ts";

export function normalizeDomain(domain: string): string {
  return domain.replace(/^\./, "").toLowerCase();
}

export function isSameOrSubdomain(host: string, domain: string): boolean {
  return `.${normalizeDomain(host)}`.endsWith(`.${normalizeDomain(domain)}`);
}

export function matchesHost({ domain }: Cookie, host: string): boolean {
  return domain.startsWith(".") ? isSameOrSubdomain(host, domain) : host === domain;
}

/** Whether the browser would send `cookie` with a top-level navigation to this URL (RFC 6265, section 5.4). */
export function matchesUrl(cookie: Cookie, { hostname, pathname, protocol }: URL): boolean {
  const { path, secure, partitionKey } = cookie;
  const isSecureContext = protocol === "https:" || isLoopbackHost(hostname) || hostname.endsWith(".localhost");
  return (
    matchesHost(cookie, hostname) &&
    (pathname === path || pathname.startsWith(path.endsWith("/") ? path : `${path}/`)) &&
    (!secure || isSecureContext) &&
    (!partitionKey || (!cookie.crossSiteAncestor && isSameOrSubdomain(hostname, new URL(partitionKey).hostname)))
  );
}
