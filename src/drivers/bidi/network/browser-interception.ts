// Covers what per-tab interception misses: a popup's first request. Firefox reports no requests of shared and service
// workers.
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import type { RequestPredicate } from "../../api/browser-driver.ts";
import { getResourceType } from "./inflight-requests.ts";

/** Firefox acknowledges a subscription only after every tab has responded, which an unresponsive tab never does. */
const SUBSCRIBE_TIMEOUT_MS = 2000;

export async function startBrowserInterception(
  { network, session }: BidiClient,
  isRequestAllowed: RequestPredicate,
): Promise<() => Promise<void>> {
  const handlePausedRequest = async ({
    request: requestData,
    context,
    navigation,
  }: Bidi.Network.BaseParameters): Promise<void> => {
    const { request, url } = requestData;
    const type = navigation ? "document" : getResourceType(requestData);
    const isAllowed = await isRequestAllowed({ url, type, frameId: context ?? undefined });
    await (isAllowed ? network.continueRequest({ request }) : network.failRequest({ request }));
  };
  const { intercept } = await network.addIntercept({ phases: ["beforeRequestSent"] });
  // A request is paused once, however many intercepts match it. If a tab's intercept also matches, the tab handles it.
  const stopListening = network.on("beforeRequestSent", (event) => {
    if (event.intercepts?.length === 1 && event.intercepts[0] === intercept)
      handlePausedRequest(event).catch(ignoreError);
  });
  const subscribed = session.subscribe({ events: ["network.beforeRequestSent"] });
  await raceWithTimeout(SUBSCRIBE_TIMEOUT_MS, subscribed);
  return async () => {
    await network.removeIntercept({ intercept }).catch(ignoreError);
    stopListening();
    subscribed.then(({ subscription }) => session.unsubscribe({ subscriptions: [subscription] })).catch(ignoreError);
  };
}
