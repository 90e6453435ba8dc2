import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { raceWithSignal, ignoreError, noop } from "../utils/async.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { CdpSession } from "../drivers/cdp/session.ts";
import type { Driver } from "../drivers/api/browser-driver.ts";
import { hasLoopbackHostHeader, isSameSecret, listenOnLoopback, rejectUpgrade } from "../transport/loopback.ts";
import { MAX_OUTGOING_BYTES } from "../transport/transport.ts";
import type { ProxyAddress } from "./address.ts";
import { serveClient } from "./client.ts";
import { type DiscoveryResponse, handleDiscoveryRequest } from "./discovery.ts";

interface ProxyOptions {
  /** 0 lets the system choose. */
  port: number;
  signal: AbortSignal;
  onListening: (address: ProxyAddress) => void;
}

/** Lets other CDP clients share the driver's connection. Rejects when `signal` aborts or the browser disconnects. */
export async function serveProxy(driver: Driver, { port, signal, onListening }: ProxyOptions): Promise<never> {
  const root = driver.channel;
  if (!(root instanceof CdpSession) || driver.info.transport === "extension") {
    const advice = "Use --auto-connect, --browser-url or a launched Chrome.";
    throw new TabwireError(
      "unsupported",
      `The proxy needs Chrome's whole protocol, which this connection lacks. ${advice}`,
    );
  }
  const token = randomBytes(24).toString("base64url");
  const webSocketServer = new WebSocketServer({ noServer: true, maxPayload: MAX_OUTGOING_BYTES });
  let baseAddress = "";

  const handleRequest = async (request: IncomingMessage): Promise<DiscoveryResponse> => {
    const route = authorizeRequest(request, token);
    if (!route) return { status: 403, body: "Use the URL that `tabwire proxy` printed, with its token." };
    if (!/^\/json(\/|$)/.test(route.path)) return { status: 404, body: "Start at /json/version." };
    return handleDiscoveryRequest(root.cdp, { method: request.method ?? "", ...route }, `ws://${baseAddress}`);
  };
  const server = createServer((request, response) => {
    void handleRequest(request)
      .catch((error: unknown) => ({ status: 500, body: getErrorMessage(error) }))
      .then(({ status, body }) =>
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
      );
  });

  const handleUpgrade = async (request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> => {
    const route = authorizeRequest(request, token);
    const [matched, targetId] = /^\/devtools\/(?:browser(?:\/.*)?|page\/(\w+))$/.exec(route?.path ?? "") ?? [];
    if (!matched) return rejectUpgrade(socket, route ? 404 : 403);
    const { Target } = root.cdp;
    socket.on("error", noop);
    const { sessionId } = await (targetId
      ? Target.attachToTarget({ targetId, flatten: true })
      : Target.attachToBrowserTarget());
    const detachSession = (): void => void Target.detachFromTarget({ sessionId }).catch(ignoreError);
    if (socket.destroyed) return detachSession();
    socket.once("close", detachSession);
    webSocketServer.handleUpgrade(request, socket, head, (client) =>
      serveClient(client, root.getChildSession(sessionId)),
    );
  };
  server.on(
    "upgrade",
    (request, socket, head) => void handleUpgrade(request, socket, head).catch(() => rejectUpgrade(socket, 404)),
  );

  try {
    baseAddress = `127.0.0.1:${await listenOnLoopback(server, port, "Choose another with --port.")}/${token}`;
    onListening({ browserUrl: `http://${baseAddress}`, wsEndpoint: `ws://${baseAddress}/devtools/browser`, token });
    return await raceWithSignal(new Promise<never>((_, reject) => root.onEnd(reject)), signal);
  } finally {
    server.close();
    server.closeAllConnections();
    webSocketServer.close();
    for (const client of webSocketServer.clients) client.terminate();
  }
}

/**
 * Returns the request's path and query if it has `token` (as the first path segment or a bearer token) and does not
 * come from a web page.
 */
function authorizeRequest(request: IncomingMessage, token: string): { path: string; query: string } | undefined {
  const { origin, authorization = "" } = request.headers;
  if (origin !== undefined || !hasLoopbackHostHeader(request)) return undefined;
  const [, firstSegment = "", remainingPath = "", query = ""] =
    /^\/([^/?]*)([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
  if (isSameSecret(firstSegment, token)) return { path: remainingPath, query };
  return isSameSecret(authorization, `Bearer ${token}`)
    ? { path: `/${firstSegment}${remainingPath}`, query }
    : undefined;
}
