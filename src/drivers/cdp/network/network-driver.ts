import { STATUS_CODES } from "node:http";
import type { Protocol } from "devtools-protocol";
import { raceWithSignal, ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import { hasErrorCode, TabwireError } from "../../../utils/errors.ts";
import type { OriginPolicy } from "../../../utils/origin-patterns.ts";
import type { Cookie, InterceptionHandler, NetworkDriver } from "../../api/network.ts";
import { toHeaderList } from "./http-request.ts";
import { buildOfflineRules } from "./browser-interception.ts";
import type { CdpSession } from "../session.ts";
import type { SessionManager } from "../frames/session-manager.ts";
import { disableWebSockets } from "./worker-sockets.ts";

/** These commands take effect in the browser process, so there is no need to wait for an unresponsive renderer. */
const COMMAND_TIMEOUT_MS = 2000;

export class CdpNetwork implements NetworkDriver {
  readonly #sessions: SessionManager;
  #handler: InterceptionHandler | undefined;
  #isCacheBypassed = false;
  #offlineRules: Protocol.Network.NetworkConditions[] = [];

  constructor(sessions: SessionManager) {
    this.#sessions = sessions;
    sessions.forEachSession(({ session }) => {
      session.cdp.Fetch.on("requestPaused", (event) => {
        // Without a handler, the request was paused by a caller's raw command.
        if (this.#handler) this.#handlePausedRequest(session, event).catch(ignoreError);
      });
      if (this.#handler) session.cdp.Fetch.enable({}).catch(ignoreError);
      if (this.#isCacheBypassed) this.#applyCacheBypass(session).catch(ignoreError);
      if (this.#offlineRules.length > 0) this.#applyOfflineRules(session).catch(ignoreError);
    });
    sessions.forEachWorker(
      (session) => void (this.#offlineRules.length > 0 && this.#applyOfflineRules(session).catch(ignoreError)),
    );
    sessions.forEachWorker(
      (session) => void (this.#isCacheBypassed && this.#applyCacheBypass(session).catch(ignoreError)),
    );
  }

  intercept(handler: InterceptionHandler | undefined, signal: AbortSignal): Promise<void> {
    this.#handler = handler;
    return this.#sendToAllSessions(({ cdp }) => (handler ? cdp.Fetch.enable({}) : cdp.Fetch.disable()), signal);
  }

  bypassCache(bypass: boolean, signal: AbortSignal): Promise<void> {
    this.#isCacheBypassed = bypass;
    for (const worker of this.#sessions.getWorkerSessions()) this.#applyCacheBypass(worker).catch(ignoreError);
    return this.#sendToAllSessions((session) => this.#applyCacheBypass(session), signal);
  }

  limitUninterceptedTraffic(limits: OriginPolicy[], signal: AbortSignal): Promise<void> {
    this.#offlineRules = buildOfflineRules(limits);
    // The tab's session may resume a service worker before the browser's session attaches to it.
    this.#sessions.prepareServiceWorker = limits.length > 0 ? disableWebSockets : undefined;
    for (const worker of this.#sessions.getWorkerSessions()) this.#applyOfflineRules(worker).catch(ignoreError);
    return this.#sendToAllSessions((session) => this.#applyOfflineRules(session), signal);
  }

  async getCookies(signal: AbortSignal): Promise<Cookie[]> {
    // Storage.getCookies would read the default browser context, regardless of the tab's.
    const { cookies } = await this.#sessions.top.session.cdp.Network.getAllCookies({}, { signal });
    return cookies.map(({ name, value, domain, path, expires, httpOnly, secure, sameSite, partitionKey }) => ({
      name,
      value,
      domain,
      path,
      expires,
      httpOnly,
      secure,
      sameSite,
      partitionKey: partitionKey?.topLevelSite,
      crossSiteAncestor: partitionKey?.hasCrossSiteAncestor,
    }));
  }

  async setCookie(cookie: Cookie, signal: AbortSignal): Promise<void> {
    const { value, expires, httpOnly, secure, sameSite } = cookie;
    const params = {
      ...getCookieKey(cookie),
      value,
      httpOnly,
      secure,
      sameSite,
      expires: expires < 0 ? undefined : expires,
    };
    await this.#sessions.top.session.cdp.Network.setCookie(params, { signal });
  }

  async deleteCookie(cookie: Cookie, signal: AbortSignal): Promise<void> {
    await this.#sessions.top.session.cdp.Network.deleteCookies(getCookieKey(cookie), { signal });
  }

  async #sendToAllSessions(send: (session: CdpSession) => Promise<unknown>, signal: AbortSignal): Promise<void> {
    const responses = this.#sessions
      .getFrameSessions()
      .map(({ session, parent }) => (parent ? send(session).catch(ignoreError) : send(session)));
    await raceWithSignal(raceWithTimeout(COMMAND_TIMEOUT_MS, Promise.all(responses)), signal);
  }

  /** Chrome before 142 lacks the command, and before 149 rejects it without a global `offline`. */
  async #applyOfflineRules({ cdp: { Network } }: CdpSession): Promise<void> {
    const rules = this.#offlineRules;
    await Network.emulateNetworkConditionsByRule({ matchedNetworkConditions: rules }).catch((error: unknown) => {
      if (rules.length === 0) return;
      if (!hasErrorCode(error, "protocol_error", "unsupported")) throw error;
      throw new TabwireError(
        "unsupported",
        `This browser cannot apply --allow-origins or --block-origins to WebSockets, so the call was refused. Use Chrome 149 or newer, or Firefox. ${error.message}`,
        false,
        { cause: error },
      );
    });
  }

  #applyCacheBypass({ cdp: { Network } }: CdpSession): Promise<unknown> {
    const bypass = this.#isCacheBypassed;
    return Promise.all([
      Network.setCacheDisabled({ cacheDisabled: bypass }),
      Network.setBypassServiceWorker({ bypass }),
    ]);
  }

  async #handlePausedRequest({ cdp: { Fetch } }: CdpSession, event: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const { requestId, networkId: key, frameId, request } = event;
    const { url, method } = request;
    const type = event.resourceType.toLowerCase();
    const decision = await this.#handler?.({ key, url, method, type, frameId, headers: toHeaderList(request.headers) });
    if (decision?.action === "fail") return Fetch.failRequest({ requestId, errorReason: decision.reason });
    const resumed =
      decision?.action === "fulfill"
        ? Fetch.fulfillRequest({
            requestId,
            responseCode: decision.status,
            responsePhrase: STATUS_CODES[decision.status] ?? "Unknown",
            responseHeaders: decision.headers,
            body: decision.body.toString("base64"),
          })
        : Fetch.continueRequest({ requestId, headers: decision?.headers });
    // Fail the request if the browser rejects the action, so that it does not stay paused.
    await resumed.catch(() => Fetch.failRequest({ requestId, errorReason: "Failed" }));
  }
}

function getCookieKey(cookie: Cookie): Protocol.Network.DeleteCookiesRequest {
  const { name, domain, path, partitionKey: topLevelSite, crossSiteAncestor: hasCrossSiteAncestor = true } = cookie;
  return { name, domain, path, partitionKey: topLevelSite ? { topLevelSite, hasCrossSiteAncestor } : undefined };
}
