import type { Protocol } from "devtools-protocol";
import {
  type HttpRequest,
  type ResponseInfo,
  truncateUrl,
  type HttpMessageKind,
  getDuration,
  type Timing,
} from "../../api/recorded-events.ts";
import { type Header } from "../../../utils/http-headers.ts";
import type { CdpSession } from "../session.ts";

export type RequestStartEvent = Pick<
  Protocol.Network.RequestWillBeSentEvent,
  "requestId" | "frameId" | "wallTime" | "timestamp"
> & {
  request: Pick<Protocol.Network.Request, "url" | "method" | "headers" | "hasPostData" | "postDataEntries">;
  type?: string;
  initiator?: Protocol.Network.Initiator | undefined;
};

/**
 * The raw headers from the ExtraInfo events, as JSON, for each redirect hop. They arrive separately from the request
 * events, in any order.
 */
export type RawHeaders = Record<HttpMessageKind, string[]>;

/** Chromium joins the values of a repeated header with line breaks. */
export function toHeaderList(headers: Protocol.Network.Headers): Header[] {
  return Object.entries(headers).flatMap(([name, values]) => values.split("\n").map((value) => ({ name, value })));
}

function decodeBytes(text: string, isBase64: boolean | undefined): Buffer {
  return Buffer.from(text, isBase64 ? "base64" : "utf8");
}

export class CdpHttpRequest implements HttpRequest {
  readonly key: string;
  readonly url: string;
  readonly method: string;
  readonly frameId: string | undefined;
  readonly initiator: string | undefined;
  readonly redirectedFrom: CdpHttpRequest | undefined;
  readonly rawHeaders: RawHeaders;
  /** Stored as JSON, which uses much less memory. */
  readonly provisionalHeaders: Record<HttpMessageKind, string>;
  type: string;
  startedAt: number;
  /** On the browser's monotonic clock, in seconds. */
  startTimestamp: number;
  /** The session from which the body can be read. */
  session: CdpSession;
  response: ResponseInfo | undefined;
  error: string | undefined;
  durationMs: number | undefined;
  transferredBytes: number | undefined;
  stream: HttpRequest["stream"];
  fromCache = false;
  #hasExtraInfo = true;
  #timing: Timing = {};
  readonly #rawHeadersIndex: number;
  readonly #hasPostData: boolean;
  readonly #postData: string[] | undefined;
  readonly #trackedRequests: Map<string, CdpHttpRequest>;

  constructor(
    startEvent: RequestStartEvent,
    session: CdpSession,
    trackedRequests: Map<string, CdpHttpRequest>,
    rawHeaders: RawHeaders,
  ) {
    const { request, initiator } = startEvent;
    const previousHop = (this.redirectedFrom = trackedRequests.get(startEvent.requestId));
    this.key = startEvent.requestId;
    this.url = truncateUrl(request.url);
    this.method = request.method;
    this.type = startEvent.type?.toLowerCase() ?? "other";
    this.frameId = startEvent.frameId;
    this.startedAt = startEvent.wallTime * 1000;
    this.startTimestamp = startEvent.timestamp;
    this.session = session;
    this.rawHeaders = rawHeaders;
    this.provisionalHeaders = { request: JSON.stringify(request.headers), response: "{}" };
    const { url, lineNumber } = initiator?.stack?.callFrames[0] ?? initiator ?? {};
    this.initiator = url ? truncateUrl(url) + (lineNumber === undefined ? "" : `:${lineNumber + 1}`) : undefined;
    this.#rawHeadersIndex = previousHop ? previousHop.#rawHeadersIndex + Number(previousHop.#hasExtraInfo) : 0;
    this.#hasPostData = request.hasPostData ?? false;
    const parts = request.postDataEntries?.map(({ bytes }) => bytes);
    this.#postData = parts?.length && parts.every((part) => part !== undefined) ? parts : undefined;
    this.#trackedRequests = trackedRequests.set(this.key, this);
  }

  get initialBytes(): number {
    return this.url.length + this.provisionalHeaders.request.length + (this.#postData?.join("").length ?? 0);
  }

  /** Records `response` and returns the number of additional bytes retained. */
  setResponse(response: Protocol.Network.Response, hasExtraInfo: boolean): number {
    const { status, statusText, mimeType, protocol = "", remoteIPAddress, timing } = response;
    const isCached = this.fromCache || response.fromDiskCache || response.fromPrefetchCache;
    const servedBy = response.fromServiceWorker ? "service worker" : isCached ? "cache" : undefined;
    this.response = { status, statusText, mimeType, protocol, address: remoteIPAddress || undefined, servedBy };
    this.provisionalHeaders.response = JSON.stringify(response.headers);
    this.#hasExtraInfo = hasExtraInfo;
    if (timing && !this.fromCache) {
      const { dnsStart, connectStart, connectEnd, sslStart, sendStart, sendEnd } = timing;
      const firstMark = [dnsStart, connectStart, sendStart].find((mark) => mark >= 0) ?? 0;
      this.#timing = {
        blocked: Math.max(0, (timing.requestTime - this.startTimestamp) * 1000 + firstMark),
        dns: getDuration(dnsStart, timing.dnsEnd),
        connect: getDuration(connectStart, sslStart >= 0 ? sslStart : connectEnd),
        ssl: getDuration(sslStart, timing.sslEnd),
        send: getDuration(sendStart, sendEnd),
        wait: getDuration(Math.max(0, sendEnd), timing.receiveHeadersEnd),
      };
    }
    return this.provisionalHeaders.response.length;
  }

  end(timestamp: number, transferredBytes?: number): void {
    this.durationMs ??= Math.max(0, (timestamp - this.startTimestamp) * 1000);
    this.transferredBytes ??= transferredBytes;
  }

  getHeaders(messageKind: HttpMessageKind): Header[] {
    const rawJson = this.#hasExtraInfo ? this.rawHeaders[messageKind][this.#rawHeadersIndex] : undefined;
    const parseHeaders = (json: string): Header[] => toHeaderList(JSON.parse(json) as Protocol.Network.Headers);
    return parseHeaders(rawJson ?? this.provisionalHeaders[messageKind]);
  }

  getTiming(): Timing {
    if (this.durationMs === undefined || !this.response) return this.#timing;
    const elapsedMs = Object.values(this.#timing).reduce((sum, ms) => sum + (ms ?? 0), 0);
    return { ...this.#timing, receive: Math.max(0, this.durationMs - elapsedMs) };
  }

  async readBody(messageKind: HttpMessageKind, signal: AbortSignal): Promise<Buffer | undefined> {
    const { Network } = this.session.cdp;
    const request = { requestId: this.key };
    if (messageKind === "response") {
      const { body, base64Encoded } = await Network.getResponseBody(request, { signal });
      return decodeBytes(body, base64Encoded);
    }
    if (this.#postData) return Buffer.concat(this.#postData.map((part) => decodeBytes(part, true)));
    if (!this.#hasPostData) return undefined;
    const { postData, base64Encoded } = await Network.getRequestPostData(request, { signal });
    return decodeBytes(postData, base64Encoded);
  }

  release(): void {
    if (this.#trackedRequests.get(this.key) === this) this.#trackedRequests.delete(this.key);
  }
}
