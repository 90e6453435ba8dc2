import type { EventEmitter } from "node:events";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { SessionManager } from "../frames/session-manager.ts";
import { setBoundedEntry } from "../../../utils/collections.ts";
import { truncateCopy, type HttpMessageKind, type StreamMessage } from "../../api/recorded-events.ts";
import { CdpHttpRequest, type RequestStartEvent, type RawHeaders } from "./http-request.ts";
import type { CdpSession } from "../session.ts";

const MAX_EARLY_HEADER_ENTRIES = 500;
const MAX_STREAM_MESSAGES = 200;
const BINARY_FRAME_OPCODE = 2;

/** Reports the network requests of a tab's frames and dedicated workers. */
export function recordNetwork(sessions: SessionManager, events: EventEmitter<TabEvents>): void {
  const recorder = new NetworkRecorder((request, bytes) => events.emit("request", request, bytes));
  sessions.forEachSession(({ session }) => recorder.watch(session));
  sessions.forEachWorker((session) => recorder.watch(session));
}

/** Builds a tab's `HttpRequest` records. A request can start in one session and end in another. */
class NetworkRecorder {
  readonly #report: (httpRequest: CdpHttpRequest, bytes: number) => void;
  readonly #trackedRequests = new Map<string, CdpHttpRequest>();
  readonly #earlyHeaders = new Map<string, RawHeaders>();

  constructor(report: (httpRequest: CdpHttpRequest, bytes: number) => void) {
    this.#report = report;
  }

