import assert from "node:assert/strict";
import { test } from "node:test";
import { ExecutionContextDestroyedError } from "../../src/drivers/api/errors.ts";
import { useSandbox } from "../support/index.ts";
import { defineDriverContractTests } from "./contract/index.ts";
import { TOP_LEFT_STYLE, createTimeoutSignal, useDriverFixture } from "./contract/fixture.ts";

const fixture = useDriverFixture(useSandbox({ browser: "firefox" }));
defineDriverContractTests(fixture);

test("evaluate does not rerun a script in the next document when a navigation interrupts it", async (t) => {
  const tab = await fixture.openTab(t, "");
  const script = "sessionStorage.runs += 'x'; location.reload(); await new Promise(() => {})";
  await tab.evaluate("sessionStorage.runs = ''");
  await tab.runAndWaitForLoad(() => assert.rejects(tab.evaluate(script), ExecutionContextDestroyedError));
  assert.equal(await tab.evaluate("sessionStorage.runs"), "x");
});

test("a background tab fires focus, change and blur once each when focus moves to a cross-site frame", async (t) => {
  const listenerScript = `heard = []; for (const type of ["focus", "change", "blur"]) i.addEventListener(type, () => heard.push(type))`;
  const frame = `<iframe style="position:fixed;left:0;top:200px" src="${fixture.servePage(`<input ${TOP_LEFT_STYLE}>`, "otherUrl")}"></iframe>`;
  const tab = await fixture.openTab(t, `<input id=i ${TOP_LEFT_STYLE}>${frame}<script>${listenerScript}</script>`);
  await tab.click(20, 20);
  const key = { key: "a", code: "KeyA", keyCode: 65, modifiers: [] };
  await tab.driver.dispatchKeyActions(
    [
      { type: "down", ...key },
      { type: "up", ...key },
    ],
    createTimeoutSignal(),
  );
  await tab.click(20, 220);
  await tab.callStub("text");
  assert.deepEqual(await tab.evaluate("heard"), ["focus", "change", "blur"]);
});
