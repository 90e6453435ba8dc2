import { setTimeout as sleep } from "node:timers/promises";
import { ignoreError } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { getHeaderValue, mergeHeaders } from "../../src/utils/http-headers.ts";
import { setBoundedEntry } from "../../src/utils/collections.ts";
import { matchesPattern } from "../../src/isomorphic/strings.ts";
import type { FailureReason, PausedRequest, InterceptionAction } from "../../src/drivers/api/network.ts";
import type { HttpRequest } from "../../src/drivers/api/recorded-events.ts";
import type { Header } from "../../src/utils/http-headers.ts";
import type { Result } from "../../src/engine/dispatch/tool-handler.ts";
import { getInterception, type Interceptor } from "../../src/page/network/interception.ts";
import type { Tab } from "../../src/page/tab.ts";

const MAX_MOCKS = 200;
const MAX_TOTAL_BYTES = 64 * 2 ** 20;
const MAX_RECORDED_HITS = 3000;

export interface Mock {
  info: Result<"mock_request">;
  headers: Header[];
  body: Buffer;
  reason: FailureReason;
  removed: AbortController;
  onRemoved(): void;
}

/** One tab's mocks. */
class MockRegistry implements Interceptor {
  readonly priority = "mock";
  readonly bypassesCache = true;
  mocks: Mock[] = [];
  private readonly tab: Tab;
  private readonly mockIdsByRequest = new Map<string, string>();

  constructor(tab: Tab) {
    this.tab = tab;
    tab.events.once("gone", () => this.removeMatching(() => true));
  }

  async add(mock: Mock, signal: AbortSignal): Promise<void> {
    const { urlPattern, method, times } = mock.info;
    // A mock with `times` shadows the existing one, which applies again afterwards.
    const isReplaced = ({ info }: Mock): boolean =>
      times === undefined && info.urlPattern === urlPattern && info.method === method;
    const nextMocks = [...this.mocks.filter((existing) => !isReplaced(existing)), mock];
    if (nextMocks.length > MAX_MOCKS || nextMocks.reduce((sum, { body }) => sum + body.length, 0) > MAX_TOTAL_BYTES) {
      const limit = `${MAX_MOCKS} mocks with ${MAX_TOTAL_BYTES / 2 ** 20} MiB of bodies`;
      throw new TabwireError("too_large", `A tab can have ${limit}. Remove some with clear_mocks.`);
    }
    await getInterception(this.tab).add(this, signal);
    this.removeMatching(isReplaced);
    this.mocks.push(mock);
  }

  /** Returns the count of removed mocks. */
  async remove(matches: (mock: Mock) => boolean): Promise<number> {
    const count = this.removeMatching(matches);
    if (this.mocks.length === 0) await getInterception(this.tab).remove(this);
    return count;
  }

  /** Returns the id of the mock that handled `request`, if any. */
  getMockId(request: HttpRequest): string | undefined {
    return this.mockIdsByRequest.get(getRequestKey(request));
  }

  async handleRequest(request: PausedRequest): Promise<InterceptionAction | undefined> {
    const preflightMethod =
      request.method === "OPTIONS" && getHeaderValue(request.headers, "access-control-request-method");
    const mock = this.findMock(request.url, preflightMethod || request.method);
    if (!mock) return undefined;
    const { info, headers, body, reason, removed } = mock;
    if (preflightMethod)
      return info.action === "continue" ? undefined : buildPreflightResponse(request, preflightMethod);
    info.hits++;
    setBoundedEntry(this.mockIdsByRequest, getRequestKey(request), info.id, MAX_RECORDED_HITS);
    if (info.delayMs) await sleep(info.delayMs, undefined, { signal: removed.signal }).catch(ignoreError);
    if (removed.signal.aborted) return undefined;
    if (info.action === "fail" || Math.random() < (info.failRate ?? 0)) return { action: "fail", reason };
    if (info.action === "continue")
      return { action: "continue", headers: headers.length > 0 ? mergeHeaders(request.headers, headers) : undefined };
    const cors = buildCorsHeaders(request, {
      "Access-Control-Expose-Headers": headers.map(({ name }) => name).join(", "),
    });
    return { action: "fulfill", status: info.status ?? 200, headers: mergeHeaders(cors, headers), body };
  }

  private findMock(url: string, method: string): Mock | undefined {
    return this.mocks.findLast(
      ({ info }) =>
        info.hits < (info.times ?? Infinity) &&
        (info.method === undefined || info.method === method.toUpperCase()) &&
        matchesPattern(url, info.urlPattern),
    );
  }

  private removeMatching(matches: (mock: Mock) => boolean): number {
    const removedMocks = this.mocks.filter(matches);
    this.mocks = this.mocks.filter((mock) => !removedMocks.includes(mock));
    for (const mock of removedMocks) {
      mock.removed.abort();
      mock.onRemoved();
    }
    return removedMocks.length;
  }
}

function getRequestKey({ key, url }: Pick<PausedRequest, "key" | "url">): string {
  return `${key} ${url.split("#")[0]!.slice(0, 200)}`;
}

function buildCorsHeaders({ headers }: PausedRequest, extraHeaders: Record<string, string | undefined>): Header[] {
  const origin = getHeaderValue(headers, "origin");
  if (origin === undefined) return [];
  const corsFields = {
    "Access-Control-Allow-Origin": origin,
    "Access-Control-Allow-Credentials": "true",
    ...extraHeaders,
  };
  return Object.entries(corsFields).flatMap(([name, value]) => (value ? { name, value } : []));
}

function buildPreflightResponse(request: PausedRequest, method: string): InterceptionAction {
  const headers = buildCorsHeaders(request, {
    "Access-Control-Allow-Methods": method,
    "Access-Control-Allow-Headers": getHeaderValue(request.headers, "access-control-request-headers"),
    // A cached preflight result must not outlast the mock.
    "Access-Control-Max-Age": "0",
  });
  return { action: "fulfill", status: 204, headers, body: Buffer.alloc(0) };
}

const createRegistry = (tab: Tab): MockRegistry => new MockRegistry(tab);

export function getMockRegistry(tab: Tab): MockRegistry {
  return tab.getState(createRegistry);
}
