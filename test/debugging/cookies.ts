import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { chromium } from "playwright-core";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { echoRequest } from "./support.ts";

export function defineCookieTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input = {}) => fixture.client.callOk(tool, input);
  const getCookieHeader = () =>
    fixture.evaluate(`fetch("/echo").then((r) => r.json()).then(({ headers }) => headers.cookie ?? "")`);
  const openIsolatedPage = (isolatedContext: string) => callOk("new_page", { isolatedContext });

  it("set_cookie, list_cookies and delete_cookies handle httpOnly cookies, and change the Cookie header", async () => {
    const { url, otherUrl, routes } = fixture.site;
    routes["/echo"] = echoRequest;
    await fixture.loadHtml("");
    await callOk("delete_cookies", { url });
    await callOk("set_cookie", { name: "sid", value: "one", url, httpOnly: true, expires: Date.now() / 1000 + 3600 });
    await callOk("set_cookie", { name: "other", value: "two", url: otherUrl });
    assert.equal(await getCookieHeader(), "sid=one");
    assert.equal(await fixture.evaluate("document.cookie"), "");
    assert.match(await callOk("list_cookies"), /^"sid"=<redacted> "127.0.0.1\/" expires=\S+ httpOnly[^\n]*$/);
    assert.match(await callOk("list_cookies", { all: true, reveal: true }), /"sid"="one".*\n"other"="two"/);
    assert.match(
      await fixture.client.callExpectingError("set_cookie", { name: "a", value: "b;c", url }),
      /^value_rejected/,
    );
    assert.match(
      await fixture.client.callExpectingError("delete_cookies", { name: "sid" }),
      /^invalid_input: Give either url or domain/,
    );
    assert.equal(await callOk("delete_cookies", { url }), "Deleted 1 cookie.");
    assert.equal(await getCookieHeader(), "");
    assert.match(await callOk("list_cookies", { domain: "localhost" }), /other/);
  });

  it("save_state and load_state copy cookies and local storage to another context without a network request", async () => {
    const { url, otherUrl, server } = fixture.site;
    await callOk("navigate_page", { url: `${otherUrl}/any` });
    await fixture.evaluate(`localStorage.setItem("where", "thère")`);
    await fixture.loadHtml(`<script>localStorage.setItem("where", "here")</script>`);
    await callOk("set_cookie", { name: "sid", value: "three", url, httpOnly: true });
    assert.match(
      await callOk("save_state", { savePath: "state.json" }),
      /2 cookies, and the local storage of 2 origins/,
    );

    await openIsolatedPage("second");
    assert.equal(await callOk("list_cookies", { all: true }), "No cookies.");
    const requests: string[] = [];
    server.on("request", (request) => requests.push(request.url!));
    const savedState = await readFile(join(fixture.sandbox.cwd, "state.json"), "utf8");
    await writeFile(join(fixture.sandbox.cwd, "notepad.json"), `\uFEFF${savedState.replaceAll("\n", "\r\n")}`);
    const getTabIds = async () => (await callOk("list_pages")).match(/^tab-\d+/gm);
    const initialTabIds = await getTabIds();
    assert.match(await callOk("load_state", { path: "notepad.json" }), /^Loaded 2 cookies, and the local storage of 2/);
    assert.deepEqual(requests, []);
    assert.deepEqual(await getTabIds(), initialTabIds);
    await fixture.loadHtml("");
    assert.deepEqual([await getCookieHeader(), await fixture.evaluate("localStorage.where")], ["sid=three", "here"]);
    await callOk("navigate_page", { url: `${otherUrl}/any` });
    assert.equal(await fixture.evaluate("localStorage.where"), "thère");
  });

  it("state files are compatible with Playwright's storageState in both directions", async () => {
    const otherBrowser = await fixture.sandbox.startBrowser({ browser: "chrome" });
    const playwright = await chromium.connectOverCDP(otherBrowser.wsEndpoint);
    try {
      const context = await playwright.newContext({ storageState: join(fixture.sandbox.cwd, "state.json") });
      const page = await context.newPage();
      const response = await page.goto(`${fixture.site.url}/echo`);
      assert.equal((await response!.json()).headers.cookie, "sid=three");
      assert.equal(await page.evaluate("localStorage.where"), "here");
      await page.evaluate(`localStorage.where = "playwright"`);
      await context.storageState({ path: join(fixture.sandbox.cwd, "theirs.json") });
    } finally {
      await playwright.close();
      await otherBrowser.close();
    }
    await openIsolatedPage("third");
    await fixture.loadHtml("");
    await callOk("load_state", { path: "theirs.json" });
    assert.deepEqual(
      [await getCookieHeader(), await fixture.evaluate("localStorage.where")],
      ["sid=three", "playwright"],
    );
  });
}
