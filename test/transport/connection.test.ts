import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import fc from "fast-check";
import { Connection } from "../../src/transport/connection.ts";
import { createFrameReader, createPipeTransport } from "../../src/transport/pipe.ts";
import { MAX_OUTGOING_BYTES } from "../../src/transport/transport.ts";

function createConnection() {
  const [toBrowser, fromBrowser] = [new PassThrough(), new PassThrough()];
  const eventLog: unknown[] = [];
  const connection = new Connection<{ id?: number; method?: string }>(createPipeTransport(toBrowser, fromBrowser), {
    event: ({ method }) => eventLog.push(method),
    closed: ({ code }) => eventLog.push(code),
  });
  const sendRequest = (options = {}, params = {}) => connection.request({ method: "Test.ask", params }, options);
  return { toBrowser, fromBrowser, eventLog, sendRequest };
}

test("the pipe reader decodes messages for any split into chunks, and skips oversized ones", () => {
  const message = fc.string({ unit: "grapheme", maxLength: 30 }).filter((text) => !text.includes("\0"));
  const property = fc.property(fc.array(message), fc.infiniteStream(fc.integer({ min: 1, max: 50 })), (sent, sizes) => {
    const received: (string | null)[] = [];
    const readChunk = createFrameReader(
      (text) => received.push(text),
      () => received.push(null),
      40,
    );
    const bytes = Buffer.from(sent.map((text) => `${text}\0`).join(""));
    for (let offset = 0; offset < bytes.length;) readChunk(bytes.subarray(offset, (offset += sizes.next().value)));
    assert.deepEqual(
      received,
      sent.map((text) => (Buffer.byteLength(text) > 40 ? null : text)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a reply's continuation runs before the next event is dispatched", async () => {
  const { fromBrowser, eventLog, sendRequest } = createConnection();
  const pendingReply = sendRequest().then(() => eventLog.push("reply"));
  const pendingRejection = assert.rejects(sendRequest(), { code: "browser_gone" });
  fromBrowser.end(`{"method":"before"}\0{"id":1}\0{"method":"after"}\0`);
  await Promise.all([pendingReply, pendingRejection]);
  assert.deepEqual(eventLog, ["before", "reply", "after", "browser_gone"]);
  await assert.rejects(sendRequest(), { code: "browser_gone" });
});

test("request rejects on timeout or abort, and does not send an already aborted or oversized command", async () => {
  const { toBrowser, sendRequest } = createConnection();
  await assert.rejects(sendRequest({ signal: AbortSignal.abort(new Error("early")) }), /early/);
  await assert.rejects(sendRequest({}, { text: "x".repeat(MAX_OUTGOING_BYTES) }), { code: "too_large" });
  assert.equal(toBrowser.read(), null);
  await assert.rejects(sendRequest({ timeoutMs: 1 }), { code: "timeout", message: /Test\.ask/ });
  const controller = new AbortController();
  const pendingRequest = sendRequest({ signal: controller.signal });
  controller.abort(new Error("late"));
  await assert.rejects(pendingRequest, /late/);
});

test("request fails with protocol_error if the peer sends invalid JSON", async () => {
  const { fromBrowser, sendRequest } = createConnection();
  const pendingRequest = sendRequest();
  fromBrowser.write("HELLO\0");
  await assert.rejects(pendingRequest, { code: "protocol_error" });
});
