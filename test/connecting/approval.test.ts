import assert from "node:assert/strict";
import { before, test } from "node:test";
import { chromium } from "playwright-core";
import { waitUntil, type FixtureServer, useSandbox } from "../support/index.ts";
import { type Display, serveUserPage, startBrowserWithApprovalPrompt, startDisplay } from "../support/x11-display.ts";
import { startProxy } from "./proxy-process.ts";

const sandbox = useSandbox();
const FLAGS = ["--auto-connect", "--tab-grace-ms", "0"];
let site: FixtureServer;
let display: Display;
let userPage: ReturnType<typeof serveUserPage>;
let browser: Awaited<ReturnType<typeof startBrowserWithApprovalPrompt>>;
const listPages = (...flags: string[]) => sandbox.runCli(["list_pages", "--auto-connect", ...flags]);

before(async () => {
  site = await sandbox.startServer({
    routes: {
      "/form": `<title>Form</title><input aria-label=Name id=n>
        <button onclick="document.title = n.value + ' ' + document.cookie; fetch('/form', { method: 'POST', body: n.value }); n.value = ''">Send</button>`,
    },
  });
  userPage = serveUserPage(site);
  display = await sandbox.closeOnTeardown(startDisplay(sandbox));
  browser = await sandbox.closeOnTeardown(startBrowserWithApprovalPrompt(sandbox, display, userPage.url));
  await waitUntil("the user's page", () => userPage.visibilityStates.includes("visible"));
});

test("--unattended fails instead of triggering the approval prompt", async () => {
  assert.match((await listPages("--unattended")).stderr, /^denied: .*never causes a prompt/m);
  assert.deepEqual(browser.listConnections(), []);
});

test("cancelling the prompt returns denied, and later calls do not prompt again", async () => {
  const client = await sandbox.startMcp({ args: FLAGS });
  const progress: string[] = [];
  const pendingError = client.callExpectingError("list_pages", {}, { onProgress: (message) => progress.push(message) });
  await browser.clickPromptButton("Cancel");
  assert.match(await pendingError, /^denied: .*refused remote debugging/);
  assert.match(progress[0]!, /Click Allow/);
  assert.match(await client.callExpectingError("list_pages"), /^denied: .*will not ask again/);
  assert.match((await listPages()).stderr, /^denied: .*tabwire stop --auto-connect/);
  assert.deepEqual([browser.listConnections(), browser.isPrompting()], [[], false]);
  await client.close();
  await sandbox.runCli(["stop", "--auto-connect"]);
});

test("eight MCP clients, the CLI and Playwright share one approved connection without hiding the user's tab", async () => {
  const url = `${site.url}/form`;
  const names = Array.from({ length: 8 }, (_, index) => `agent${index}`);
  const clients = await Promise.all(names.map((name) => sandbox.startMcp({ name, args: FLAGS })));
  const visibilityStates = [...userPage.visibilityStates];

  const mcpTitles = clients.map(async (client, index) => {
    await client.callOk("navigate_page", { url });
    await client.callOk("fill", { selector: "label=Name", value: names[index], timeoutMs: 60_000 });
    await client.callOk("click", { selector: "text=Send", timeoutMs: 60_000 });
    assert.equal((await client.call("take_screenshot", { timeoutMs: 60_000 })).images.length, 1);
    return JSON.parse(await client.callOk("evaluate_script", { expression: "document.title" }));
  });
  const submitWithCli = async () => {
    const runCli = (...args: string[]) => sandbox.runCli([...args, ...FLAGS]);
    await runCli("navigate_page", "--url", url);
    await runCli("fill", "--selector", "label=Name", "--value", "cli");
    await runCli("click", "--selector", "text=Send");
    const { stdout } = await runCli("evaluate_script", "--expression", "document.title");
    await runCli("release_browser");
    return JSON.parse(stdout);
  };
  const submitWithPlaywright = async () => {
    const proxy = await sandbox.closeOnTeardown(startProxy(sandbox, FLAGS));
    const playwright = await chromium.connectOverCDP(proxy.browserUrl, { noDefaults: true, timeout: 120_000 });
    const context = playwright.contexts()[0]!;
    // Playwright's newPage would activate the new tab.
    await fetch(`${proxy.browserUrl}/json/new?${url}?playwright`, { method: "PUT" });
    const page = await waitUntil("the Playwright page", () =>
      context.pages().find((candidatePage) => candidatePage.url().endsWith("?playwright")),
    );
    await page.getByLabel("Name").fill("playwright");
    await page.getByText("Send").dispatchEvent("click");
    const title = await page.title();
    await page.close();
    await playwright.close();
    await proxy.close();
    return title;
  };
  const titles = Promise.all([...mcpTitles, submitWithCli(), submitWithPlaywright()]);
  const approvedConnections = await waitUntil(
    "a connection",
    () => browser.listConnections().length > 0 && browser.listConnections(),
  );
  await browser.clickPromptButton("Allow");

  assert.deepEqual(
    await titles,
    [...names, "cli", "playwright"].map((name) => `${name} login=ann`),
  );
  await Promise.all(clients.map((client) => client.close()));
  await waitUntil("only the user's tab", async () => /^tab-\d+ "Mine".*\n$/.test((await listPages()).stdout));
  await sandbox.runCli(["release_browser", "--auto-connect"]);
  assert.equal((await listPages("--unattended")).code, 0);
  assert.deepEqual(
    [approvedConnections.length, browser.listConnections(), browser.isPrompting()],
    [1, approvedConnections, false],
  );
  assert.deepEqual(userPage.visibilityStates, visibilityStates);
});

test("click works immediately after a load, and its popup does not stay in the foreground", async () => {
  site.routes["/opener"] = `<a href=/form target=_blank style="position:fixed;inset:0">Open</a>`;
  const client = await sandbox.startMcp({ args: FLAGS });
  for (let iteration = 0; iteration < 3; iteration++) {
    await client.callOk("navigate_page", { url: `${site.url}/opener` });
    assert.match(await client.callOk("click", { selector: "text=Open" }), /New tab/);
    await waitUntil("the user's tab", async () => (await display.runXdotool("search", "--name", "^Mine - ")) !== "");
  }
  await client.close();
});

test("a browser restart is reported to the caller, and old tab ids are rejected", async () => {
  const client = await sandbox.startMcp({ args: FLAGS });
  const oldId = /tab-\d+/.exec(await client.callOk("list_pages"))![0];
  await browser.close();
  await waitUntil("the browser to disconnect", async () =>
    (await client.call("list_pages")).text.startsWith("browser_not_found"),
  );
  await waitUntil("the window to close", () => display.getBrightness(640, 700) === 0);
  browser = await sandbox.closeOnTeardown(startBrowserWithApprovalPrompt(sandbox, display, userPage.url));
  const pendingList = client.callOk("list_pages");
  await browser.clickPromptButton("Allow");
  assert.match(await pendingList, /restarted/);
  assert.match(await client.callExpectingError("take_snapshot", { target: oldId }), /^(not_found|page_closed|no_page)/);
});
