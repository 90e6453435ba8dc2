import assert from "node:assert/strict";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";

const SECTIONS = ["home", "orders", "stock", "help"];

describeEachBrowser("repeated landmarks", (fixture) => {
  it("a landmark that differs only in its current link collapses, and stays reachable", async () => {
    const { client, site } = fixture;
    for (const section of SECTIONS) {
      const links = SECTIONS.map((name) => `<a href="/${name}" aria-current="${name === section}">Go ${name}</a>`);
      site.routes[`/${section}`] =
        `<nav>${links.join("")}</nav><h1>${section}</h1><aside><p>One<p>Two<p>About ${section}</aside>`;
    }
    assert.match(await client.callOk("navigate_page", { url: `${site.url}/home` }), /link "Go stock"/);
    const reply = await client.callOk("click", { selector: "text=Go orders" });
    assert.match(reply, /\n\w+ navigation … 4 lines as on the previous page\nheading "orders"/);
    assert.match(reply, /text "About orders"/);
    assert.match(await client.callOk("take_snapshot", { uid: findUid(reply, "navigation …") }), /"Go orders" current/);
    assert.match(
      await client.callOk("click", { selector: "text=Go stock" }),
      /navigation … 4 lines.*\nheading "stock"/,
    );
    assert.match(await client.callOk("take_snapshot"), /\nnavigation\n {2}\w+ link "Go home"/);
  });
});
