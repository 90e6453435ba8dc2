import assert from "node:assert/strict";
import { test } from "node:test";
import { ExecutionContextDestroyedError } from "../../../src/drivers/api/errors.ts";
import { waitUntil } from "../../support/index.ts";
import { type DriverFixture, createTimeoutSignal } from "./fixture.ts";

export function defineFrameTests(fixture: DriverFixture) {
  function serveNestedFrames() {
    const inner = fixture.servePage("<script></script>inner");
    const middle = fixture.servePage(`middle<iframe id=second src="${inner}"></iframe>`, "otherUrl");
    return { inner, middle, top: fixture.servePage(`top<iframe id=first name=pay src="${middle}"></iframe>`) };
  }

  test("the driver reaches nested cross-site frames, including those loaded before it attached", async (t) => {
    const { top, middle, inner } = serveNestedFrames();
    const firstAttachment = await fixture.openTab(t);
    await firstAttachment.navigate(top);
    assert.equal(await firstAttachment.callStub("early", (await firstAttachment.waitForFrame(inner)).id), true);
    await firstAttachment.driver.detach();

    const tab = await fixture.reattach(firstAttachment.targetId);
    await tab.callStub("text");
    const frames = tab.driver.getFrames();
    assert.deepEqual(
      frames.map(({ url, parentId }) => [url, parentId]),
      [
        [top, undefined],
        [middle, tab.mainFrameId],
        [inner, frames[1]!.id],
      ],
    );
    assert.deepEqual(await Promise.all(frames.map(({ id }) => tab.callStub("text", id))), ["top", "middle", "inner"]);
    assert.equal(await tab.evaluate("location.href", frames[2]!.id), inner);
    const owner = await tab.driver.getFrameOwner(frames[2]!.id, createTimeoutSignal());
    assert.deepEqual(await tab.callStub("describe", frames[1]!.id, [owner]), ["second"]);
  });

  test("a frame keeps its id across process swaps, and its removal emits frameDetached", async (t) => {
    const tab = await fixture.openTab(t, `<iframe id=f src="${fixture.servePage("start")}"></iframe>`);
    const { id } = tab.driver.getFrames()[1]!;
    for (const site of ["otherUrl", "url", "otherUrl"] as const) {
      const url = fixture.servePage(`${site}<iframe></iframe>`, site);
      tab.log.length = 0;
      await tab.evaluate(`f.src = "${url}"`);
      await tab.waitForEvent("navigationCommitted", (event) => event.url === url);
      await tab.waitForEvent("lifecycle", (event) => event.frameId === id && event.state === "load");
      assert.equal(await tab.callStub("text", id), site);
      await waitUntil("three frames", () => tab.driver.getFrames().length === 3);
      assert.ok(!tab.getEvents("frameDetached").includes(id));
    }
    const pendingRejection = assert.rejects(tab.callStub("never", id), ExecutionContextDestroyedError);
    await tab.evaluate("f.remove()");
    await pendingRejection;
    await tab.waitForEvent("frameDetached", (frameId) => frameId === id);
    assert.equal(tab.driver.getFrames().length, 1);
    await assert.rejects(tab.callStub("text", id), ExecutionContextDestroyedError);
  });

  test("scripts run in blank, srcdoc, sandboxed and unloaded lazy frames", async (t) => {
    const tab = await fixture.openTab(
      t,
      `<iframe></iframe><iframe srcdoc="doc"></iframe><iframe sandbox srcdoc="boxed"></iframe>
       <iframe sandbox src="${fixture.servePage("far", "otherUrl")}"></iframe>
       <div style="height:50000px"></div><iframe loading=lazy src="${fixture.servePage("lazy")}"></iframe>`,
    );
    await tab.callStub("text");
    const children = tab.driver.getFrames().slice(1);
    const texts = await Promise.all(children.map(({ id }) => tab.callStub("text", id)));
    assert.deepEqual(texts.map(String).sort(), ["", "", "boxed", "doc", "far"]);
    assert.deepEqual(await Promise.all(children.map(({ id }) => tab.evaluate("1 + 1", id))), [2, 2, 2, 2, 2]);
  });

  test("traverseHistory restores frames, with or without the back-forward cache", async (t) => {
    const { top, inner } = serveNestedFrames();
    const tab = await fixture.openTab(t);
    await tab.navigate(top);
    for (const site of ["url", "otherUrl"] as const) {
      await tab.navigate(fixture.servePage("away", site));
      assert.equal(tab.driver.getFrames().length, 1);
      assert.equal((await tab.runAndWaitForLoad(() => tab.driver.traverseHistory(-1, createTimeoutSignal()))).url, top);
      assert.equal(await tab.callStub("text"), "top");
      assert.equal(await tab.callStub("text", (await tab.waitForFrame(inner)).id), "inner");
      assert.equal(await tab.evaluate("location.href"), top);
      tab.log.length = 0;
      await tab.callStub("notify");
      await tab.waitForEvent("injectedMessage");
    }
    assert.equal(await tab.driver.traverseHistory(5, createTimeoutSignal()), false);
  });

  test("scripts run in non-HTML documents", async (t) => {
    const tab = await fixture.openTab(t);
    const documents = {
      "image/svg+xml": `<svg xmlns="http://www.w3.org/2000/svg"><text>drawn</text></svg>`,
      "text/xml": "<list>item</list>",
      "text/plain": "words",
      "image/gif": Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64"),
      ...(fixture.browser === "chrome" && { "application/pdf": "%PDF-1.4\n%%EOF" }),
    };
    for (const [type, body] of Object.entries(documents)) {
      fixture.site.routes[`/${type}`] = (_, response) => response.writeHead(200, { "content-type": type }).end(body);
      await tab.navigate(`${fixture.site.url}/${type}`);
      assert.equal(typeof (await tab.callStub("text")), "string", type);
      assert.equal(await tab.evaluate("document.contentType"), type);
      assert.deepEqual(
        await tab.driver.getClosedShadowRoots(tab.mainFrameId, createTimeoutSignal()).then(Array.isArray),
        true,
      );
    }
  });

  test("workers of an attached page are not left paused", async (t) => {
    fixture.site.routes["/worker.js"] = "self.postMessage?.('working')";
    const tab = await fixture.openTab(t, "");
    const workerScript = `new Promise((resolve) => { new Worker("/worker.js").onmessage = (event) => resolve(event.data) })`;
    assert.equal(await tab.evaluate(workerScript), "working");
    assert.equal(
      await tab.evaluate(`navigator.serviceWorker.register("/worker.js", { scope: "/none/" }).then(() => 1)`),
      1,
    );
  });
}
