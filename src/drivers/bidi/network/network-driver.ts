import { STATUS_CODES } from "node:http";
import removeWorkerApisSource from "injected:functions/bidi#removeWorkerApis";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { OriginPolicy } from "../../../utils/origin-patterns.ts";
import type { Cookie, InterceptionHandler, NetworkDriver } from "../../api/network.ts";
import type { Header } from "../../../utils/http-headers.ts";
import { getResourceType } from "./inflight-requests.ts";
import { toHeaderList, decodeText } from "./http-request.ts";

const SAME_SITE = { strict: "Strict", lax: "Lax", none: "None", default: undefined } as const;

export class BidiNetwork implements NetworkDriver {
  readonly #bidi: BidiClient;
  readonly #contexts: [string];
  readonly #partition: Bidi.Storage.PartitionDescriptor;
  #handler: InterceptionHandler | undefined;
  #interceptPromise: Promise<Bidi.Network.AddInterceptResult> | undefined;
  /** An id is kept after its intercept is removed, for requests that it paused just before. */
  readonly #interceptIds = new Set<string>();
  readonly #pausedRequestIds = new Set<string>();
  #isCacheBypassed = false;
  #workerApiRemoval: Promise<Bidi.Script.AddPreloadScriptResult> | undefined;

  constructor(bidi: BidiClient, { context, userContext }: Bidi.BrowsingContext.Info, closeSignal: AbortSignal) {
    this.#bidi = bidi;
    this.#contexts = [context];
    this.#partition = { type: "storageKey", userContext };
    const stopListening = bidi.network.on("beforeRequestSent", (event) => {
      if (event.intercepts?.some((id) => this.#interceptIds.has(id)))
        this.#handlePausedRequest(event).catch(ignoreError);
    });
    // The session outlives the attachment, so the intercept and cache bypass must be removed explicitly.
    closeSignal.addEventListener("abort", () => {
      const signal = AbortSignal.timeout(5000);
      void this.intercept(undefined, signal).catch(ignoreError).finally(stopListening);
      this.limitUninterceptedTraffic([], signal).catch(ignoreError);
      if (this.#isCacheBypassed) this.bypassCache(false, signal).catch(ignoreError);
    });
  }

  async intercept(handler: InterceptionHandler | undefined, signal: AbortSignal): Promise<void> {
    const { network } = this.#bidi;
    this.#handler = handler;
    if (handler) {
      this.#interceptPromise ??= network
        .addIntercept({ phases: ["beforeRequestSent"], contexts: this.#contexts })
        .then((added) => (this.#interceptIds.add(added.intercept), added));
      return void (await raceWithSignal(this.#interceptPromise, signal));
    }
    const removal = this.#interceptPromise?.then((added) => network.removeIntercept(added));
    this.#interceptPromise = undefined;
    for (const request of this.#pausedRequestIds) network.continueRequest({ request }).catch(ignoreError);
    if (removal) await raceWithSignal(removal, signal);
  }

  async bypassCache(bypass: boolean, signal: AbortSignal): Promise<void> {
    this.#isCacheBypassed = bypass;
    const cacheBehavior = bypass ? "bypass" : "default";
    await this.#bidi.network.setCacheBehavior({ cacheBehavior, contexts: this.#contexts }, { signal });
  }

  async limitUninterceptedTraffic(limits: OriginPolicy[], signal: AbortSignal): Promise<void> {
    const { script } = this.#bidi;
    if (limits.length === 0) {
      const removal = this.#workerApiRemoval?.then((added) => script.removePreloadScript(added));
      this.#workerApiRemoval = undefined;
      if (removal) await raceWithSignal(removal, signal);
      return;
    }
    const functionDeclaration = removeWorkerApisSource;
    this.#workerApiRemoval ??= script.addPreloadScript({ functionDeclaration, contexts: this.#contexts });
    await raceWithSignal(this.#workerApiRemoval, signal);
    // Preload scripts do not run in the current document. A dialog or a busy page would delay the response.
    const target = { context: this.#contexts[0] };
    script.callFunction({ functionDeclaration, target, awaitPromise: false }).catch(ignoreError);
  }

  async getCookies(signal: AbortSignal): Promise<Cookie[]> {
    const { cookies } = await this.#bidi.storage.getCookies({ partition: this.#partition }, { signal });
    return cookies.map(({ name, value, domain, path, expiry = -1, httpOnly, secure, sameSite }) => ({
      name,
      value: decodeText(value),
      domain,
      path,
      expires: expiry,
      httpOnly,
      secure,
      sameSite: SAME_SITE[sameSite],
    }));
  }

  async setCookie(sourceCookie: Cookie, signal: AbortSignal): Promise<void> {
    const { name, value, domain, path, expires, httpOnly, secure } = sourceCookie;
    if (sourceCookie.partitionKey)
      throw new TabwireError("unsupported", "Firefox cannot be given a partitioned cookie.");
    const cookie: Bidi.Storage.PartialCookie = {
      name,
      domain,
      path,
      httpOnly,
      secure,
      value: { type: "string", value },
      sameSite: (sourceCookie.sameSite?.toLowerCase() ?? "default") as Bidi.Network.SameSite,
      expiry: expires < 0 ? undefined : Math.floor(expires),
    };
    await this.#bidi.storage.setCookie({ cookie, partition: this.#partition }, { signal });
  }

  async deleteCookie({ name, domain, path }: Cookie, signal: AbortSignal): Promise<void> {
    await this.#bidi.storage.deleteCookies({ filter: { name, domain, path }, partition: this.#partition }, { signal });
  }

  async #handlePausedRequest({
    request: requestData,
    context,
    navigation,
  }: Bidi.Network.BaseParameters): Promise<void> {
    const { network } = this.#bidi;
    const { request, url, method } = requestData;
    const type = navigation ? "document" : getResourceType(requestData);
    const headers = toHeaderList(requestData.headers);
    this.#pausedRequestIds.add(request);
    const decision = await this.#handler?.({ key: request, url, method, type, frameId: context ?? undefined, headers });
    this.#pausedRequestIds.delete(request);
    if (decision?.action === "fail") return void (await network.failRequest({ request }));
    const resumed =
      decision?.action === "fulfill"
        ? network.provideResponse({
            request,
            statusCode: decision.status,
            reasonPhrase: STATUS_CODES[decision.status] ?? "Unknown",
            headers: decision.headers.map(toHeader),
            body: { type: "base64", value: decision.body.toString("base64") },
          })
        : network.continueRequest({ request, headers: decision?.headers?.map(toHeader) });
    // Fail the request if the browser rejects the action, so that it does not stay paused.
    await resumed.catch(() => network.failRequest({ request }));
  }
}

function toHeader({ name, value }: Header): Bidi.Network.Header {
  return { name, value: { type: "string", value } };
}
