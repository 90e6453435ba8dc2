import type { Readable, Writable } from "node:stream";
import { TabwireError } from "../utils/errors.ts";
import { batchWrites } from "./batching.ts";
import { MAX_INCOMING_BYTES, type Transport } from "./transport.ts";

/** Length of a message prefix that is sufficient to contain its id. */
const MESSAGE_PREFIX_BYTES = 32;

/**
 * Splits a byte stream at NUL bytes, scanning each byte once. Keeps only the prefix of a message larger than
 * `maxBytes`.
 */
export function createFrameReader(
  onMessage: (text: string) => void,
  onOversized: (prefix: string) => void,
  maxBytes: number = MAX_INCOMING_BYTES,
): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let byteCount = 0;
  const appendPart = (part: Buffer): void => {
    parts.push(part);
    byteCount += part.length;
    if (byteCount > maxBytes) parts = [Buffer.concat(parts, Math.min(byteCount, MESSAGE_PREFIX_BYTES))];
  };
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(0); end !== -1; end = chunk.indexOf(0, start)) {
      appendPart(chunk.subarray(start, end));
      start = end + 1;
      const handler = byteCount > maxBytes ? onOversized : onMessage;
      const text = Buffer.concat(parts).toString();
      parts = [];
      byteCount = 0;
      handler(text);
    }
    if (start < chunk.length) appendPart(chunk.subarray(start));
  };
}

/** Transport for Chromium's `--remote-debugging-pipe`. An oversized response fails only its own command. */
export function createPipeTransport(toBrowser: Writable, fromBrowser: Readable): Transport {
  const closePipe = (): void => {
    toBrowser.uncork();
    toBrowser.destroy();
    fromBrowser.destroy();
  };
  toBrowser.on("error", closePipe);
  fromBrowser.on("error", closePipe);
  return {
    start(receiver) {
      const rejectOversized = (prefix: string): void => {
        const id = /^\{"id":(\d+)/.exec(prefix)?.[1];
        const message = `The reply is over the limit of ${MAX_INCOMING_BYTES / 2 ** 20} MiB. Ask for less at once.`;
        if (id) receiver.message(JSON.stringify({ id: Number(id), error: { code: "too_large", message } }));
      };
      fromBrowser.on(
        "data",
        createFrameReader((text) => receiver.message(text), rejectOversized),
      );
      fromBrowser.once("close", () =>
        receiver.closed(new TabwireError("browser_gone", "The browser has exited. The next call starts a new one.")),
      );
    },
    send(text) {
      batchWrites(toBrowser);
      toBrowser.write(`${text}\0`);
    },
    close: closePipe,
  };
}
