import assert from "node:assert/strict";
import { it } from "node:test";
import { chromium } from "playwright-core";
import { waitUntil, useSandbox } from "../support/index.ts";
import { connect } from "../support/sdk.ts";

const sandbox = useSandbox();

it("the engine releases a caller's resources when the caller disconnects", async (t) => {
  const { browserUrl, pid } = await sandbox.startBrowser();
  const cdpSession = await (await sandbox.closeOnTeardown(chromium.connectOverCDP(browserUrl))).newBrowserCDPSession();
  const countContexts = async () => (await cdpSession.send("Target.getBrowserContexts")).browserContextIds.length;
  const countTabs = async () =>
    (await cdpSession.send("Target.getTargets", { filter: [{ type: "page" }] })).targetInfos.length;
  const connectCaller = () => connect({ env: sandbox.env, browserUrl, tabGraceMs: 1 });
  const remainingCaller = await sandbox.closeOnTeardown(connectCaller());

  await t.test("an isolated context is disposed when its last tab closes", async () => {
    const disconnectingCaller = await connectCaller();
    await disconnectingCaller.newPage({ isolatedContext: "spare" });
    await disconnectingCaller.newPage({ isolatedContext: "kept", label: "kept" });
    assert.equal(await countContexts(), 2);
    await disconnectingCaller.close();
    await waitUntil("the unlabelled tab's context to be disposed", async () => (await countContexts()) === 1);
    await remainingCaller.call("close_page", { target: "label:kept" });
    await waitUntil("the labelled tab's context to be disposed", async () => (await countContexts()) === 0);
  });

  await t.test("a tab that was still opening is closed", async () => {
    const initialTabCount = await countTabs();
    await cdpSession.send("Target.setDiscoverTargets", { discover: true });
    const disconnectingCaller = await connectCaller();
    const created = new Promise((resolve) => cdpSession.once("Target.targetCreated", resolve));
    process.kill(pid, "SIGSTOP");
    try {
      await assert.rejects(disconnectingCaller.call("navigate_page", { url: "about:blank", timeoutMs: 300 }), {
        code: "timeout",
      });
      await disconnectingCaller.close();
      const countCallers = async () => (await remainingCaller.call("browser_status", {})).callers.length;
      await waitUntil("the caller to disconnect", async () => (await countCallers()) === 1);
    } finally {
      process.kill(pid, "SIGCONT");
    }
    await created;
    await waitUntil("the tab to close", async () => (await countTabs()) === initialTabCount);
  });
});
