// Distinguishes a half-open WebSocket, which must be closed, from a paused browser, whose connection must be kept.
import { request as requestHttp } from "node:http";
import { request as requestHttps } from "node:https";
import type { Socket } from "node:net";
import type { WebSocket } from "ws";

/** Counted in intervals, not in elapsed time, so that system sleep does not count. */
const MISSED_PINGS_BEFORE_PROBE = 2;
/** A browser that resumes answers the probe and the pending pings in either order. */
const MISSED_PINGS_AFTER_PROBE = 2;
const MIN_BYTES_PER_INTERVAL = 2 ** 18;
const PROBE_KEEPALIVE_MS = 10_000;

interface Probe {
  cancel(): void;
  missedCountAtResult?: number;
}

export interface HeartbeatOptions {
  intervalMs: number;
  /** The WebSocket's URL. Without it the connection is never treated as half-open. */
  probeUrl?: string | undefined;
  tcpSocket?: Socket | undefined;
}

/** Calls `onHalfOpen` if pings stay unanswered although a new connection gets a response or an error. */
export function startHeartbeat(
  socket: WebSocket,
  { intervalMs, probeUrl, tcpSocket }: HeartbeatOptions,
  onHalfOpen: () => void,
): void {
  let missedCount = 0;
  let probe: Probe | undefined;
  const resetHeartbeat = (): void => {
    missedCount = 0;
    probe?.cancel();
    probe = undefined;
  };
  const timer = setInterval(() => {
    missedCount++;
    const sendAllowance = socket.bufferedAmount / MIN_BYTES_PER_INTERVAL;
    if (missedCount > (probe?.missedCountAtResult ?? Infinity) + MISSED_PINGS_AFTER_PROBE + sendAllowance)
      return onHalfOpen();
    socket.ping();
    if (probe || probeUrl === undefined || missedCount < MISSED_PINGS_BEFORE_PROBE) return;
    const started: Probe = {
      cancel: probeServer(probeUrl, () => (started.missedCountAtResult ??= missedCount)),
    };
    probe = started;
  }, intervalMs).unref();
  // A pong can be queued behind a long incoming message, so any received bytes count.
  tcpSocket?.on("data", resetHeartbeat);
  socket.on("pong", resetHeartbeat).once("close", () => {
    clearInterval(timer);
    resetHeartbeat();
  });
}

/**
 * Returns a function that cancels the request. A paused process accepts the connection and sends nothing, so there is
 * no timeout. The path, query and credentials are omitted, since they can start a session at a hosted browser.
 */
function probeServer(webSocketUrl: string, onResult: () => void): () => void {
  const { protocol, host } = new URL(webSocketUrl);
  const options = { method: "HEAD", agent: false };
  const request =
    protocol === "wss:" ? requestHttps(`https://${host}/`, options) : requestHttp(`http://${host}/`, options);
  request.setSocketKeepAlive(true, PROBE_KEEPALIVE_MS);
  request.on("response", onResult).on("error", onResult).end();
  return () => void request.destroy();
}
