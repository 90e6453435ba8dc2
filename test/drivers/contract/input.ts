import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import sharp from "sharp";
import type { KeyAction, Modifier } from "../../../src/drivers/api/tab-driver.ts";
import { waitUntil } from "../../support/index.ts";
import { TOP_LEFT_STYLE, type DriverFixture, createTimeoutSignal } from "./fixture.ts";

function createKeyPress(letter: string, modifiers: Modifier[] = []): KeyAction[] {
  const upper = letter.toUpperCase();
  const key = { key: letter, code: `Key${upper}`, keyCode: upper.charCodeAt(0), modifiers };
  return [
    { type: "down", ...key, text: modifiers.length > 0 ? undefined : letter },
    { type: "up", ...key },
  ];
}

export function defineInputTests(fixture: DriverFixture) {
  test("mouse and key events are trusted and reach a cross-site frame in a background tab", async (t) => {
    const inner = fixture.servePage(
      `<input id=i ${TOP_LEFT_STYLE} onclick="window.trusted = event.isTrusted">`,
      "otherUrl",
    );
    const tab = await fixture.openTab(t, `<iframe src="${inner}" ${TOP_LEFT_STYLE}></iframe>`);
    const { id } = await tab.waitForFrame(inner);
    // The browser routes input by hit-testing the last rendered frame, so retry the click.
    await waitUntil("the click", async () => tab.click(20, 20).then(() => tab.evaluate("window.trusted", id)));
    const control = { key: "Control", code: "ControlLeft", keyCode: 17 };
    await tab.driver.dispatchKeyActions(
      [
        ...Array.from("abcdefghijkl").flatMap((letter) => createKeyPress(letter)),
        { type: "down", ...control, modifiers: ["Control"] },
        ...createKeyPress("a", ["Control"]),
        { type: "up", ...control, modifiers: [] },
      ],
      createTimeoutSignal(),
    );
    assert.deepEqual(await tab.evaluate("[i.value, i.selectionStart, i.selectionEnd]", id), ["abcdefghijkl", 0, 12]);
    if (!tab.driver.insertText) return;
    await tab.driver.insertText("é😀", createTimeoutSignal());
    assert.equal(await tab.evaluate("i.value", id), "é😀");
  });

  test("wheel input scrolls, and mouse input triggers HTML5 drag and drop", async (t) => {
    const tab = await fixture.openTab(
      t,
      `<body style="height:5000px" ondragover="event.preventDefault()"
         ondrop="event.preventDefault(); window.dropped = event.dataTransfer.getData('text')">
       <div draggable=true ${TOP_LEFT_STYLE} ondragstart="event.dataTransfer.setData('text', 'cargo')">drag</div>`,
    );
    if (fixture.driver.capabilities.has("nativeDrag")) {
      const button = { button: "left", clickCount: 1 } as const;
      const move = (x: number) => ({ type: "move", x, y: 50 }) as const;
      await tab.driver.dispatchMouseActions(
        [move(20), { type: "down", x: 20, y: 50, ...button }],
        [],
        createTimeoutSignal(),
      );
      await tab.driver.dispatchMouseActions(
        [move(100), move(300), move(400), { type: "up", x: 400, y: 50, ...button }],
        [],
        createTimeoutSignal(),
      );
      assert.equal(await waitUntil("the drop", () => tab.evaluate("window.dropped"), 10_000), "cargo");
    }
    await tab.driver.dispatchMouseActions(
      [{ type: "wheel", x: 300, y: 300, deltaX: 0, deltaY: 200 }],
      [],
      createTimeoutSignal(),
    );
    await waitUntil("the scroll", async () => (await tab.evaluate("scrollY")) > 0);
  });

  test("the driver reports and handles a dialog opened by a cross-site frame", async (t) => {
    const inner = fixture.servePage("", "otherUrl");
    const tab = await fixture.openTab(t, `<iframe src="${inner}"></iframe>`);
    const promptResult = tab.evaluate(`prompt("Name?", "Ann")`, (await tab.waitForFrame(inner)).id);
    assert.deepEqual(await tab.waitForEvent("dialogOpened"), { type: "prompt", message: "Name?", defaultValue: "Ann" });
    await tab.driver.handleDialog(true, "Bo", createTimeoutSignal());
    assert.equal(await promptResult, "Bo");
    await tab.waitForEvent("dialogClosed");
  });

  test("the driver intercepts the file chooser of a dynamically created input and sets its files", async (t) => {
    const openChooserScript =
      "window.i = document.createElement('input'); i.type = 'file'; i.multiple = true; i.click()";
    const tab = await fixture.openTab(t, `<button ${TOP_LEFT_STYLE} onclick="${openChooserScript}"></button>`);
    const path = join(fixture.cwd, "note.txt");
    writeFileSync(path, "contents");
    await tab.driver.interceptFileChooser(true, createTimeoutSignal());
    await tab.click(20, 20);
    const { frameId, node, multiple } = await tab.waitForEvent("fileChooser");
    await tab.driver.setFiles(frameId, node, [path], createTimeoutSignal());
    await tab.driver.interceptFileChooser(false, createTimeoutSignal());
    assert.equal(multiple, true);
    assert.equal(await tab.evaluate("i.files[0].text()"), "contents");
  });

  test("the driver captures a background tab inside and outside the viewport", async (t) => {
    const createColorBlock = (color: string) => `<div style="height:3000px;background:${color}"></div>`;
    const tab = await fixture.openTab(
      t,
      `<body style="margin:0">${createColorBlock("#f00")}${createColorBlock("#00f")}`,
    );
    await tab.driver.setViewport({ width: 500, height: 400 }, createTimeoutSignal());
    const captureSizeAndColor = async (clip?: { x: number; y: number; width: number; height: number }) => {
      const image = sharp(
        Buffer.from(await tab.driver.captureScreenshot({ format: "png", clip }, createTimeoutSignal()), "base64"),
      );
      const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
      return [info.width, info.height, ...data.subarray(0, 3)];
    };
    assert.deepEqual(await captureSizeAndColor(), [500, 400, 255, 0, 0]);
    assert.deepEqual(await captureSizeAndColor({ x: 0, y: 4000, width: 100, height: 900 }), [100, 900, 0, 0, 255]);
    await tab.evaluate("scrollTo(0, 3500)");
    assert.deepEqual(await captureSizeAndColor({ x: 10, y: 3600, width: 50, height: 60 }), [50, 60, 0, 0, 255]);
    await tab.driver.setViewport(undefined, createTimeoutSignal());
    await waitUntil("the default viewport size", async () => (await tab.evaluate("innerWidth")) !== 500);
  });
}
