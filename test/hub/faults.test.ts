import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { before, describe, test } from "node:test";
import { acquireHubLock, createHubRecord } from "../../src/hub/server/singleton-lock.ts";
import { encodeFrame } from "../../src/hub/ipc/message-framing.ts";
import { getHubId } from "../../src/hub/hub-id.ts";
import { type HubRecord, getHubRecordPath, getRunDirectory } from "../../src/hub/discovery-file.ts";
import { waitUntil, isRunning, type StartedBrowser, useSandbox } from "../support/index.ts";

describe("a hub attached to a browser", { concurrency: 1 }, () => {
  const sandbox = useSandbox();
  let browser: StartedBrowser;
  before(async () => void (browser = await sandbox.startBrowser()));
  const readHubRecord = (): HubRecord =>
    JSON.parse(readFileSync(getHubRecordPath(getHubId({ browserUrl: browser.browserUrl }, ""), sandbox.env), "utf8"));

  async function startClientsConcurrently() {
    const equivalentFlags = [
      browser.flags,
      ["--browser-url", `http://localhost:${browser.port}/`],
      ["--ws-endpoint", browser.wsEndpoint],
    ];
    const results = await Promise.all(
      [...equivalentFlags, ...equivalentFlags].map((flags, index) =>
        sandbox.runCli(["list_pages", `--session=s${index}`, ...flags]),
      ),
    );
    assert.deepEqual(results.map(({ stderr }) => stderr).join(""), "");
    const { hubs } = JSON.parse((await sandbox.runCli(["status", "--output", "json"])).stdout);
    assert.deepEqual([hubs.length, hubs[0].callers.length], [1, 6]);
  }

  test("concurrent clients start one shared hub, even if a killed hub's files remain", async () => {
    await startClientsConcurrently();
    const { pid } = readHubRecord();
    process.kill(pid, "SIGKILL");
    await waitUntil("the hub to end", () => !isRunning(pid));
    writeFileSync(getHubRecordPath("abandoned", sandbox.env), JSON.stringify(createHubRecord(sandbox.env)));
    await startClientsConcurrently();
    await waitUntil("only one record and one socket", () => readdirSync(getRunDirectory(sandbox.env)).length === 2);
  });

  test("has a private socket directory, and sends nothing to a connection without its token", async () => {
    const { address, token } = readHubRecord();
    assert.equal(statSync(dirname(address)).mode & 0o777, 0o700);
    for (const firstMessage of [
      { type: "status", id: 1 },
      { type: "hello", id: 1, token: "x".repeat(token.length) },
    ]) {
      const socket = connect(address);
      socket.write(encodeFrame(firstMessage));
      assert.equal((await buffer(socket)).length, 0);
    }
  });

  test("a killed hub fails the running call without retrying it, and the next call succeeds", async () => {
    let requestCount = 0;
    const site = await sandbox.startServer({ routes: { "/slow": () => requestCount++ } });
    const mcp = await sandbox.startMcp({ args: browser.flags });
    await mcp.callOk("list_pages");
    const pendingFailure = mcp.callExpectingError("navigate_page", { url: `${site.url}/slow`, timeoutMs: 120_000 });
    await waitUntil("the request", () => requestCount > 0);
    process.kill(readHubRecord().pid, "SIGKILL");
    assert.match(await pendingFailure, /^hub_gone: .*\nThe action may already have happened/);
    assert.match(await mcp.callOk("list_pages"), /Note: .*restarted/);
    assert.equal(requestCount, 1);
    await mcp.close();
  });

  test("a paused hub fails calls at their deadlines, runs none of them later, and keeps its tabs", async () => {
    const site = await sandbox.startServer({ routes: { "/": "<input id=draft>" } });
    const mcp = await sandbox.startMcp({ args: browser.flags });
    await mcp.callOk("navigate_page", { url: site.url });
    await mcp.callOk("fill", { selector: "#draft", value: "unsaved" });
    const { pid } = readHubRecord();
    process.kill(pid, "SIGSTOP");
    const expression = "draft.value = 'overwritten'";
    try {
      const longCall = mcp.callOk("evaluate_script", { expression: "draft.value", timeoutMs: 50_000 });
      const [shortError, defaultError, newCaller, status] = await Promise.all([
        mcp.callExpectingError("evaluate_script", { expression, timeoutMs: 1000 }),
        mcp.callExpectingError("evaluate_script", { expression }),
        sandbox.runCli(["list_pages", ...browser.flags]),
        sandbox.runCli(["status"]),
      ]);
      for (const error of [shortError, defaultError, newCaller.stderr])
        assert.match(error, /^timeout: .*not answering.*tabwire stop/);
      assert.match(status.stdout, new RegExp(`process ${pid} is not answering`));
      process.kill(pid, "SIGCONT");
      assert.equal(await longCall, '"unsaved"');
    } finally {
      process.kill(pid, "SIGCONT");
    }
    assert.equal(await mcp.callOk("evaluate_script", { expression: "draft.value" }), '"unsaved"');
    assert.equal(readHubRecord().pid, pid);
  });

  test("removes its files on SIGTERM, and does not close a browser that it did not launch", async () => {
    await sandbox.stopHubs();
    assert.deepEqual([readdirSync(getRunDirectory(sandbox.env)), isRunning(browser.pid)], [[], true]);
  });
});

