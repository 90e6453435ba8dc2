import assert from "node:assert/strict";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { addImplicitReturn } from "../../src/drivers/bidi/runtime/completion-value.ts";
import { BidiError } from "../../src/drivers/bidi/connection.ts";
import { createTab } from "../../src/drivers/bidi/targets/create-tab.ts";
import { toBidiUrl } from "../../src/drivers/bidi/connect/endpoint.ts";
import { getKeyValue } from "../../src/drivers/bidi/input/key-values.ts";
import { findMarionettePort } from "../../src/drivers/bidi/connect/marionette.ts";
import { fromRemoteValue, type RemoteValue, toLocalValue } from "../../src/drivers/bidi/runtime/serializer.ts";
import { getCandidatePaths } from "../../src/launch/executable.ts";
import { FIREFOX_CHANNELS } from "../../src/launch/firefox-channels.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();

it("BiDi endpoint parsing accepts a port, host:port or a URL", () => {
  for (const endpoint of ["9222", " 127.0.0.1:9222 ", "ws://127.0.0.1:9222", "HTTP://127.0.0.1:9222/"]) {
    assert.equal(toBidiUrl(endpoint), "ws://127.0.0.1:9222/session");
  }
  assert.equal(toBidiUrl("[::1]:1"), "ws://[::1]:1/session");
  assert.equal(toBidiUrl("wss://grid.test/a/session?key=1"), "wss://grid.test/a/session?key=1");
  for (const endpoint of ["", "firefox", "99999", "ftp://a:1"])
    assert.throws(() => toBidiUrl(endpoint), { code: "invalid_input" });
});

it("Marionette port lookup accepts only a port file from the connected Firefox instance", async () => {
  const url = "ws://127.0.0.1:4001/session";
  assert.equal(await findMarionettePort(url, sandbox.cwd), undefined);
  writeFileSync(join(sandbox.cwd, "WebDriverBiDiServer.json"), '{ "ws_port": 4001 }');
  const file = join(sandbox.cwd, "MarionetteActivePort");
  writeFileSync(file, "4002");
  utimesSync(join(sandbox.cwd, "WebDriverBiDiServer.json"), 100, 100);
  utimesSync(file, 100, 100);
  assert.equal(await findMarionettePort(url, sandbox.cwd), 4002);
  assert.equal(await findMarionettePort("ws://127.0.0.1:4003/session", sandbox.cwd), undefined);
  assert.equal(await findMarionettePort("ws://elsewhere.test:4001/session", sandbox.cwd), undefined);
  utimesSync(file, 50, 50);
  assert.equal(await findMarionettePort(url, sandbox.cwd), undefined);
});

it("executable lookup returns Firefox's paths on macOS and Windows", () => {
  const stable = FIREFOX_CHANNELS.stable!;
  assert.equal(
    getCandidatePaths(stable, { HOME: "/Users/a" }, "darwin")[0],
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  );
  assert.deepEqual(getCandidatePaths(stable, { ProgramFiles: "C:\\Apps" }, "win32"), [
    "C:\\Apps\\Mozilla Firefox\\firefox.exe",
  ]);
});

it("key mapping returns WebDriver key values and rejects keys that have none", () => {
  const expectedKeyValues = {
    Enter: "\uE006",
    Escape: "\uE00C",
    Delete: "\uE017",
    F12: "\uE03C",
    Meta: "\uE03D",
    "👩‍👧": "👩‍👧",
  };
  for (const [key, value] of Object.entries(expectedKeyValues)) assert.equal(getKeyValue({ key, code: "" }), value);
  assert.equal(getKeyValue({ key: "9", code: "Numpad9" }), "\uE023");
  for (const key of ["F13", "\uE006"]) assert.throws(() => getKeyValue({ key, code: "" }), { code: "unsupported" });
});

it("script rewriting returns the last statement's value without changing the script's behavior", async () => {
  const scripts: [string, unknown][] = [
    ["const a = await 1; a + 1;", 2],
    ["let a = await 1\na\n+ 1", 2],
    ["let n = await 0; for (let i = 0; i < 3; i++)\n n++\n n", 3],
    ["const a = await 'x;y'; a // b; c", "x;y"],
    ["const a = await 1; a; // done", 1],
    ["const a = await 1; ({ a }).a", 1],
    ["const a = await 1; if (a) { a }", undefined],
  ];
  for (const [source, value] of scripts) {
    assert.equal(await runInNewContext(`(async () => {\n${addImplicitReturn(source)}\n})()`), value, source);
  }
});

it("BiDi serialization round-trips any JSON value", () => {
  const isRoundTripEqual = (value: unknown) =>
    JSON.stringify(fromRemoteValue(toLocalValue(value) as RemoteValue)) === JSON.stringify(value);
  fc.assert(fc.property(fc.jsonValue(), isRoundTripEqual), { seed: 1 });
});

it("createTab retries once when Firefox loses the browsing context, and on no other error", async () => {
  const lostContextMessage = `TypeError: can't access property "browserId", bc is null`;
  const createTabAfterFailures = (...failures: string[]) => {
    const create = async () => {
      if (failures.length > 0) throw new BidiError("browsingContext.create", "unknown error", failures.shift()!);
      return { context: "new" };
    };
    return createTab({ browsingContext: { create } } as any, "default", new AbortController().signal);
  };
  assert.equal(await createTabAfterFailures(lostContextMessage), "new");
  await assert.rejects(createTabAfterFailures(lostContextMessage, lostContextMessage), /bc is null/);
  await assert.rejects(createTabAfterFailures("Out of memory"), /Out of memory/);
});
