import { hasErrorCode, TabwireError, KnownOutcomeError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Cookie } from "../../src/drivers/api/network.ts";
import { normalizeDomain } from "../../src/page/network/cookie-matching.ts";
import type { PageSession } from "../../src/page/page-session.ts";

const MAX_LISTED_COOKIES = 5;
const COOKIE_RULES =
  "A value cannot hold ; or control characters, name and value together have at most 4096 bytes, and SameSite=None, __Secure- and __Host- need secure.";

export async function getAllowedCookies({ driver, signal, call }: PageSession): Promise<Cookie[]> {
  const cookies = await (await driver.loadFeature("network")).getCookies(signal);
  return cookies.filter(({ domain }) => call.allowsCookie(domain));
}

export function getHostnames(urls: Iterable<string>): string[] {
  return [...new Set([...urls].flatMap((url) => URL.parse(url)?.hostname || []))];
}

export function hasExpired({ expires }: Cookie): boolean {
  return expires >= 0 && expires * 1000 <= Date.now();
}

function getCookieKey({ name, domain, path, partitionKey = "" }: Cookie): string {
  return JSON.stringify([name, normalizeDomain(domain), path, partitionKey]);
}

/** Browsers silently drop some cookies, so the cookie store is read back. Returns the cookies as stored. */
export async function storeCookies(page: PageSession, cookies: Cookie[]): Promise<Cookie[]> {
  for (const { domain } of cookies) {
    const url = URL.parse(`https://${normalizeDomain(domain)}`);
    if (url?.hostname !== normalizeDomain(domain))
      throw new TabwireError(
        "invalid_input",
        `${quoteString(truncate(domain, 100))} is not a domain. Give one like example.com.`,
      );
    if (!page.call.allowsCookie(domain))
      throw new TabwireError(
        "denied",
        `${quoteString(domain)} is outside the sites that the user allows. No cookie was set.`,
      );
  }
  const network = await page.driver.loadFeature("network");
  const pendingWrites = cookies.map((cookie) =>
    network.setCookie(cookie, page.signal).catch((error: unknown) => {
      if (!hasErrorCode(error, "protocol_error")) throw error;
    }),
  );
  page.call.markSideEffect();
  await Promise.all(pendingWrites);
  const cookiesByKey = new Map(
    (await getAllowedCookies(page)).map((cookie) => [getCookieKey(cookie) + cookie.value, cookie]),
  );
  const stored = cookies.map((cookie) => cookiesByKey.get(getCookieKey(cookie) + cookie.value));
  const rejected = cookies.filter((_, index) => !stored[index]);
  if (rejected.length === 0) return stored as Cookie[];
  const names = rejected
    .slice(0, MAX_LISTED_COOKIES)
    .map(({ name, domain }) => `${quoteString(truncate(name, 60))} for ${domain}`);
  const subject =
    cookies.length > 1 ? `${rejected.length} of ${cookies.length} cookies, and took the others:` : "the cookie";
  throw new KnownOutcomeError("value_rejected", `The browser refused ${subject} ${names.join(", ")}. ${COOKIE_RULES}`);
}
