import { createHash } from "node:crypto";
import { request as sendRequest } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Server, startHttpServer } from "./servers.ts";

const MIN_LATENCY_MS = 50;
const MAX_LATENCY_MS = 900;
const IDLE_TIMEOUT_MS = 10_000;
const POLL_INTERVAL_MS = 50;

export interface LatencyProxy extends Server {
  /** Resolves when no request has been in flight for `idleMs`, counted from the call at the earliest. */
  waitForIdle(idleMs: number): Promise<void>;
}

/** A hash, not a random sequence, so that a request has the same latency for every tool in any request order. */
export function computeLatencyMs(seed: string, requestKey: string): number {
  const hash = createHash("sha256").update(`${seed} ${requestKey}`).digest().readUInt32BE();
  return MIN_LATENCY_MS + (hash % (MAX_LATENCY_MS - MIN_LATENCY_MS + 1));
}

/** Delays documents and `fetch` or XHR requests. Scripts, styles and images are forwarded immediately. */
export async function startLatencyProxy(upstreamPort: number, seed: string): Promise<LatencyProxy> {
  let pendingCount = 0;
  let lastResponseTime = 0;
  const server = await startHttpServer((request, response) => {
    const { method, url: path, headers } = request;
    pendingCount++;
    response.on("close", () => {
      pendingCount--;
      lastResponseTime = performance.now();
    });
    const isDelayed = ["document", "empty"].includes(String(headers["sec-fetch-dest"]));
    setTimeout(
      () => {
        const options = { host: "127.0.0.1", port: upstreamPort, method, path, headers, agent: false };
        const upstream = sendRequest(options, (upstreamResponse) => {
          upstreamResponse.pipe(response.writeHead(upstreamResponse.statusCode!, upstreamResponse.headers));
        });
        request.pipe(upstream).on("error", () => response.destroy());
      },
      isDelayed ? computeLatencyMs(seed, `${method} ${path}`) : 0,
    );
  });
  return {
    ...server,
    async waitForIdle(idleMs) {
      const startTime = performance.now();
      while (performance.now() - startTime < IDLE_TIMEOUT_MS) {
        if (pendingCount === 0 && performance.now() - Math.max(startTime, lastResponseTime) >= idleMs) return;
        await sleep(POLL_INTERVAL_MS);
      }
    },
  };
}
