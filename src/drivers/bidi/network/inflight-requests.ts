import type { EventEmitter } from "node:events";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { getHeaderValue, isRedirect } from "../../../utils/http-headers.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { FrameTree } from "../frames/frame-tree.ts";

export const REQUEST_AND_LOG_EVENTS = [
  "network.beforeRequestSent",
  "network.responseCompleted",
  "network.fetchError",
  "log.entryAdded",
] as const;

/** Maps Fetch destinations and initiator types to the driver's resource types, where the names differ. */
const RESOURCE_TYPES: Record<string, string> = {
  iframe: "document",
  frame: "document",
  style: "stylesheet",
  audio: "media",
  video: "media",
  xmlhttprequest: "xhr",
  beacon: "ping",
};

/** Returns the type of a request that is not a navigation. */
export function getResourceType({ destination, initiatorType, headers, method }: Bidi.Network.RequestData): string {
  const acceptHeader = getHeaderValue(headers, "accept")?.value;
  if (acceptHeader === "text/event-stream" && initiatorType !== "fetch") return "eventsource";
  if (getHeaderValue(headers, "sec-websocket-key")) return "websocket";
  // Firefox reports no type for `sendBeacon`.
  const type = destination || initiatorType || (method === "POST" ? "ping" : "other");
  return RESOURCE_TYPES[type] ?? type;
}

/** Reports the start and end of requests. Returns functions that remove the listeners. */
export function trackInflightRequests(
  bidi: BidiClient,
  frames: FrameTree,
  events: EventEmitter<TabEvents>,
): (() => void)[] {
  const inflightRequests = new Set<string>();
  const endRequest = ({ request }: Bidi.Network.BaseParameters): void => {
    if (inflightRequests.delete(request.request)) events.emit("requestEnded", request.request);
  };
  return [
    bidi.network.on("beforeRequestSent", ({ context: frameId, navigation, request }) => {
      const { request: id, url } = request;
      if (!frames.has(frameId) || inflightRequests.has(id) || url.startsWith("data:")) return;
      inflightRequests.add(id);
      events.emit("requestStarted", {
        id,
        frameId,
        method: request.method,
        url,
        type: navigation ? "document" : getResourceType(request),
      });
    }),
    bidi.network.on("responseCompleted", (event) => {
      const { status, headers } = event.response;
      if (!isRedirect(status) || !getHeaderValue(headers, "location")) endRequest(event);
    }),
    bidi.network.on("fetchError", endRequest),
  ];
}
