import assert from "node:assert/strict";
import { test } from "node:test";
import { WebSocketServer } from "ws";
import type { BrowserOptions } from "../../src/drivers/api/browser-options.ts";
import { connectDriver } from "../../src/drivers/connect.ts";
import { Connection } from "../../src/transport/connection.ts";
import { openWebSocket } from "../../src/transport/websocket.ts";
import { createOpenOptions, createTimeoutSignal } from "../drivers/contract/fixture.ts";
import { isRunning, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const openTestDriver = (browserOptions: BrowserOptions) =>
  connectDriver(browserOptions, createOpenOptions(sandbox.env));
const toWebSocketUrl = (url: string) => url.replace("http", "ws");

test("connectDriver attaches by browserUrl or wsEndpoint, leaves the browser running on close, and reports its exit", async () => {
  const browser = await sandbox.startBrowser();
  const httpDriver = await openTestDriver({ browserUrl: `${browser.browserUrl}/` });
  assert.deepEqual(
    [httpDriver.info.transport, httpDriver.info.launched, httpDriver.info.headless],
    ["websocket", false, true],
  );
  await httpDriver.close();
  assert.ok(isRunning(browser.pid));

  const webSocketDriver = await openTestDriver({ wsEndpoint: browser.wsEndpoint });
  const tab = await webSocketDriver.attach(
    await webSocketDriver.openTab({ owner: "test" }, createTimeoutSignal()),
    "",
    createTimeoutSignal(),
  );
  assert.ok((await tab.captureScreenshot({ format: "jpeg", quality: 50 }, createTimeoutSignal())).length > 100);
  const closed = new Promise((resolve) => webSocketDriver.events.once("closed", ({ code }) => resolve(code)));
  await browser.close();
  assert.equal(await closed, "browser_gone");
  await assert.rejects(tab.ping(createTimeoutSignal()), { code: "browser_gone" });
  await assert.rejects(openTestDriver({ browserUrl: browser.browserUrl }), {
    code: "connection_failed",
    message: /REFUSED/,
  });
});

test("connectDriver does not follow redirects, and sends wsHeaders only to the configured endpoint", async () => {
  const [site, otherServer] = await Promise.all([sandbox.startServer(), sandbox.startServer()]);
  let otherConnectionCount = 0;
  otherServer.server.on("connection", () => otherConnectionCount++);
  const keys: unknown[] = [];
  site.server.on("request", (request) => keys.push(request.headers["x-key"]));
  site.routes["/json/version"] = site.routes["/socket"] = (_, response) =>
    response.writeHead(302, { location: otherServer.url }).end();
  site.routes["/other/json/version"] = JSON.stringify({
    webSocketDebuggerUrl: `${toWebSocketUrl(otherServer.url)}/socket`,
  });
  const browserOptionSets = [
    { browserUrl: site.url },
    { browserUrl: `${site.url}/other` },
    { wsEndpoint: `${toWebSocketUrl(site.url)}/socket?token=hidden` },
  ];
  for (const browserOptions of browserOptionSets) {
    const expectedError = { code: "connection_failed", message: /^(?!.*hidden).*302.*not followed/ };
    await assert.rejects(openTestDriver({ ...browserOptions, wsHeaders: { "x-key": "k" } }), expectedError);
  }
  assert.deepEqual([otherConnectionCount, keys], [0, ["k", "k", "k", "k"]]);
});

test("connectDriver reports an invalid endpoint URL, response or header", async () => {
  const site = await sandbox.startServer({ routes: { "/json/version": "<html>" } });
  await assert.rejects(openTestDriver({ browserUrl: site.url }), {
    code: "connection_failed",
    message: /other than JSON/,
  });
  await assert.rejects(openTestDriver({ browserUrl: toWebSocketUrl(site.url) }), {
    code: "invalid_input",
    message: /--ws-endpoint/,
  });
  await assert.rejects(openTestDriver({ wsEndpoint: site.url }), { code: "invalid_input" });
  await assert.rejects(openTestDriver({ wsEndpoint: toWebSocketUrl(site.url), wsHeaders: { a: "b\r\nc: d" } }), {
    code: "invalid_input",
  });
});

test("a WebSocket is closed when its peer stops responding to pings", async () => {
  const site = await sandbox.startServer();
  new WebSocketServer({ server: site.server, autoPong: false });
  const transport = await openWebSocket(toWebSocketUrl(site.url), {
    signal: createTimeoutSignal(),
    heartbeatIntervalMs: 10,
  });
  const connection = new Connection(transport, { event() {}, closed() {} });
  await assert.rejects(connection.request({ method: "Test.ask", params: {} }), {
    code: "browser_gone",
    message: /stopped answering/,
  });
});
