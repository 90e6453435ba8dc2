import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntil, useSandbox } from "../support/index.ts";
import { defineDriverContractTests } from "./contract/index.ts";
import { createTimeoutSignal, useDriverFixture } from "./contract/fixture.ts";

const fixture = useDriverFixture(useSandbox());
defineDriverContractTests(fixture);

test("an injected script call, evaluate, ping and a shadow root lookup each send one CDP command", async (t) => {
  const tab = await fixture.openTab(t, "hi");
  await tab.callStub("text");
  await tab.driver.getClosedShadowRoots(tab.mainFrameId, createTimeoutSignal());
  const send = t.mock.method(tab.driver.channel, "send");
  await tab.callStub("text");
  await tab.evaluate("({ title: document.title })");
  await tab.driver.ping(createTimeoutSignal());
  await tab.driver.getClosedShadowRoots(tab.mainFrameId, createTimeoutSignal());
  assert.equal(send.mock.callCount(), 4);
});

test("the driver detects and stops an infinite loop, and can attach to the tab while it runs", async (t) => {
  const tab = await fixture.openTab(t, "alive");
  let hasLoopStarted = false;
  fixture.site.routes["/spinning"] = (_, response) => response.end(() => (hasLoopStarted = true));
  const loop = `const request = new XMLHttpRequest(); request.open("GET", "/spinning", false); request.send(); for (;;);`;
  const stopped = assert.rejects(tab.evaluate(loop), { code: "script_error" });
  await waitUntil("the loop", () => hasLoopStarted);
  await assert.rejects(tab.driver.ping(AbortSignal.timeout(100)), { name: "TimeoutError" });
  await tab.driver.confirmScriptRunning(createTimeoutSignal());
  const reattachedTab = await fixture.reattach(tab.targetId);
  await tab.driver.stopScript(createTimeoutSignal());
  await stopped;
  assert.equal(await reattachedTab.callStub("text"), "alive");
  await tab.driver.stopScript(createTimeoutSignal());
  assert.equal(await tab.evaluate("1 + 1"), 2);
});

test("calls fail immediately with page_crashed after a crash, until the tab is reloaded", async (t) => {
  const tab = await fixture.openTab(t, "alive");
  const pendingRejection = assert.rejects(tab.callStub("never"), { code: "page_crashed" });
  tab.driver.channel.send("Page.crash", {}).catch(() => {});
  await tab.waitForEvent("crashed");
  await pendingRejection;
  const calls = [
    tab.evaluate("1"),
    tab.click(1, 1),
    tab.driver.ping(createTimeoutSignal()),
    tab.driver.captureScreenshot({ format: "png" }, createTimeoutSignal()),
  ];
  await Promise.all(calls.map((call) => assert.rejects(call, { code: "page_crashed" })));
  await tab.runAndWaitForLoad(() => tab.driver.reload(false, createTimeoutSignal()));
  assert.equal(await tab.callStub("text"), "alive");
});

test("evaluate runs a script in a worker", async (t) => {
  fixture.site.routes["/named.js"] = "self.answer = 42; postMessage('')";
  const tab = await fixture.openTab(t, "");
  await tab.evaluate(
    `new Promise((resolve) => { (window.worker = new Worker("/named.js")).onmessage = () => resolve() })`,
  );
  const { id } = await waitUntil("the worker", async () =>
    (await fixture.driver.listTargets(createTimeoutSignal())).find(
      ({ type, url }) => type === "worker" && url.endsWith("/named.js"),
    ),
  );
  assert.equal(await (await fixture.reattach(id)).evaluate("answer"), 42);
});
