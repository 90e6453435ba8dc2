import getUserAgentSource from "injected:functions/main-world#getUserAgent";
import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { getHeaderValue, isRedirect } from "../../utils/http-headers.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { matchesUrl } from "./cookie-matching.ts";
import type { PageSession } from "../page-session.ts";

const MAX_REDIRECTS = 20;
const USER_AGENT_TIMEOUT_MS = 1000;

export interface FetchResult {
  url: URL;
  headers: Headers;
  body: AsyncIterable<Uint8Array>;
}

async function getUserAgent({ tab, driver, signal }: PageSession): Promise<string | undefined> {
  const latest = tab.logs.requests.entries().findLast(({ item }) => item.type === "document");
  const headerUserAgent = latest && getHeaderValue(latest.item.getHeaders("request"), "user-agent");
  if (headerUserAgent || tab.dialog) return headerUserAgent;
  const script = { source: getUserAgentSource, args: [], userGesture: false };
  const result = await raceWithTimeout(
    USER_AGENT_TIMEOUT_MS,
    driver.evaluate(driver.mainFrameId, script, signal).catch(ignoreError),
  );
  return typeof result === "string" ? result : undefined;
}

/**
 * Sends a GET request from this process with the tab's cookies. Unlike a fetch in the page, it streams and is exempt
 * from CORS and CSP. Each redirect is checked against the policy, and gets only its matching cookies.
 */
export async function fetchWithCookies(
  page: PageSession,
  initialUrl: string,
  { signal = page.signal, checkUrl }: { signal?: AbortSignal; checkUrl?: (url: URL) => void } = {},
): Promise<FetchResult> {
  const network = await page.driver.loadFeature("network");
  const [cookies, userAgent] = await Promise.all([network.getCookies(signal), getUserAgent(page)]);
  const pageOrigin = URL.parse(page.url)?.origin ?? "null";
  let url = new URL(initialUrl);
  const createError = (cause: string): TabwireError =>
    new TabwireError("navigation_failed", `${quoteString(truncate(url.href, 300))} ${cause}`);
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    if (!/^https?:$/.test(url.protocol) && (redirectCount > 0 || url.protocol !== "data:"))
      throw createError("is not an http or https URL.");
    checkUrl?.(url);
    await page.call.checkUrl(url.href);
    const matchingCookies = cookies
      .filter((cookie) => matchesUrl(cookie, url))
      .sort((a, b) => b.path.length - a.path.length);
    const cookie = matchingCookies.map(({ name, value }) => (name ? `${name}=${value}` : value)).join("; ");
    const headers = {
      // A header is bytes, which fetch takes as Latin-1.
      ...(cookie && { cookie: Buffer.from(cookie).toString("latin1") }),
      ...(userAgent && { "user-agent": userAgent }),
      ...(url.origin === pageOrigin && pageOrigin !== "null" && { referer: page.url.split("#")[0]! }),
    };
    const throwNetworkError = (error: unknown): never => {
      signal.throwIfAborted();
      throw createError(
        `could not be loaded: ${getErrorMessage((error as Error).cause ?? error)}. Check that its server is up.`,
      );
    };
    const response = await fetch(url, { headers, signal, redirect: "manual" }).catch(throwNetworkError);
    if (response.ok) return { url, headers: response.headers, body: readChunks(response, throwNetworkError) };
    await response.body?.cancel();
    const location = isRedirect(response.status) ? response.headers.get("location") : null;
    if (location === null || !URL.canParse(location, url.href))
      throw createError(`answered with status ${response.status}. Check the URL, and that the tab is logged in.`);
    url = new URL(location, url);
  }
  throw createError(`redirects more than ${MAX_REDIRECTS} times.`);
}

async function* readChunks(
  { body }: Response,
  throwNetworkError: (error: unknown) => never,
): AsyncIterable<Uint8Array> {
  try {
    if (body) yield* body;
  } catch (error) {
    throwNetworkError(error);
  }
}
