// Enforces the origin and file policy of a tab's callers on its requests. A tab has a filter only under an origin
// policy or on a `file:` page.
import { ignoreError, addListener, raceWithTimeout, createCleanupSignal } from "../../utils/async.ts";
import { isUrlAllowed, hasOriginRestrictions } from "../../utils/origin-patterns.ts";
import type { InterceptedRequest, RequestGate, TargetInfo } from "../../drivers/api/browser-driver.ts";
import type { InterceptionAction } from "../../drivers/api/network.ts";
import { type Interceptor, getInterception } from "../../page/network/interception.ts";
import type { Tab } from "../../page/tab.ts";
import type { TargetManager } from "../targets/target-manager.ts";
import type { Caller } from "../callers/caller.ts";
import { checkUrl } from "./url-access.ts";
import type { TargetRecord } from "../targets/target-record.ts";

/** A 204 response keeps the frame's current document, whereas a failed request would commit an error page. */
const NO_CONTENT_ACTION: InterceptionAction = { action: "fulfill", status: 204, headers: [], body: Buffer.alloc(0) };
const BLOCK_ACTION: InterceptionAction = { action: "fail", reason: "BlockedByClient" };
const MAX_TRACKED_ORIGINS = 1000;
const POPUP_ATTACH_TIMEOUT_MS = 2000;

class RequestFilter implements Interceptor {
  readonly priority = "guard";
  /** True under an origin policy, because a service worker could respond with content from any origin. */
  bypassesCache = false;
  /**
   * Callers whose policy applies to this tab. A disconnected caller is kept until another caller uses the tab, so the
   * page cannot bypass the policy by delaying a request.
   */
  callers: Caller[] = [];
  /** The origins that the tab has loaded, and whose shared and service workers it may therefore have started. */
  readonly origins = new Set<string>();
  tab: Tab | undefined;
  ready: Promise<unknown> | undefined;
  /** The JSON of the origin policies that were last applied to the tab's sockets. */
  socketPolicyKey = "[]";

  async checkRequest({ url, frameId, type }: InterceptedRequest): Promise<boolean> {
    const parsedUrl = URL.parse(url);
    const checks = this.callers.map(async ({ info }) =>
      parsedUrl?.protocol === "file:"
        ? checkUrl(url, info).then(() => true, ignoreError)
        : parsedUrl && isUrlAllowed(info.policy, parsedUrl),
    );
    if ((await Promise.all(checks)).every(Boolean)) return true;
    this.tab?.events.emit("refused", url, type === "document" && frameId === this.tab.driver.mainFrameId);
    return false;
  }

  async handleRequest(request: InterceptedRequest): Promise<InterceptionAction | undefined> {
    if (await this.checkRequest(request)) return undefined;
    return request.type === "document" ? NO_CONTENT_ACTION : BLOCK_ACTION;
  }

  async install(tab: Tab): Promise<void> {
    const policies = this.callers.map(({ info }) => info.policy).filter(hasOriginRestrictions);
    const key = JSON.stringify(policies.map(({ allowOrigins, blockOrigins }) => [allowOrigins, blockOrigins]));
    if (this.tab === tab && key === this.socketPolicyKey && this.ready) return void (await this.ready);
    if (this.tab !== tab) this.trackOrigins(tab);
    const needsSocketUpdate = key !== "[]" || this.socketPolicyKey !== "[]";
    this.socketPolicyKey = key;
    this.bypassesCache = policies.length > 0;
    const updateSocketPolicy = async (): Promise<void> =>
      (await tab.driver.loadFeature("network")).limitUninterceptedTraffic(policies, createCleanupSignal());
    this.ready = Promise.all([
      getInterception(tab).add(this, createCleanupSignal()),
      needsSocketUpdate && updateSocketPolicy(),
    ]);
    await this.ready.catch((error: unknown) => {
      this.ready = undefined;
      throw error;
    });
  }

  private trackOrigins(tab: Tab): void {
    this.tab = tab;
    const addOrigin = ({ url }: { url: string }): void => {
      const origin = URL.parse(url)?.origin ?? "null";
      if (origin !== "null" && this.origins.size < MAX_TRACKED_ORIGINS) this.origins.add(origin);
    };
    tab.driver.getFrames().forEach(addOrigin);
    addListener(tab.driver.events, "navigationCommitted", addOrigin);
  }
}

/**
 * The request filters of one browser, and the browser-wide interception for requests that no tab's interception sees.
 */
class RequestFilterRegistry {
  private readonly browser: TargetManager;
  private readonly filtersByTargetId = new Map<string, RequestFilter>();
  private browserInterception: Promise<RequestGate> | undefined;
  private interceptionClosed: Promise<unknown> = Promise.resolve();

  constructor(browser: TargetManager) {
    this.browser = browser;
    browser.driver.events.on("targetCreated", (target) => this.inheritOpenerFilter(target));
    browser.driver.events.on("targetDestroyed", (targetId) => this.removeFilter(targetId));
  }

