import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { BrowserFixture } from "../../support/cross-browser.ts";

const STYLESHEET = `@layer base, theme;
:root { --brand: rgb(0, 128, 0); --unused: 1px; padding: 3px }
#buy { color: var(--brand); margin-top: 7px }
a, .button:is(.x, .big) { color: red; margin: 1px; padding-left: 2px }
@media (min-width: 100px) { .button { padding: 4px } }
@media (max-width: 99px) { #buy { color: black } }
@layer theme { #buy.button { opacity: 0.2 !important; z-index: 1 } }
@layer base { button { opacity: 0.5 !important } }
button { z-index: 2; &:enabled { cursor: help } }
.button::before { content: "a; b"; color: blue }`;

export function defineStyleTests(fixture: BrowserFixture) {
  describe("get_css_styles", () => {
    const getStyles = (input: object) => fixture.client.callOk("get_css_styles", { selector: "#buy", ...input });
    const serveStylesheet = (path: string, css: string) => {
      fixture.site.routes[path] = (_, response) => response.writeHead(200, { "content-type": "text/css" }).end(css);
    };

    it("returns computed values and rules in cascade order, with overridden declarations marked", async () => {
      serveStylesheet("/main.css", STYLESHEET);
      await fixture.loadHtml(
        `<link rel="stylesheet" href="/main.css"><button id="buy" class="button big" style="order: 3">Buy</button>`,
      );
      const text = await getStyles({});
      const lineSuffix = fixture.browser === "chrome" ? ":3" : "";
      for (const expectedText of [
        `color: "rgb(0, 128, 0)"`,
        `opacity: "0.5"\n`,
        `first:\n"element.style"\n  order: "3"\n"#buy" from "${fixture.site.url}/main.css${lineSuffix}"\n  color: "var(--brand)"\n`,
        `\n".button:is(.x, .big)" from`,
        `color: "red" (overridden)\n  margin: "1px"\n  padding-left: "2px"\n`,
        `".button" in "@media (min-width: 100px)"`,
        `opacity: "0.2" !important (overridden)\n  z-index: "1" (overridden)`,
        `opacity: "0.5" !important\n`,
        `cursor: "help"`,
        `inherited from "html"\n  --brand: "rgb(0, 128, 0)"`,
      ]) {
        assert.ok(text.includes(expectedText), `${expectedText} is not in:\n${text}`);
      }
      assert.doesNotMatch(text, /black|--unused|"3px|content/);

      const margin = await getStyles({ properties: ["marginTop"] });
      assert.match(margin, /Computed:\n {2}margin-top: "7px"\nRules[^]*margin: "1px"/);
      assert.doesNotMatch(margin, /color/);
      assert.match(
        await getStyles({ pseudo: "before" }),
        /color: "rgb\(0, 0, 255\)"[^]*content: "\\"a; b\\""[^]*inherited from "button#buy"/,
      );
      assert.match(await getStyles({ allComputed: true }), /flex-grow: "0"/);
    });

    it("inspects shadow roots and cross-site frames, and reports unreadable stylesheets", async () => {
      serveStylesheet("/far.css", "p { color: rgb(1, 2, 3); colr: red }");
      fixture.site.routes["/styled"] =
        `<link rel="stylesheet" href="${fixture.site.url}/far.css"><p><template shadowrootmode="open">
        <style>b { top: 9px }</style><b id="buy">Buy</b></template></p>`;
      await fixture.loadHtml(`<iframe src="${fixture.site.otherUrl}/styled"></iframe>`);
      const text = await getStyles({});
      assert.match(text, /"b" from ".*"\n {2}top: "9px"/);
      if (fixture.browser === "firefox") return assert.match(text, /Not searched.*far\.css/);
      assert.match(text, /far\.css:1" inherited from "p"\n {2}color: "rgb\(1, 2, 3\)"/);
      assert.match(await getStyles({ selector: "p" }), /colr: "red" \(invalid\)/);
      assert.match(await getStyles({ properties: ["font-weight"] }), /from "browser"\n {2}font-weight: "bolder"/);
    });
  });
}
