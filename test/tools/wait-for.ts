import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";

export function defineWaitForTests(fixture: BrowserFixture) {
  it("wait_for supports each condition type, across a navigation and inside frames", async () => {
    const { client, site } = fixture;
    site.routes["/next"] =
      `<p id="spin">Working</p><iframe srcdoc="<div id=h></div>"></iframe><script>onload = () => setTimeout(() => {
      frames[0].h.attachShadow({ mode: "closed" }).innerHTML = "<b>All   done</b>"; spin.hidden = true; window.ready = {} }, 100)</script>`;
    await fixture.loadHtml(`<p hidden>All done</p>`);
    assert.match(
      await client.callExpectingError("wait_for", { text: "All done", timeoutMs: 800 }),
      /^timeout: .*did not appear/,
    );
    const conditions = [{ text: "all done" }, { url: "/ne*t" }, { expression: "ready" }];
    const waits = conditions.map((condition) => client.callOk("wait_for", condition));
    await fixture.evaluate(`location = "/next"`);
    await Promise.all(waits);
    await client.callOk("wait_for", { textGone: "Working", selector: "#spin", state: "hidden", networkIdle: true });
    assert.match(await client.callExpectingError("wait_for", {}), /^invalid_input/);
  });
}
