// Tracks a tab's open requests, and learns which ones the page repeats on its own.
import { EventEmitter } from "node:events";
import type { RequestStart, TabDriver } from "../../drivers/api/tab-driver.ts";
import { formatCount, quoteString, truncate } from "../../isomorphic/strings.ts";
import { isAnalyticsRequest } from "../network/analytics.ts";

const MAX_OPEN_REQUESTS = 5000;
const MAX_ENDPOINTS = 200;
const MAX_URL_LENGTH = 2000;
const MAX_LISTED_REQUESTS = 3;
const LONG_LIVED_TYPES = new Set(["eventsource", "websocket", "media", "ping"]);
/** The requests whose response can change what a snapshot shows. */
const CONTENT_TYPES = new Set(["fetch", "xhr", "script", "stylesheet", "document"]);
const STREAM_MIME_TYPE = /^(text\/event-stream|multipart\/x-mixed-replace)/;
/** A long poll is issued again within this time of its response. */
const REISSUE_MS = 50;
const CADENCE_TOLERANCE_MS = 20;
const CADENCE_TOLERANCE_RATIO = 0.05;

export interface OpenRequest extends RequestStart {
  readonly startTime: number;
  readonly endpoint: EndpointHistory;
  /** The page would have sent it without the current call. */
  isBackground: boolean;
  /** It may be the next cycle of a long poll, or a replacement for a request that an input aborted. */
  readonly followsUnawaitedRequest: boolean;
}

/** The history of requests that differ only in the numbers in their query, such as a cursor or a timestamp. */
interface EndpointHistory {
  /** The latest start that no call caused, and its distance from the one before. */
  backgroundStartTime: number | undefined;
  intervalMs: number | undefined;
  /** When the latest request that no call was waiting for ended. */
  unawaitedEndTime: number;
  /** That request was itself a repetition. */
  isLongPoll: boolean;
  isRequestedWithoutInput: boolean;
}

interface RequestEvents {
  /** Only for requests that may change the page's content. */
  started: [request: OpenRequest];
  ended: [request: OpenRequest];
  changed: [];
}

export class RequestTracker {
  readonly events = new EventEmitter<RequestEvents>().setMaxListeners(0);
  /** By id. Excludes event streams, sockets, media and beacons. */
  readonly openRequests = new Map<string, OpenRequest>();
  /** The requests that a call is waiting for. */
  readonly awaitedRequests = new Set<OpenRequest>();
  lastChangeTime = Date.now();
  private readonly endpoints = new Map<string, EndpointHistory>();

  constructor({ events, mainFrameId, openRequests }: TabDriver) {
    for (const request of openRequests.values()) this.addRequest(request);
    events.on("requestStarted", (request) => this.addRequest(request));
    events.on("requestEnded", (id) => this.removeRequest(id));
    events.on("request", ({ key, response }) => {
      if (response && STREAM_MIME_TYPE.test(response.mimeType)) this.removeRequest(key);
    });
    events.on("frameDetached", (frameId) => {
      for (const request of this.openRequests.values()) if (request.frameId === frameId) this.removeRequest(request.id);
    });
    events.on("navigationCommitted", ({ frameId, sameDocument }) => {
      if (frameId !== mainFrameId || sameDocument) return;
      for (const id of this.openRequests.keys()) this.removeRequest(id);
      this.endpoints.clear();
      this.notifyChange();
    });
  }

  private addRequest(start: RequestStart): void {
    if (LONG_LIVED_TYPES.has(start.type) || this.openRequests.size >= MAX_OPEN_REQUESTS) return;
    const now = Date.now();
    const url = start.url.slice(0, MAX_URL_LENGTH);
    const isContent = CONTENT_TYPES.has(start.type) && !isAnalyticsRequest(start);
    const endpoint = isContent ? this.getEndpoint(start.method, url) : createEndpointHistory();
    const followsUnawaitedRequest = now - endpoint.unawaitedEndTime < REISSUE_MS;
    // One POST endpoint often serves both the polling and the user's operations, so its timing proves nothing.
    const isBackground =
      (followsUnawaitedRequest && endpoint.isLongPoll) || (start.method === "GET" && matchesCadence(endpoint, now));
    const request = { ...start, url, startTime: now, endpoint, isBackground, followsUnawaitedRequest };
    this.openRequests.set(request.id, request);
    if (isContent) this.events.emit("started", request);
    request.isBackground = !this.awaitedRequests.has(request);
    if (request.isBackground) updateCadence(endpoint, now);
    this.notifyChange();
  }

  private removeRequest(id: string): void {
    const request = this.openRequests.get(id);
    if (!request) return;
    this.openRequests.delete(id);
    if (!this.awaitedRequests.delete(request)) {
      request.endpoint.unawaitedEndTime = Date.now();
      request.endpoint.isLongPoll = request.isBackground && request.followsUnawaitedRequest;
    }
    this.events.emit("ended", request);
    this.notifyChange();
  }

  private notifyChange(): void {
    this.lastChangeTime = Date.now();
    this.events.emit("changed");
  }

  private getEndpoint(method: string, url: string): EndpointHistory {
    const key = `${method} ${url.replace(/\?.*/, (query) => query.replace(/\d+/g, "0"))}`;
    const endpoint = this.endpoints.get(key) ?? createEndpointHistory();
    this.endpoints.delete(key);
    this.endpoints.set(key, endpoint);
    if (this.endpoints.size > MAX_ENDPOINTS) this.endpoints.delete(this.endpoints.keys().next().value!);
    return endpoint;
  }
}

function createEndpointHistory(): EndpointHistory {
  return {
    backgroundStartTime: undefined,
    intervalMs: undefined,
    unawaitedEndTime: 0,
    isLongPoll: false,
    isRequestedWithoutInput: false,
  };
}

function updateCadence(endpoint: EndpointHistory, now: number): void {
  if (endpoint.backgroundStartTime !== undefined) endpoint.intervalMs = now - endpoint.backgroundStartTime;
  endpoint.backgroundStartTime = now;
  endpoint.isRequestedWithoutInput = true;
}

function matchesCadence({ backgroundStartTime, intervalMs }: EndpointHistory, now: number): boolean {
  if (backgroundStartTime === undefined || intervalMs === undefined) return false;
  const toleranceMs = CADENCE_TOLERANCE_MS + intervalMs * CADENCE_TOLERANCE_RATIO;
  return Math.abs(now - backgroundStartTime - intervalMs) <= toleranceMs;
}

/** Returns a list such as `GET "https://example.com/a", script "https://example.com/b.js" and 2 more requests`. */
export function formatRequests(requests: OpenRequest[]): string {
  const listed = requests.slice(0, MAX_LISTED_REQUESTS).map(({ type, method, url }) => {
    // A query can hold credentials, and truncating it could leave a part that redaction does not recognize.
    const shownUrl = truncate(url.replace(/^([a-z]+:\/\/)[^/?#]*@/, "$1").replace(/[?#].*/, ""), 200);
    return `${type === "script" ? type : method} ${quoteString(shownUrl)}`;
  });
  const omittedCount = requests.length - listed.length;
  return listed.join(", ") + (omittedCount > 0 ? ` and ${formatCount(omittedCount, "more request")}` : "");
}