  has({ targetId }: TargetRecord): boolean {
    return this.filtersByTargetId.has(targetId);
  }

  /** Resolves once the policies of `caller` and of the tab's other callers apply to every later request of the tab. */
  async applyPolicy(record: TargetRecord, tab: Tab, caller: Caller): Promise<void> {
    const requestFilter = this.filtersByTargetId.get(record.targetId) ?? new RequestFilter();
    this.filtersByTargetId.set(record.targetId, requestFilter);
    requestFilter.callers = [
      ...new Set([caller, ...requestFilter.callers.filter((existingCaller) => record.callers.has(existingCaller))]),
    ];
    await Promise.all([
      this.installFilter(record, tab, requestFilter),
      hasOriginRestrictions(caller.info.policy) && this.enableBrowserInterception(),
    ]);
    this.updateWorkerLimits();
  }

  private installFilter({ targetId }: TargetRecord, tab: Tab, requestFilter: RequestFilter): Promise<void> {
    if (requestFilter.tab !== tab) {
      tab.events.once("gone", () => requestFilter.tab === tab && this.removeFilter(targetId));
      addListener(tab.driver.events, "navigationCommitted", this.updateWorkerLimits);
    }
    return requestFilter.install(tab);
  }

  private async enableBrowserInterception(): Promise<void> {
    const { driver } = this.browser;
    const browserInterception = (this.browserInterception ??= this.interceptionClosed.then(() =>
      driver.interceptBrowserRequests(
        (request) => this.isRequestAllowed(request),
        (url) => this.isWorkerLimited(url),
      ),
    ));
    await browserInterception.catch((error: unknown) => {
      if (this.browserInterception === browserInterception) this.browserInterception = undefined;
      throw error;
    });
  }

  private isWorkerLimited(workerUrl: string): boolean {
    const origin = URL.parse(workerUrl)?.origin ?? "null";
    const filters = [...this.filtersByTargetId.values()].filter(({ origins }) => origins.has(origin));
    return filters.some(({ callers }) => callers.some(({ info }) => hasOriginRestrictions(info.policy)));
  }

  private readonly updateWorkerLimits = (): void =>
    void this.browserInterception
      ?.then((browserInterception) => browserInterception.updateWorkerLimits?.())
      .catch(ignoreError);

  private removeFilter(targetId: string): void {
    if (!this.filtersByTargetId.delete(targetId) || !this.browserInterception) return;
    if (this.filtersByTargetId.size > 0) return this.updateWorkerLimits();
    this.interceptionClosed = this.browserInterception
      .then((browserInterception) => browserInterception.close())
      .catch(ignoreError);
    this.browserInterception = undefined;
  }

  private inheritOpenerFilter(target: TargetInfo): void {
    const opener = target.type === "page" ? this.filtersByTargetId.get(target.openerId ?? "") : undefined;
    if (!opener) return;
    const requestFilter = new RequestFilter();
    requestFilter.callers = opener.callers;
    this.filtersByTargetId.set(target.id, requestFilter);
    const record = this.browser.getOrCreateRecord(target);
    // Registers the callers, so that an unowned popup is detached when they disconnect.
    if (!record.owner) for (const caller of requestFilter.callers) record.callers.add(caller);
    const attachFilter = async (): Promise<void> =>
      this.installFilter(record, await this.browser.attach(record, createCleanupSignal()), requestFilter);
    attachFilter().catch(ignoreError);
  }

  private async isRequestAllowed(request: InterceptedRequest): Promise<boolean> {
    const { frameId = "", workerUrl } = request;
    const workerOrigin = workerUrl === undefined ? undefined : URL.parse(workerUrl)?.origin;
    const ownsRequest = ([targetId, { tab, origins }]: [string, RequestFilter]): boolean =>
      workerOrigin
        ? origins.has(workerOrigin)
        : targetId === frameId || !!tab?.driver.getFrames().some(({ id }) => id === frameId);
    const filters = [...this.filtersByTargetId].filter(ownsRequest);
    if ((await Promise.all(filters.map(([, requestFilter]) => requestFilter.checkRequest(request)))).includes(false))
      return false;
    // A popup's first document must not run before its tab is attached and its filter is installed.
    const unattachedPopup = filters.find(([targetId, { tab }]) => targetId === frameId && !tab);
    if (unattachedPopup)
      await raceWithTimeout(
        POPUP_ATTACH_TIMEOUT_MS,
        Promise.resolve(this.browser.getOrCreateRecord({ id: frameId, type: "page" }).pendingAttach),
      ).catch(ignoreError);
    return true;
  }
}

const createRegistry = (browser: TargetManager): RequestFilterRegistry => new RequestFilterRegistry(browser);

export function getRequestFilters(browser: TargetManager): RequestFilterRegistry {
  return browser.getState(createRegistry);
}
