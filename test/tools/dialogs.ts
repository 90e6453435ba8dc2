import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { LOG_SCRIPT } from "./support.ts";

export function defineDialogTests(fixture: BrowserFixture) {
  it("tools never block on a dialog, and accept one only on request", async () => {
    await fixture.loadHtml(
      `${LOG_SCRIPT}<button onclick="log.push(confirm('Sure?'))">Ask</button><a href="/elsewhere">Leave</a><script>onbeforeunload = (e) => e.preventDefault()</script>`,
    );
    assert.match(await fixture.client.callOk("click", { selector: "button" }), /Dialog open: confirm "Sure\?"/);
    assert.match(await fixture.client.callExpectingError("take_snapshot"), /^dialog_open: .*"Sure\?"/);
    await fixture.client.callOk("handle_dialog", { accept: false });
    assert.match(await fixture.client.callOk("click", { selector: "button", dialog: "accept" }), /Dialog accepted/);
    assert.match(await fixture.client.callExpectingError("handle_dialog", { accept: true }), /^not_found/);

    assert.match(await fixture.client.callExpectingError("close_page"), /^denied: .*unsaved changes/);
    assert.match(await fixture.client.callOk("click", { selector: "a" }), /Dialog open: beforeunload/);
    await fixture.client.callOk("handle_dialog", { accept: false });
    assert.match(
      await fixture.client.callOk("navigate_page", { url: fixture.site.url, dialog: "dismiss" }),
      /stays at[^]*Dialog dismissed/,
    );
    assert.deepEqual(await fixture.evaluate("log"), [false, true]);
    assert.match(
      await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/elsewhere` }),
      /stays at[^]*Dialog open: beforeunload/,
    );
    assert.match(await fixture.client.callOk("handle_dialog", { accept: true }), /Navigated to .*elsewhere/);
  });
}
