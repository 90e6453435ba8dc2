import { domainToASCII } from "node:url";
import { TabwireError } from "../../src/utils/errors.ts";
import { truncate, formatCount, quoteString, REDACTED } from "../../src/isomorphic/strings.ts";
import type { Cookie } from "../../src/drivers/api/network.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { normalizeUrl } from "../../src/page/navigation/normalize-url.ts";
import { normalizeDomain, matchesUrl, isSameOrSubdomain, matchesHost } from "../../src/page/network/cookie-matching.ts";
import { formatSavedFile } from "../action-text.ts";
import { getAllowedCookies, hasExpired, getHostnames, storeCookies } from "./cookie-store.ts";

function parseHttpUrl(urlText: string): URL {
  const url = new URL(normalizeUrl(urlText));
  if (/^https?:$/.test(url.protocol)) return url;
  throw new TabwireError(
    "invalid_input",
    `${quoteString(truncate(urlText, 200))} has no cookies. Give an http or https URL.`,
  );
}

function validateDomain(domain: string): string {
  const ascii = /[/?#]/.test(domain) ? "" : domainToASCII(normalizeDomain(domain));
  if (ascii) return domain.startsWith(".") ? `.${ascii}` : ascii;
  throw new TabwireError(
    "invalid_input",
    `${quoteString(truncate(domain, 200))} is not a domain. Give one like example.com, or use url.`,
  );
}

export const listCookies: Handler<"list_cookies"> = async (
  { url, domain, all, name, savePath },
  { page, save, call },
) => {
  const filterUrl = url === undefined ? undefined : parseHttpUrl(url);
  const filterDomain = domain === undefined ? undefined : validateDomain(domain);
  const hosts = all || filterUrl || filterDomain ? undefined : getHostnames(page.getFrames().map((frame) => frame.url));
  if (hosts?.length === 0) call.notes.push("This tab shows no site. Give url, domain or all.");
  const cookies = (await getAllowedCookies(page)).filter(
    (cookie) =>
      cookie.name === (name ?? cookie.name) &&
      (!filterUrl || matchesUrl(cookie, filterUrl)) &&
      (!filterDomain || isSameOrSubdomain(cookie.domain, filterDomain)) &&
      (!hosts || hosts.some((host) => matchesHost(cookie, host))),
  );
  cookies.sort(
    (a, b) => normalizeDomain(a.domain).localeCompare(normalizeDomain(b.domain)) || a.name.localeCompare(b.name),
  );
  return savePath === undefined ? { cookies } : { saved: await save(savePath, JSON.stringify(cookies, null, 2)) };
};

export const setCookie: Handler<"set_cookie"> = async (input, { page }) => {
  const { name, value, path, expires = -1, httpOnly, sameSite } = input;
  const url = input.url === undefined ? undefined : parseHttpUrl(input.url);
  const domain = url?.hostname ?? validateDomain(input.domain!);
  const secure = input.secure ?? (url?.protocol === "https:" || sameSite === "None" || /^__(Secure|Host)-/i.test(name));
  const cookie: Cookie = { name, value, domain, path, expires, httpOnly, secure, sameSite };
  if (hasExpired(cookie))
    throw new TabwireError("invalid_input", "expires is in the past. Give seconds since 1970, or use delete_cookies.");
  const { value: _, ...stored } = (await storeCookies(page, [cookie]))[0]!;
  return stored;
};

export const deleteCookies: Handler<"delete_cookies"> = async ({ url, domain, name, path }, { page, call }) => {
  const host = url === undefined ? validateDomain(domain!) : parseHttpUrl(url).hostname;
  const matchesFilter = (cookie: Cookie): boolean =>
    cookie.name === (name ?? cookie.name) &&
    cookie.path === (path ?? cookie.path) &&
    (url === undefined ? isSameOrSubdomain(cookie.domain, host) : matchesHost(cookie, host));
  const matchingCookies = (await getAllowedCookies(page)).filter(matchesFilter);
  const network = await page.driver.loadFeature("network");
  call.markSideEffect();
  await Promise.all(matchingCookies.map((cookie) => network.deleteCookie(cookie, page.signal)));
  const remainingCount = (await getAllowedCookies(page)).filter(matchesFilter).length;
  if (remainingCount > 0)
    call.notes.push(`${formatCount(remainingCount, "matching cookie")} remained, or the page set them again.`);
  return { deleted: Math.max(0, matchingCookies.length - remainingCount) };
};

function formatAttributes({
  domain,
  path,
  expires,
  httpOnly,
  secure,
  sameSite,
  partitionKey,
}: Result<"set_cookie">): string {
  return [
    quoteString(domain + path),
    expires < 0 ? "session" : `expires=${new Date(expires * 1000).toISOString().slice(0, 16)}Z`,
    httpOnly && "httpOnly",
    secure && "secure",
    sameSite && `sameSite=${sameSite}`,
    partitionKey && `partition=${quoteString(partitionKey)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const listCookiesText: Formatter<"list_cookies"> = ({ cookies = [], saved }) => {
  const formatCookie = (cookie: Cookie): string =>
    `${quoteString(cookie.name)}=${cookie.value === REDACTED ? REDACTED : quoteString(cookie.value)} ${formatAttributes(cookie)}`;
  return saved ? formatSavedFile(saved) : cookies.map(formatCookie).join("\n") || "No cookies.";
};

export const setCookieText: Formatter<"set_cookie"> = (cookie) =>
  `Set ${quoteString(cookie.name)} ${formatAttributes(cookie)}`;

export const deleteCookiesText: Formatter<"delete_cookies"> = ({ deleted }) =>
  `Deleted ${formatCount(deleted, "cookie")}.`;
