import assert from "node:assert/strict";
import { it } from "node:test";
import { isRenderer, findSandboxProcesses } from "../../scripts/soak/processes.ts";
import { killProcess } from "../../src/utils/processes.ts";
import { waitUntil, findUid, useSandbox } from "../support/index.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";
import type { FixtureServer } from "../support/server.ts";

/** So long that only early failure detection can end a call. */
const LONG_TIMEOUT_MS = 600_000;
let triggerCount = 0;

/**
 * Returns an `expression` that runs `code` on demand, and a `trigger` function that starts it and waits until it calls
 * `begin()`.
 */
function createTriggeredScript(site: FixtureServer, code: string) {
  const [triggerPath, startedPath] = [`/cue-${++triggerCount}`, `/begun-${triggerCount}`];
  let [sendTriggerResponse, hasStarted] = [undefined as (() => unknown) | undefined, false];
  site.routes[triggerPath] = (_, response) => (sendTriggerResponse = () => response.end());
  site.routes[startedPath] = (_, response) => response.end(() => (hasStarted = true));
  const notifyStartSource = `() => { const r = new XMLHttpRequest(); r.open("GET", "${startedPath}", false); r.send(); }`;
  return {
    expression: `void fetch("${triggerPath}").then(() => { const begin = ${notifyStartSource}; ${code} })`,
    trigger: async () => {
      (await waitUntil("the page to request the trigger URL", () => sendTriggerResponse))();
      await waitUntil("the script to start", () => hasStarted);
    },
  };
}

