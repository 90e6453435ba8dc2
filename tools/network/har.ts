import type * as Har from "har-format";
import { getHeaderValue } from "../../src/utils/http-headers.ts";
import { createPacer, stringifyJson } from "../../src/utils/large-values.ts";
import type { HttpRequest } from "../../src/drivers/api/recorded-events.ts";
import type { Header } from "../../src/utils/http-headers.ts";
import type { Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { maskValue } from "../../src/engine/redaction/incremental-redaction.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import { VERSION } from "../../src/version.ts";
import { flushPageEvents } from "../listing.ts";
import { type Body, createRequestMatcher, readBody, getRedirectLocation, roundMs } from "./recorded-requests.ts";

type Entry = Har.Entry & { response: { _error: string | undefined } };

/** Large enough to hide round-trip latency, and small enough to bound the memory for large bodies. */
const READ_BATCH_SIZE = 4;

function parseCookies(headers: Header[], header: "cookie" | "set-cookie"): Har.Cookie[] {
  const values = headers.filter(({ name }) => name.toLowerCase() === header).flatMap(({ value }) => value.split("\n"));
  return values
    .flatMap((value) => value.split(";", header === "cookie" ? undefined : 1))
    .map((pair) => ({
      name: pair.slice(0, Math.max(0, pair.indexOf("="))).trim(),
      value: pair.slice(pair.indexOf("=") + 1),
    }));
}

function toHarContent(body: Body | undefined): { text?: string; encoding?: string; comment?: string } {
  if (!body || "missing" in body) return { comment: body?.missing };
  return body.text === undefined ? { text: body.data.toString("base64"), encoding: "base64" } : { text: body.text };
}

/** Browsers leave some characters in URLs that RFC 3986, and so a HAR reader, does not allow. */
function encodeStrictUrl(url: string): string {
  const [, start = "", rest = ""] = /^([^/]*\/\/[^/]*|)([^#]*)/s.exec(url) ?? [];
  const encodeComponent = (text: string): string => encodeURIComponent(text.toWellFormed());
  return start + rest.replace(/[^\w.~:/?@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encodeComponent);
}

function toHarEntry(httpRequest: HttpRequest, requestBody: Body | undefined, responseBody: Body | undefined): Entry {
  const { url, response, stream } = httpRequest;
  const [requestHeaders, responseHeaders] = [httpRequest.getHeaders("request"), httpRequest.getHeaders("response")];
  const { blocked, dns, connect, ssl, send = 0, wait = 0, receive = 0 } = httpRequest.getTiming();
  const phases = { blocked, dns, connect: connect === undefined ? ssl : connect + (ssl ?? 0), send, wait, receive };
  if (!response) phases.blocked = httpRequest.durationMs;
  const getBodySize = (body: Body | undefined): number | undefined =>
    body && "data" in body ? body.data.length : undefined;
  const httpVersion = response?.protocol ?? "";
  const mimeType = getHeaderValue(requestHeaders, "content-type") ?? "";
  return {
    startedDateTime: new Date(httpRequest.startedAt).toISOString(),
    time: roundMs(Object.values(phases).reduce<number>((sum, ms) => sum + (roundMs(ms) ?? 0), 0))!,
    request: {
      method: httpRequest.method,
      url,
      httpVersion,
      cookies: parseCookies(requestHeaders, "cookie"),
      headers: requestHeaders,
      queryString: [...(URL.parse(url)?.searchParams ?? [])].map(([name, value]) => ({ name, value })),
      postData: requestBody && { mimeType, text: "", ...toHarContent(requestBody) },
      headersSize: -1,
      bodySize: getBodySize(requestBody) ?? -1,
    },
    response: {
      status: response?.status ?? 0,
      statusText: response?.statusText ?? "",
      httpVersion,
      cookies: parseCookies(responseHeaders, "set-cookie"),
      headers: responseHeaders,
      content: {
        size: getBodySize(responseBody) ?? 0,
        mimeType: response?.mimeType || "x-unknown",
        ...toHarContent(responseBody),
      },
      redirectURL: getRedirectLocation(httpRequest) ?? "",
      headersSize: -1,
      bodySize: -1,
      _transferSize: httpRequest.transferredBytes,
      _error: httpRequest.error,
    },
    cache: {},
    timings: Object.fromEntries(
      Object.entries({ ...phases, ssl }).map(([phase, ms]) => [phase, roundMs(ms) ?? -1]),
    ) as unknown as Har.Timings,
    serverIPAddress: response?.address?.replace(/^\[|\]$/g, ""),
    // The extensions that Chrome's DevTools reads.
    _resourceType: httpRequest.type as Har.Entry["_resourceType"],
    _webSocketMessages: stream?.messages.map(({ direction, time, text, encoding }) => ({
      type: direction === "sent" ? "send" : "receive",
      time: time / 1000,
      opcode: encoding ? 2 : 1,
      data: text,
      encoding,
    })),
  };
}

export const exportHar: Handler<"export_har"> = async (input, context) => {
  await flushPageEvents(context);
  const { page, call, browser, save, redactTraffic } = context;
  const requestLog = page.tab.logs.requests;
  const requests = requestLog
    .entries()
    .map(({ item }) => item)
    .filter(createRequestMatcher(input));
  let missingBodies = 0;
  const pace = createPacer(page.signal);
  const readEntry = async (httpRequest: HttpRequest): Promise<Entry> => {
    const sides = input.bodies ? (["request", "response"] as const) : [];
    const bodies = await Promise.all(sides.map((side) => readBody(httpRequest, side, page.signal)));
    missingBodies += bodies.filter((body) => body && "missing" in body).length;
    return toHarEntry(httpRequest, bodies[0], bodies[1]);
  };
  const serializeEntry = async (unmasked: Entry): Promise<string | undefined> => {
    await pace();
    const entry = await maskValue(unmasked, redactTraffic, pace, context.getSegmentSizes());
    entry.request.url = encodeStrictUrl(entry.request.url);
    return stringifyJson(entry);
  };
  async function* generateChunks(): AsyncIterable<string> {
    const [name, version = ""] = browser.driver.info.product.split("/");
    const log = { version: "1.2", creator: { name: "tabwire", version: VERSION }, browser: { name, version } };
    yield `{"log":${JSON.stringify(log).slice(0, -1)},"entries":[`;
    for (let start = 0; start < requests.length; start += READ_BATCH_SIZE) {
      const entries = await Promise.all(requests.slice(start, start + READ_BATCH_SIZE).map(readEntry));
      for (const [index, entry] of entries.entries())
        yield `${start + index > 0 ? "," : ""}\n${await serializeEntry(entry)}`;
    }
    yield "\n]}}\n";
  }
  const saved = await save(input.savePath ?? (await createArtifactPath(call.info, "network", "har")), generateChunks());
  return { saved, entries: requests.length, dropped: requestLog.droppedCount, missingBodies };
};
