// The hub's end of the extension's WebSocket. The extension is the client, because it cannot listen on a port.
import { once } from "node:events";
import { createServer } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { raceWithSignal, raceWithTimeout } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import {
  type HandshakeMessage,
  computeProof,
  generateRandomHex,
  RELAY_VERSION,
  type Pairing,
} from "../extension/protocol.ts";
import { hasLoopbackHostHeader, isSameSecret, listenOnLoopback, rejectUpgrade } from "./loopback.ts";
import { MAX_INCOMING_BYTES, type Transport } from "./transport.ts";
import { createWebSocketTransport } from "./websocket.ts";

const CONNECT_TIMEOUT_MS = 15_000;
const EXTENSION_ORIGIN = /^chrome-extension:\/\/[a-p]{32}$/;

const CONNECT_ERRORS = {
  absent: new TabwireError(
    "connection_failed",
    "The tabwire extension did not connect. Check that Chrome is running and that the extension's popup says it is paired; `tabwire extension` shows how.",
  ),
  token: new TabwireError(
    "denied",
    "The tabwire extension has another pairing token. Run `tabwire extension` and paste its token into the popup.",
  ),
  version: new TabwireError(
    "version_mismatch",
    "The tabwire extension is from another version. Run `tabwire extension`, then reload it at chrome://extensions.",
  ),
  stopped: new TabwireError(
    "denied",
    "The user stopped tabwire in the browser. Only the user can re-enable it, with Resume in the extension's popup.",
  ),
};

/** Listens only until the paired extension has connected. */
export async function acceptExtension(
  { token, port }: Pairing,
  signal: AbortSignal,
  timeoutMs: number = CONNECT_TIMEOUT_MS,
): Promise<Transport> {
  // The extension probes over HTTP first, because Chrome delays a WebSocket connection after each failed one.
  const server = createServer((_, response) => response.writeHead(204, { connection: "close" }).end());
  const webSocketServer = new WebSocketServer({ noServer: true, maxPayload: MAX_INCOMING_BYTES });
  // A client with a wrong token must not be able to end the wait for the paired extension.
  let timeoutError = CONNECT_ERRORS.absent;
  let acceptedSocket: WebSocket | undefined;

  const transportPromise = new Promise<Transport>((resolve, reject) => {
    const handleConnection = async (socket: WebSocket): Promise<void> => {
      const handshakeResult = await performHandshake(socket, token);
      if (acceptedSocket) return socket.terminate();
      socket.send(JSON.stringify(handshakeResult));
      if (!handshakeResult.problem) return resolve(createWebSocketTransport((acceptedSocket = socket)));
      socket.close();
      if (handshakeResult.problem === "token") timeoutError = CONNECT_ERRORS.token;
      else reject(CONNECT_ERRORS[handshakeResult.problem]);
    };
    server.on("upgrade", (request, socket, head) => {
      const isExtension = hasLoopbackHostHeader(request) && EXTENSION_ORIGIN.test(request.headers.origin ?? "");
      if (!isExtension) return rejectUpgrade(socket, 403);
      webSocketServer.handleUpgrade(request, socket, head, (client) => {
        client.on("error", () => client.terminate());
        handleConnection(client).catch(() => client.terminate());
      });
    });
  });

  try {
    await listenOnLoopback(server, port, "Run `tabwire extension --reset` to pair on another port.");
    const transport = await raceWithSignal(raceWithTimeout(timeoutMs, transportPromise), signal);
    if (!transport) throw timeoutError;
    return transport;
  } finally {
    server.close();
    server.closeAllConnections();
    webSocketServer.close();
    for (const socket of webSocketServer.clients) if (socket !== acceptedSocket) socket.close();
  }
}

async function performHandshake(socket: WebSocket, token: string): Promise<HandshakeMessage & { step: "verdict" }> {
  const nonce = generateRandomHex();
  socket.send(JSON.stringify({ step: "challenge", nonce } satisfies HandshakeMessage));
  const challengeResponse = tryParseJson(String((await once(socket, "message"))[0]));
  const createRejection = (problem: "token" | "version" | "stopped"): HandshakeMessage & { step: "verdict" } => ({
    step: "verdict",
    problem,
  });
  if (
    !isRecord(challengeResponse) ||
    typeof challengeResponse.nonce !== "string" ||
    typeof challengeResponse.proof !== "string"
  )
    return createRejection("token");
  const nonces = [nonce, challengeResponse.nonce];
  if (!isSameSecret(challengeResponse.proof, await computeProof(token, "extension", nonces)))
    return createRejection("token");
  if (challengeResponse.version !== RELAY_VERSION) return createRejection("version");
  return challengeResponse.stopped
    ? createRejection("stopped")
    : { step: "verdict", proof: await computeProof(token, "hub", nonces) };
}
