import assert from "node:assert/strict";
import { join } from "node:path";
import { it } from "node:test";
import sharp from "sharp";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { readPixels } from "../support/pixels.ts";

export function defineTakeScreenshotTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("take_screenshot captures the viewport, an element and a tall page", async () => {
    const { client, sandbox } = fixture;
    await fixture.loadHtml(`<body style="margin:0"><div style="position:sticky;top:0;height:50px;background:#00f"></div><div style="height:17950px;background:#fff"></div>
      <button style="display:block;border:0;border-radius:0;width:120px;height:60px;background:#f00" aria-label="End"></button>`);
    const inlineReply = await client.call("take_screenshot");
    const viewportImage = await readPixels(Buffer.from(inlineReply.images[0]!.data, "base64"));
    assert.equal(
      inlineReply.text,
      `${viewportImage.width}×${viewportImage.height} image. Multiply its pixels by 1 for CSS pixels.`,
    );
    assert.equal(viewportImage.at(5, 5), "0000ff");

    await client.callOk("take_screenshot", { fullPage: true, savePath: "tall.png" });
    const fullPageImage = await readPixels(join(sandbox.cwd, "tall.png"));
    assert.deepEqual(
      [
        fullPageImage.height,
        fullPageImage.at(5, 5),
        fullPageImage.at(5, 8005),
        fullPageImage.at(5, 17_999),
        fullPageImage.at(5, 18_000),
      ],
      [18_060, "0000ff", "ffffff", "ffffff", "ff0000"],
    );
    assert.match(
      await client.callExpectingError("take_screenshot", { fullPage: true, format: "webp", savePath: "tall.webp" }),
      /^too_large/,
    );

    await client.callOk("take_screenshot", { selector: "button", scale: 0.5, savePath: "button.png" });
    const buttonImage = await readPixels(join(sandbox.cwd, "button.png"));
    assert.deepEqual([buttonImage.width, buttonImage.height, buttonImage.at(30, 15)], [60, 30, "ff0000"]);
    await client.callOk("take_screenshot", { selector: "button", annotate: true, savePath: "marked.png" });
    assert.equal((await readPixels(join(sandbox.cwd, "marked.png"))).at(1, 1), "d0006f");

    assert.match(
      await client.callOk("take_screenshot", { renderWidth: 400, renderHeight: 300, savePath: "small.jpg" }),
      /400×300/,
    );
    assert.equal((await sharp(join(sandbox.cwd, "small.jpg")).metadata()).format, "jpeg");
    await client.callOk("wait_for", { expression: `innerWidth === ${viewportImage.width}` });
  });

  it("take_screenshot suggests renderHeight when the page scrolls inside a container", async () => {
    await fixture.loadHtml(
      `<body style="margin:0"><div style="height:100vh;overflow:auto"><div style="height:2000px"></div></div>`,
    );
    assert.match(await callOk("take_screenshot", { fullPage: true }), /renderHeight: 2000/);
    assert.doesNotMatch(await callOk("take_screenshot", { fullPage: true, renderHeight: 2000 }), /renderHeight/);
  });

  it("take_screenshot does not annotate a control outside its frame's viewport", async () => {
    await fixture.loadHtml(`<body style="margin:0"><iframe style="height:100px;border:0;display:block"
      srcdoc="<body style='margin:0'><button>Near</button><p style='height:120px'></p><button>Far</button>"></iframe>`);
    await callOk("take_screenshot", { annotate: true, savePath: "marked.png" });
    const image = await readPixels(join(fixture.sandbox.cwd, "marked.png"));
    const isMarked = (y: number) => image.at(1, y) === "d0006f";
    const rows = Array.from({ length: 300 }, (_, y) => y);
    assert.deepEqual([rows.slice(0, 100).some(isMarked), rows.slice(100).some(isMarked)], [true, false]);
  });
}
