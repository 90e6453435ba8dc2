import assert from "node:assert/strict";
import * as fs from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { describeEachBrowser } from "../support/cross-browser.ts";

describeEachBrowser("data exposure", (fixture) => {
  test("credential headers go only to the page's origin", async () => {
    const { site, client } = fixture;
    const received = new Map<string, IncomingHttpHeaders>();
    site.routes["/record"] = (request, response) => {
      received.set(request.url!.split("?")[1]!, request.headers);
      response.writeHead(200, { "content-type": "text/html" }).end("<p>Recorded");
    };
    site.routes["/redirect"] = (request, response) =>
      response.writeHead(302, { location: request.url!.slice("/redirect?".length) }).end();
    const loadImage = (url: string) =>
      fixture.evaluate(
        `new Promise((onerror) => Object.assign(new Image(), { onerror, src: "${url}" })).then(() => 1)`,
      );
    const getHeaders = (key: string) => ["authorization", "x-gate", "x-theme"].map((name) => received.get(key)![name]);
    const headers = { Authorization: "Basic dTpw", "X-Gate": "f3a9c1d27be04a58", "X-Theme": "dark" };

    assert.match(await client.callOk("emulate", { headers }), /\(Authorization, X-Gate\) go only to the origin that/);
    await client.callOk("navigate_page", { url: `${site.url}/record?page` });
    await client.callOk("emulate", { timezone: "Asia/Tokyo" });
    await loadImage("/record?image");
    await loadImage("/redirect?/record?own-redirect");
    await loadImage(`${site.otherUrl}/record?third-party`);
    await loadImage(`/redirect?${site.otherUrl}/record?redirect`);
    await client.callOk("navigate_page", { url: `${site.url}/redirect?${site.otherUrl}/record?other-page` });
    await client.callOk("emulate", { timezone: "Europe/Paris" });
    await loadImage("/record?other-image");
    for (const key of ["page", "image", "own-redirect"]) assert.deepEqual(getHeaders(key), Object.values(headers), key);
    for (const key of ["third-party", "redirect", "other-page", "other-image"])
      assert.deepEqual(getHeaders(key), [undefined, undefined, "dark"], key);

    await client.callOk("emulate", { headers });
    await loadImage("/record?moved");
    assert.deepEqual(getHeaders("moved"), Object.values(headers));
    await client.callOk("emulate", { clearOverrides: true });
    await loadImage("/record?cleared");
    assert.deepEqual(getHeaders("cleared"), [undefined, undefined, undefined]);
  });

  test("a directory listing never names a protected file", async () => {
    const { sandbox, client } = fixture;
    const directory = join(sandbox.cwd, "site");
    fs.mkdirSync(directory);
    fs.writeFileSync(join(directory, "index.txt"), "");
    const url = `${pathToFileURL(directory).href}/`;
    await client.callOk("navigate_page", { url });
    assert.match(await client.callOk("get_text"), /index\.txt/);
    for (const name of [".env.customer", "customer.pem"]) fs.writeFileSync(join(directory, name), "");
    assert.doesNotMatch(await client.callExpectingError("navigate_page", { reload: true }), /customer/);
    const refusal = await client.callExpectingError("navigate_page", { url });
    assert.match(refusal, /^denied: .*other entries: "index\.txt"\.$/);
  });

  test("every digit of a code in separate inputs is redacted", async () => {
    const createRow = (first: string, others: string) =>
      ["7", "3", "9", "4", "8", "6"]
        .map((digit, index) => `<span><input aria-label="Box" value="${digit}" ${index ? others : first}></span>`)
        .join("");
    const snapshot = await fixture.loadHtml(`
      <form>${createRow('autocomplete="one-time-code" maxlength="6"', 'maxlength="1"')}<input aria-label="City" value="Oslo"></form>
      <form>${createRow('name="otp"', "")}<input aria-label="City" value="Rome"></form>
      <form><input type="password" value="hunter2"><input aria-label="Initial" maxlength="1" value="Q"><input aria-label="Size" value="M"></form>`);
    const boxes = snapshot.split("\n").filter((line) => line.includes('"Box"'));
    assert.equal(boxes.filter((line) => line.includes("<redacted>")).length, 12, snapshot);
    for (const value of ["Oslo", "Rome", "Q", "M"]) assert.ok(snapshot.includes(`"${value}"`), snapshot);
    assert.doesNotMatch(await fixture.client.callOk("get_text", { format: "html" }), /value="\d"/);
    assert.doesNotMatch(await fixture.client.callOk("take_snapshot", { reveal: true }), /"Box".*<redacted>/);
  });

  if (fixture.browser === "firefox")
    test("an attached Firefox opens no local page for an agent", async () => {
      const { sandbox } = fixture;
      fs.writeFileSync(join(sandbox.cwd, "local.html"), '<script src=".env"></script>');
      const { flags } = await sandbox.startBrowser();
      const client = await sandbox.startMcp({ args: flags });
      const url = pathToFileURL(join(sandbox.cwd, "local.html")).href;
      assert.match(
        await client.callExpectingError("navigate_page", { url }),
        /^denied: In a Firefox that tabwire did not/,
      );
      await client.callOk("navigate_page", { url: fixture.site.url });
    });
});
