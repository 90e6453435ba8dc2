// Parses and matches the patterns of --allow-origins and --block-origins.

export interface OriginPolicy {
  /** If defined, even as an empty array, all other origins are blocked. */
  allowOrigins?: string[] | undefined;
  /** Takes precedence over `allowOrigins`. */
  blockOrigins?: string[] | undefined;
}

export interface OriginPattern {
  /** For `scheme`, `host` and `port`, `undefined` matches any value. */
  scheme: string | undefined;
  host: string | undefined;
  port: string | undefined;
  /** Matches subdomains of `host`, but not `host` itself. */
  subdomains: boolean;
}

const ORIGIN_PATTERN_SYNTAX =
  /^(?:([a-z][a-z\d+.-]*):\/\/)?(\*|(\*\.)?(\[[\da-f:.]+\]|[^\s*/\\:@?#;,[\]]+))(?::(\*|\d{1,5}))?\/?$/i;
const DEFAULT_PORTS: Record<string, string> = { http: "80", https: "443" };
const MATCH_ALL: OriginPattern = { scheme: undefined, host: undefined, port: undefined, subdomains: false };

/** Maps ws and wss to http and https, the scheme of the WebSocket handshake request. */
function normalizeScheme(rawScheme: string): string {
  return rawScheme.toLowerCase().replace(/^ws(?=s?$)/, "http");
}

/** Strips trailing dots, which do not change the host. */
function getNormalizedHost({ hostname }: URL): string {
  return hostname.replace(/\.+$/, "");
}

/** `hostname` is in the form of `URL.hostname`, with brackets around an IPv6 address. */
export function isLoopbackHost(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);
}

export function parseOriginPattern(text: string): OriginPattern | undefined {
  if (/^file:\/*$/i.test(text)) return { ...MATCH_ALL, scheme: "file" };
  const [, rawScheme, hostPattern, subdomainWildcard, hostname, port] = ORIGIN_PATTERN_SYNTAX.exec(text) ?? [];
  if (!hostPattern || Number(port) > 65_535 || (hostname && !URL.canParse(`http://${hostname}`))) return undefined;
  const scheme = rawScheme && normalizeScheme(rawScheme);
  const host = hostname && getNormalizedHost(new URL(`http://${hostname}`));
  if (host === "" || host?.startsWith(".")) return undefined;
  return {
    scheme,
    host,
    port: port === "*" ? undefined : port ? String(Number(port)) : DEFAULT_PORTS[scheme ?? ""],
    subdomains: !!subdomainWildcard,
  };
}

function matchesHost({ host, subdomains }: OriginPattern, hostname: string): boolean {
  return host === undefined || (subdomains ? hostname.endsWith(`.${host}`) : hostname === host);
}

function matchesUrl(pattern: OriginPattern, url: URL): boolean {
  const scheme = normalizeScheme(url.protocol.slice(0, -1));
  const port = url.port || DEFAULT_PORTS[scheme];
  return (
    (pattern.scheme ?? scheme) === scheme &&
    (pattern.port ?? port) === port &&
    matchesHost(pattern, getNormalizedHost(url))
  );
}

const patternCache = new WeakMap<string[], OriginPattern[]>();

export function parseOriginPatterns(patternTexts: string[]): OriginPattern[] {
  if (!patternCache.has(patternTexts))
    patternCache.set(
      patternTexts,
      patternTexts.flatMap((text) => parseOriginPattern(text) ?? []),
    );
  return patternCache.get(patternTexts)!;
}

export function hasOriginRestrictions({ allowOrigins, blockOrigins = [] }: OriginPolicy): boolean {
  return allowOrigins !== undefined || blockOrigins.length > 0;
}

function isAllowedByPolicy(
  { allowOrigins, blockOrigins = [] }: OriginPolicy,
  matches: (pattern: OriginPattern) => boolean,
): boolean {
  return (
    !parseOriginPatterns(blockOrigins).some(matches) &&
    (!allowOrigins || parseOriginPatterns(allowOrigins).some(matches))
  );
}

export function isUrlAllowed(policy: OriginPolicy, url: URL): boolean {
  if (/^(blob|filesystem|view-source):$/.test(url.protocol))
    return !URL.canParse(url.pathname) || isUrlAllowed(policy, new URL(url.pathname));
  // about: and data: URLs belong to no site. The requests that they make are checked separately.
  return /^(about|data):$/.test(url.protocol) || isAllowedByPolicy(policy, (pattern) => matchesUrl(pattern, url));
}

/** Cookies have no scheme or port. A `domain` with a leading dot also applies to all of its subdomains. */
export function isCookieDomainAllowed(policy: OriginPolicy, domain: string): boolean {
  const domainWithoutDot = domain.replace(/^\./, "");
  return isAllowedByPolicy(
    policy,
    (pattern) =>
      pattern.scheme !== "file" &&
      (matchesHost(pattern, domainWithoutDot) || (domain !== domainWithoutDot && `.${pattern.host}`.endsWith(domain))),
  );
}
