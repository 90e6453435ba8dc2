import type { TabwireError } from "../utils/errors.ts";

/** Maximum size of a message received from a browser. */
export const MAX_INCOMING_BYTES = 256 * 2 ** 20;
/** Maximum size of a sent message. Chromium closes the connection somewhat above this size. */
export const MAX_OUTGOING_BYTES = 96 * 2 ** 20;

interface Receiver {
  message(text: string): void;
  /** Called once, whichever side ended the transport. */
  closed(reason: TabwireError): void;
}

/** Carries complete text messages to and from a browser, in order. */
export interface Transport {
  /** Nothing is read before this call. */
  start(receiver: Receiver): void;
  send(text: string): void;
  close(): void;
}