describeEachBrowser("recovery", (fixture) => {
  async function runBlockingScript(code: string, target?: string) {
    const { expression, trigger } = createTriggeredScript(fixture.site, code);
    await fixture.client.callOk("evaluate_script", { expression, target });
    await trigger();
    // Firefox keeps responding until the page has received the server's response.
    const probeInput = { expression: "0", target, timeoutMs: 500 };
    await waitUntil(
      "the page to become unresponsive",
      async () => (await fixture.client.call("evaluate_script", probeInput)).isError,
    );
  }

  it("the action suggested by page_unresponsive recovers a page that a timer blocks repeatedly", async () => {
    const { client } = fixture;
    await fixture.loadHtml("<button>Alive</button>");
    await runBlockingScript("let first = true; setInterval(() => { if (first) begin(); first = false; for (;;); })");
    const error = await client.callExpectingError("take_snapshot", { timeoutMs: LONG_TIMEOUT_MS });
    assert.match(error, /^page_unresponsive: .*close_page/);
    assert.equal(error.includes("reload: true"), fixture.browser === "chrome");
    if (fixture.browser === "chrome") await client.callOk("navigate_page", { reload: true });
    else await client.callOk("close_page").then(() => fixture.loadHtml("<button>Alive</button>"));
    assert.match(await client.callOk("take_snapshot"), /Alive/);
  });

  it("navigate_page does not hang on a page that became unresponsive during a navigation", async () => {
    const { client } = fixture;
    await fixture.loadHtml("<p>Leaving</p>");
    await runBlockingScript(`location = "?next"; begin(); for (;;);`);
    const { isError, text } = await client.call("navigate_page", { reload: true, timeoutMs: LONG_TIMEOUT_MS });
    if (isError) assert.match(text, /^page_unresponsive: .*close_page/);
    if (isError) await client.callOk("close_page");
    assert.match(await fixture.loadHtml("<button>Alive</button>"), /Alive/);
  });

  it("an unresponsive cross-site frame is waited for once and named in the error, and the rest of the page stays usable", async () => {
    const { client, site } = fixture;
    site.routes["/advert"] = "<button>Buy</button>";
    const snapshot = await fixture.loadHtml(`<button>Read</button><iframe src="${site.otherUrl}/advert"></iframe>`);
    await runBlockingScript("begin(); for (;;);", "frame:advert");
    assert.match(await client.callOk("take_snapshot"), /advert" unreadable/);
    const error = await client.callExpectingError("click", {
      uid: findUid(snapshot, "Buy"),
      timeoutMs: LONG_TIMEOUT_MS,
    });
    assert.match(error, /^page_unresponsive: The frame ".*advert"[^\n]*$/);
    assert.match(await client.callOk("click", { selector: "text=Read" }), /^Clicked/);
    await client.callOk("close_page");
  });

  it("click fails with page_closed when another call closes its tab", async () => {
    const { client, site } = fixture;
    let isPressed = false;
    site.routes["/pressed"] = (_, response) => response.end(() => (isPressed = true));
    const mouseDownScript = "const r = new XMLHttpRequest(); r.open('GET', '/pressed', false); r.send(); for (;;);";
    await fixture.loadHtml(`<button onmousedown="${mouseDownScript}">Pay</button>`);
    const pendingClick = client.callExpectingError("click", { selector: "button", timeoutMs: LONG_TIMEOUT_MS });
    await waitUntil("the mousedown event", () => isPressed);
    await client.callOk("close_page", { force: true });
    assert.match(await pendingClick, /^page_closed: [^]*may already have happened/);
  });

  it(
    "a pending call fails with page_crashed when its renderer is killed",
    { skip: process.platform !== "linux" },
    async () => {
      const { client, site, sandbox } = fixture;
      let isWaiting = false;
      site.routes["/waiting"] = () => (isWaiting = true);
      await fixture.loadHtml("<p>Doomed</p>");
      const pendingError = client.callExpectingError("evaluate_script", {
        expression: "fetch('/waiting')",
        timeoutMs: LONG_TIMEOUT_MS,
      });
      await waitUntil("the request", () => isWaiting);
      for (const { pid } of findSandboxProcesses(sandbox.userHome).filter(isRenderer)) killProcess(pid);
      assert.match(await pendingError, /^page_crashed: /);
      await waitUntil("the tab to reload", async () => !(await client.call("navigate_page", { reload: true })).isError);
      assert.match(await client.callOk("take_snapshot"), /Doomed/);
    },
  );

  it("oversized results and inputs are rejected without closing the connection", async () => {
    const { client } = fixture;
    await fixture.loadHtml(`<script>text = "x".repeat(10_000_000)</script>`);
    assert.match(
      await client.callExpectingError("evaluate_script", { expression: "Array(4).fill(text)" }),
      /32,000,000 characters/,
    );
    assert.match(
      await client.callExpectingError("list_pages", { padding: "x".repeat(11 * 2 ** 20) }),
      /^invalid_input/,
    );
    assert.equal(await fixture.evaluate("text.length"), 10_000_000);
  });
});

const sandbox = useSandbox();

it("a tab that was unresponsive before tabwire attached is reported and can be closed", async () => {
  const site = await sandbox.startServer({});
  const { expression, trigger } = createTriggeredScript(site, "begin(); for (;;);");
  site.routes["/early"] = `<script>${expression}</script>`;
  const browser = await sandbox.startBrowser();
  await fetch(`${browser.browserUrl}/json/new?${site.url}/early`, { method: "PUT" });
  await trigger();
  const client = await sandbox.startMcp({ args: browser.flags });
  const targetInput = { target: "url:early", timeoutMs: LONG_TIMEOUT_MS };
  // Hub startup time counts toward the caller's timeoutMs.
  assert.match(await client.callExpectingError("list_pages", { timeoutMs: 1 }), /^timeout: /);
  const [id] = /tab-\d+(?=.*early)/.exec(await client.callOk("list_pages"))!;
  assert.match(
    await client.callExpectingError("take_snapshot", targetInput),
    /^page_unresponsive: .*before tabwire attached/,
  );
  assert.match(
    await client.callExpectingError("navigate_page", { ...targetInput, reload: true }),
    /^page_unresponsive: .*close_page/,
  );
  await client.callOk("close_page", { target: id });
  await client.callOk("navigate_page", { url: `${site.url}/missing` });
});
