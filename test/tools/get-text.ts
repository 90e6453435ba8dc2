import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { createShadowRootScript } from "./support.ts";

export function defineGetTextTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("get_text redacts tokens in scripts and attributes unless reveal is true", async () => {
    await fixture.loadHtml(`<script type="application/json">{"theme": "dark", "token": "9f8e7d6c5b4a"}</script>
      <div data-csrf="0a1b2c3d4e5f">Files</div>`);
    const html = await callOk("get_text", { format: "html" });
    assert.match(html, /"theme": "dark"/);
    assert.doesNotMatch(html, /9f8e7d6c5b4a|0a1b2c3d4e5f/);
    assert.match(await callOk("get_text", { format: "html", reveal: true }), /9f8e7d6c5b4a/);
  });

  it("get_text redacts a password mirrored in a shadow host's attribute", async () => {
    await fixture.loadHtml(`<x-secret value="hunter2"></x-secret><x-plain value="Lisbon"></x-plain>
        ${createShadowRootScript("x-secret", '<input type="password">')}${createShadowRootScript("x-plain", "<input>")}`);
    const html = await callOk("get_text", { format: "html" });
    assert.doesNotMatch(html, /hunter2/);
    assert.match(html, /<x-plain value="Lisbon">/);
  });

  it("get_text redacts a mirrored password on a component too large to search, and in ng-reflect-model", async () => {
    await fixture.loadHtml(`<x-login value="hunter2"></x-login><input type="password" ng-reflect-model="hunter3">
        ${createShadowRootScript("x-login", `${"<i></i>".repeat(400)}<input type="password">`)}`);
    const html = await callOk("get_text", { format: "html" });
    assert.match(html, /<x-login value="&lt;redacted&gt;">/);
    assert.doesNotMatch(html, /hunter/);
  });
}
