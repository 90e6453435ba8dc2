import assert from "node:assert/strict";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { WebSocketServer } from "ws";
import { waitUntil, type McpClient } from "../support/index.ts";
import type { BrowserFixture } from "../support/cross-browser.ts";
import type { FixtureServer } from "../support/server.ts";

/** Returns a script that sends a fetch and opens a WebSocket, and resolves when both have settled. */
const createFetchAndSocketScript = (baseUrl: string, name: string) => `Promise.allSettled([
  fetch("${baseUrl}/${name}", { mode: "no-cors" }),
  new Promise((end) => Object.assign(new WebSocket("${baseUrl.replace("http", "ws")}/${name}-socket"), { onopen: end, onerror: end })),
])`;

export function defineOriginPolicyTests(fixture: BrowserFixture, flag: "--allow-origins" | "--block-origins") {
  describe(flag, () => {
    let client: McpClient;
    let allowedServer: FixtureServer;
    let blockedServer: FixtureServer;
    const requestedPaths = { allowed: [] as string[], blocked: [] as string[] };
    const evaluateScript = (expression: string) => client.callOk("evaluate_script", { expression });
    const waitForRequest = (path: string) =>
      waitUntil(`${path} to be requested`, () => requestedPaths.allowed.includes(path));
    const assertNoBlockedRequests = () => assert.deepEqual(requestedPaths.blocked.splice(0), []);
    let pageCount = 0;
    const loadHtml = (body: string) => {
      allowedServer.routes[`/${++pageCount}`] = `<!doctype html><title>Near</title>${body}`;
      return client.callOk("navigate_page", { url: `${allowedServer.url}/${pageCount}` });
    };

    before(async () => {
      [allowedServer, blockedServer] = [
        await fixture.sandbox.startServer(),
        await fixture.sandbox.startServer({ routes: { "/": "<title>Far</title>Far away" } }),
      ];
      for (const [{ server }, paths] of [
        [allowedServer, requestedPaths.allowed],
        [blockedServer, requestedPaths.blocked],
      ] as const) {
        server.on("request", ({ url }) => url === "/favicon.ico" || paths.push(url!));
        new WebSocketServer({ server }).on("connection", (socket, { url }) => (paths.push(url!), socket.close()));
      }
      allowedServer.routes["/away"] = (_, response) =>
        response.writeHead(302, { location: `${blockedServer.url}/redirected` }).end();
      const origins = flag === "--allow-origins" ? `${allowedServer.url},${allowedServer.otherUrl}` : blockedServer.url;
      client = await fixture.sandbox.startMcp({ args: [flag, origins] });
    });

    test("applies to navigation URLs, redirects and download_url", async () => {
      await loadHtml("Here");
      const savePath = join(fixture.sandbox.cwd, "got");
      for (const url of [blockedServer.url, `${allowedServer.url}/away`]) {
        assert.match(await client.callExpectingError("navigate_page", { url }), /^denied: /);
        assert.match(await client.callExpectingError("download_url", { url, savePath }), /^denied: /);
      }
      assert.match(await client.callExpectingError("new_page", { url: `${allowedServer.url}/away` }), /^denied: /);
      assert.match(await client.callOk("take_snapshot"), /Here/);
      assertNoBlockedRequests();
    });

    test("applies to subresources, including those of cross-site frames", async () => {
      allowedServer.routes["/frame"] =
        `<script>${createFetchAndSocketScript(blockedServer.url, "framed")}.then(() => fetch("/frame-done"))</script>`;
      const reply =
        await loadHtml(`<img src="${blockedServer.url}/picture"><img src="/away"><iframe src="${blockedServer.url}/frame"></iframe>
        <iframe src="${allowedServer.otherUrl}/frame"></iframe>Here`);
      assert.match(reply, /A request was stopped/);
      await waitForRequest("/frame-done");
      await evaluateScript(
        `${createFetchAndSocketScript(blockedServer.url, "page")}.then(() => ${createFetchAndSocketScript(allowedServer.url, "own")}).then(() => 0)`,
      );
      assert.ok(
        requestedPaths.allowed.includes("/own") && requestedPaths.allowed.includes("/own-socket"),
        "allowed requests pass",
      );
      assert.match(await client.callOk("take_snapshot"), /Here/);
      assertNoBlockedRequests();
    });

    // The two flags differ only in URL matching, so the remaining tests run for one of them.
    if (flag === "--block-origins") return;

    test("applies to page-initiated navigation", async () => {
      await loadHtml(
        `<a href="${blockedServer.url}/link">Link</a><form action="${blockedServer.url}/form" method="post"><button>Send</button></form>`,
      );
      for (const selector of ["a", "button"]) assert.match(await client.callOk("click", { selector }), /was stopped/);
      assert.match(await client.callOk("take_snapshot"), /"Link"/);
      assertNoBlockedRequests();
    });

    test("applies to popups from their first request", async () => {
      allowedServer.routes["/popup"] =
        `<script>${createFetchAndSocketScript(blockedServer.url, "popped")}.then(() => fetch("/popup-done"))</script>`;
      await loadHtml(`<a id="a" href="${blockedServer.url}/blank" target="_blank">A</a><a id="b" href="/away" target="_blank">B</a>
        <button id="c" onclick="window.open('${blockedServer.url}/opened')">C</button><a id="d" href="/popup" target="_blank">D</a>`);
      for (const selector of ["#a", "#b", "#c", "#d"]) await client.callOk("click", { selector });
      await waitForRequest("/popup-done");
      assertNoBlockedRequests();
    });

    const workers = [
      ["dedicated", `new Worker("/dedicated.js")`],
      ["shared", `new SharedWorker("/shared.js")`],
      ["service", `navigator.serviceWorker.register("/service.js")`],
    ] as const;
    for (const [kind, startExpression] of workers.slice(0, fixture.browser === "chrome" ? 3 : 1)) {
      test(`applies to a ${kind} worker`, async () => {
        allowedServer.routes[`/${kind}.js`] =
          `${createFetchAndSocketScript(blockedServer.url, kind)}.then(() => fetch("/${kind}-done"))`;
        await loadHtml(`<script>window.worker = ${startExpression}</script>`);
        await waitForRequest(`/${kind}-done`);
        assertNoBlockedRequests();
      });
    }

    if (fixture.browser === "firefox") {
      test("removes the workers that Firefox cannot limit, in frames too", async () => {
        await loadHtml("<iframe></iframe>");
        const expression = `[window, frames[0]].flatMap((each) => ["SharedWorker" in each, "serviceWorker" in each.navigator])`;
        assert.deepEqual(JSON.parse(await evaluateScript(expression)), [false, false, false, false]);
        await fixture.loadHtml("Unlimited");
        assert.equal(await fixture.evaluate("typeof SharedWorker"), "function");
      });
    }

    test("denies the tools that could bypass it", async () => {
      assert.match(
        await client.callExpectingError("send_command", { method: "Page.reload" }),
        /^denied: .*origin policy/,
      );
      assert.match(await client.callExpectingError("emulate", { latencyMs: 1 }), /^denied: .*origin policy/);
      if (fixture.browser !== "chrome") return;
      await loadHtml(`<script>window.worker = new Worker("/dedicated.js?again")</script>`);
      await waitForRequest("/dedicated.js?again");
      const input = { target: "worker:again", expression: "1" };
      await waitUntil("the denied error", async () =>
        /^denied: .*in a worker/.test((await client.call("evaluate_script", input)).text),
      );
    });

    test("applies per caller, and denies access to the open tabs and cookies of other origins", async () => {
      const unrestrictedClient = await fixture.sandbox.startMcp();
      const target = /tab-\d+/.exec(
        await unrestrictedClient.callOk("new_page", { url: blockedServer.url, label: "far" }),
      )![0];
      await unrestrictedClient.callOk("set_cookie", { name: "elsewhere", value: "1", url: "http://far.localhost" });
      assert.deepEqual(requestedPaths.blocked.splice(0), ["/"]);
      await unrestrictedClient.callOk("release_browser");
      assert.match(await client.callExpectingError("get_text", { target }), /^denied: .*outside what you may use/);
      assert.match(await unrestrictedClient.callOk("list_pages"), /"Far"/);
      assert.doesNotMatch(await client.callOk("list_pages"), /"Far"/);
      assert.match(await client.callExpectingError("select_page", { target: "title:Far" }), /^not_found: /);
      assert.doesNotMatch(await client.callOk("list_cookies", { all: true }), /elsewhere/);
      assert.match(
        await client.callExpectingError("set_cookie", { name: "a", value: "1", url: "http://far.localhost" }),
        /^denied/,
      );
    });
  });
}
