import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WebSocket } from "ws";
import { computeProof, RELAY_VERSION, type Pairing } from "../../src/extension/protocol.ts";
import { createPairing, readPairing } from "../../src/launch/pairing.ts";
import { acceptExtension } from "../../src/transport/relay.ts";
import { createTimeoutSignal } from "../drivers/contract/fixture.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const ORIGIN = `chrome-extension://${"a".repeat(32)}`;

/** Performs the extension's side of the handshake and returns the hub's `verdict` message. */
async function performHandshake({ port, token }: Pairing, headers: Record<string, string>, version = RELAY_VERSION) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`, { headers });
  const readMessage = async () => JSON.parse(String(await once(socket, "message").then(([data]) => data)));
  const { nonce } = await readMessage();
  socket.send(
    JSON.stringify({
      step: "answer",
      nonce: "n",
      proof: await computeProof(token, "extension", [nonce, "n"]),
      version,
    }),
  );
  return readMessage().finally(() => socket.close());
}

test("the relay accepts only an extension with the token, and keeps listening after rejected connections", async () => {
  const pairing = await createPairing(sandbox.env);
  const accepted = acceptExtension(pairing, createTimeoutSignal(), 60_000);
  for (const headers of [
    {},
    { origin: "http://site.test" },
    { origin: "null" },
    { origin: ORIGIN, host: "rebound.test" },
  ]) {
    await assert.rejects(performHandshake(pairing, headers as Record<string, string>), /403/);
  }
  assert.deepEqual(await performHandshake({ ...pairing, token: "wrong" }, { origin: ORIGIN }), {
    step: "verdict",
    problem: "token",
  });
  assert.match((await performHandshake(pairing, { origin: ORIGIN })).proof, /^[0-9a-f]{64}$/);
  (await accepted).close();
  await assert.rejects(performHandshake(pairing, { origin: ORIGIN }), /ECONNREFUSED/);
});

test("the relay reports a version mismatch and a connection timeout", async () => {
  const pairing = await createPairing(sandbox.env);
  const pendingRejection = assert.rejects(acceptExtension(pairing, createTimeoutSignal(), 60_000), {
    code: "version_mismatch",
  });
  assert.equal((await performHandshake(pairing, { origin: ORIGIN }, RELAY_VERSION + 1)).problem, "version");
  await pendingRejection;
  await assert.rejects(acceptExtension(pairing, createTimeoutSignal(), 1), {
    code: "connection_failed",
    message: /did not connect/,
  });
});

test("the pairing file is private, keeps its token until --reset, and is reported when corrupt", async () => {
  const getTokenFromCli = async (...flags: string[]) =>
    JSON.parse((await sandbox.runCli(["extension", "--output", "json", ...flags])).stdout).token;
  const path = join(sandbox.home, "pairing.json");
  assert.equal(await getTokenFromCli(), readPairing(sandbox.env)?.token);
  assert.equal(statSync(path).mode & 0o077, 0);
  writeFileSync(path, "{");
  assert.throws(() => readPairing(sandbox.env), /--reset/);
  assert.equal(await getTokenFromCli("--reset"), readPairing(sandbox.env)?.token);
});

test("the first pairing enables the extension setting, and later runs leave the settings unchanged", async () => {
  const settingsPath = join(sandbox.home, "settings.json");
  rmSync(join(sandbox.home, "pairing.json"), { force: true });
  writeFileSync(settingsPath, `{ "autoConnect": true, "profile": ["full"] }`);
  assert.match((await sandbox.runCli(["extension"])).stdout, /now use that browser/);
  assert.deepEqual(JSON.parse(readFileSync(settingsPath, "utf8")), { profile: ["full"], extension: true });
  writeFileSync(settingsPath, "{}");
  assert.match((await sandbox.runCli(["extension"])).stdout, /add --extension/);
  assert.equal(readFileSync(settingsPath, "utf8"), "{}");
});
