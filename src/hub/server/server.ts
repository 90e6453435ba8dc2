import { once } from "node:events";
import { createServer } from "node:net";
import { raceWithTimeout } from "../../utils/async.ts";
import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import type { Engine } from "../../engine/types.ts";
import { acquireHubLock, createHubRecord, releaseHubLock, removeStaleRecords } from "./singleton-lock.ts";
import { ClientConnection, type Hub } from "./client-connection.ts";
import { EngineHost } from "./engine-host.ts";
import { getHubRecordPath } from "../discovery-file.ts";

/** How long a hub with no browser and no connection waits, such as for the client that started it. */
const IDLE_TIMEOUT_MS = 30_000;
const CLOSE_TIMEOUT_MS = 8000;

interface RunningHub {
  stop(): void;
  stopped: Promise<void>;
}

/** Resolves once clients can connect, or to `undefined` if another hub has this id. */
export async function serveHub(
  id: string,
  env: NodeJS.ProcessEnv,
  createEngine: (browserOptions: BrowserOptions) => Engine,
  { lingerMs = IDLE_TIMEOUT_MS }: { lingerMs?: number } = {},
): Promise<RunningHub | undefined> {
  const path = getHubRecordPath(id, env);
  const record = createHubRecord(env);
  const clients = new Set<ClientConnection>();
  const stopController = new AbortController();
  const stopRequested = once(stopController.signal, "abort");
  const stopHub = (): void => stopController.abort();
  const isUnused = (): boolean => ![...clients].some((client) => client.isAuthenticated);
  const stopIfIdle = (): void => {
    if (host.isIdle && isUnused()) stopHub();
  };
  const host: EngineHost = new EngineHost(createEngine, stopIfIdle);
  const hub: Hub = { record, host, stop: stopHub, isStopping: () => stopController.signal.aborted };
  const idleTimer = setInterval(() => isUnused() && !host.getStatus().browser && stopHub(), lingerMs).unref();

  const server = createServer((socket) => {
    const client = new ClientConnection(socket, hub);
    clients.add(client);
    socket.on("close", () => {
      idleTimer.refresh();
      void client
        .endSession()
        .catch(console.error)
        .then(() => clients.delete(client) && client.isAuthenticated && stopIfIdle());
    });
  });
  // The record outlasts the engine, so that the next hub's browser does not find the profile locked.
  const stopped: Promise<void> = stopRequested.then(async () => {
    clearInterval(idleTimer);
    await raceWithTimeout(CLOSE_TIMEOUT_MS, host.close()).catch(console.error);
    releaseHubLock(path, record);
    server.close();
    for (const client of clients) client.disconnect();
  });

  await once(server.listen(record.address), "listening");
  if (await acquireHubLock(path, record)) {
    await removeStaleRecords(record, env).catch(console.error);
    return { stop: stopHub, stopped };
  }
  stopHub();
  await stopped;
  return undefined;
}
