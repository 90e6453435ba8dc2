import { stat } from "node:fs/promises";
import { isIP } from "node:net";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { quoteString } from "../../isomorphic/strings.ts";

/** `host:3000` is a host and a port, not a scheme. */
const SCHEME_PATTERN = /^[a-z][a-z0-9+.-]+:(?!\d+(?:[/?#]|$))/i;
const ABSOLUTE_PATH = /^(\/(?!\/)|[a-z]:[\\/])/i;

/**
 * Adds a missing scheme as the address bar does: https, except for local hosts and custom ports, which rarely have a
 * certificate.
 */
export function normalizeUrl(input: string, baseDirectory?: string): string {
  const trimmed = input.trim();
  if (ABSOLUTE_PATH.test(trimmed)) return pathToFileURL(trimmed).href;
  if (baseDirectory && /^\.\.?[\\/]/.test(trimmed)) return pathToFileURL(resolve(baseDirectory, trimmed)).href;
  const hasScheme = SCHEME_PATTERN.test(trimmed);
  const withScheme = hasScheme ? trimmed : `http://${trimmed}`;
  if (!URL.canParse(withScheme) || (!hasScheme && trimmed.startsWith("."))) {
    throw new TabwireError(
      "invalid_input",
      `${quoteString(input)} is not a URL. Give one like https://example.com, or a file's path like ./page.html.`,
    );
  }
  const url = new URL(withScheme);
  if (url.protocol === "javascript:")
    throw new TabwireError("invalid_input", "A javascript: URL is not a page. Use evaluate_script.");
  if (hasScheme) return url.href;
  const { hostname } = url;
  const isLocal =
    !hostname.includes(".") || isIP(hostname) !== 0 || /\.(localhost|local|test|internal)$/.test(hostname);
  const hasOtherPort = /^[^/?#]*:(?!443\b)\d+/.test(trimmed);
  return (isLocal && url.port !== "443") || hasOtherPort ? url.href : new URL(`https://${trimmed}`).href;
}

/** Resolves `/shop` against `pageUrl`, unless it names a local file or a path in an existing top-level directory. */
export async function resolveSiteRelativeUrl(input: string, pageUrl: string): Promise<string | undefined> {
  const [, firstSegment, rest] = /^\/(?![/\\])([^/]*)\/?(.*)$/.exec(input.trim()) ?? [];
  if (firstSegment === undefined || !pageUrl.startsWith("http")) return undefined;
  const stats = await stat(`/${firstSegment}`).catch(ignoreError);
  return stats && (rest || stats.isFile()) ? undefined : URL.parse(input, pageUrl)?.href;
}

export function stripUrlHash(url: string): string {
  return url.split("#")[0]!;
}
