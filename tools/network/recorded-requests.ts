// Filters and reads recorded requests, for the listing, the detail view and the HAR export.
import { isUtf8 } from "node:buffer";
import { ignoreError, raceWithTimeout } from "../../src/utils/async.ts";
import { getHeaderValue, isRedirect } from "../../src/utils/http-headers.ts";
import { type HttpRequest, MAX_BODY_BYTES, type HttpMessageKind } from "../../src/drivers/api/recorded-events.ts";
import type { Input } from "../../src/engine/dispatch/tool-handler.ts";
import { hasFailed } from "../../src/page/logs/tab-logs.ts";
import { matchesFilter } from "../listing.ts";

type Filter = Pick<Input<"export_har">, "filterUrl" | "type" | "method" | "status">;

const BODY_TIMEOUT_MS = 5000;
const NAMED_TYPES =
  /^(document|fetch|xhr|script|stylesheet|image|font|media|websocket|eventsource|preflight|ping|manifest)$/;

export function createRequestMatcher({
  filterUrl,
  type: types = [],
  method,
  status,
}: Filter): (request: HttpRequest) => boolean {
  const expectedStatus = status?.toLowerCase();
  const hasStatus = (request: HttpRequest): boolean => {
    if (expectedStatus === "failed") return hasFailed(request);
    if (expectedStatus === "pending") return request.durationMs === undefined;
    return (
      expectedStatus === undefined || String(request.response?.status).startsWith(expectedStatus.replace("xx", ""))
    );
  };
  const hasType = ({ type }: HttpRequest): boolean =>
    types.length === 0 ||
    types.some((filterType) => filterType === type || (filterType === "other" && !NAMED_TYPES.test(type)));
  return (request) =>
    matchesFilter(request.url, filterUrl) &&
    (method === undefined || request.method.toUpperCase() === method.toUpperCase()) &&
    hasType(request) &&
    hasStatus(request);
}

export function roundMs(ms: number | undefined): number | undefined {
  return ms === undefined ? undefined : Math.round(ms * 10) / 10;
}

export function getRedirectLocation(request: HttpRequest): string | undefined {
  return isRedirect(request.response?.status) ? getHeaderValue(request.getHeaders("response"), "location") : undefined;
}

export type Body = { data: Buffer; text: string | undefined } | { missing: string };

function hasNoResponseBody(request: HttpRequest): boolean {
  const { response, method, type, stream } = request;
  if (!response || stream || method === "HEAD" || type === "preflight") return true;
  return [101, 204, 205].includes(response.status) || getRedirectLocation(request) !== undefined;
}

/** `undefined` if there was no body. */
export async function readBody(
  request: HttpRequest,
  side: HttpMessageKind,
  signal: AbortSignal,
): Promise<Body | undefined> {
  if (side === "response" && hasNoResponseBody(request)) return undefined;
  const pendingRead = request.readBody(side, signal).then((data) => ({ data }), ignoreError);
  const isLoading = side === "response" && request.durationMs === undefined;
  const result = await raceWithTimeout(isLoading ? BODY_TIMEOUT_MS / 10 : BODY_TIMEOUT_MS, pendingRead);
  signal.throwIfAborted();
  if (!result) {
    if (isLoading) return { missing: "It is still arriving, or the page has not read it." };
    if (request.error) return { missing: "The request failed." };
    return { missing: `The browser does not have it: it is old, a download, or over ${MAX_BODY_BYTES / 2 ** 20} MiB.` };
  }
  const { data } = result;
  return data && { data, text: isUtf8(data) && !data.includes(0) ? data.toString() : undefined };
}
