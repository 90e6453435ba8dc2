import assert from "node:assert/strict";
import { before, it } from "node:test";
import { chromium, type BrowserContext } from "playwright-core";
import { waitUntil, type FixtureServer, type StartedBrowser, findUid, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
let site: FixtureServer;
let browser: StartedBrowser;
/** Simulates the user: its input arrives over a separate CDP connection. */
let userContext: BrowserContext;
const connectClient = (name: string) => sandbox.startMcp({ name, args: [...browser.flags, "--tab-grace-ms", "200"] });
const parseTabId = (reply: string) => /tab-\d+/.exec(reply)![0];
const waitForUserTab = (urlSubstring: string) =>
  waitUntil(urlSubstring, () => userContext.pages().find((page) => page.url().includes(urlSubstring)));

before(async () => {
  site = await sandbox.startServer({
    routes: { "/": `<input aria-label="Note"><a href="/?popup" target="_blank">Pop</a>` },
  });
  browser = await sandbox.startBrowser();
  userContext = (await sandbox.closeOnTeardown(chromium.connectOverCDP(browser.browserUrl))).contexts()[0]!;
});

it("a caller's tabs, popups and uids are inaccessible to other callers", async () => {
  const [ada, bo] = [await connectClient("ada"), await connectClient("bo")];
  const tab = parseTabId(await ada.callOk("navigate_page", { url: `${site.url}/?ada` }));
  const uid = findUid(await ada.callOk("take_snapshot"), "Pop");
  const popup = parseTabId(await ada.callOk("click", { uid }));
  assert.match(await bo.callExpectingError("take_snapshot"), /^no_page: /);
  assert.notEqual(parseTabId(await bo.callOk("navigate_page", { url: `${site.url}/?bo` })), tab);
  for (const target of [tab, popup])
    assert.match(await bo.callExpectingError("close_page", { target }), /^leased: .*belongs to "ada"/);
  assert.match(await bo.callExpectingError("click", { uid }), /^stale_uid: /);
  assert.match(
    await bo.callOk("browser_status"),
    new RegExp(`Caller "ada" \\(mcp\\): ${tab}, ${popup}\nCaller "bo" \\(mcp, you\\)`),
  );
  assert.equal(await ada.callOk("release_browser"), `Released the browser. Closed: ${tab}, ${popup}.`);
});

it("a claimed tab requires the lease token until the lease expires or its holder exits", async () => {
  await (await userContext.newPage()).goto(`${site.url}/?mail`);
  const [holder, other] = [await connectClient("holder"), await connectClient("other")];
  const claimed = await holder.callOk("claim_page", { target: "url:?mail" });
  assert.match(claimed, /by the user: unknown/);
  const [target, lease] = [parseTabId(claimed), /lease=(\w+)/.exec(claimed)![1]];
  assert.match(await holder.callExpectingError("take_snapshot", { target }), /^leased: .*Pass its token/);
  assert.match(await other.callExpectingError("claim_page", { target }), /^leased: .*claimed by "holder"/);
  assert.match(await other.callExpectingError("release_page", { target }), /^leased/);
  assert.match(await holder.callOk("take_snapshot", { lease }), /\?mail/);
  assert.match(await other.callOk("list_leases"), new RegExp(`^${target} holder="holder"`));
  await holder.callOk("release_page", { lease });
  assert.match(await holder.callExpectingError("take_snapshot", { lease }), /^leased: That lease has ended/);

  const isTabAvailable = async () => !(await other.call("take_snapshot", { target })).isError;
  await holder.callOk("claim_page", { target, ttlMs: 100 });
  await waitUntil("the lease to expire", isTabAvailable);
  await holder.callOk("claim_page", { target });
  process.kill(holder.pid, "SIGKILL");
  await waitUntil("the lease to end after its holder exits", isTabAvailable);
  const opened = await other.callOk("claim_page", { url: `${site.url}/?sub` });
  assert.match(await other.callOk("take_snapshot", { lease: /lease=(\w+)/.exec(opened)![1] }), /\?sub/);
});

it("the engine distinguishes user input from tabwire's input", async () => {
  await (await userContext.newPage()).goto(`${site.url}/?shared`);
  const agent = await connectClient("agent");
  const target = "url:?shared";
  assert.match(await agent.callOk("click", { target, selector: "input" }), /whether the user is using it is unknown/);
  assert.doesNotMatch(await agent.callOk("type_text", { target, text: "hello" }), /person/);
  const tab = await waitForUserTab("?shared");
  await waitUntil("the warning", async () => {
    await tab.waitForTimeout(300);
    await tab.keyboard.press("Shift");
    return /The user used tab-\d+ \d+ s ago/.test(await agent.callOk("evaluate_script", { target, expression: "0" }));
  });
});

it("a disconnected caller's tabs are closed unless they are labelled, used by the user, or have unsaved input", async () => {
  await (await userContext.newPage()).goto(`${site.url}/?own`);
  const [disconnectingClient, observerClient] = [await connectClient("leaver"), await connectClient("watcher")];
  await disconnectingClient.callOk("take_snapshot", { target: "url:?own" });
  await disconnectingClient.callOk("new_page", { url: `${site.url}/?named`, label: "kept" });
  await disconnectingClient.callOk("new_page", { url: `${site.url}/?draft` });
  await disconnectingClient.callOk("fill", { selector: "input", value: "half a thought" });
  await disconnectingClient.callOk("new_page", { url: `${site.url}/?touched` });
  await (await waitForUserTab("?touched")).mouse.click(300, 300);
  await disconnectingClient.callOk("new_page", { url: `${site.url}/?spare` });
  await observerClient.callOk("list_pages");
  await disconnectingClient.close();
  await waitUntil(
    "the orphaned tab to close",
    async () => !(await observerClient.callOk("list_pages")).includes("?spare"),
  );
  for (const name of ["own", "named", "draft", "touched"])
    assert.match(await observerClient.callOk("take_snapshot", { target: `url:?${name}` }), /Note/);
  assert.match(await observerClient.callOk("navigate_page", { label: "kept", reload: true }), /\?named/);
});

it("select_page denies bringToFront with --unattended", async () => {
  const agent = await sandbox.startMcp({ args: [...browser.flags, "--unattended"] });
  await agent.callOk("navigate_page", { url: site.url });
  assert.match(await agent.callExpectingError("select_page", { bringToFront: true }), /^denied: .*unattended/);
});
