import type { Socket } from "node:net";
import { WebSocket } from "ws";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { batchWrites } from "./batching.ts";
import { type HeartbeatOptions, startHeartbeat } from "./heartbeat.ts";
import { MAX_INCOMING_BYTES, type Transport } from "./transport.ts";
import { isLoopbackHost } from "../utils/origin-patterns.ts";

const HANDSHAKE_TIMEOUT_MS = 10_000;
const HEARTBEAT_INTERVAL_MS = 2500;
/** Shorter on loopback, which has no network latency. Browsers respond to pings off their main thread. */
const LOOPBACK_HEARTBEAT_INTERVAL_MS = 1000;

interface WebSocketOptions {
  signal: AbortSignal;
  headers?: Record<string, string> | undefined;
  handshakeTimeoutMs?: number | undefined;
  heartbeatIntervalMs?: number | undefined;
  /** The peer is a local browser process, so the socket closes when it exits and cannot be half-open. */
  isLocalProcess?: boolean | undefined;
  /**
   * For a peer that delays each small message until the previous one is acknowledged (Nagle's algorithm), while the OS
   * delays that ACK by 40 ms. An unsolicited pong needs no response and carries the ACK immediately.
   */
  acknowledge?: boolean | undefined;
}

/** The server responded to the WebSocket handshake with a non-upgrade HTTP status. */
export class HandshakeRejectedError extends TabwireError {
  readonly status: number;

  constructor(url: string, status: number) {
    const advice =
      status >= 300 && status < 400
        ? "Redirects are not followed: pass the final URL."
        : "Check the URL, which changes when the browser restarts, and any headers that it needs.";
    super("connection_failed", `${getEndpointOrigin(url)} refused the WebSocket with HTTP ${status}. ${advice}`);
    this.status = status;
  }
}

/**
 * Returns the origin of `url` for use in messages. An endpoint's path, query and user name often contain credentials.
 */
export function getEndpointOrigin(url: string): string {
  return URL.canParse(url) && new URL(url).host ? new URL(url).origin : "the endpoint";
}

export function openWebSocket(url: string, options: WebSocketOptions): Promise<Transport> {
  const { signal, headers, handshakeTimeoutMs = HANDSHAKE_TIMEOUT_MS } = options;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = createSocket(url, headers, handshakeTimeoutMs);
    const fail = (reason: unknown): void => {
      signal.removeEventListener("abort", onAbort);
      reject(reason);
      socket.terminate();
    };
    const onAbort = (): void => fail(signal.reason);
    const onError = (error: Error): void => fail(createUnreachableError(url, error));
    signal.addEventListener("abort", onAbort);
    socket.on("error", onError);
    socket.once("unexpected-response", (_, response) =>
      fail(new HandshakeRejectedError(url, response.statusCode ?? 0)),
    );
    let tcpSocket: Socket | undefined;
    socket.once("upgrade", (response) => (tcpSocket = response.socket));
    socket.once("open", () => {
      signal.removeEventListener("abort", onAbort);
      socket.off("error", onError);
      if (options.acknowledge) acknowledgeMessages(socket);
      const {
        heartbeatIntervalMs = isLoopbackHost(new URL(url).hostname)
          ? LOOPBACK_HEARTBEAT_INTERVAL_MS
          : HEARTBEAT_INTERVAL_MS,
      } = options;
      const probeUrl = options.isLocalProcess ? undefined : url;
      resolve(createWebSocketTransport(socket, { intervalMs: heartbeatIntervalMs, probeUrl, tcpSocket }));
    });
  });
}

function acknowledgeMessages(socket: WebSocket): void {
  let isPongScheduled = false;
  socket.on("message", () => {
    if (isPongScheduled) return;
    isPongScheduled = true;
    process.nextTick(() => {
      isPongScheduled = false;
      socket.pong();
    });
  });
}

export function createUnreachableError(url: string, error: unknown): TabwireError {
  const cause = getErrorMessage(error) || (error as NodeJS.ErrnoException).code;
  const advice = "Check that the browser is running with remote debugging at that URL.";
  return new TabwireError(
    "connection_failed",
    `Could not connect to ${getEndpointOrigin(url)} (${cause}). ${advice}`,
    false,
    { cause: error },
  );
}

function createSocket(url: string, headers: WebSocketOptions["headers"], handshakeTimeout: number): WebSocket {
  if (!/^wss?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new TabwireError("invalid_input", "A WebSocket endpoint is a URL that starts with ws:// or wss://.");
  }
  try {
    const limits = { handshakeTimeout, maxPayload: MAX_INCOMING_BYTES };
    return new WebSocket(url, { headers, followRedirects: false, perMessageDeflate: false, ...limits });
  } catch (error) {
    throw new TabwireError(
      "invalid_input",
      `The endpoint or its headers are not valid: ${getErrorMessage(error)}.`,
      false,
      { cause: error },
    );
  }
}

/** Wraps an open socket, from either end. */
export function createWebSocketTransport(
  socket: WebSocket,
  heartbeatTimer: HeartbeatOptions = { intervalMs: HEARTBEAT_INTERVAL_MS },
): Transport {
  const tcpSocket = heartbeatTimer.tcpSocket;
  let cause = "The browser closed the connection";
  const terminate = (reason: string): void => {
    cause = reason;
    socket.terminate();
  };
  socket.pause();
  socket.on("error", (error) => terminate(`The connection to the browser failed (${error.message})`));
  return {
    start(receiver) {
      const onClose = (): void => {
        receiver.closed(new TabwireError("browser_gone", `${cause}. If it is running, the next call reconnects.`));
      };
      socket.on("message", (data: Buffer) => receiver.message(data.toString()));
      if (socket.readyState === WebSocket.CLOSED) return queueMicrotask(onClose);
      startHeartbeat(socket, heartbeatTimer, () => terminate("The browser stopped answering"));
      socket.once("close", onClose).resume();
    },
    send(text) {
      if (tcpSocket) batchWrites(tcpSocket);
      socket.send(text);
    },
    close() {
      tcpSocket?.uncork();
      socket.terminate();
    },
  };
}
