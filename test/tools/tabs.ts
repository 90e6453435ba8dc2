import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { unwrapUntrusted } from "../support/mcp.ts";
import { parseTabId } from "./support.ts";

export function defineTabTests(fixture: BrowserFixture) {
  it("target resolves tab ids, labels, URLs, titles and frames", async () => {
    const { client, site } = fixture;
    site.routes["/t"] = `<title>Twin</title><iframe src="${site.otherUrl}/inner"></iframe>`;
    site.routes["/inner"] = "<p>Inside</p>";
    const initialTabId = parseTabId(await client.callOk("navigate_page", { url: "about:blank" }));
    const docsTabId = parseTabId(await client.callOk("navigate_page", { url: `${site.url}/t?first`, label: "docs" }));
    assert.equal(parseTabId(await client.callOk("navigate_page", { reload: true, label: "docs" })), docsTabId);
    const secondTabId = parseTabId(await client.callOk("new_page", { url: `${site.url}/t?second` }));
    assert.equal(new Set([initialTabId, docsTabId, secondTabId]).size, 3);
    assert.equal(
      await client.callOk("evaluate_script", { target: "label:docs", expression: "location.search" }),
      '"?first"',
    );
    assert.equal(
      await client.callOk("evaluate_script", { target: "url:?second", expression: "location.search" }),
      '"?second"',
    );
    assert.equal(unwrapUntrusted(await client.callOk("get_text", { target: "frame:/inner" })), "Inside");
    assert.match(
      await client.callExpectingError("take_snapshot", { target: "title:twin" }),
      new RegExp(`^ambiguous: [^]*${docsTabId}[^]*${secondTabId}`),
    );
    assert.match(await client.callExpectingError("take_snapshot", { target: "docs" }), /^invalid_input: /);
    assert.match(
      await client.callOk("list_pages"),
      new RegExp(`${docsTabId} "Twin" .* label="docs" owner="test" \\(opened by an agent\\)`),
    );
    for (const target of [docsTabId, secondTabId]) await client.callOk("close_page", { target });
    assert.match(await client.callExpectingError("take_snapshot"), /^page_closed: /);
    assert.match(await client.callExpectingError("take_snapshot", { target: docsTabId }), /^not_found: /);
    await client.callOk("select_page", { target: initialTabId });
  });

  it("animation frames run in a background tab, including after a cross-site navigation", async () => {
    const { client, site } = fixture;
    const initialTabId = parseTabId(await client.callOk("navigate_page", { url: "about:blank" }));
    await client.callOk("new_page", { url: `${site.url}/inner` });
    await client.callOk("navigate_page", { url: `${site.otherUrl}/inner` });
    // At the background rate of one frame per second, 30 frames would exceed the timeout.
    await fixture.evaluate("(async () => { for (let n = 0; n < 30; n++) await new Promise(requestAnimationFrame) })()");
    await client.callOk("close_page");
    await client.callOk("select_page", { target: initialTabId });
  });

  it("new_page with isolatedContext does not share cookies", async () => {
    const { client, site } = fixture;
    const initialTabId = parseTabId(await client.callOk("navigate_page", { url: `${site.url}/t` }));
    await fixture.evaluate(`document.cookie = "a=1"`);
    await client.callOk("new_page", { url: `${site.url}/t`, isolatedContext: "guest" });
    assert.equal(await fixture.evaluate("document.cookie"), "");
    await client.callOk("close_page");
    await client.callOk("select_page", { target: initialTabId });
  });
}
