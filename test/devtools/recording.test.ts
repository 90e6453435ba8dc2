import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, it } from "node:test";
import { waitUntil, useSandbox } from "../support/index.ts";
import { readPixels } from "../support/pixels.ts";

const sandbox = useSandbox();
let url: string;

async function runCliOk(...args: string[]) {
  const { code, stdout, stderr } = await sandbox.runCli(args);
  assert.equal(code, 0, stderr);
  return stdout;
}
const waitInPage = (delayMs: number, followUpScript = "") =>
  runCliOk("evaluate_script", `new Promise((done) => setTimeout(done, ${delayMs})).then(() => { ${followUpScript} })`);

function probeVideo(file: string) {
  const args = ["-v", "error", "-of", "json", "-show_entries", "format=duration:stream=codec_name,width,height", file];
  const { format, streams } = JSON.parse(execFileSync("ffprobe", args, { cwd: sandbox.cwd, encoding: "utf8" }));
  return { seconds: Number(format.duration), ...streams[0] };
}

/** Returns the dominant color channels of the center pixel of the frame at `seconds`. */
async function getColorAtTime(file: string, seconds: number) {
  const args = [
    "-v",
    "error",
    "-i",
    file,
    "-vf",
    "fps=25",
    "-ss",
    `${seconds}`,
    "-frames:v",
    "1",
    "-f",
    "image2pipe",
    "-c:v",
    "png",
    "-",
  ];
  const image = await readPixels(execFileSync("ffmpeg", args, { cwd: sandbox.cwd }));
  const channels = [...Buffer.from(image.at(image.width / 2, image.height / 2), "hex")];
  return ["red", "green", "blue"].filter((_, index) => channels[index]! > 200).join();
}

before(async () => {
  ({ url } = await sandbox.startServer({
    routes: { "/red": '<body style="background:#f00">', "/blue": '<body style="background:#00f">' },
  }));
  await runCliOk("navigate_page", "about:blank");
  await runCliOk("new_page", `${url}/red`);
  await runCliOk("resize_page", "401", "300");
});

it("screen recording captures a background tab in real time across CLI commands, a navigation and a resize", async (t) => {
  const beforeStart = Date.now();
  await runCliOk("start_screen_recording", "clip.mp4");
  const afterStart = Date.now();
  await waitInPage(800, "document.body.style.background = '#0f0'");
  const colorChangeTime = Date.now();
  await waitInPage(800);
  await runCliOk("navigate_page", `${url}/blue`);
  await runCliOk("resize_page", "300", "200");
  await waitInPage(600);
  const beforeStop = Date.now();
  const { durationMs } = JSON.parse(await runCliOk("stop_screen_recording", "--output", "json"));

  const { seconds, ...stream } = probeVideo("clip.mp4");
  t.diagnostic(`${seconds} s of video for ${beforeStop - afterStart} to ${Date.now() - beforeStart} ms`);
  assert.deepEqual(stream, { codec_name: "h264", width: 402, height: 300 });
  assert.ok(Math.abs(seconds * 1000 - durationMs) <= 40, `${seconds} s, not ${durationMs} ms`);
  assert.ok(durationMs >= beforeStop - afterStart - 40 && durationMs <= Date.now() - beforeStart);
  const sampleTimes = [0.6, (colorChangeTime - afterStart) / 1000 + 0.7, seconds - 0.1];
  assert.deepEqual(await Promise.all(sampleTimes.map((sampleTime) => getColorAtTime("clip.mp4", sampleTime))), [
    "red",
    "green",
    "blue",
  ]);
  const [artifacts] = readdirSync(join(sandbox.home, "artifacts"));
  assert.deepEqual(readdirSync(join(sandbox.home, "artifacts", artifacts!)), []);
});

it("screen recording keeps the frames when encoding fails, and stops at --max-duration-ms", async () => {
  const failingBinDirectory = join(sandbox.userHome, "broken");
  mkdirSync(failingBinDirectory);
  writeFileSync(join(failingBinDirectory, "ffmpeg"), "#!/bin/sh\necho out of cheese >&2\nexit 1", { mode: 0o755 });
  await runCliOk("start_screen_recording", "--max-duration-ms", "400");
  await waitInPage(500);
  const { stderr } = await sandbox.runCli(["stop_screen_recording"], { env: { PATH: failingBinDirectory } });
  const framesDirectory = /out of cheese.*frames are kept in (.*): call/.exec(stderr)?.[1] ?? assert.fail(stderr);
  assert.ok(readdirSync(framesDirectory).includes("0.jpg"));
  await runCliOk("stop_screen_recording", "short.gif");
  assert.deepEqual([probeVideo("short.gif").seconds, await getColorAtTime("short.gif", 0.2)], [0.4, "blue"]);
  assert.ok(!existsSync(framesDirectory));
});

it("start_screen_recording fails when ffmpeg is missing or the file extension is unsupported", async () => {
  const missingFfmpegResult = await sandbox.runCli(["start_screen_recording"], { env: { PATH: sandbox.cwd } });
  assert.match(missingFfmpegResult.stderr, /unsupported: Recording needs ffmpeg.*install ffmpeg/);
  assert.match((await sandbox.runCli(["start_screen_recording", "clip.avi"])).stderr, /must end in \.mp4/);
  assert.match((await sandbox.runCli(["stop_screen_recording"])).stderr, /not being recorded/);
});

it("screen recording writes the video when the tab closes", async () => {
  await runCliOk("start_screen_recording", "closed.webm");
  await waitInPage(200);
  await runCliOk("close_page");
  await waitUntil("the video", () => existsSync(join(sandbox.cwd, "closed.webm")));
  assert.equal(await getColorAtTime("closed.webm", 0.1), "blue");
});
