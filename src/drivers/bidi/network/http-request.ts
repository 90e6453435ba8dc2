import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { TabwireError } from "../../../utils/errors.ts";
import { getHeaderValue } from "../../../utils/http-headers.ts";
import {
  type HttpRequest,
  type ResponseInfo,
  truncateUrl,
  type HttpMessageKind,
  getDuration,
  type Timing,
} from "../../api/recorded-events.ts";
import { type Header } from "../../../utils/http-headers.ts";
import { getResourceType } from "./inflight-requests.ts";

function decodeBytes({ type, value }: Bidi.Network.BytesValue): Buffer {
  return Buffer.from(value, type === "base64" ? "base64" : "utf8");
}

export function decodeText(bytes: Bidi.Network.BytesValue): string {
  return bytes.type === "string" ? bytes.value : decodeBytes(bytes).toString();
}

export function toHeaderList(headers: Bidi.Network.Header[]): Header[] {
  return headers.map(({ name, value }) => ({ name, value: decodeText(value) }));
}

export class BidiHttpRequest implements HttpRequest {
  readonly key: string;
  readonly url: string;
  readonly method: string;
  readonly type: string;
  readonly frameId: string | undefined;
  readonly startedAt: number;
  readonly redirectCount: number;
  readonly redirectedFrom: BidiHttpRequest | undefined;
  response: ResponseInfo | undefined;
  error: string | undefined;
  durationMs: number | undefined;
  transferredBytes: number | undefined;
  readonly #bidi: BidiClient;
  readonly #trackedRequests: Map<string, BidiHttpRequest>;
  readonly #hasBody: boolean;
  /** Stored as JSON, which uses much less memory. */
  readonly #headers: Record<HttpMessageKind, string> = { request: "[]", response: "[]" };
  #timing: Timing = {};

  constructor(event: Bidi.Network.BaseParameters, bidi: BidiClient, trackedRequests: Map<string, BidiHttpRequest>) {
    const { request } = event;
    const isPreflight = getHeaderValue(request.headers, "access-control-request-method") !== undefined;
    this.key = request.request;
    this.type = isPreflight ? "preflight" : event.navigation ? "document" : getResourceType(request);
    this.url = truncateUrl(this.type === "websocket" ? request.url.replace(/^http/, "ws") : request.url);
    this.method = request.method;
    this.frameId = event.context ?? undefined;
    this.startedAt = event.timestamp;
    this.redirectCount = event.redirectCount;
    this.redirectedFrom = event.redirectCount > 0 ? trackedRequests.get(this.key) : undefined;
    this.#hasBody = Boolean(request.bodySize);
    this.#bidi = bidi;
    this.#trackedRequests = trackedRequests.set(this.key, this);
  }

  /** Records the event and returns the number of additional bytes retained. */
  update({ request, response }: Bidi.Network.BaseParameters & { response?: Bidi.Network.ResponseData }): number {
    const getHeadersSize = (): number => this.#headers.request.length + this.#headers.response.length;
    const previousSize = getHeadersSize();
    this.#headers.request = JSON.stringify(toHeaderList(request.headers));
    if (response) {
      const { status, statusText, protocol, fromCache } = response;
      const mimeType = response.mimeType.split(";")[0]!;
      this.response = { status, statusText, protocol, mimeType, servedBy: fromCache ? "cache" : undefined };
      this.transferredBytes = response.bytesReceived;
      this.#headers.response = JSON.stringify(toHeaderList(response.headers));
      this.#timing = toTiming(request.timings);
    }
    return getHeadersSize() - previousSize;
  }

  end(timestamp: number): void {
    const elapsedMs = Object.values(this.#timing).reduce((sum, ms) => sum + (ms ?? 0), 0);
    this.durationMs = elapsedMs || Math.max(0, timestamp - this.startedAt);
  }

  getHeaders(messageKind: HttpMessageKind): Header[] {
    return JSON.parse(this.#headers[messageKind]) as Header[];
  }

  getTiming(): Timing {
    return this.#timing;
  }

  async readBody(dataType: HttpMessageKind, signal: AbortSignal): Promise<Buffer | undefined> {
    if (dataType === "request" && !this.#hasBody) return undefined;
    const { bytes } = await this.#bidi.network.getData({ request: this.key, dataType }, { signal });
    const data = decodeBytes(bytes);
    if (bytes.type === "string" || data.toString("base64") === bytes.value) return data;
    // Firefox decodes a compressed body of any type as UTF-8, and may still label it base64.
    if (bytes.value.includes("\uFFFD")) throw new TabwireError("unsupported", "Firefox has corrupted this body.");
    return Buffer.from(bytes.value);
  }

  release(): void {
    if (this.#trackedRequests.get(this.key) === this) this.#trackedRequests.delete(this.key);
  }
}

/** A timestamp that was not recorded is 0. */
function toTiming(timings: Bidi.Network.FetchTimingInfo): Timing {
  const { requestTime, dnsStart, dnsEnd, connectStart, connectEnd, tlsStart, requestStart, responseStart } = timings;
  const getPhaseDuration = (start: number, end: number): number | undefined =>
    start > 0 ? getDuration(start, end) : undefined;
  return {
    blocked: getPhaseDuration(requestTime, dnsStart || connectStart || requestStart),
    dns: getPhaseDuration(dnsStart, dnsEnd),
    connect: getPhaseDuration(connectStart, tlsStart || connectEnd),
    ssl: getPhaseDuration(tlsStart, connectEnd),
    wait: getPhaseDuration(requestStart, responseStart),
    receive: getPhaseDuration(responseStart, timings.responseEnd),
  };
}
