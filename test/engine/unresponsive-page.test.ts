import assert from "node:assert/strict";
import { before, it } from "node:test";
import { waitUntil, type FixtureServer, type McpClient, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
let client: McpClient;
let site: FixtureServer;
const openTab = async (path: string) => /^tab-\d+/.exec(await client.callOk("new_page", { url: site.url + path }))![0];

before(async () => {
  site = await sandbox.startServer({
    routes: {
      "/": `<button onclick="for (const end = Date.now() + 2500; Date.now() < end; ); this.textContent = 'Done'">Work</button>`,
    },
  });
  client = await sandbox.startMcp({ args: ["--isolated"] });
});

it("calls to a page in an infinite loop fail, other tabs stay usable, and a reload recovers the page", async () => {
  const [responsiveTab, unresponsiveTab] = [await openTab("/"), await openTab("/")];
  assert.match(
    await client.callExpectingError("evaluate_script", { expression: "for (;;);", timeoutMs: 1500 }),
    /^page_unresponsive: [^]*may already have happened/,
  );
  // timeoutMs is so long that only unresponsiveness detection can end the call.
  const pendingError = client.callExpectingError("take_snapshot", { target: unresponsiveTab, timeoutMs: 600_000 });
  assert.match(await client.callOk("take_snapshot", { target: responsiveTab }), /button "Work"/);
  assert.match(await pendingError, /^page_unresponsive: .*navigate_page with reload/);
  assert.match(await client.callOk("list_pages", { probe: true }), new RegExp(`${unresponsiveTab} .* unresponsive`));
  await client.callOk("navigate_page", { target: unresponsiveTab, reload: true });
  assert.match(await client.callOk("take_snapshot", { target: unresponsiveTab }), /button "Work"/);
});

it("click does not report page_unresponsive when its own handler runs a long task", async () => {
  await openTab("/");
  assert.match(await client.callOk("click", { selector: "button" }), /button "Done"/);
});

it("calls to one tab run in order, and cancelling a call releases the tab", async () => {
  await openTab("/");
  const pushAfterDelay = (value: number, delayMs: number) =>
    client.callOk("evaluate_script", {
      expression: `new Promise((done) => setTimeout(() => done((window.order ??= []).push(${value})), ${delayMs}))`,
    });
  await Promise.all([pushAfterDelay(1, 200), pushAfterDelay(2, 0)]);
  assert.equal(await client.callOk("evaluate_script", { expression: "order" }), "[1,2]");

  let hasStarted = false;
  site.routes["/started"] = (_, response) => ((hasStarted = true), response.end());
  const controller = new AbortController();
  const pendingCall = client.call(
    "evaluate_script",
    { expression: "new Promise(() => fetch('/started'))", timeoutMs: 600_000 },
    { signal: controller.signal },
  );
  await waitUntil("the script to start", () => hasStarted);
  controller.abort();
  await assert.rejects(pendingCall);
  assert.equal(await client.callOk("evaluate_script", { expression: "1 + 1" }), "2");
});
