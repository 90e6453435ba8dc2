import type { Writable } from "node:stream";

/** Corks `stream` until the end of this tick, so that its writes are flushed together and wake the browser once. */
export function batchWrites(stream: Writable): void {
  if (stream.writableCorked) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}
