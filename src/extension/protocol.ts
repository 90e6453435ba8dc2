// The protocol between the extension and the hub. Both import this file, so it uses only APIs common to Node and
// Chrome.

/** Increment whenever the messages change. */
export const RELAY_VERSION = 1;

/** After the handshake the socket carries CDP, and the extension emulates the browser's root session. */
export type HandshakeMessage =
  | { step: "challenge"; nonce: string }
  | { step: "answer"; nonce: string; proof: string; version: number; stopped: boolean }
  | { step: "verdict"; proof?: string; problem?: "token" | "version" | "stopped" };

/** The commands that the relay implements in addition to CDP. */
export interface RelayCommands {
  "Tabwire.openTab": (params: { owner: string }) => { targetId: string };
  "Tabwire.activeTab": (params: object) => { targetId: string | undefined };
}

/** The fields that the relay adds to `Target.detachedFromTarget`. */
export interface DetachDetails {
  /** The tab is still open, but Chrome denies extensions access to its content. */
  barred?: boolean;
}

/** A pairing token consists of the hub's port and a secret. */
export function parseTokenPort(token: string): number | undefined {
  const port = Number(/^tw1-(\d{4,5})-[0-9a-f]{32}$/.exec(token)?.[1]);
  return port >= 1024 && port <= 65_535 ? port : undefined;
}

export function generateRandomHex(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

/**
 * Returns an HMAC that proves possession of `token` without sending it, because any process can bind the port while no
 * hub runs.
 */
export async function computeProof(token: string, side: "hub" | "extension", nonces: string[]): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey("raw", encoder.encode(token), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  return toHex(new Uint8Array(await crypto.subtle.sign("HMAC", key, encoder.encode([side, ...nonces].join(" ")))));
}

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export interface Pairing {
  token: string;
  port: number;
}
