import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import type { BrowserFixture } from "../support/cross-browser.ts";

export function defineNavigatePageTests(fixture: BrowserFixture) {
  it("navigate_page loads a URL, reloads and traverses history", async () => {
    const { client, site } = fixture;
    let loadCount = 0;
    site.routes["/one"] = (_, response) =>
      response.setHeader("content-type", "text/html").end(`<title>One ${++loadCount}</title>`);
    assert.match(
      await client.callOk("navigate_page", { url: `127.0.0.1:${site.port}/one` }),
      /^tab-\d+ "One 1" "http:.*\/one" status=200$/,
    );
    assert.match(await client.callOk("navigate_page", { reload: true }), /"One 2"/);
    assert.match(await client.callOk("navigate_page", { url: `${site.url}/one#part` }), /"One 2" ".*#part"/);
    assert.match(await client.callOk("navigate_page", { url: `${site.otherUrl}/none` }), /status=404/);
    assert.match(await client.callOk("navigate_page", { history: "back" }), /"One \d" ".*#part"/);
    assert.match(await client.callOk("navigate_page", { history: "forward" }), /\/none"/);
    assert.match(
      await client.callExpectingError("navigate_page", { history: "forward" }),
      /^navigation_failed: .*no page to go forward/,
    );
    assert.match(
      await client.callExpectingError("navigate_page", { url: site.url, reload: true }),
      /^invalid_input: Give exactly one/,
    );
  });

  it("navigate_page distinguishes a network failure, an unresponsive server and a slow image, and leaves the tab usable", async () => {
    const { client, site } = fixture;
    site.routes["/drop"] = (request) => request.socket.destroy();
    site.routes["/silent"] = () => {};
    site.routes["/slow"] = `<title>Slow</title><img src="/silent">`;
    assert.match(await client.callExpectingError("navigate_page", { url: `${site.url}/drop` }), /^navigation_failed: /);
    await fixture.loadHtml("<h1>Still here</h1>");
    assert.match(
      await client.callExpectingError("navigate_page", { url: `${site.url}/silent`, timeoutMs: 1500 }),
      /^timeout: .*did not answer/,
    );
    assert.match(await client.callOk("take_snapshot"), /Still here/);
    assert.match(await client.callOk("navigate_page", { url: `${site.url}/slow` }), /"Slow" .*\(still loading\)/);
  });

  it("navigate_page resolves an absolute path against the current origin unless it is a local file path", async () => {
    const { client, sandbox } = fixture;
    const site = await sandbox.startServer({
      routes: { "/": "<title>Front</title>", "/shop/hats": "<title>Hats</title>" },
    });
    await client.callOk("navigate_page", { url: site.url });
    assert.match(
      await client.callOk("navigate_page", { url: "/shop/hats?size=2" }),
      /shop\/hats\?size=2.*Hats|Hats.*shop\/hats\?size=2/,
    );
    assert.match(await client.callOk("navigate_page", { url: "/" }), /Front/);
    assert.match(
      await client.callExpectingError("navigate_page", { url: join(sandbox.userHome, "missing.html") }),
      /^denied: /,
    );
    writeFileSync(join(sandbox.cwd, "local.html"), "<title>Local</title>");
    assert.match(await client.callOk("navigate_page", { url: join(sandbox.cwd, "local.html") }), /Local/);
  });

  it("file paths and file: URLs are restricted to the caller's directories", async () => {
    const { client, sandbox } = fixture;
    writeFileSync(join(sandbox.cwd, "mine.html"), "<title>Mine</title><h1>Hi</h1>");
    writeFileSync(join(sandbox.userHome, "theirs.html"), "<title>Theirs</title>");
    symlinkSync(sandbox.userHome, join(sandbox.cwd, "link"), "junction");
    assert.match(
      await client.callOk("navigate_page", { url: "./mine.html", snapshot: "full" }),
      /"Mine".*\nheading "Hi"/,
    );
    const outsideUrl = pathToFileURL(join(sandbox.userHome, "theirs.html")).href;
    for (const url of [outsideUrl, `view-source:${outsideUrl}`, join(sandbox.cwd, "link", "theirs.html")]) {
      assert.match(await client.callExpectingError("navigate_page", { url }), /^denied: /);
    }
    for (const savePath of ["../out.txt", "link/new/out.txt", join(sandbox.home, "settings.json")]) {
      assert.match(await client.callExpectingError("take_snapshot", { savePath }), /^denied: /);
    }
  });

  it("navigate_page reports a page error during load, and actions before the first snapshot report no existing element as new", async () => {
    fixture.site.routes["/broken"] = `<button>Go</button><input type="checkbox" checked><script>missing()</script>`;
    assert.match(
      await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/broken`, snapshot: "none" }),
      /\nPage error: ".*missing is not defined/,
    );
    assert.match(await fixture.client.callOk("click", { selector: "button" }), /^Clicked \w+ button "Go"\.$/);
    assert.match(await fixture.client.callOk("click", { selector: "input" }), /\n~ \w+ checkbox$/);
  });
}
