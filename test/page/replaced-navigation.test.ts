import assert from "node:assert/strict";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";

describeEachBrowser("a navigation that the page replaces", (fixture) => {
  it("is followed to the second URL, with that URL's status", async () => {
    const { site, client } = fixture;
    site.routes["/never"] = () => {};
    site.routes["/final"] = (_, response) =>
      response.writeHead(404, { "content-type": "text/html" }).end("<title>Final</title>");
    for (const delayMs of [0, 4]) {
      const script = `location.href = '/never?${delayMs}'; setTimeout(() => (location.href = '/final'), ${delayMs})`;
      site.routes["/redirect"] = `<!doctype html><body onload="${script}">`;
      const url = `${site.url}/redirect`;
      assert.match(await client.callOk("navigate_page", { url, snapshot: "none" }), /\/final\b.*\b404\b/s);

      await fixture.loadHtml(`<button onclick="${script}">Go</button>`);
      assert.match(await client.callOk("click", { selector: "button" }), /\/final\b.*\b404\b/s);
    }
  });
});
