import type { EventEmitter } from "node:events";
import type { RequestStart, TabEvents } from "../api/tab-driver.ts";

const MAX_REQUESTS = 100;

/** Returns a map, by id, that follows the requests that have started and not ended. */
export function mirrorOpenRequests(events: EventEmitter<TabEvents>): ReadonlyMap<string, RequestStart> {
  const requests = new Map<string, RequestStart>();
  events.on("requestStarted", (request) => requests.size < MAX_REQUESTS && requests.set(request.id, request));
  events.on("requestEnded", (id) => requests.delete(id));
  return requests;
}
