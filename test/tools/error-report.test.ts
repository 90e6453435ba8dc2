import assert from "node:assert/strict";
import { test } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { waitUntil } from "../support/index.ts";

/** Maps generated lines 1 and 2 to lines 11 and 12 of Cart.tsx. */
const SOURCE_MAP = { version: 3, sources: ["src/Cart.tsx"], names: [], mappings: "AAUA;AACA" };
const SCRIPT = `function crash() { null.total; }
function complain() { console.error("No stock"); }
//# sourceMappingURL=cart.js.map`;
const TOKEN = "k8Jq2LmZx7Vb4Nc9Rt5Yw1Hs";

describeEachBrowser(
  "errors in replies",
  (fixture) => {
    const click = (text: string) => fixture.client.callOk("click", { selector: `text=${text}`, snapshot: "none" });
    const getErrorLines = (reply: string) =>
      reply
        .replaceAll(fixture.site.url, "")
        .replace(/\((req|msg)-\d+\)/g, "($1)")
        .split("\n")
        .filter((line) => /^(Request failed|Page error|Console error|… and \d+ more:)/.test(line));
    const addRoutes = () =>
      Object.assign(fixture.site.routes, {
        "/cart.js": SCRIPT,
        "/cart.js.map": JSON.stringify(SOURCE_MAP),
        "/orders": (_, response) => response.writeHead(422).end("No address"),
        "/dropped": (request) => request.socket.destroy(),
        "/stalled": () => {},
        "/next": `<link rel="icon" href="data:,"><p>Next`,
      } satisfies typeof fixture.site.routes);

    test("an action reports a failed request once, each time, with an id that get_network_request accepts", async () => {
      addRoutes();
      await fixture.loadHtml(`<button onclick="fetch('/orders', { method: 'POST' }).then((r) => r.text())">Order</button>
      <button onclick="fetch('/dropped').catch(() => {})">Drop</button><button>Idle</button>`);
      let reply = "";
      for (let attempt = 0; attempt < 4; attempt++) {
        reply = await click("Order");
        assert.deepEqual(getErrorLines(reply), ['Request failed: POST "/orders" status=422 (req)']);
      }
      const requestId = /req-\d+/.exec(reply)![0];
      assert.match(await fixture.client.callOk("get_network_request", { requestId }), /No address/);
      assert.match(
        getErrorLines(await click("Drop")).join("\n"),
        /^Request failed: GET "\/dropped" error=".+" \(req\)$/,
      );
      assert.match(await click("Idle"), /^Clicked .*"Idle"\.$/);
    });

    test("page errors, console errors and list_console_messages have source-mapped locations", async () => {
      addRoutes();
      await fixture.loadHtml(`<script src="/cart.js"></script>
      <button onclick="complain(); complain(); console.warn('Slow'); crash()">Pay</button>`);
      const reply = await click("Pay");
      const [pageError, ...otherLines] = getErrorLines(reply);
      assert.match(pageError!, /^Page error: "TypeError: .*" at "Cart.tsx:11" \(msg\)$/);
      assert.deepEqual(otherLines, ['Console error: "No stock" at "Cart.tsx:12" ×2 (msg)']);
      assert.match(
        await fixture.client.callOk("list_console_messages"),
        /"No stock" at "Cart.tsx:12"[^]*at "Cart.tsx:11"/,
      );
      const messageId = /msg-\d+/.exec(reply)![0];
      assert.match(await fixture.client.callOk("get_console_message", { messageId }), /TypeError/);
    });

    test("a navigation reports the errors of its page, up to a limit", async () => {
      const images = [1, 2, 3, 4, 5].map((index) => `<img src="/missing-${index}.png">`).join("");
      fixture.site.routes["/broken"] =
        `<!doctype html><script src="/gone.js"></script>${images}<script>console.error("No config")</script>`;
      for (const tool of ["navigate_page", "new_page"]) {
        const lines = getErrorLines(await fixture.client.callOk(tool, { url: `${fixture.site.url}/broken` }));
        // Firefox can request a resource again after its speculative load has failed.
        assert.match(lines.join("\n"), /^Request failed: GET "\/gone\.js" status=404( ×2)? \(req\)$/m);
        assert.deepEqual(lines.slice(4), [
          'Console error: "No config" at "broken:1" (msg)',
          "… and 2 more: use list_network_requests and list_console_messages.",
        ]);
      }
      const reply = await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/no-such-page` });
      assert.match(reply, /status=404/);
      assert.deepEqual(getErrorLines(reply), []);
    });

    test("icons, analytics and cancelled requests are not reported", async () => {
      addRoutes();
      await fixture.loadHtml(`<button onclick="navigator.sendBeacon('/events'); fetch('/favicon.ico');
        fetch('/api/telemetry', { method: 'POST' });
        const controller = new AbortController();
        fetch('/stalled', controller).catch(() => {});
        fetch('/next').then(() => controller.abort())">Track</button>
      <button onclick="fetch('/stalled').catch(() => {}); fetch('/next').then(() => location = '/next')">Leave</button>`);
      assert.deepEqual(getErrorLines(await click("Track")), []);
      assert.deepEqual(getErrorLines(await click("Leave")), []);
    });

    test("a poll that was already failing is not reported", async () => {
      addRoutes();
      await fixture.loadHtml(`<button onclick="poll(); fetch('/orders', { method: 'POST' })">Order</button><script>
      let count = 0;
      const poll = () => fetch("/status?t=" + Date.now()).then(() => { console.error("Poll failed"); count++; });
    </script>`);
      await fixture.evaluate("void setInterval(poll, 700)");
      await waitUntil("two polls", () => fixture.evaluate("count >= 2"));
      assert.deepEqual(getErrorLines(await click("Order")), ['Request failed: POST "/orders" status=422 (req)']);
    });

    test("credentials are masked, and a program gets typed fields", async () => {
      addRoutes();
      fixture.site.routes["/leaky"] = `<link rel="icon" href="data:,"><script src="/cart.js"></script><button onclick="
      fetch('/orders?access_token=${TOKEN}'); console.error('Rejected: Bearer ${TOKEN}'); crash()">Send</button>`;
      await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/leaky` });
      const reply = await click("Send");
      assert.equal(getErrorLines(reply).filter((line) => line.includes("<redacted>")).length, 2, reply);
      assert.ok(!reply.includes(TOKEN), reply);

      const runJson = async (...args: string[]) =>
        JSON.parse((await fixture.sandbox.runCli([...args, "--output", "json"])).stdout);
      await runJson("navigate_page", `${fixture.site.url}/leaky`);
      const { failedRequests, consoleErrors, pageErrors } = await runJson("click", "text=Send");
      assert.deepEqual(
        { ...failedRequests[0], id: undefined },
        {
          id: undefined,
          method: "GET",
          url: `${fixture.site.url}/orders?access_token=<redacted>`,
          status: 422,
          count: 1,
        },
      );
      assert.equal(consoleErrors[0].location, `${fixture.site.url}/src/Cart.tsx:11`);
      assert.equal(consoleErrors[1].text, "Rejected: Bearer <redacted>");
      assert.match(pageErrors.join(), /^TypeError: /);
    });
  },
  { shared: true },
);
