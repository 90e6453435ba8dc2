// Sends the credentials among a tab's extra headers to one origin. The browser's own override would send them to every
// third party.
import { classifyName } from "../../isomorphic/credential-names.ts";
import { mergeHeaders, type Header } from "../../utils/http-headers.ts";
import type { PausedRequest } from "../../drivers/api/network.ts";
import type { Tab } from "../tab.ts";
import { getInterception, type Interceptor } from "./interception.ts";

type HeaderMap = Record<string, string>;

const CREDENTIAL_NAME = /auth|cookie|key|token|secret|session|bypass|access|passw/i;
/** An authorization scheme, or a long run of letters and digits. */
const CREDENTIAL_VALUE = /^(bearer|basic) |(?=[\w+/=-]*\d)[\w+/=-]{16}/i;

export function isCredentialHeader(name: string, value: string): boolean {
  return CREDENTIAL_NAME.test(name) || classifyName(name) !== undefined || CREDENTIAL_VALUE.test(value.slice(0, 1000));
}

export function omitCredentialHeaders(headers: HeaderMap): HeaderMap {
  return Object.fromEntries(Object.entries(headers).filter(([name, value]) => !isCredentialHeader(name, value)));
}

function getHttpOrigin(url: string): string | undefined {
  return /^https?:/.test(url) ? URL.parse(url)?.origin : undefined;
}

class CredentialHeaderInterceptor implements Interceptor {
  readonly priority = "mock";
  readonly bypassesCache = false;
  readonly headers: Header[];
  /** Undefined in a blank tab, until its first navigation. */
  origin: string | undefined;
  private readonly mainFrameId: string;

  constructor({ driver }: Tab, headers: HeaderMap) {
    this.headers = Object.entries(headers).flatMap(([name, value]) =>
      isCredentialHeader(name, value) ? { name, value } : [],
    );
    this.mainFrameId = driver.mainFrameId;
    this.origin = getHttpOrigin(driver.getFrames()[0]?.url ?? "");
  }

  rewriteHeaders({ url, type, frameId, headers }: PausedRequest): Header[] | undefined {
    const origin = getHttpOrigin(url);
    if (type === "document" && frameId === this.mainFrameId) this.origin ??= origin;
    if (origin !== undefined && origin === this.origin) return mergeHeaders(headers, this.headers);
    // Firefox copies a request's headers to its redirect.
    const otherHeaders = headers.filter(
      (header) =>
        !this.headers.some(
          ({ name, value }) => name.toLowerCase() === header.name.toLowerCase() && value === header.value,
        ),
    );
    return otherHeaders.length < headers.length ? otherHeaders : undefined;
  }
}

/** Keyed by identity, so that headers keep their origin when the tab's overrides are applied again. */
const interceptorsByHeaders = new WeakMap<HeaderMap, CredentialHeaderInterceptor>();

const createState = (_tab: Tab): { interceptor?: CredentialHeaderInterceptor | undefined } => ({});

/** Replaces the tab's credential headers with those in `headers`, for the origin of its current page. */
export async function setCredentialHeaders(
  tab: Tab,
  headers: HeaderMap | undefined,
  signal: AbortSignal,
): Promise<void> {
  const state = tab.getState(createState);
  const previous = state.interceptor;
  const next = headers && (interceptorsByHeaders.get(headers) ?? new CredentialHeaderInterceptor(tab, headers));
  if (next === previous) return;
  if (headers && next) interceptorsByHeaders.set(headers, next);
  if (next?.headers.length) await getInterception(tab).add(next, signal);
  state.interceptor = next;
  if (previous) await getInterception(tab).remove(previous);
}

/** Returns a note that says where the tab's credential headers go, if it has any. */
export function describeCredentialHeaders(tab: Tab): string | undefined {
  const { interceptor } = tab.getState(createState);
  if (!interceptor?.headers.length) return undefined;
  const names = interceptor.headers.map(({ name }) => name).join(", ");
  return `Credential headers (${names}) go only to ${interceptor.origin ?? "the origin that this tab opens next"}.`;
}
