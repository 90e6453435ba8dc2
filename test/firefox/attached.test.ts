// Tests a user-started Firefox that is shared through the hub.
import assert from "node:assert/strict";
import { before, it } from "node:test";
import { waitUntil, type FixtureServer, isRunning, findUid, useSandbox } from "../support/index.ts";
import type { StartedBrowser } from "../support/browser.ts";

const ITERATION_COUNT = 50;
const sandbox = useSandbox({ browser: "firefox" });
let firefox: StartedBrowser;
let site: FixtureServer;
let flags: string[];

const runCli = (...args: string[]) => sandbox.runCli([...args, ...flags]);
async function runCliOk(...args: string[]) {
  const { code, stdout, stderr } = await runCli(...args);
  assert.equal(code, 0, stderr);
  return stdout;
}

before(async () => {
  const form = `<!doctype html><label>Word <input onblur="blurs++"></label><script>blurs = 0; said = []</script>
    <button onclick="said.push(document.querySelector('input').value)">Say</button>`;
  site = await sandbox.startServer({ routes: { "/": form, "/other": "<title>Other</title><iframe src=/></iframe>" } });
  const profileFiles = { "user.js": 'user_pref("marionette.port", 0);' };
  firefox = await sandbox.startBrowser({ args: ["--marionette"], profileFiles });
  flags = ["--browser", "firefox", "--ws-endpoint", String(firefox.port)];
});

it("the hub serves four MCP servers concurrently, and three continue when one is killed", async () => {
  const clients = await Promise.all(
    [0, 1, 2, 3].map((clientIndex) => sandbox.startMcp({ args: flags, name: `agent-${clientIndex}` })),
  );
  const clientRuns = clients.map(async (client, clientIndex) => {
    await client.callOk("navigate_page", { url: site.url });
    const words = Array.from({ length: ITERATION_COUNT }, (_, iteration) => `${clientIndex}-${iteration}`);
    for (const [iteration, value] of words.entries()) {
      const snapshot = await client.callOk("take_snapshot");
      const pendingFill = client.callOk("fill", { uid: findUid(snapshot, '"Word"'), value });
      if (clientIndex === 0 && iteration === ITERATION_COUNT / 2) {
        process.kill(client.pid, "SIGKILL");
        return void (await pendingFill.catch(() => {}));
      }
      await pendingFill;
      await client.callOk("click", { uid: findUid(snapshot, 'button "Say"') });
    }
    assert.deepEqual(JSON.parse(await client.callOk("evaluate_script", { expression: "[said, blurs]" })), [
      words,
      ITERATION_COUNT,
    ]);
  });
  await Promise.all(clientRuns);
  assert.equal(sandbox.getHubPids().length, 1);
  await Promise.all(clients.map((client) => client.close()));
});

it("navigate_page restores a page and its frames from the back-forward cache", async () => {
  await runCliOk("navigate_page", `${site.url}/other`);
  await runCliOk("navigate_page", site.url);
  assert.match(await runCliOk("navigate_page", "--history", "back"), /"Other"/);
  assert.match(await runCliOk("take_snapshot"), /iframe[^]*button "Say"/);
});

it("a new hub releases a killed hub's session and rejects that session's ids", async () => {
  const pageId = /^tab-\d+/.exec(await runCliOk("navigate_page", site.url))![0];
  const uid = findUid(await runCliOk("take_snapshot"), 'button "Say"');
  const [hubPid] = sandbox.getHubPids();
  process.kill(hubPid!, "SIGKILL");
  await waitUntil("the hub to exit", () => !isRunning(hubPid!));

  const pages = await runCliOk("list_pages");
  assert.ok(pages.includes(site.url) && !pages.includes(`${pageId} `), pages);
  await runCliOk("navigate_page", site.url);
  await runCliOk("take_snapshot");
  assert.match((await runCli("click", uid)).stderr, /^stale_uid: /);
  assert.match((await runCli("take_snapshot", "--target", pageId)).stderr, /^(page_closed|not_found|no_page): /);
});

it("without Marionette, a clean stop ends the session, and a killed hub produces restart instructions", async () => {
  await sandbox.runCli(["stop", "--all"]);
  assert.ok(isRunning(firefox.pid));
  await firefox.close();
  firefox = await sandbox.startBrowser();
  flags = ["--browser", "firefox", "--ws-endpoint", `127.0.0.1:${firefox.port}`];
  await runCliOk("list_pages");
  await sandbox.runCli(["stop", "--all"]);
  await runCliOk("list_pages");
  await sandbox.stopHubs();
  await runCliOk("list_pages");
  process.kill(sandbox.getHubPids()[0]!, "SIGKILL");
  await waitUntil("the hub to exit", () => sandbox.getHubPids().length === 0);
  const restartHintPattern = new RegExp(
    `^connection_failed: .*firefox --remote-debugging-port ${firefox.port} --marionette`,
  );
  assert.match((await runCli("list_pages")).stderr, restartHintPattern);
  await firefox.close();
  assert.match((await runCli("list_pages")).stderr, /^connection_failed: Nothing answers.*--marionette/);
});
