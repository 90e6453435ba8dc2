import assert from "node:assert/strict";
import { test } from "node:test";
import { findUid } from "../support/index.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";

describeEachBrowser("run_steps", (fixture) => {
  const FORM = `<label>City <input></label><button onclick="document.title = ++window.clicks">Send</button><script>clicks = 0</script>`;
  const clickSendStep = { tool: "click", arguments: { selector: "text=Send" } };

  test("fills and submits a form in one call", async () => {
    const uid = findUid(await fixture.loadHtml(FORM), 'textbox "City"');
    const steps = [{ tool: "fill", arguments: { uid, value: "Lisbon" } }, clickSendStep, { tool: "take_screenshot" }];
    const { text, images } = await fixture.client.call("run_steps", { steps });
    assert.match(text, /^1\. Filled .*\n2\. Clicked .*\n3\. /s);
    assert.equal(images.length, 1);
    assert.deepEqual(await fixture.evaluate("[clicks, document.querySelector('input').value]"), [1, "Lisbon"]);
  });

  test("runs no step if one is invalid, and reports which steps ran after a failure", async () => {
    await fixture.loadHtml(FORM);
    const validationError = await fixture.client.callExpectingError("run_steps", {
      steps: [clickSendStep, { tool: "fill", arguments: { valu: "x" } }],
    });
    assert.match(validationError, /^invalid_input: Step 2 \(fill\).*Did you mean value.*No step ran/s);
    const stepError = await fixture.client.callExpectingError("run_steps", {
      steps: [clickSendStep, { tool: "click", arguments: { selector: "input,button" } }, clickSendStep],
    });
    assert.match(stepError, /^ambiguous: Step 2 of 3 \(click\) failed.*Ran: step 1\. Not started: step 3\./s);
    assert.doesNotMatch(stepError, /may already/);
    assert.equal(await fixture.evaluate("clicks"), 1);
  });

  test("reports which step may have run on timeout, and applies the policy to each step", async () => {
    const hangingStep = { tool: "evaluate_script", arguments: { expression: "new Promise(() => {})" } };
    const timeoutError = await fixture.client.callExpectingError("run_steps", {
      steps: [hangingStep, clickSendStep],
      timeoutMs: 500,
    });
    assert.match(timeoutError, /^timeout: .*Ran: none\. May have run: step 1\. Not started: step 2\./s);
    const deniedStep = { tool: "take_snapshot", arguments: { savePath: "../outside.txt" } };
    assert.match(await fixture.client.callExpectingError("run_steps", { steps: [deniedStep] }), /^denied: /);
  });
});
