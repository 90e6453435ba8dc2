import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";

export function defineEvaluateScriptTests(fixture: BrowserFixture) {
  it("evaluate_script runs expressions and functions, with elements as arguments", async () => {
    const { client } = fixture;
    const snapshot = await fixture.loadHtml(`<iframe srcdoc="<button id=in>Go</button>"></iframe>`);
    assert.deepEqual(await fixture.evaluate("Promise.resolve({ a: [1, null] })"), { a: [1, null] });
    assert.equal(
      await client.callOk("evaluate_script", {
        expression: "(el, n) => el.id + n",
        args: [{ uid: findUid(snapshot, "Go") }, 7],
      }),
      '"in7"',
    );
    assert.equal(await fixture.evaluate("navigator.userActivation.isActive"), false);
    assert.match(
      await client.callExpectingError("evaluate_script", { expression: "nothing.here" }),
      /^script_error: .*nothing is not defined/,
    );
    assert.match(
      await client.callOk("evaluate_script", { expression: "'x'.repeat(1e6)" }),
      /^"x{1000,30000}\n… \d+ more characters\. .*reply-\w+\.txt$/,
    );
    assert.deepEqual(await fixture.evaluate(`Object.keys(window).filter((name) => /tabwire/i.test(name))`), []);
  });
}
