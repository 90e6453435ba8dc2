import type { EventEmitter } from "node:events";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { FrameSession } from "../frames/frame-session.ts";

/** Chromium buffers no `no-store` response, so such a fetch never finishes unless the page reads its body. */
const UNREAD_BODY_TIMEOUT_MS = 200;

/** A request can start in one session and end in another, and those of a destroyed document may never end. */
export function trackInflightRequests(events: EventEmitter<TabEvents>): (frameSession: FrameSession) => void {
  const inflightRequests = new Map<string, { frameId: string | undefined; loaderId: string }>();
  /** The number of chunks received so far. The first arrives even if nothing reads the body. */
  const unreadBodies = new Map<string, number>();
  const endRequest = ({ requestId }: { requestId: string }): void => {
    if (inflightRequests.delete(requestId)) events.emit("requestEnded", requestId);
  };
  const endFrameRequests = (frameId: string, exceptLoaderId?: string): void => {
    for (const [requestId, request] of inflightRequests) {
      if (request.frameId === frameId && request.loaderId !== exceptLoaderId) endRequest({ requestId });
    }
  };
  events.on("frameDetached", (frameId) => endFrameRequests(frameId));

  return ({ session }) => {
    const { Network, Page } = session.cdp;
    Network.on("requestWillBeSent", ({ requestId, frameId, loaderId, request, type = "Other" }) => {
      // A worker's script has no loader, and ends in a session that is not attached.
      if (inflightRequests.has(requestId) || !loaderId) return;
      inflightRequests.set(requestId, { frameId, loaderId });
      events.emit("requestStarted", {
        id: requestId,
        frameId,
        method: request.method,
        url: request.url,
        type: type.toLowerCase(),
      });
    });
    Network.on("responseReceived", ({ requestId, type, response }) => {
      const isUnbuffered = Object.entries(response.headers).some(
        ([name, value]) => name.toLowerCase() === "cache-control" && value.includes("no-store"),
      );
      if (type !== "Fetch" || !isUnbuffered) return;
      unreadBodies.set(requestId, 0);
      setTimeout(() => unreadBodies.delete(requestId) && endRequest({ requestId }), UNREAD_BODY_TIMEOUT_MS).unref();
    });
    Network.on("dataReceived", ({ requestId }) => {
      if (unreadBodies.get(requestId) === 0) unreadBodies.set(requestId, 1);
      else unreadBodies.delete(requestId);
    });
    Network.on("loadingFinished", endRequest);
    Network.on("loadingFailed", endRequest);
    Page.on("frameNavigated", ({ frame }) => endFrameRequests(frame.id, frame.loaderId));
  };
}
