import type { Protocol } from "devtools-protocol";
import { raceWithSignal, ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import type { CdpSession } from "../session.ts";

/** Chromium does not signal when it has listed all stored service workers. */
const WORKER_LIST_TIMEOUT_MS = 1500;

/** Starts the stopped service workers whose URL satisfies `matches`, and resolves once they are running. */
export async function startServiceWorkers(
  root: CdpSession,
  matches: (url: string) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { Target } = root.cdp;
  const { targetInfos } = await Target.getTargets({}, { signal });
  // A listed dedicated or shared worker is always running, but a listed service worker can be stopped.
  if (targetInfos.some(({ type, url }) => (type === "worker" || type === "shared_worker") && matches(url))) return;
  // Only a page's session has the ServiceWorker domain, which reaches that page's browser context and not its renderer.
  const pages = targetInfos
    .filter(({ type }) => type === "page")
    .sort((a, b) => Number(a.attached) - Number(b.attached));
  const pageIdByContext = new Map(pages.map(({ browserContextId, targetId }) => [browserContextId, targetId]));
  const startPromises = [...pageIdByContext.values()].map(async (targetId) => {
    const { sessionId } = await Target.attachToTarget({ targetId, flatten: true });
    await startWorkersInContext(root.getChildSession(sessionId), matches, signal).finally(() => {
      Target.detachFromTarget({ sessionId }).catch(ignoreError);
    });
  });
  await Promise.allSettled(startPromises);
}

async function startWorkersInContext(
  { cdp }: CdpSession,
  matches: (url: string) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { ServiceWorker } = cdp;
  const scopes = new Map<string, string>();
  ServiceWorker.on("workerRegistrationUpdated", ({ registrations }) => {
    for (const { registrationId, scopeURL } of registrations) scopes.set(registrationId, scopeURL);
  });
  type Version = Protocol.ServiceWorker.ServiceWorkerVersion;
  const waitForVersions = (predicate: (version: Version) => boolean): Promise<Version[]> =>
    new Promise((resolve) =>
      ServiceWorker.on(
        "workerVersionUpdated",
        ({ versions }) => versions.some(predicate) && resolve(versions.filter(predicate)),
      ),
    );
  const isMatchingVersion = ({ scriptURL, status }: Version): boolean => status === "activated" && matches(scriptURL);
  const listed = waitForVersions(isMatchingVersion);
  const running = waitForVersions((version) => isMatchingVersion(version) && version.runningStatus === "running");
  await ServiceWorker.enable({}, { signal });
  const versions = await raceWithSignal(raceWithTimeout(WORKER_LIST_TIMEOUT_MS, listed), signal);
  if (!versions) return;
  for (const { registrationId } of versions)
    await ServiceWorker.startWorker({ scopeURL: scopes.get(registrationId) ?? "" }, { signal });
  await raceWithSignal(running, signal);
}
