// Helpers that protect tabwire's loopback servers from web pages and other local users.
import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { isLoopbackHost } from "../utils/origin-patterns.ts";

/** Resolves to the port, which the system picks if `port` is 0. */
export async function listenOnLoopback(server: Server, port: number, advice: string): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    throw new TabwireError(
      "connection_failed",
      `Could not listen on port ${port} (${getErrorMessage(error)}). ${advice}`,
      false,
      { cause: error },
    );
  }
}

/** Prevents DNS rebinding: a page whose hostname resolves to 127.0.0.1 still sends that hostname in `Host`. */
export function hasLoopbackHostHeader({ headers }: IncomingMessage): boolean {
  return isLoopbackHost(headers.host?.replace(/:\d+$/, "") ?? "");
}

export function isSameSecret(actual: string, expected: string): boolean {
  const computeDigest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(computeDigest(actual), computeDigest(expected));
}

export function rejectUpgrade(socket: Duplex, status: number): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}
