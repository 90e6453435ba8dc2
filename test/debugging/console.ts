import assert from "node:assert/strict";
import { it } from "node:test";
import { transform } from "esbuild";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { findEntryId, waitForMatchingReply } from "./support.ts";

const SOURCE = `interface Cart { items?: number[] }

function totalOf(cart: Cart): number {
  return cart.items!.length;
}
export function checkout(): number {
  return totalOf({}) + 1;
}
setTimeout(checkout);
`;

export function defineConsoleTests(fixture: BrowserFixture) {
  const listMessages = (input = {}) => fixture.client.callOk("list_console_messages", input);

  it("list_console_messages returns the load-time messages of a page and its frames without a reload", async () => {
    fixture.site.routes["/frame"] = `<script>console.warn("from the frame")</script>`;
    await fixture.loadHtml(`<script>
      console.log("%s has %d%c items", "cart", 3, "color: red");
      console.error("broke", { deep: { er: [1, "two"] }, n: NaN });
      console.debug("line\\nmsg-1 error forged");
      Promise.reject(new RangeError("nobody caught this"));
    </script><iframe src="${fixture.site.otherUrl}/frame"></iframe>`);
    await waitForMatchingReply(
      fixture,
      "list_console_messages",
      {},
      /error "Uncaught.* RangeError: nobody caught this"/,
    );
    const text = await waitForMatchingReply(
      fixture,
      "list_console_messages",
      {},
      /warn "from the frame".* in "http:\/\/localhost/,
    );
    assert.match(text, /info "cart has 3 +items/);
    assert.doesNotMatch(text, /^msg-1 error forged/m);
    assert.doesNotMatch(await listMessages({ levels: ["error"] }), /cart|frame/);
    assert.equal((await listMessages({ text: "CART*items" })).split("\n").length, 1);
    const detail = await fixture.client.callOk("get_console_message", { messageId: findEntryId(text, "broke") });
    assert.ok(detail.includes('["broke",{"deep":{"er":[1,"two"]},"n":"NaN"}]'), detail);
    assert.match(
      await fixture.client.callExpectingError("get_console_message", { messageId: "msg-999999" }),
      /^not_found/,
    );
  });

  it("list_console_messages paginates in both directions, and omits earlier documents by default", async () => {
    await fixture.loadHtml(`<script>for (let i = 1; i <= 9; i++) console.log("step " + i)</script>`);
    const extractSteps = (text: string) => [...text.matchAll(/step (\d)/g)].map((match) => match[1]).join("");
    const lastPage = await listMessages({ text: "step", limit: 4 });
    assert.equal(extractSteps(lastPage), "6789");
    const before = /5 older: before=(\S+)/.exec(lastPage)![1];
    assert.equal(extractSteps(await listMessages({ text: "step", limit: 4, before })), "2345");
    assert.equal(extractSteps(await listMessages({ text: "step", limit: 2, after: before })), "78");
    assert.match(
      await listMessages({ text: "step", reload: true }),
      /step 9.*\n… 9 more from this tab's earlier pages/,
    );
    assert.equal(extractSteps(await listMessages({ text: "step", all: true })), "123456789123456789");
  });

  for (const sourcemap of ["inline", "external"] as const) {
    it(`get_console_message maps a stack trace through an ${sourcemap} source map`, async () => {
      const options = {
        loader: "ts",
        sourcemap,
        sourcefile: "src/cart.ts",
        format: "iife",
        minifyWhitespace: true,
      } as const;
      const { code, map } = await transform(SOURCE, { ...options, minifyIdentifiers: true });
      fixture.site.routes[`/${sourcemap}.js`] = map ? `${code}//# sourceMappingURL=app.map` : code;
      fixture.site.routes["/app.map"] = map;
      await fixture.loadHtml(`<script src="/${sourcemap}.js"></script>`);
      const messageId = findEntryId(
        await waitForMatchingReply(fixture, "list_console_messages", {}, /TypeError/),
        "TypeError",
      );
      const detail = await fixture.client.callOk("get_console_message", { messageId });
      assert.match(detail, /"totalOf" ".*src\/cart\.ts:4:\d+" code="return cart\.items!\.length;"\n.*cart\.ts:7:/);
    });
  }

  it("get_console_message does not fetch a cross-origin source map", async () => {
    let wasRequested = false;
    fixture.site.routes["/foreign.map"] = (_, response) => ((wasRequested = true), response.end("{}"));
    fixture.site.routes["/lure.js"] =
      `console.error("lure")\n//# sourceMappingURL=${fixture.site.otherUrl}/foreign.map`;
    await fixture.loadHtml(`<script src="/lure.js"></script>`);
    const detail = await fixture.client.callOk("get_console_message", {
      messageId: findEntryId(await listMessages(), "lure"),
    });
    assert.match(detail, /lure\.js:1:/);
    assert.match(detail, /another origin/);
    assert.equal(wasRequested, false);
  });

  it("list_console_messages reports dropped messages and retains errors after a buffer overflow", async () => {
    await fixture.loadHtml(`<script>console.error("the cause")</script>`);
    await fixture.evaluate(`for (let i = 0; i < 600; i++) console.log(i, "x".repeat(9000))`);
    const text = await waitForMatchingReply(fixture, "list_console_messages", { limit: 1 }, /"599 x/);
    assert.match(text, /\d+ old messages were dropped/);
    assert.match(await listMessages({ levels: ["error"] }), /the cause/);
  });

  it("list_console_messages works while a dialog blocks the page", async () => {
    await fixture.loadHtml(`<button onclick="console.log('asking'); confirm('Sure?')">Ask</button>`);
    await fixture.client.callOk("click", { selector: "button" });
    await waitForMatchingReply(fixture, "list_console_messages", {}, /asking/);
    await fixture.client.callOk("handle_dialog", { accept: true });
  });

  it("the console and network logs include a dedicated worker's messages and requests", async () => {
    fixture.site.routes["/worker.js"] = `console.log("in the worker"); fetch("/from-worker").then((r) => r.text())`;
    await fixture.loadHtml(`<script>globalThis.worker = new Worker("/worker.js")</script>`);
    await waitForMatchingReply(fixture, "list_network_requests", {}, /GET 404 \w+ ".*from-worker"/);
    await waitForMatchingReply(fixture, "list_console_messages", {}, /in the worker/);
    if (fixture.browser === "firefox") return;
    const expression = "self.constructor.name";
    const scope = await fixture.client.callOk("evaluate_script", { target: "worker:worker.js", expression });
    assert.equal(scope, '"DedicatedWorkerGlobalScope"');
  });

  it("a worker: target starts a stopped service worker on Chromium, and is unsupported on Firefox", async () => {
    const target = "worker:service.js";
    if (fixture.browser === "firefox")
      return assert.match(
        await fixture.client.callExpectingError("evaluate_script", { target, expression: "1" }),
        /^unsupported: Firefox/,
      );
    fixture.site.routes["/scope/service.js"] = `console.log("started"); self.run = Math.random()`;
    await fixture.loadHtml("");
    await fixture.evaluate(`async () => {
      const { installing } = await navigator.serviceWorker.register("/scope/service.js");
      await new Promise((done) => (installing.onstatechange = () => installing.state === "activated" && done()));
    }`);
    const runIds = new Set<string>();
    await fixture.client.callOk("send_command", { method: "ServiceWorker.enable" });
    for (let round = 0; round < 2; round++) {
      await fixture.client.callOk("send_command", { method: "ServiceWorker.stopAllWorkers" });
      runIds.add(await fixture.client.callOk("evaluate_script", { target, expression: "self.run" }));
    }
    assert.equal(runIds.size, 2);
    await fixture.client.callOk("evaluate_script", {
      target,
      expression: `fetch("/by-service").then((r) => r.text())`,
    });
    await waitForMatchingReply(fixture, "list_console_messages", { target }, /started/);
    await waitForMatchingReply(fixture, "list_network_requests", { target }, /404 fetch ".*by-service"/);
    assert.match(
      await fixture.client.callExpectingError("take_snapshot", { target }),
      /^unsupported: worker-\d+ is a worker/,
    );
  });
}
