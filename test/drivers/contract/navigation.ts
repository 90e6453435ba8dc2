import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntil } from "../../support/index.ts";
import { TOP_LEFT_STYLE, type DriverFixture, createTimeoutSignal } from "./fixture.ts";

export function defineNavigationTests(fixture: DriverFixture) {
  test("navigate emits request, commit and lifecycle events in order, with the HTTP status", async (t) => {
    const tab = await fixture.openTab(t, "");
    fixture.site.routes["/moved"] = (_, response) => response.writeHead(302, { location: "/missing" }).end();
    const commit = await tab.navigate(`${fixture.site.url}/moved`);
    assert.deepEqual(commit, {
      frameId: tab.mainFrameId,
      url: `${fixture.site.url}/missing`,
      sameDocument: false,
      status: 404,
    });
    assert.deepEqual(
      tab.log.filter(({ name }) => /^(navigation|lifecycle)/.test(name)).map(({ name, data }) => data.state ?? name),
      ["navigationRequested", "navigationCommitted", "domcontentloaded", "load"],
    );
    const documents = tab.getEvents("requestStarted").filter((request) => request.type === "document");
    assert.equal(documents.length, 1);
    await tab.waitForEvent("requestEnded", (id) => id === documents[0].id);

    // Firefox reloads an error response even on a fragment navigation.
    const pageUrl = (await tab.navigate(fixture.servePage(""))).url;
    await tab.driver.navigate(`${pageUrl}#part`, createTimeoutSignal());
    assert.match((await tab.waitForEvent("navigationCommitted", (event) => event.sameDocument)).url, /#part$/);
    assert.equal(
      (await tab.runAndWaitForLoad(() => tab.driver.reload(true, createTimeoutSignal()))).url,
      `${pageUrl}#part`,
    );
  });

  test("navigate rejects on a network failure and leaves the tab usable", async (t) => {
    const tab = await fixture.openTab(t, "");
    fixture.site.routes["/broken"] = (request) => request.socket.destroy();
    const url = `${fixture.site.url}/broken`;
    await assert.rejects(tab.driver.navigate(url, createTimeoutSignal()), { code: "navigation_failed" });
    assert.equal((await tab.waitForEvent("navigationCommitted", (event) => event.error)).url, url);
    await tab.navigate(fixture.servePage("fine"));
    assert.equal(await tab.callStub("text"), "fine");
  });

  test("a click emits navigationRequested before the next injected script call resolves", async (t) => {
    const target = fixture.servePage("there");
    for (const html of [
      `<a href="${target}" ${TOP_LEFT_STYLE}></a>`,
      `<form action="${target}"><button ${TOP_LEFT_STYLE}>`,
    ]) {
      const tab = await fixture.openTab(t, html);
      tab.log.length = 0;
      await tab.click(20, 20);
      await tab.callStub("text").catch(() => {});
      assert.equal(tab.getEvents("navigationRequested").length, 1, html);
    }
  });

  test("a download, a 204 response and a cancelled submission keep the current document", async (t) => {
    const tab = await fixture.openTab(t, "stays<form id=f action=/nowhere></form>");
    fixture.site.routes["/empty"] = (_, response) => response.writeHead(204).end();
    fixture.site.routes["/file"] = (_, response) =>
      response.writeHead(200, { "content-disposition": "attachment; filename=report.csv" }).end("a,b");
    const assertNavigationAborted = async (action: () => Promise<unknown>) => {
      tab.log.length = 0;
      await action();
      await tab.waitForEvent("navigationAborted");
      assert.equal(await tab.callStub("text"), "stays");
    };
    await assertNavigationAborted(() => tab.driver.navigate(`${fixture.site.url}/empty`, createTimeoutSignal()));
    await assertNavigationAborted(() => tab.driver.navigate(`${fixture.site.url}/file`, createTimeoutSignal()));
    assert.equal((await tab.waitForEvent("downloadStarted")).filename, "report.csv");
    if (fixture.browser !== "chrome") return;
    await assertNavigationAborted(() =>
      tab.evaluate("navigation.onnavigate = (event) => event.preventDefault(); f.submit()"),
    );
  });

  test("a stalled navigation can be stopped or replaced, and is not reported as a running script", async (t) => {
    const tab = await fixture.openTab(t, "stays");
    let requestCount = 0;
    fixture.site.routes["/never"] = () => requestCount++;
    const startStalledNavigation = async () => {
      const previousRequestCount = requestCount;
      tab.driver.navigate(`${fixture.site.url}/never`, createTimeoutSignal()).catch(() => {});
      await waitUntil("the request", () => requestCount > previousRequestCount);
    };
    await startStalledNavigation();
    await assert.rejects(tab.driver.confirmScriptRunning(AbortSignal.timeout(200)), { name: "TimeoutError" });
    await tab.driver.stopLoading(createTimeoutSignal());
    await tab.waitForEvent("navigationAborted");
    assert.equal(await tab.callStub("text"), "stays");

    await startStalledNavigation();
    const ping = tab.driver.ping(createTimeoutSignal());
    await tab.navigate(fixture.servePage("next", "otherUrl"));
    await ping;
    assert.deepEqual(tab.getEvents("navigationAborted"), []);
  });

  test("a beforeunload dialog blocks navigation until it is handled", async (t) => {
    const tab = await fixture.openTab(t, `<script>onbeforeunload = (event) => event.preventDefault()</script>`);
    await tab.click(20, 20);
    for (const accept of [false, true]) {
      tab.log.length = 0;
      const navigating = tab.driver.navigate(fixture.servePage("left"), createTimeoutSignal());
      assert.equal((await tab.waitForEvent("dialogOpened")).type, "beforeunload");
      await tab.driver.handleDialog(accept, undefined, createTimeoutSignal());
      await navigating;
      await tab.waitForEvent(accept ? "navigationCommitted" : "navigationAborted");
      await tab.driver.ping(createTimeoutSignal());
    }
  });

  test("pending requests emit requestEnded when their document is replaced", async (t) => {
    fixture.site.routes["/poll"] = () => {};
    const tab = await fixture.openTab(t, `<script>fetch("/poll")</script>`);
    const { id } = await tab.waitForEvent("requestStarted", (request) => request.type === "fetch");
    await tab.navigate(fixture.servePage("", "otherUrl"));
    await tab.waitForEvent("requestEnded", (requestId) => requestId === id);
  });
}
