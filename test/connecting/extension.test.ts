import assert from "node:assert/strict";
import { once } from "node:events";
import { before, describe, test } from "node:test";
import { WebSocketServer } from "ws";
import { parseTokenPort } from "../../src/extension/protocol.ts";
import { loadCases, getFixtureDirectory, runCase } from "../support/cases.ts";
import { waitUntil, type FixtureServer, type McpClient, useSandbox } from "../support/index.ts";
import { serveUserPage, startDisplay } from "../support/x11-display.ts";
import { startExtensionBrowser } from "./extension-browser.ts";
import { startProxy } from "./proxy-process.ts";

describe("the extension", () => {
  const sandbox = useSandbox();
  const FLAGS = ["--extension", "--tab-grace-ms", "0"];
  let site: FixtureServer;
  let userPage: ReturnType<typeof serveUserPage>;
  let chrome: Awaited<ReturnType<typeof startExtensionBrowser>>;
  let client: McpClient;
  const getBadgeText = () => chrome.evaluateInPopup("chrome.action.getBadgeText({})");
  const getActiveTabTitle = () => chrome.evaluateInPopup("(await chrome.tabs.query({ active: true }))[0].title");
  const countTabs = () => chrome.evaluateInPopup("(await chrome.tabs.query({})).length");

  before(async () => {
    site = await sandbox.startServer({
      root: getFixtureDirectory("hard-pages"),
      routes: { "/work": "<title>Work</title>work" },
    });
    assert.match((await sandbox.runCli(["list_pages", ...FLAGS])).stderr, /not paired.*tabwire extension/);
    userPage = serveUserPage(site);
    chrome = await startExtensionBrowser(sandbox, await sandbox.closeOnTeardown(startDisplay(sandbox)));
    await chrome.openUserPage(userPage.url);
    client = await sandbox.startMcp({ name: "Shopper", args: [...FLAGS, "--profile", "full"] });
  });

  test("pairs through the popup, which reports a wrong token", async () => {
    await chrome.waitForStatus("Not paired");
    await chrome.pair("nonsense");
    assert.match(await chrome.evaluateInPopup("token.validationMessage"), /whole token/);
    await chrome.pair(chrome.token.replace(/.{32}$/, "0".repeat(32)));
    const pendingList = client.callOk("list_pages");
    await chrome.waitForStatus("Wrong token");
    await chrome.pair(` ${chrome.token}\n`);
    assert.match(await pendingList, /"Mine"/);
    await chrome.waitForStatus("Connected");
  });

  test("refuses site limits, which it cannot enforce", async () => {
    const limitedClient = await sandbox.startMcp({ args: [...FLAGS, "--allow-origins", site.url] });
    const reply = await limitedClient.callExpectingError("new_page", { url: `${site.url}/work` });
    assert.match(reply, /^unsupported: .*cannot be enforced with --extension/);
    await limitedClient.close();
  });

  test("ignores commands from a server without the token, and never sends the token", async () => {
    await sandbox.stopHubs();
    const server = new WebSocketServer({ host: "127.0.0.1", port: parseTokenPort(chrome.token) });
    const [socket] = await once(server, "connection");
    const receivedMessages: string[] = [];
    socket.on("message", (data: Buffer) => receivedMessages.push(String(data)));
    socket.send(JSON.stringify({ step: "challenge", nonce: "n" }));
    socket.send(JSON.stringify({ step: "verdict", proof: "0".repeat(64) }));
    socket.send(JSON.stringify({ id: 1, method: "Target.getTargets", params: {} }));
    await once(socket, "close");
    server.close();
    assert.deepEqual(
      receivedMessages.map((text) => JSON.parse(text).step),
      ["answer"],
    );
    assert.ok(!receivedMessages[0]!.includes(chrome.token.slice(-32)));
  });

  test("uses the user's cookies and one background tab group per agent", async () => {
    const visibilityStates = [...userPage.visibilityStates];
    const secondClient = await sandbox.startMcp({ name: "Tester", args: FLAGS });
    await Promise.all(
      [client, secondClient].map((agent) => agent.callOk("navigate_page", { url: `${site.url}/work` })),
    );
    assert.equal(await client.callOk("evaluate_script", { expression: "document.cookie" }), `"login=ann"`);
    assert.equal((await client.call("take_screenshot")).images.length, 1);
    const groups = await chrome.evaluateInPopup(
      "(await chrome.tabGroups.query({})).map((group) => group.title).sort()",
    );
    assert.deepEqual(groups, ["Shopper", "Tester"]);
    await waitUntil("the badge", async () => (await getBadgeText()) === "2");
    await waitUntil("the list", async () => /Work\s+Tester/.test(await chrome.evaluateInPopup("tabs.innerText")));
    await secondClient.close();
    await waitUntil("the badge", async () => (await getBadgeText()) === "1");
    assert.deepEqual(userPage.visibilityStates, visibilityStates);
    assert.match(await client.callOk("evaluate_script", { target: "active", expression: "document.title" }), /^"Mine"/);
  });

  test("supports console and network recording, mocks, cookies and saving files", async () => {
    await client.callOk("mock_request", { urlPattern: "/mocked", body: "made up" });
    const expression = `fetch("/mocked").then((r) => r.text()).then(console.log)`;
    await client.callOk("evaluate_script", { expression });
    assert.match(await client.callOk("list_console_messages"), /info "made up"/);
    assert.match(await client.callOk("get_network_request", { filterUrl: "/mocked" }), /Response body: "made up"/);
    await client.callOk("clear_mocks");
    await client.callOk("set_cookie", { name: "mine", value: "1", url: site.url });
    assert.match(await client.callOk("list_cookies", { reveal: true }), /"login"="ann".*\n"mine"="1"/);
    await client.callOk("delete_cookies", { name: "mine", url: site.url });
    assert.match(await client.callOk("download_url", { url: "/work" }), /^Saved 23 bytes/);
    assert.match(await client.callOk("save_pdf"), /^Saved \d{4,} bytes/);
  });

  test("supports emulation, styles, traces and screen recording", async () => {
    assert.match(await client.callOk("emulate", { width: 500, height: 400, colorScheme: "dark" }), /sees 500×400/);
    assert.match(await client.callOk("get_css_styles", { selector: "body", properties: ["margin"] }), /from "browser"/);
    await client.callOk("start_screen_recording");
    assert.match(await client.callOk("performance_trace", { durationMs: 300 }), /load of .*\nLCP \d+ ms/);
    assert.match(await client.callOk("stop_screen_recording"), /\.mp4 \(500×400/);
    await client.callOk("emulate", { clearOverrides: true });
    assert.match(await client.callExpectingError("take_heapsnapshot"), /^unsupported/);
  });

  test("reports unsupported features and restricted pages", async () => {
    assert.match(await client.callExpectingError("new_page", { url: site.url, isolatedContext: "a" }), /^unsupported/);
    await assert.rejects(startProxy(sandbox, FLAGS), /unsupported/);
    const { id } = await chrome.evaluateInPopup(`chrome.tabs.create({ url: "chrome://version", active: false })`);
    await waitUntil("the page", async () => /chrome:\/\/version/.test(await client.callOk("list_pages")));
    assert.match(
      await client.callExpectingError("take_snapshot", { target: "url:chrome://version" }),
      /^denied: .*chrome:\/\//,
    );
    await chrome.evaluateInPopup(`chrome.tabs.remove(${id})`);
    site.routes["/pdf"] = (_, response) =>
      response.writeHead(200, { "content-type": "application/pdf" }).end("%PDF-1.4");
    const target = /^tab-\d+/.exec(await client.callOk("new_page", { url: `${site.url}/work` }))![0];
    const { text } = await client.call("navigate_page", { target, url: `${site.url}/pdf` });
    assert.doesNotMatch(text, /closed/);
    await client.callOk("close_page", { target });
  });

  describe("hard pages", { concurrency: 3 }, () => {
    for (const testCase of loadCases("hard-pages")) {
      test(`${testCase.page}: ${testCase.kind}`, () => runCase(client, "hard-pages", site.url, sandbox.cwd, testCase));
    }
  });

  test("release_browser restores the tab count and leaves the user's tab active", async () => {
    await client.callOk("release_browser");
    await waitUntil("the agents' tabs to close", async () => (await countTabs()) === 2);
    assert.equal(await getActiveTabTitle(), "Mine");
  });

  test("Stop now detaches from every tab until the user resumes", async () => {
    await client.callOk("navigate_page", { url: `${site.url}/work` });
    const pendingError = client.callExpectingError("evaluate_script", {
      expression: "window.kept = new Promise(() => {})",
    });
    await chrome.clickButton("Stop now");
    assert.match(await pendingError, /^(browser_gone|denied)/);
    assert.match(await client.callExpectingError("list_pages"), /^denied: The user stopped/);
    const attachedCountExpression =
      "(await chrome.debugger.getTargets()).filter((tab) => tab.attached && tab.title === 'Work').length";
    await waitUntil("the detach", async () => (await chrome.evaluateInPopup(attachedCountExpression)) === 0);
    assert.equal(await getBadgeText(), "off");
    await chrome.clickButton("Resume");
    await chrome.waitForStatus("Ready");
    assert.match(await client.callOk("list_pages"), /"Work"/);
  });

  test("reconnects to a new hub", async () => {
    await sandbox.stopHubs();
    await chrome.waitForStatus("Ready");
    assert.match(await client.callOk("list_pages"), /"Mine"/);
  });
});
