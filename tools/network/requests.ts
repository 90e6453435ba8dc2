import { TabwireError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { HttpRequest, HttpMessageKind } from "../../src/drivers/api/recorded-events.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Handler, Input, Result } from "../../src/engine/dispatch/tool-handler.ts";
import type { LogEntry } from "../../src/page/logs/bounded-log.ts";
import type { Tab } from "../../src/page/tab.ts";
import { flushPageEvents, requestIds } from "../listing.ts";
import { getMockRegistry } from "../mocking/mocks.ts";
import { createRequestMatcher, readBody, roundMs } from "./recorded-requests.ts";

type Detail = Result<"get_network_request">;

const DEFAULT_MAX_BODY_CHARS = 6000;

function toRequestSummary(tab: Tab, entry: LogEntry<HttpRequest>): Result<"list_network_requests">["requests"][number] {
  const { method, url, type, response, error, startedAt, durationMs, transferredBytes } = entry.item;
  return {
    id: requestIds.formatId(entry),
    method,
    url,
    type,
    status: response?.status,
    error,
    pending: durationMs === undefined,
    startedAt: Math.round(startedAt),
    durationMs: roundMs(durationMs),
    transferredBytes,
    servedBy: getMockRegistry(tab).getMockId(entry.item) ?? response?.servedBy,
  };
}

export const listNetworkRequests: Handler<"list_network_requests"> = async (input, context) => {
  await flushPageEvents(context, input.reload);
  const { tab } = context.page;
  const { requests, pageStart } = tab.logs;
  const start = context.record.type === "worker" ? 0 : pageStart?.requests;
  const { shown, ...listingInfo } = requestIds.selectEntries(requests, start, input, createRequestMatcher(input));
  return { requests: shown.map((entry) => toRequestSummary(tab, entry)), ...listingInfo };
};

function findRequest(
  { logs }: Tab,
  { requestId, filterUrl = "" }: Input<"get_network_request">,
): LogEntry<HttpRequest> {
  if (requestId !== undefined) return requestIds.findEntry(logs.requests, requestId);
  const matches = createRequestMatcher({ filterUrl });
  const entry = logs.requests.entries().findLast(({ item }) => item.type !== "preflight" && matches(item));
  if (entry) return entry;
  throw new TabwireError(
    "not_found",
    `No request matches ${quoteString(truncate(filterUrl, 200))}. Use list_network_requests.`,
  );
}

function getRedirectChain({ logs: { requests } }: Tab, request: HttpRequest): Detail["redirects"] {
  let last = request;
  for (const { item } of requests.entries()) if (item.redirectedFrom === last) last = item;
  const steps: Detail["redirects"] = [];
  for (let step: HttpRequest | undefined = last; step; step = step.redirectedFrom) {
    const entry = requests.getEntry(step);
    steps.unshift({ id: entry && requestIds.formatId(entry), url: step.url, status: step.response?.status });
  }
  return steps.length > 1 ? steps : [];
}

async function getBodyResult(
  request: HttpRequest,
  side: HttpMessageKind,
  { maxBodyChars, savePath, requestSavePath }: Input<"get_network_request">,
  { page, save, redactTraffic }: PageToolContext,
): Promise<Detail["responseBody"]> {
  const body = await readBody(request, side, page.signal);
  const path = side === "response" ? savePath : requestSavePath;
  if (!body || "missing" in body) {
    if (path === undefined) return body;
    throw new TabwireError("not_found", `The ${side}'s body was not saved. ${body?.missing ?? "There was none."}`);
  }
  const { data, text } = body;
  if (path !== undefined) return { bytes: data.length, saved: await save(path, text ?? data) };
  const length = maxBodyChars === 0 ? Infinity : (maxBodyChars ?? DEFAULT_MAX_BODY_CHARS);
  if (text === undefined || text.length <= length) return { bytes: data.length, text };
  // Truncates after masking, because a partial token would not be recognised.
  return {
    bytes: data.length,
    text: truncate(redactTraffic(text.slice(0, length + DEFAULT_MAX_BODY_CHARS)), length),
    truncated: true,
  };
}

export const getNetworkRequest: Handler<"get_network_request"> = async (input, context) => {
  await flushPageEvents(context);
  const { tab } = context.page;
  const entry = findRequest(tab, input);
  const request = entry.item;
  const [requestBody, responseBody] = await Promise.all([
    getBodyResult(request, "request", input, context),
    getBodyResult(request, "response", input, context),
  ]);
  if (request.type === "websocket" && !request.stream)
    context.call.notes.push("This browser does not report WebSocket frames.");
  return {
    ...toRequestSummary(tab, entry),
    protocol: request.response?.protocol,
    address: request.response?.address,
    initiator: request.initiator,
    redirects: getRedirectChain(tab, request),
    timing: Object.fromEntries(Object.entries(request.getTiming()).map(([phase, ms]) => [phase, roundMs(ms)])),
    requestHeaders: request.getHeaders("request"),
    responseHeaders: request.getHeaders("response"),
    requestBody,
    responseBody,
    frames: request.stream?.messages,
    droppedFrames: request.stream?.dropped,
  };
};
