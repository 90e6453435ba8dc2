// Covers what per-tab interception misses: a popup's first request, requests of workers that belong to no tab, and
// WebSockets.
import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import { type OriginPattern, parseOriginPatterns, type OriginPolicy } from "../../../utils/origin-patterns.ts";
import type { RequestPredicate, IsWorkerLimited, RequestGate, TargetInfo } from "../../api/browser-driver.ts";
import type { CdpSession } from "../session.ts";
import { WorkerSocketBlocker } from "./worker-sockets.ts";

const AUTO_ATTACH_PARAMS = {
  autoAttach: true,
  waitForDebuggerOnStart: true,
  flatten: true,
  filter: [{ type: "page" }, { type: "shared_worker" }, { type: "service_worker" }],
};
/** The tab's own session has attached by the end of this delay. */
const DETACH_DELAY_MS = 120_000;

export async function startBrowserInterception(
  root: CdpSession,
  targets: ReadonlyMap<string, TargetInfo>,
  isRequestAllowed: RequestPredicate,
  isWorkerLimited: IsWorkerLimited,
): Promise<RequestGate> {
  const { Fetch } = root.cdp;
  const handlePausedRequest = async ({
    requestId,
    frameId,
    request,
    resourceType,
  }: Protocol.Fetch.RequestPausedEvent): Promise<void> => {
    const type = resourceType.toLowerCase();
    const source = targets.get(frameId);
    const workerUrl = source?.type === "worker" ? source.url : undefined;
    if (await isRequestAllowed({ url: request.url, type, frameId, workerUrl }))
      return Fetch.continueRequest({ requestId });
    return Fetch.failRequest({ requestId, errorReason: type === "document" ? "Aborted" : "BlockedByClient" });
  };
  const stopListening = Fetch.on("requestPaused", (event) => void handlePausedRequest(event).catch(ignoreError));
  const stopPreparing = prepareNewTabs(root);
  const workers = new WorkerSocketBlocker(root, isWorkerLimited);
  const stopInterception = async (): Promise<void> => {
    await Promise.allSettled([
      Fetch.disable(),
      root.cdp.Target.setAutoAttach({
        ...AUTO_ATTACH_PARAMS,
        autoAttach: false,
        waitForDebuggerOnStart: false,
        filter: undefined,
      }),
    ]);
    stopListening();
    stopPreparing();
    workers.close();
  };
  await Promise.all([Fetch.enable({}), root.cdp.Target.setAutoAttach(AUTO_ATTACH_PARAMS)]).catch(
    async (error: unknown) => {
      await stopInterception();
      throw error;
    },
  );
  return { close: stopInterception, updateWorkerLimits: () => workers.update() };
}

/**
 * Offline rules apply to a renderer's WebSockets only once its Network domain is enabled. A session that attaches after
 * a popup starts loading takes effect only when its scripts are already running, so this pauses each new tab at start
 * and enables the domain.
 */
function prepareNewTabs(root: CdpSession): () => void {
  const { Target } = root.cdp;
  return Target.on("attachedToTarget", ({ sessionId, targetInfo, waitingForDebugger }) => {
    if (!waitingForDebugger || targetInfo.type !== "page") return;
    const { Network, Runtime } = root.getChildSession(sessionId).cdp;
    void Promise.allSettled([
      Network.enable({ maxTotalBufferSize: 1, maxResourceBufferSize: 1 }),
      Runtime.runIfWaitingForDebugger(),
    ]);
    setTimeout(() => void Target.detachFromTarget({ sessionId }).catch(ignoreError), DETACH_DELAY_MS).unref();
  });
}

function toUrlPatterns({ scheme, host, port = "*", subdomains }: OriginPattern): string[] {
  if (scheme !== undefined && !scheme.startsWith("http")) return [];
  const name = host === undefined ? "*" : `${subdomains ? "*." : ""}${host.replaceAll(":", "\\:")}`;
  const names = /[a-z]$/.test(name) ? [name, `${name}.`] : [name];
  const schemes = scheme ? [scheme, scheme.replace("http", "ws")] : ["*"];
  return schemes.flatMap((urlScheme) => names.map((hostname) => `${urlScheme}://${hostname}:${port}/*`));
}

/**
 * Chromium cannot intercept a WebSocket, but it can emulate offline mode per URL pattern. The first matching rule
 * applies.
 */
export function buildOfflineRules(limits: OriginPolicy[]): Protocol.Network.NetworkConditions[] {
  const blockOrigins = limits.flatMap((limit) => limit.blockOrigins ?? []);
  // Rules cannot express the intersection of two allowlists, so that of the tab's most recent caller applies.
  const allowOrigins = limits.find((limit) => limit.allowOrigins)?.allowOrigins;
  const createRule = (urlPattern: string, offline: boolean): Protocol.Network.NetworkConditions => ({
    urlPattern,
    offline,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  const createRules = (origins: string[], offline: boolean): Protocol.Network.NetworkConditions[] =>
    parseOriginPatterns(origins)
      .flatMap(toUrlPatterns)
      .map((pattern) => createRule(pattern, offline));
  return [
    ...createRules(blockOrigins, true),
    ...(allowOrigins ? [...createRules(allowOrigins, false), createRule("", true)] : []),
  ];
}
