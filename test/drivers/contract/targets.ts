import assert from "node:assert/strict";
import { test } from "node:test";
import type { TargetInfo } from "../../../src/drivers/api/browser-driver.ts";
import { waitUntil } from "../../support/index.ts";
import { TOP_LEFT_STYLE, type DriverFixture, createTimeoutSignal } from "./fixture.ts";

export function defineTargetTests(fixture: DriverFixture) {
  test("tabs open in the background, are listed oldest first, and close despite beforeunload", async (t) => {
    const { driver } = fixture;
    const active = await driver.getActiveTarget(createTimeoutSignal());
    assert.ok(active);
    const first = await fixture.openTab(
      t,
      "<title>First</title><script>onbeforeunload = (e) => e.preventDefault()</script>",
    );
    const second = await fixture.openTab(t, "<title>Second</title>");
    const listPages = async () =>
      (await driver.listTargets(createTimeoutSignal())).filter(({ type }) => type === "page");
    await waitUntil("the titles", async () => (await listPages()).at(-1)?.title === "Second");
    assert.deepEqual(
      (await listPages()).slice(-2).map(({ id }) => id),
      [first.targetId, second.targetId],
    );
    assert.equal(await driver.getActiveTarget(createTimeoutSignal()), active);
    await driver.activateTab(second.targetId, createTimeoutSignal());
    assert.equal(await driver.getActiveTarget(createTimeoutSignal()), second.targetId);
    await driver.activateTab(active, createTimeoutSignal());

    await first.click(20, 20);
    const pendingRejection = assert.rejects(first.callStub("never"));
    await driver.closeTab(first.targetId, createTimeoutSignal());
    await pendingRejection;
    assert.equal((await first.waitForEvent("detached")).code, "page_closed");
    assert.ok(!(await listPages()).some(({ id }) => id === first.targetId));
    await assert.rejects(first.callStub("text"), { code: "page_closed" });
    await assert.rejects(fixture.reattach(first.targetId), { code: "page_closed" });
  });

  test("a popup runs its scripts and reports openerId, including with rel=noopener", async (t) => {
    for (const rel of ["opener", "noopener"]) {
      const url = fixture.servePage(`<script>document.title = "ran"</script>`);
      const tab = await fixture.openTab(t, `<a href="${url}" target=_blank rel=${rel} ${TOP_LEFT_STYLE}></a>`);
      const createdTargets: TargetInfo[] = [];
      const recordTarget = (target: TargetInfo) => createdTargets.push(target);
      fixture.driver.events.on("targetCreated", recordTarget);
      await tab.click(20, 20);
      const popup = await waitUntil("the popup", () => createdTargets.find(({ type }) => type === "page"));
      fixture.driver.events.off("targetCreated", recordTarget);
      assert.equal(popup.openerId, tab.targetId);
      assert.equal(await tab.waitForEvent("popupRequested"), url);
      const popupTab = await fixture.attach(t, popup.id);
      await waitUntil(
        "the popup's script",
        async () => (await popupTab.evaluate("document.title").catch(() => "")) === "ran",
      );
    }
  });

  test("tabs share cookies only within the same named isolated context", async (t) => {
    const openIsolatedTab = () =>
      fixture.driver.openTab({ owner: "test", isolatedContext: "a" }, createTimeoutSignal());
    if (!fixture.driver.capabilities.has("isolatedContexts"))
      return assert.rejects(openIsolatedTab(), { code: "unsupported" });
    const tabs = [
      await fixture.attach(t, await openIsolatedTab()),
      await fixture.attach(t, await openIsolatedTab()),
      await fixture.openTab(t),
    ];
    for (const tab of tabs) await tab.navigate(fixture.servePage(""));
    await tabs[0]!.evaluate(`document.cookie = "who=a"`);
    await waitUntil("the cookie", async () => (await tabs[1]!.evaluate("document.cookie")) === "who=a");
    assert.doesNotMatch(await tabs[2]!.evaluate("document.cookie"), /who=a/);
  });
}
