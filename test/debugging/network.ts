import assert from "node:assert/strict";
import { readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { WebSocketServer } from "ws";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { createResponseHandler, echoRequest, findEntryId, waitForMatchingReply } from "./support.ts";

const validator = createRequire(import.meta.url)("har-validator");
const BINARY = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

export function defineNetworkTests(fixture: BrowserFixture) {
  const listRequests = (input = {}) => fixture.client.callOk("list_network_requests", input);
  const getRequest = (input: Record<string, unknown>) => fixture.client.callOk("get_network_request", input);
  const exportHar = async (input = {}) => {
    await fixture.client.callOk("export_har", { savePath: "all.har", ...input });
    return readFile(join(fixture.sandbox.cwd, "all.har"), "utf8");
  };

  it("the network tools report failed requests, request and response bodies, redirects and timing", async () => {
    Object.assign(fixture.site.routes, {
      "/old": createResponseHandler(307, { location: "/orders" }),
      "/orders": createResponseHandler(
        500,
        { "content-encoding": "gzip", "x-trace": "t-1" },
        gzipSync("database is down ✗"),
      ),
      "/bytes": createResponseHandler(200, { "content-type": "application/octet-stream" }, BINARY),
      "/cut": (request: any) => request.socket.destroy(),
    });
    await fixture.loadHtml("");
    await fixture.evaluate(`async () => {
      await (await fetch("/old", { method: "POST", body: "städte=2" })).text();
      await (await fetch("/bytes?a=[1]|2")).blob();
      await fetch("/cut").catch(() => {});
    }`);
    const failedListing = await waitForMatchingReply(
      fixture,
      "list_network_requests",
      { status: "failed" },
      /GET failed=".+" fetch ".*cut"/,
    );
    assert.doesNotMatch(failedListing, /bytes|\/old/);
    assert.match(await listRequests({ status: "3xx", method: "post" }), /^req-\d+ POST 307 fetch ".*\/old"[^\n]*$/);
    assert.doesNotMatch(await listRequests({ type: ["document"] }), /fetch/);
    const detail = await getRequest({ requestId: findEntryId(failedListing, "/orders") });
    assert.match(detail, /Redirects:\n {2}req-\d+ 307 ".*\/old"\n {2}req-\d+ 500 /);
    assert.match(detail, /wait=\d/);
    assert.match(detail, /x-trace: "t-1"/);
    assert.match(detail, /Request body: "städte=2"/);
    assert.match(detail, /Response body: "database is down ✗"/);
    await getRequest({ filterUrl: "/bytes", savePath: "body.bin" });
    assert.deepEqual(await readFile(join(fixture.sandbox.cwd, "body.bin")), BINARY);
  });

  it("get_network_request returns bodies after a cross-site navigation", async () => {
    await fixture.client.callOk("navigate_page", { url: `${fixture.site.otherUrl}/elsewhere` });
    assert.doesNotMatch(await listRequests(), /orders/);
    assert.match(await getRequest({ filterUrl: "/orders" }), /städte=2[^]*database is down/);
  });

  it("get_network_request returns WebSocket frames, or notes that the browser does not report them", async () => {
    const webSocketServer = new WebSocketServer({ server: fixture.site.server });
    webSocketServer.on("connection", (socket) => socket.on("message", () => socket.send(Buffer.from([1, 2, 3]))));
    await fixture.loadHtml("");
    await fixture.evaluate(`new Promise((done) => {
      const socket = new WebSocket("ws://" + location.host + "/live");
      socket.onopen = () => socket.send("hello");
      socket.onmessage = () => done(socket.close());
    })`);
    webSocketServer.close();
    const expectedFrames =
      fixture.browser === "chrome" ? /sent "hello"\n {2}received base64 "AQID"/ : /does not report WebSocket frames/;
    assert.match(
      await waitForMatchingReply(fixture, "get_network_request", { filterUrl: "/live" }, expectedFrames),
      /GET 101 .*websocket "ws:/,
    );
  });

  it("export_har writes a valid HAR that includes bodies", async () => {
    const archive = JSON.parse(await exportHar());
    await validator.har(archive).catch((error: any) => assert.fail(JSON.stringify(error.errors)));
    const findEntry = (urlSubstring: string) =>
      archive.log.entries.find(({ request }: any) => request.url.includes(urlSubstring));
    assert.equal(findEntry("/old").response.redirectURL, "/orders");
    assert.equal(findEntry("/orders").request.postData.text, "städte=2");
    assert.deepEqual(Buffer.from(findEntry("/bytes").response.content.text, "base64"), BINARY);
    assert.equal(findEntry("/cut").response.status, 0);
  });

  it("get_network_request masks a password field regardless of its name", async () => {
    await fixture.loadHtml(`<form method="post" action="/enter"><input name="city" value="Lisbon">
      <input type="password" name="f[7]" value="CANARYodd"><button>Go</button></form>`);
    await fixture.client.callOk("click", { selector: "button" });
    assert.match(await getRequest({ filterUrl: "/enter" }), /Request body: "city=Lisbon&f%5B7%5D=<redacted>"/);
    const url = `${fixture.site.url}/?token=<redacted>`;
    assert.match(await fixture.client.callExpectingError("navigate_page", { url }), /^invalid_input: .*reveal/);
  });

  it("get_network_request and export_har mask a filled password that is sent without a field name", async () => {
    await fixture.loadHtml(`<input type="password" id="word">
      <button onclick="fetch('/predict', { method: 'POST', body: JSON.stringify({ data: ['Ann', word.value] }) })">Run</button>`);
    await fixture.client.callOk("fill", { selector: "#word", value: 'CANARY"odd' });
    await fixture.client.callOk("click", { selector: "button" });
    const replies = (await getRequest({ filterUrl: "/predict" })) + (await exportHar());
    assert.match(replies, /Ann/);
    assert.doesNotMatch(replies, /CANARY/);
  });

  it("credentials are masked in every response and in the HAR unless reveal is set", async () => {
    fixture.site.routes["/echo"] = echoRequest;
    fixture.site.routes["/login"] = createResponseHandler(
      200,
      { "set-cookie": ["who=CANARYcookie; HttpOnly", "b=CANARYsecond"] },
      '{"accessToken":"CANARYreply","user":"ada"}',
    );
    await fixture.loadHtml(`<a href="/next?page=2&token=CANARYlink">Next</a>`);
    await fixture.evaluate(`async () => {
      await (await fetch("/login", { method: "POST", body: new URLSearchParams("password=CANARYform&user=ada") })).text();
      const headers = { authorization: "Bearer CANARYbearer", "x-api-key": "CANARYkey" };
      await (await fetch("/echo?api_key=CANARYquery", { method: "POST", headers, body: '{"secret":"CANARYjson"}' })).text();
      console.log("got", { refresh_token: "CANARYlogged" });
      history.replaceState(null, "", "#access_token=CANARYhash");
    }`);
    const messages = await fixture.client.callOk("list_console_messages");
    const replies = [
      messages,
      await fixture.client.callOk("get_console_message", { messageId: findEntryId(messages, "got") }),
      await listRequests(),
      await getRequest({ filterUrl: "/login" }),
      await getRequest({ filterUrl: "/echo" }),
      await fixture.client.callOk("list_cookies"),
      await fixture.client.callOk("list_pages"),
      await fixture.client.callOk("take_snapshot", { includeUrls: true }),
      await fixture.client.callOk("get_text", { format: "html" }),
      await fixture.client.callOk("evaluate_script", { expression: "location.href" }),
      await exportHar(),
    ].join("\n");
    assert.deepEqual(replies.match(/.{0,60}CANARY\w*/g), null);
    for (const expectedText of ["user=ada", "page=2", "who=<redacted>; HttpOnly", "Bearer <redacted>"])
      assert.ok(replies.includes(expectedText), expectedText);
    await validator.har(JSON.parse(await exportHar()));

    assert.match(await getRequest({ filterUrl: "/echo", reveal: true }), /CANARYquery[^]*who=CANARYcookie/);
    assert.match(await exportHar({ reveal: true }), /CANARYbearer/);
    assert.match(
      await fixture.client.callOk("evaluate_script", { expression: "location.href", reveal: true }),
      /CANARYhash/,
    );
    await getRequest({ filterUrl: "/login", savePath: "login.json" });
    assert.match(await readFile(join(fixture.sandbox.cwd, "login.json"), "utf8"), /CANARYreply/);
    if (process.platform !== "win32")
      assert.equal((await stat(join(fixture.sandbox.cwd, "login.json"))).mode & 0o777, 0o600);
  });
}
