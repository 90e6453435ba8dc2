import assert from "node:assert/strict";
import { test } from "node:test";
import type * as Sdk from "../../src/sdk/index.ts";
import { waitUntil, useSandbox } from "../support/index.ts";
import { connect, launch, TabwireError } from "../support/sdk.ts";
import { ORDER_FORM } from "../support/order-form.ts";

const sandbox = useSandbox();
const sandboxOptions = { env: sandbox.env, cwd: sandbox.cwd };

for (const openBrowser of [launch, connect]) {
  test(`${openBrowser.name} supports form input, raw commands and events, abort signals and disposal`, async () => {
    const site = await sandbox.startServer({ routes: ORDER_FORM });
    const browser = await sandbox.closeOnTeardown(openBrowser(sandboxOptions));
    assert.equal(sandbox.getHubPids().length, openBrowser === connect ? 1 : 0);
    const page = await browser.newPage({ url: `${site.url}/order` });
    const otherPage = await browser.newPage({ url: "about:blank" });
    await page.fill({ selector: "label=City", value: "Lisbon" });
    await page.fill({ selector: "label=Postcode", value: "007" });
    const { navigation } = await page.click({ selector: "text=Submit order" });
    assert.equal(navigation?.url, `${site.url}/confirm?city=Lisbon&postcode=007`);
    assert.equal((await browser.page("url:/confirm")).id, page.id);

    const loggedValues: unknown[] = [];
    const removeListener = page.cdp.Runtime.on("consoleAPICalled", ({ args }) => loggedValues.push(args[0]?.value));
    await page.cdp.Runtime.enable();
    const { result } = await page.cdp.Runtime.evaluate({ expression: "console.log('heard'), 1 + 1" });
    removeListener();
    await page.cdp.Runtime.evaluate({ expression: "console.log('not heard')" });
    assert.deepEqual([result.value, loggedValues], [2, ["heard"]]);
    await assert.rejects(page.bidi.session.status(), { code: "unsupported", message: /Use page\.cdp/ });

    const pendingWait = page.waitFor({ text: "never" }, { signal: AbortSignal.timeout(50) });
    await assert.rejects(pendingWait, (error) => error instanceof TabwireError && error.code === "cancelled");
    await assert.rejects(page.click({ uid: "no uid" }), { name: "TabwireError", code: "invalid_input" });

    await otherPage[Symbol.asyncDispose]();
    await otherPage.close();
    assert.deepEqual(
      (await browser.pages()).map(({ id }) => id),
      [page.id],
    );
    await browser[Symbol.asyncDispose]();
    await assert.rejects(page.takeSnapshot(), { code: "browser_gone" });
    await waitUntil("the hub to end", () => sandbox.getHubPids().length === 0);
  });
}

test("launch and connect reject on an unknown option or a missing browser", async () => {
  await assert.rejects(
    launch({ ...sandboxOptions, headles: true } as Sdk.LaunchOptions),
    /headles is not a setting\. Did you mean headless\?/,
  );
  for (const openBrowser of [launch, connect]) {
    await assert.rejects(openBrowser({ ...sandboxOptions, executablePath: "nowhere" }), { code: "browser_not_found" });
  }
});
