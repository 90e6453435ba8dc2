import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { test } from "node:test";
import { createBidiClient } from "../../generated/bidi/client.ts";
import { bidiEvents, bidiMethods } from "../../generated/bidi/methods.ts";
import { createCdpClient } from "../../generated/cdp/client.ts";

function createRecordingChannel() {
  const sent: unknown[][] = [];
  const events = new EventEmitter();
  return {
    sent,
    events,
    send: async (...args: unknown[]) => ({ position: sent.push(args) }),
    on(event: string, listener: (params: unknown) => void) {
      events.on(event, listener);
      return () => void events.off(event, listener);
    },
  };
}

test("a generated client sends the qualified method name with the params and options", async () => {
  const channel = createRecordingChannel();
  const cdp = createCdpClient(channel);
  assert.deepEqual(await cdp.Page.navigate({ url: "about:blank" }, { timeoutMs: 5 }), { position: 1 });
  await cdp.Page.disable();
  await createBidiClient(channel).session.status();
  assert.deepEqual(channel.sent, [
    ["Page.navigate", { url: "about:blank" }, { timeoutMs: 5 }],
    ["Page.disable", undefined, undefined],
    ["session.status", {}, undefined],
  ]);
});

test("a listener receives its event until it is removed", () => {
  const channel = createRecordingChannel();
  const timestamps: number[] = [];
  const removeListener = createCdpClient(channel).Page.on("loadEventFired", ({ timestamp }) =>
    timestamps.push(timestamp),
  );
  channel.events.emit("Page.loadEventFired", { timestamp: 1 });
  removeListener();
  channel.events.emit("Page.loadEventFired", { timestamp: 2 });
  assert.deepEqual(timestamps, [1]);
});

test("awaiting or serializing a client sends no command", async () => {
  const channel = createRecordingChannel();
  const cdp = createCdpClient(channel);
  assert.equal(await Promise.resolve(cdp.Page), cdp.Page);
  assert.equal(JSON.stringify(cdp), '{"Page":{}}');
  assert.deepEqual(channel.sent, []);
});

test("the BiDi client has the specification's 67 commands and 24 events, and permissions.setPermission", () => {
  assert.equal(new Set(bidiMethods).size, 68);
  assert.ok(bidiMethods.includes("permissions.setPermission"));
  assert.equal(new Set(bidiEvents).size, 24);
});