  watch(session: CdpSession): void {
    const { Network } = session.cdp;
    Network.on("requestWillBeSent", (event) => {
      const { requestId, redirectResponse, timestamp } = event;
      const previousHop = this.#trackedRequests.get(requestId);
      if (previousHop && !redirectResponse) return;
      if (previousHop && redirectResponse) {
        previousHop.end(timestamp, redirectResponse.encodedDataLength);
        this.#report(previousHop, previousHop.setResponse(redirectResponse, event.redirectHasExtraInfo));
      }
      this.#startRequest(event, session);
    });
    Network.on("requestWillBeSentExtraInfo", ({ requestId, headers }) =>
      this.#recordRawHeaders(requestId, "request", headers),
    );
    Network.on("responseReceivedExtraInfo", ({ requestId, headers }) =>
      this.#recordRawHeaders(requestId, "response", headers),
    );
    Network.on(
      "requestServedFromCache",
      this.#createHandler((httpRequest) => void (httpRequest.fromCache = true)),
    );
    Network.on(
      "responseReceived",
      this.#createHandler((httpRequest, { response, hasExtraInfo, type }) => {
        if (httpRequest.type === "other") httpRequest.type = type.toLowerCase();
        this.#report(httpRequest, httpRequest.setResponse(response, hasExtraInfo));
      }),
    );
    Network.on(
      "loadingFinished",
      this.#createHandler((httpRequest, { timestamp, encodedDataLength }) => {
        httpRequest.session = session;
        httpRequest.end(timestamp, encodedDataLength);
      }),
    );
    Network.on(
      "loadingFailed",
      this.#createHandler((httpRequest, { timestamp, errorText, corsErrorStatus, blockedReason, canceled }) => {
        const cause = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : blockedReason;
        // Chromium reports a response without a body as aborted, although the page received it.
        const isBodiless = canceled && (httpRequest.response?.status === 204 || httpRequest.method === "HEAD");
        if (!isBodiless || !httpRequest.response)
          httpRequest.error = `${errorText}${cause ? ` (${cause})` : ""}`.trim();
        httpRequest.end(timestamp);
      }),
    );
    this.#watchStreams(session);
  }

  #watchStreams(session: CdpSession): void {
    const { Network } = session.cdp;
    Network.on("webSocketCreated", ({ requestId, url, initiator }) => {
      const request = { url, method: "GET", headers: {} };
      const startEvent = {
        requestId,
        request,
        initiator,
        type: "websocket",
        wallTime: Date.now() / 1000,
        timestamp: Infinity,
      };
      this.#startRequest(startEvent, session).stream = { messages: [], dropped: 0 };
    });
    Network.on(
      "webSocketWillSendHandshakeRequest",
      this.#createHandler((httpRequest, { timestamp, wallTime, request }) => {
        httpRequest.startTimestamp = timestamp;
        httpRequest.startedAt = wallTime * 1000;
        httpRequest.provisionalHeaders.request = JSON.stringify(request.headers);
      }),
    );
    Network.on(
      "webSocketHandshakeResponseReceived",
      this.#createHandler((httpRequest, { response: { status, statusText, headers, requestHeaders } }) => {
        httpRequest.response = { status, statusText, mimeType: "", protocol: "http/1.1" };
        httpRequest.provisionalHeaders.response = JSON.stringify(headers);
        if (requestHeaders) httpRequest.provisionalHeaders.request = JSON.stringify(requestHeaders);
        this.#report(
          httpRequest,
          httpRequest.provisionalHeaders.request.length + httpRequest.provisionalHeaders.response.length,
        );
      }),
    );
    for (const direction of ["sent", "received"] as const) {
      Network.on(
        direction === "sent" ? "webSocketFrameSent" : "webSocketFrameReceived",
        this.#createHandler((httpRequest, { response: { opcode, payloadData } }) =>
          this.#recordStreamMessage(httpRequest, direction, payloadData, opcode === BINARY_FRAME_OPCODE),
        ),
      );
    }
    Network.on(
      "eventSourceMessageReceived",
      this.#createHandler((httpRequest, { eventName, data }) =>
        this.#recordStreamMessage(
          httpRequest,
          "received",
          eventName === "message" ? data : `${eventName}: ${data}`,
          false,
        ),
      ),
    );
    Network.on(
      "webSocketFrameError",
      this.#createHandler(
        (httpRequest, { errorMessage }) => void (httpRequest.error = errorMessage || "The connection failed"),
      ),
    );
    Network.on(
      "webSocketClosed",
      this.#createHandler((httpRequest, { timestamp }) => httpRequest.end(timestamp)),
    );
  }

  #createHandler<Event extends { requestId: string }>(
    handler: (httpRequest: CdpHttpRequest, event: Event) => void,
  ): (event: Event) => void {
    return (event) => {
      const httpRequest = this.#trackedRequests.get(event.requestId);
      if (httpRequest) handler(httpRequest, event);
    };
  }

  #startRequest(startEvent: RequestStartEvent, session: CdpSession): CdpHttpRequest {
    const { requestId } = startEvent;
    const earlyHeaders = this.#earlyHeaders.get(requestId) ?? { request: [], response: [] };
    this.#earlyHeaders.delete(requestId);
    const httpRequest = new CdpHttpRequest(
      startEvent,
      session,
      this.#trackedRequests,
      this.#trackedRequests.get(requestId)?.rawHeaders ?? earlyHeaders,
    );
    this.#report(
      httpRequest,
      httpRequest.initialBytes + [...earlyHeaders.request, ...earlyHeaders.response].join("").length,
    );
    return httpRequest;
  }

  #recordRawHeaders(requestId: string, messageKind: HttpMessageKind, headers: object): void {
    const json = JSON.stringify(headers);
    const httpRequest = this.#trackedRequests.get(requestId);
    const rawHeaders = httpRequest?.rawHeaders ?? this.#earlyHeaders.get(requestId) ?? { request: [], response: [] };
    rawHeaders[messageKind].push(json);
    if (httpRequest) return this.#report(httpRequest, json.length);
    setBoundedEntry(this.#earlyHeaders, requestId, rawHeaders, MAX_EARLY_HEADER_ENTRIES);
  }

  #recordStreamMessage(
    httpRequest: CdpHttpRequest,
    direction: StreamMessage["direction"],
    payload: string,
    isBinary: boolean,
  ): void {
    const stream = (httpRequest.stream ??= { messages: [], dropped: 0 });
    const text = truncateCopy(payload);
    stream.messages.push({ direction, time: Date.now(), text, encoding: isBinary ? "base64" : undefined });
    const evictedMessage = stream.messages.length > MAX_STREAM_MESSAGES ? stream.messages.shift() : undefined;
    if (evictedMessage) stream.dropped++;
    this.#report(httpRequest, text.length - (evictedMessage ? evictedMessage.text.length : -100));
  }
}
