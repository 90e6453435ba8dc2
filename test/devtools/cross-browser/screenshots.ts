import assert from "node:assert/strict";
import { join } from "node:path";
import { afterEach, describe, it } from "node:test";
import { readPixels } from "../../support/pixels.ts";
import type { BrowserFixture } from "../../support/cross-browser.ts";

const RESET_STYLE = "<style>html { scrollbar-width: none; scroll-behavior: smooth } body { margin: 0 }</style>";
const STRIPE_HEIGHT_PX = 20;

/** Each stripe's color encodes its index. */
function createStripes(stripeCount: number) {
  const getColor = (index: number) => index.toString(16).padStart(4, "0") + "80";
  const html = Array.from(
    { length: stripeCount },
    (_, index) => `<div style="height:${STRIPE_HEIGHT_PX}px;background:#${getColor(index)}"></div>`,
  );
  return { getColor, html: `<main>${html.join("")}</main>` };
}

export function defineScreenshotTests(fixture: BrowserFixture) {
  describe("take_screenshot", () => {
    afterEach(() => fixture.client.callOk("emulate", { clearOverrides: true }));
    const captureScreenshot = async (input: object) => {
      const text = await fixture.client.callOk("take_screenshot", { ...input, savePath: "shot.png" });
      const image = await readPixels(join(fixture.sandbox.cwd, "shot.png"));
      assert.ok(text.includes(`(${image.width}×${image.height})`), `${text} is not ${image.width}×${image.height}`);
      return image;
    };
    const scrollTo = (top: number) => fixture.evaluate(`scrollTo({ top: ${top}, behavior: "instant" })`);

    for (const deviceScaleFactor of [1.1, 1.25, 2.625]) {
      it(`stitches tiles without seams or repeated headers on a scrolled page at a pixel ratio of ${deviceScaleFactor}`, async () => {
        const stripeCount = Math.ceil(25_000 / deviceScaleFactor / STRIPE_HEIGHT_PX);
        const { getColor, html } = createStripes(stripeCount);
        await fixture.client.callOk("emulate", { width: 200, height: 400, deviceScaleFactor });
        await fixture.loadHtml(`${RESET_STYLE}<div style="position:fixed;top:0;left:100px;width:50px;height:40px;background:#f00"></div>
          <div style="position:sticky;top:0;float:right;width:50px;height:40px;background:#0f0"></div>${html}`);
        await scrollTo(5000);
        const initialScrollY = await fixture.evaluate("scrollY");
        const image = await captureScreenshot({ fullPage: true });
        assert.equal(await fixture.evaluate("scrollY"), initialScrollY);

        const ratio = await fixture.evaluate("devicePixelRatio");
        assert.ok(Math.abs(image.height - stripeCount * STRIPE_HEIGHT_PX * ratio) <= 1, `${image.height}`);
        const [fixedX, stickyX] = [Math.round(125 * ratio), Math.round(175 * ratio)];
        assert.deepEqual([image.at(fixedX, 5), image.at(stickyX, 5)], ["ff0000", "00ff00"]);
        // Firefox lays out in units of 1/60 px, which can shift an edge by about one row.
        const tolerancePx = fixture.browser === "firefox" && deviceScaleFactor > 2 ? 1.5 : 0.1;
        for (let y = 0; y < image.height; y++) {
          const [topStripeIndex, bottomStripeIndex] = [
            Math.floor((y - tolerancePx) / ratio / STRIPE_HEIGHT_PX),
            Math.floor((y + 1 + tolerancePx) / ratio / STRIPE_HEIGHT_PX),
          ];
          if (topStripeIndex !== bottomStripeIndex) continue;
          const sampleColumns = y > 41 * ratio ? [5, fixedX, stickyX] : [5];
          for (const x of sampleColumns)
            if (image.at(x, y) !== getColor(topStripeIndex))
              assert.fail(`${image.at(x, y)} at ${x},${y}, not ${getColor(topStripeIndex)}`);
        }
      });
    }

    it("does not crop a page with scrollbars, and restores the scrollbars", async () => {
      await fixture.loadHtml(`<body style="margin:0"><div id="list" style="width:200px;height:50px;overflow:scroll"></div>
        <div id="right" style="margin-left:auto;width:100px;height:3000px;background:#00f;border-right:2px solid #f00"></div>`);
      const sizesExpression = "[document.documentElement.clientWidth, list.clientWidth, innerHeight]";
      const initialSizes = await fixture.evaluate(sizesExpression);
      for (const input of [{ selector: "#right" }, { fullPage: true }, { fullPage: true, renderWidth: 500 }]) {
        const { width, at } = await captureScreenshot(input);
        assert.deepEqual([at(width - 102, 2900), at(width - 1, 2900)], ["0000ff", "ff0000"]);
        assert.deepEqual(await fixture.evaluate(sizesExpression), initialSizes);
      }
    });

    it("keeps a 100vh section at the viewport's height", async () => {
      await fixture.client.callOk("emulate", { width: 300, height: 400 });
      await fixture.loadHtml(
        `${RESET_STYLE}<div style="height:100vh;background:#f00"></div><div style="height:9000px;background:#00f"></div>`,
      );
      const image = await captureScreenshot({ fullPage: true });
      assert.deepEqual(
        [image.height, image.at(5, 399), image.at(5, 400), image.at(5, 9399)],
        [9400, "ff0000", "0000ff", "0000ff"],
      );
    });

    it("captures an element under a fixed header, in a scroll container or in a frame, and restores scroll positions", async () => {
      fixture.site.routes["/framed"] =
        `${RESET_STYLE}<div style="height:900px"></div><div id="far" style="width:40px;height:30px;background:#0ff"></div>`;
      await fixture.loadHtml(`${RESET_STYLE}<header style="position:fixed;top:0;width:100%;height:80px;background:#f00"></header>
        <div style="height:1000px"></div><div id="near" style="width:60px;height:50px;background:#00f"></div>
        <div id="tall" style="width:50px;height:1500px;background:#ff0"></div>
        <div id="list" style="height:100px;overflow:auto"><div style="height:500px"></div><div id="deep" style="width:30px;height:20px;background:#0f0"></div></div>
        <iframe src="${fixture.site.otherUrl}/framed"></iframe><div style="height:2000px"></div>`);
      await scrollTo(990);
      for (const [selector, width, height, expectedColor] of [
        ["#near", 60, 50, "0000ff"],
        ["#tall", 50, 1500, "ffff00"],
        ["#deep", 30, 20, "00ff00"],
        ["#far", 40, 30, "00ffff"],
      ] as const) {
        const image = await captureScreenshot({ selector });
        assert.deepEqual([image.width, image.height], [width, height]);
        for (let y = 0; y < height; y++) assert.equal(image.at(5, y), expectedColor, `${selector} at ${y}`);
        assert.deepEqual(await fixture.evaluate("[scrollY, list.scrollTop]"), [990, 0]);
      }
      assert.equal(
        await fixture.client.callOk("evaluate_script", { target: "frame:framed", expression: "scrollY" }),
        "0",
      );
    });

    it("restores the emulated viewport and the scroll position after a failure", async () => {
      await fixture.client.callOk("emulate", { width: 500, height: 400, deviceScaleFactor: 2 });
      await fixture.loadHtml(`${RESET_STYLE}<div style="height:20000px"></div>`);
      await scrollTo(19_600);
      const input = { fullPage: true, renderWidth: 300, renderHeight: 900, savePath: "tall.webp" };
      assert.match(await fixture.client.callExpectingError("take_screenshot", input), /^too_large/);
      assert.deepEqual(
        await fixture.evaluate("[innerWidth, innerHeight, devicePixelRatio, scrollY]"),
        [500, 400, 2, 19_600],
      );
    });

    if (fixture.browser === "firefox") return;
    it("captures the correct area of a page that is zoomed out under mobile emulation", async () => {
      await fixture.client.callOk("emulate", { device: "iPhone SE" });
      await fixture.loadHtml(
        `${RESET_STYLE}<div style="height:6000px"></div><div id="end" style="width:490px;height:100px;background:#00f"></div>`,
      );
      assert.equal((await captureScreenshot({})).width, 750);
      const fullPageImage = await captureScreenshot({ fullPage: true });
      const [centerX, bottomY] = [Math.round(fullPageImage.width / 2), fullPageImage.height - 2];
      assert.deepEqual(
        [fullPageImage.at(centerX - 3, bottomY), fullPageImage.at(centerX + 3, bottomY)],
        ["0000ff", "ffffff"],
      );
      const elementImage = await captureScreenshot({ selector: "#end" });
      assert.deepEqual(
        [elementImage.at(2, 2), elementImage.at(elementImage.width - 3, elementImage.height - 3)],
        ["0000ff", "0000ff"],
      );

      await fixture.loadHtml(`${RESET_STYLE}<meta name="viewport" content="width=device-width, initial-scale=1">
        <div style="width:900px;height:3000px"></div><div id="end" style="width:90px;height:50px;background:#00f"></div>`);
      assert.equal((await captureScreenshot({})).width, 750);
      assert.equal((await captureScreenshot({ fullPage: true })).at(5, 6005), "0000ff");
      assert.equal((await captureScreenshot({ selector: "#end" })).at(178, 98), "0000ff");
    });
  });
}
