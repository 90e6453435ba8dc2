import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import sharp from "sharp";
import { useSandbox } from "../support/index.ts";
import { readPixels } from "../support/pixels.ts";

const sandbox = useSandbox();
const BLOCK_HEIGHT_PX = 1000;
const getBlockColor = (index: number) => `${index.toString(16).padStart(2, "0")}4080`;

it("take_screenshot saves a correct PNG of a 140,000 px page in bounded memory and leaves the tab usable", async (t) => {
  const blocks = Array.from(
    { length: 140 },
    (_, index) => `<div style="height:${BLOCK_HEIGHT_PX}px;background:#${getBlockColor(index)}"></div>`,
  );
  const button = `<button style="position:absolute;left:100px;top:139900px;width:80px;height:40px" onclick="this.append('ed')">Press</button>`;
  const site = await sandbox.startServer({ routes: { "/tall": `<body style="margin:0">${blocks.join("")}${button}` } });
  const TMPDIR = join(sandbox.userHome, "t");
  mkdirSync(TMPDIR);
  const client = await sandbox.startMcp({ args: ["--isolated"], env: { TMPDIR } });
  await client.callOk("navigate_page", { url: `${site.url}/tall` });
  const filesBefore = readdirSync(TMPDIR);
  const progress: string[] = [];
  await client.callOk(
    "take_screenshot",
    { fullPage: true, annotate: true, savePath: "tall.png", timeoutMs: 170_000 },
    { onProgress: (message) => progress.push(message) },
  );
  assert.match(progress.join("\n"), /Capturing part 2 of \d+/);

  const path = join(sandbox.cwd, "tall.png");
  const { width, height } = await sharp(path, { limitInputPixels: false }).metadata();
  assert.equal(height, 140_000);
  const leftStrip = await readPixels(
    await sharp(path, { limitInputPixels: false }).extract({ left: 0, top: 0, width: 110, height }).toBuffer(),
  );
  for (let y = 0; y < height; y++)
    if (leftStrip.at(5, y) !== getBlockColor(Math.floor(y / BLOCK_HEIGHT_PX)))
      assert.fail(`Row ${y} is ${leftStrip.at(5, y)}.`);
  assert.equal(leftStrip.at(100, 139_888), "d0006f");

  const peakMemoryMb =
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${sandbox.getHubPids()[0]}/status`, "utf8"))![1]) / 1024;
  t.diagnostic(`${width}×${height}, with the hub at ${Math.round(peakMemoryMb)} MB at most`);
  assert.ok(peakMemoryMb < 400);
  assert.deepEqual(
    readdirSync(TMPDIR).filter((name) => name.startsWith("tabwire") && !filesBefore.includes(name)),
    [],
  );

  const inlineImage = await readPixels(
    Buffer.from((await client.call("take_screenshot", { fullPage: true })).images[0]!.data, "base64"),
  );
  assert.deepEqual(
    [inlineImage.height, inlineImage.at(1, 14), inlineImage.at(1, 2014), inlineImage.at(1, 3985)],
    [4000, getBlockColor(0), getBlockColor(70), getBlockColor(139)],
  );
  assert.match(await client.callOk("click", { selector: "button" }), /Pressed/);
});
