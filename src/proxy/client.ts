import type { WebSocket } from "ws";
import { noop } from "../utils/async.ts";
import { getErrorMessage } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { CdpError, type CdpMessage, type CdpSession } from "../drivers/cdp/session.ts";
import { MAX_INCOMING_BYTES } from "../transport/transport.ts";

/** The browser is shared, so these methods close only the calling client's connection. */
const BROWSER_CLOSING_METHODS = new Set(["Browser.close", "Browser.crash"]);

/**
 * Serves one client from `clientRootSession`, a dedicated session that acts as its root. Chromium keeps auto-attach,
 * discovery and overrides per session, and resets them on detach.
 */
export function serveClient(socket: WebSocket, clientRootSession: CdpSession): void {
  /** Only the sessions that this client attached. */
  const sessions = new Map<unknown, CdpSession>();
  const sendMessage = (message: object): void => {
    // Bounds the hub's memory use when a client stops reading.
    if (socket.bufferedAmount > MAX_INCOMING_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  };

  const exposeSession = (session: CdpSession, sessionId: string | undefined): void => {
    sessions.set(sessionId, session);
    session.onEnd(() => sessions.delete(sessionId));
    session.cdp.Target.on("attachedToTarget", (child) =>
      exposeSession(session.getChildSession(child.sessionId), child.sessionId),
    );
    session.on("*", (event) => sendMessage({ ...(event as CdpMessage), sessionId }));
  };

  const handleCommand = async (command: unknown): Promise<object> => {
    if (!isRecord(command) || typeof command.id !== "number" || typeof command.method !== "string") {
      return { error: { code: -32600, message: "A command is a JSON object with an id and a method." } };
    }
    const { id, method, params, sessionId } = command;
    const session = sessions.get(sessionId || undefined);
    if (!session) return { id, error: { code: -32001, message: "Session with given id not found." } };
    if (BROWSER_CLOSING_METHODS.has(method)) {
      setImmediate(() => socket.close());
      return { id, sessionId, result: {} };
    }
    try {
      // The client applies its own timeouts.
      const result = await session.send(method, isRecord(params) ? params : {}, { signal: session.ended });
      return { id, sessionId, result };
    } catch (error) {
      const detail = error instanceof CdpError ? error.detail : { code: -32001, message: getErrorMessage(error) };
      return { id, sessionId, error: detail };
    }
  };

  exposeSession(clientRootSession, undefined);
  clientRootSession.onEnd(() => socket.close());
  socket
    .on("error", noop)
    .on("message", (data: Buffer) => void handleCommand(tryParseJson(data.toString())).then(sendMessage));
}