describe("the hub record file", () => {
  const sandbox = useSandbox();

  /**
   * Starts a stub hub that replies to `hello` with createHandshakeResponse(record) and records the bytes that it
   * receives.
   */
  async function startStubHub(createHandshakeResponse: (record: HubRecord) => object) {
    const record = createHubRecord(sandbox.env);
    const receivedChunks: Buffer[] = [];
    const server = createServer((socket) => {
      socket.on("data", (chunk) => receivedChunks.push(chunk)).on("error", () => {});
      socket.once("data", () =>
        socket.write(encodeFrame({ type: "result", id: 1, value: createHandshakeResponse(record) })),
      );
    });
    await once(server.listen(record.address), "listening");
    await sandbox.closeOnTeardown(Promise.resolve({ close: async () => server.close() }));
    return { record, getReceivedText: () => Buffer.concat(receivedChunks).toString() };
  }

  test("the client reports a hub with another version or an invalid proof, and sends it only hello and ping", async () => {
    const cases = [
      [({ proof }: HubRecord) => ({ proof, version: "0.0.1" }), /^version_mismatch: .*version 0\.0\.1.*tabwire stop/],
      [() => ({ proof: "guess" }), /^connection_failed: .*another program answers/],
    ] as const;
    for (const [createHandshakeResponse, message] of cases) {
      const hub = await startStubHub(createHandshakeResponse);
      writeFileSync(getHubRecordPath(getHubId({}, ""), sandbox.env), JSON.stringify(hub.record));
      assert.match((await sandbox.runCli(["list_pages"])).stderr, message);
      assert.deepEqual(hub.getReceivedText().match(/"type":"(?!ping)\w+"/g), ['"type":"hello"']);
    }
  });

  test("exactly one concurrent claim replaces a stale or corrupt record", async () => {
    const path = getHubRecordPath("contested", sandbox.env);
    for (const staleContent of [JSON.stringify(createHubRecord(sandbox.env)), ""]) {
      for (const file of [path, `${path}.guard`]) writeFileSync(file, staleContent);
      const stubHubs = await Promise.all(Array.from({ length: 8 }, () => startStubHub(() => ({}))));
      const claimResults = await Promise.all(stubHubs.map(({ record }) => acquireHubLock(path, record)));
      assert.equal(claimResults.filter(Boolean).length, 1);
      assert.deepEqual(JSON.parse(readFileSync(path, "utf8")), stubHubs[claimResults.indexOf(true)]?.record);
    }
  });

  test(
    "the socket path stays within the length limit when TABWIRE_HOME is long",
    { skip: process.platform === "win32" },
    () => {
      const { address } = createHubRecord({ TABWIRE_HOME: join(sandbox.home, "deep".repeat(30)) });
      assert.ok(address.length <= 103, address);
      assert.equal(statSync(dirname(address)).mode & 0o777, 0o700);
    },
  );
});
