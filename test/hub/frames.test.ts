import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { encodeFrame, FrameReader } from "../../src/hub/ipc/message-framing.ts";

test("FrameReader decodes messages for any split of the stream into chunks", () => {
  const messages = fc.array(fc.record({ text: fc.string({ unit: "grapheme" }) }, { noNullPrototype: true }));
  const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  fc.assert(
    fc.property(messages, chunkSizes, (sent, sizes) => {
      const stream = Buffer.concat(sent.map(encodeFrame));
      const reader = new FrameReader(10_000);
      const received: unknown[] = [];
      for (let offset = 0, chunkIndex = 0; offset < stream.length; chunkIndex++) {
        received.push(...reader.read(stream.subarray(offset, (offset += sizes[chunkIndex % sizes.length]!))));
      }
      assert.deepEqual(received, sent);
    }),
    { seed: 1 },
  );
});

test("FrameReader concatenates a large frame's chunks once", (t) => {
  const frame = encodeFrame({ text: "x".repeat(1_000_000) });
  const reader = new FrameReader(frame.length);
  const concat = t.mock.method(Buffer, "concat");
  let messageCount = 0;
  for (let offset = 0; offset < frame.length; offset += 1000)
    messageCount += [...reader.read(frame.subarray(offset, offset + 1000))].length;
  assert.deepEqual([messageCount, concat.mock.callCount()], [1, 1]);
});

test("FrameReader rejects an oversized frame after reading only its header", () => {
  const header = encodeFrame({ text: "x".repeat(100) }).subarray(0, 4);
  assert.throws(() => [...new FrameReader(50).read(header)], { code: "too_large" });
});
