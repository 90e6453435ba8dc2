import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { createResponseHandler, echoRequest, waitForMatchingReply } from "./support.ts";

export function defineMockingTests(fixture: BrowserFixture) {
  const mockRequest = (input: Record<string, unknown>) => fixture.client.callOk("mock_request", input);
  const fetchInPage = (url: string, init = {}) =>
    fixture.evaluate(
      `fetch("${url}", ${JSON.stringify(init)}).then(async (r) => r.status + " " + await r.text(), () => "failed")`,
    );
  afterEach(() => fixture.client.callOk("clear_mocks"));

  it("mock_request overrides the cache, persists across a reload and counts hits, and clear_mocks removes it", async () => {
    fixture.site.routes["/cached.js"] = createResponseHandler(
      200,
      { "cache-control": "max-age=3600", "content-type": "text/javascript" },
      "source = 'server'",
    );
    await fixture.loadHtml(`<script src="/cached.js"></script>`);
    assert.match(await mockRequest({ urlPattern: "*/cached.js", body: "source = 'mock ✓'", reload: true }), /hits=1/);
    assert.equal(await fixture.evaluate("source"), "mock ✓");
    assert.equal(await fetchInPage("/cached.js"), "200 source = 'mock ✓'");
    assert.match(await fixture.client.callOk("list_mocks"), /fulfill status=200 hits=2$/);
    await waitForMatchingReply(fixture, "list_network_requests", {}, /cached\.js".*\(mock-\d+\)/);
    await waitForMatchingReply(
      fixture,
      "get_network_request",
      { filterUrl: "cached.js" },
      /Response body: "source = 'mock/,
    );
    assert.equal(await fixture.client.callOk("clear_mocks"), "Cleared 1 mock.");
    assert.equal(await fetchInPage("/cached.js"), "200 source = 'server'");
  });

  it("mock_request handles a CORS preflight, matches by method and responds with the bytes of bodyPath", async () => {
    await writeFile(join(fixture.sandbox.cwd, "bytes.bin"), Buffer.from([0, 255, 128]));
    await fixture.loadHtml("");
    await mockRequest({
      urlPattern: "/api/x",
      method: "put",
      status: 201,
      bodyPath: "bytes.bin",
      headers: { "X-Total": "7" },
    });
    const actual =
      await fixture.evaluate(`fetch("${fixture.site.otherUrl}/api/x", { method: "PUT", credentials: "include", headers: { "x-a": "1" } })
      .then(async (r) => [r.status, r.headers.get("x-total"), ...new Uint8Array(await r.arrayBuffer())])`);
    assert.deepEqual(actual, [201, "7", 0, 255, 128]);
    assert.equal(await fetchInPage("/api/x"), "404 Not found");
  });

  it("mock_request fails, delays and modifies requests", async () => {
    fixture.site.routes["/echo"] = echoRequest;
    await fixture.loadHtml("");
    await mockRequest({ urlPattern: "/echo", action: "continue", headers: { "x-added": "yes" }, delayMs: 200 });
    await mockRequest({ urlPattern: "/echo", action: "fail", times: 1 });
    assert.equal(await fetchInPage("/echo"), "failed");
    const startTime = Date.now();
    assert.match(await fetchInPage("/echo"), /"x-added":"yes"/);
    assert.ok(Date.now() - startTime >= 200);
    await mockRequest({ urlPattern: "/flaky", body: "fine", failRate: 0.5 });
    const outcomes = await fixture.evaluate(
      `Promise.all(Array.from({ length: 30 }, (_, i) => fetch("/flaky?" + i).then((r) => r.text(), () => "failed")))`,
    );
    assert.deepEqual(new Set(outcomes), new Set(["failed", "fine"]));
  });

  it("mock_request applies to cross-site frames, workers and redirects, and clear_mocks releases delayed requests", async () => {
    const createRelayScript = (postStatement: string) =>
      `fetch("/hop").then((r) => r.text()).then((text) => ${postStatement})`;
    fixture.site.routes["/hop"] = createResponseHandler(302, { location: "/data" });
    fixture.site.routes["/relay"] = `<script>${createRelayScript('parent.postMessage(text, "*")')}</script>`;
    fixture.site.routes["/relay.js"] = createRelayScript("postMessage(text)");
    await mockRequest({ urlPattern: "/data", body: "mocked" });
    await fixture.loadHtml(`<script>heard = Promise.all([window, new Worker("/relay.js")].map((from) => new Promise((done) => (from.onmessage = (event) => done(event.data)))))</script>
      <iframe src="${fixture.site.otherUrl}/relay"></iframe>`);
    assert.deepEqual(await fixture.evaluate("heard"), ["mocked", "mocked"]);
    await mockRequest({ urlPattern: "/held", body: "late", delayMs: 600_000 });
    await fixture.evaluate(`void (held = fetch("/held").then((r) => r.status))`);
    await waitForMatchingReply(fixture, "list_mocks", {}, /held.*hits=1/);
    await fixture.client.callOk("clear_mocks");
    assert.equal(await fixture.evaluate("held"), 404);
  });

  it("mock_request rejects inapplicable, invalid and unsupported parameters", async () => {
    const getMockError = (input: object) =>
      fixture.client.callExpectingError("mock_request", { urlPattern: "/x", ...input });
    assert.match(await getMockError({ action: "continue", body: "a" }), /^invalid_input: body has no effect/);
    assert.match(await getMockError({ headers: { a: "b\r\nc: d" } }), /^invalid_input/);
    if (fixture.browser === "firefox")
      return assert.match(await getMockError({ errorReason: "TimedOut" }), /^unsupported/);
    await mockRequest({ urlPattern: "/x", errorReason: "TimedOut" });
    await fetchInPage("/x");
    await waitForMatchingReply(fixture, "list_network_requests", {}, /ERR_TIMED_OUT/);
  });
}
