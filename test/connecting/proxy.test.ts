import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { before, test } from "node:test";
import { chromium } from "playwright-core";
import { CdpSession } from "../../src/drivers/cdp/session.ts";
import { openWebSocket } from "../../src/transport/websocket.ts";
import { createTimeoutSignal } from "../drivers/contract/fixture.ts";
import { waitUntil, useSandbox } from "../support/index.ts";
import { startProxy } from "./proxy-process.ts";

const sandbox = useSandbox();
let proxy: Awaited<ReturnType<typeof startProxy>>;
before(async () => void (proxy = await sandbox.closeOnTeardown(startProxy(sandbox, []))));

const connectSession = async (url = proxy.wsEndpoint, headers = {}) =>
  CdpSession.createRoot(await openWebSocket(url, { signal: createTimeoutSignal(), headers }));
const fetchJson = async (path: string, method = "GET"): Promise<any> =>
  (await fetch(proxy.browserUrl + path, { method })).json();

test("the proxy rejects requests without the token, with a web Origin, or with a foreign Host", async () => {
  const { origin } = new URL(proxy.browserUrl);
  const getStatusCode = async (url: string, headers = {}) =>
    (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  assert.equal(await getStatusCode(`${proxy.browserUrl}/json/version`), 200);
  assert.equal(await getStatusCode(`${origin}/json/version`, { authorization: `Bearer ${proxy.token}` }), 200);
  assert.equal(await getStatusCode(`${origin}/json/version`), 403);
  assert.equal(await getStatusCode(`${origin}/wrong/json/version`, { authorization: "Bearer wrong" }), 403);
  await assert.rejects(connectSession(proxy.wsEndpoint.replace(proxy.token, "wrong")), /403/);
  for (const headers of [{ origin: "http://site.test" }, { host: "rebound.test" }]) {
    assert.equal(await getStatusCode(`${proxy.browserUrl}/json/version`, headers), 403);
    await assert.rejects(connectSession(proxy.wsEndpoint, headers), /403/);
  }
});

test("/json opens, lists and closes tabs, each with its own WebSocket endpoint", async () => {
  const page = await fetchJson("/json/new?about:blank", "PUT");
  const isListed = async () => (await fetchJson("/json/list")).some(({ id }: any) => id === page.id);
  assert.ok(await isListed());
  const session = await connectSession(page.webSocketDebuggerUrl);
  assert.equal((await session.cdp.Runtime.evaluate({ expression: "6 * 7" })).result.value, 42);
  await assert.rejects(session.send("No.such", {}), /wasn't found/);
  await fetchJson(`/json/close/${page.id}`);
  await waitUntil("the session to end", async () => session.ended.aborted && !(await isListed()));
  await assert.rejects(connectSession(page.webSocketDebuggerUrl), /404/);
});

test("the proxy isolates each client's sessions and detaches them on disconnect", async () => {
  const [firstClient, secondClient] = await Promise.all([connectSession(), connectSession()]);
  const leakedEvents: unknown[] = [];
  secondClient.on("*", (event) => leakedEvents.push(event));
  await firstClient.cdp.Target.setDiscoverTargets({ discover: true });
  const { targetId } = await firstClient.cdp.Target.createTarget({ url: "about:blank" });
  const { sessionId } = await firstClient.cdp.Target.attachToTarget({ targetId, flatten: true });
  await firstClient.getChildSession(sessionId).cdp.Runtime.enable();
  await assert.rejects(
    secondClient.getChildSession(sessionId).cdp.Runtime.evaluate({ expression: "1" }, { timeoutMs: 60_000 }),
    {
      code: "page_closed",
    },
  );
  await assert.rejects(secondClient.cdp.Target.detachFromTarget({ sessionId }));
  assert.deepEqual(leakedEvents, []);

  await firstClient.cdp.Browser.close();
  await waitUntil(
    "the detach",
    async () => !(await secondClient.cdp.Target.getTargetInfo({ targetId })).targetInfo.attached,
  );
  await secondClient.cdp.Target.closeTarget({ targetId });
});

test("Playwright controls a page with a cross-site frame through the proxy, and take_snapshot shows the result", async () => {
  const site = await sandbox.startServer({
    routes: { "/inner": `<button onclick="this.textContent = 'Paid'">Pay</button>` },
  });
  site.routes["/"] = `<title>Shop</title><iframe src="${site.otherUrl}/inner"></iframe>`;
  const playwright = await chromium.connectOverCDP(proxy.wsEndpoint);
  const page = await playwright.contexts()[0]!.newPage();
  await page.goto(site.url);
  await page.frameLocator("iframe").getByText("Pay").press("Enter");
  await playwright.close();
  assert.match((await sandbox.runCli(["take_snapshot", "--target", "title:Shop"])).stdout, /button "Paid"/);
});

test("the proxy reports a port that is in use, and exits when its browser closes", async () => {
  const { port } = new URL(proxy.browserUrl);
  await assert.rejects(startProxy(sandbox, ["--port", port]), /connection_failed.*--port/);
  await sandbox.runCli(["stop"]);
  assert.equal((await proxy.ended).code, 1);
  await assert.rejects(fetch(`${proxy.browserUrl}/json/version`));
});
