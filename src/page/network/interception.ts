// Request interception for one tab. Policy filters and mocks register an interceptor here.
import type { Header } from "../../utils/http-headers.ts";
import { ignoreError, createCleanupSignal } from "../../utils/async.ts";
import type { PausedRequest, InterceptionAction } from "../../drivers/api/network.ts";
import type { Tab } from "../tab.ts";

export interface Interceptor {
  /** Every `guard` runs before any `mock`, so that a mock cannot allow a request that policy blocks. */
  priority: "guard" | "mock";
  /** The interceptor must also see requests that the cache or a service worker would serve. */
  bypassesCache: boolean;
  /** Returns `undefined` to pass the request to the next interceptor. An exception fails the request. */
  handleRequest?(request: PausedRequest): Promise<InterceptionAction | undefined> | InterceptionAction | undefined;
  /** Runs before every `handleRequest`. Returns `undefined` to keep the request's headers. */
  rewriteHeaders?(request: PausedRequest): Header[] | undefined;
}

class Interception {
  private readonly tab: Tab;
  private readonly interceptors = new Set<Interceptor>();
  private isBypassingCache = false;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** Resolves once `interceptor` applies to every later request. Idempotent. */
  async add(interceptor: Interceptor, signal: AbortSignal): Promise<void> {
    this.interceptors.add(interceptor);
    try {
      await this.apply(signal);
    } catch (error) {
      void this.remove(interceptor);
      throw error;
    }
  }

  /** Removing the last interceptor disables interception. */
  async remove(interceptor: Interceptor): Promise<void> {
    if (this.interceptors.delete(interceptor)) await this.apply(createCleanupSignal()).catch(ignoreError);
  }

  private async apply(signal: AbortSignal): Promise<void> {
    const network = await this.tab.driver.loadFeature("network");
    const bypass = [...this.interceptors].some(({ bypassesCache }) => bypassesCache);
    const changed = bypass !== this.isBypassingCache;
    this.isBypassingCache = bypass;
    await Promise.all([
      network.intercept(this.interceptors.size > 0 ? (request) => this.handleRequest(request) : undefined, signal),
      changed ? network.bypassCache(bypass, signal) : undefined,
    ]);
  }

  private async handleRequest(pausedRequest: PausedRequest): Promise<InterceptionAction> {
    const all = [...this.interceptors];
    try {
      let headers: Header[] | undefined;
      for (const interceptor of all) headers = interceptor.rewriteHeaders?.(pausedRequest) ?? headers;
      const request = headers ? { ...pausedRequest, headers } : pausedRequest;
      for (const priority of ["guard", "mock"]) {
        for (const interceptor of all.filter((candidate) => candidate.priority === priority)) {
          const action = await interceptor.handleRequest?.(request);
          if (action) return action.action === "continue" ? { ...action, headers: action.headers ?? headers } : action;
        }
      }
      return { action: "continue", headers };
    } catch {
      return { action: "fail", reason: "Failed" };
    }
  }
}

const createInterception = (tab: Tab): Interception => new Interception(tab);

export function getInterception(tab: Tab): Interception {
  return tab.getState(createInterception);
}
