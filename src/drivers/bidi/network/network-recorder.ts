import type { EventEmitter } from "node:events";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { ignoreError } from "../../../utils/async.ts";
import { MAX_BODY_BYTES } from "../../api/recorded-events.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import { BidiHttpRequest } from "./http-request.ts";
import type { FrameTree } from "../frames/frame-tree.ts";

/**
 * Reports a tab's network requests from its existing subscriptions. Returns functions that stop
 * recording.
 */
export function recordNetwork(bidi: BidiClient, frames: FrameTree, events: EventEmitter<TabEvents>): (() => void)[] {
  const { network } = bidi;
  const trackedRequests = new Map<string, BidiHttpRequest>();
  const updateRequest = (event: Bidi.Network.BaseParameters): BidiHttpRequest | undefined => {
    let httpRequest = trackedRequests.get(event.request.request);
    // A redirect can be reported complete after its next hop has started.
    while (httpRequest && httpRequest.redirectCount > event.redirectCount) httpRequest = httpRequest.redirectedFrom;
    if (httpRequest) events.emit("request", httpRequest, httpRequest.update(event));
    return httpRequest;
  };
  const collectorPromise = network
    .addDataCollector({
      dataTypes: ["request", "response"],
      maxEncodedDataSize: MAX_BODY_BYTES,
      contexts: [frames.mainFrameId],
    })
    .catch(ignoreError);
  return [
    () =>
      void collectorPromise.then((collector) => collector && network.removeDataCollector(collector)).catch(ignoreError),
    network.on("beforeRequestSent", (event) => {
      if (!frames.has(event.context)) return;
      const httpRequest = new BidiHttpRequest(event, bidi, trackedRequests);
      events.emit("request", httpRequest, httpRequest.url.length + httpRequest.update(event));
    }),
    network.on("responseStarted", updateRequest),
    network.on("responseCompleted", (event) => updateRequest(event)?.end(event.timestamp)),
    network.on("fetchError", (event) => {
      const httpRequest = updateRequest(event);
      if (httpRequest) httpRequest.error = event.errorText;
      httpRequest?.end(event.timestamp);
    }),
  ];
}
