import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { it } from "node:test";
import type * as Sdk from "../../src/sdk/index.ts";
import { waitUntil, isRunning, useSandbox } from "../support/index.ts";

const { launch }: typeof Sdk = createRequire(import.meta.url)("../../dist/sdk.cjs");
const sandbox = useSandbox({ browser: "firefox" });

it("the SDK exposes a typed BiDi client per tab, and rejects operations that Firefox does not support", async () => {
  const site = await sandbox.startServer({ routes: { "/": "<!doctype html><input>" } });
  const browser = await sandbox.closeOnTeardown(launch({ env: sandbox.env }));
  const [page, otherPage] = [await browser.newPage({ url: site.url }), await browser.newPage({ url: site.otherUrl })];
  const logEntries: unknown[] = [];
  page.bidi.log.on("entryAdded", ({ text }) => logEntries.push(text));
  await otherPage.evaluateScript({ expression: "console.log('another tab')" });
  const { contexts } = await page.bidi.browsingContext.getTree({});
  assert.deepEqual(
    contexts.map(({ url }) => url),
    [`${site.url}/`],
  );
  const target = { context: contexts[0]!.context };
  const reply = await page.bidi.script.evaluate({
    expression: "console.log('heard'), 1 + 1",
    target,
    awaitPromise: false,
  });
  assert.deepEqual(reply.type === "success" && reply.result, { type: "number", value: 2 });
  await waitUntil("the log entry", () => logEntries.length);
  assert.deepEqual(logEntries, ["heard"]);

  await assert.rejects(page.bidi.session.end(), { code: "denied" });
  await assert.rejects(page.cdp.Runtime.enable(), { code: "unsupported", message: /page\.bidi/ });
  await assert.rejects(page.pressKey({ key: "CapsLock" }), { code: "unsupported", message: /CapsLock/ });
  await assert.rejects(page.focusEmulation({ enabled: true }), { code: "unsupported", message: /Firefox/ });

  await otherPage.evaluateScript({ expression: "void setTimeout(() => { for (;;); })" });
  const unresponsiveError = { code: "page_unresponsive", message: /close_page/ };
  await assert.rejects(otherPage.takeSnapshot({ timeoutMs: 120_000 }), unresponsiveError);
  assert.match((await page.takeSnapshot()).snapshot!, /textbox/);
  await otherPage.close();
});

it("a launched Firefox keeps its --user-data-dir profile and preferences, and exits when the hub is killed", async () => {
  const profile = join(sandbox.cwd, "profile");
  mkdirSync(profile);
  const userPreference = 'user_pref("general.useragent.override", "mine");';
  writeFileSync(join(profile, "user.js"), `\uFEFF${userPreference}\r\n`);
  const site = await sandbox.startServer({ routes: { "/": "hi" } });
  const runCli = async (...args: string[]) =>
    (await sandbox.runCli([...args, "--user-data-dir", profile])).stdout.trim();
  await runCli("navigate_page", site.url);
  await runCli("evaluate_script", "document.cookie = 'kept=1; max-age=1000'");
  await runCli("stop");
  await runCli("navigate_page", site.url);
  assert.equal(await runCli("evaluate_script", "[document.cookie, navigator.userAgent]"), '["kept=1","mine"]');
  const lines = readFileSync(join(profile, "user.js"), "utf8").split(/\r?\n/).filter(Boolean);
  assert.deepEqual([lines.at(-1), lines.length], [userPreference, new Set(lines).size]);

  await assert.rejects(launch({ env: sandbox.env, userDataDir: profile }), { message: /open in another Firefox/ });
  const pid = Number(readlinkSync(join(profile, "lock")).split("+")[1]);
  assert.ok(isRunning(pid));
  process.kill(sandbox.getHubPids()[0]!, "SIGKILL");
  await waitUntil("Firefox to exit", () => !isRunning(pid));
  assert.ok(existsSync(profile));
});

it("launch errors explain a missing Firefox, a failed start and Chromium-only flags", async () => {
  const getLaunchError = async (...flags: string[]) =>
    (await sandbox.runCli(["list_pages", "--browser", "firefox", ...flags])).stderr;
  const failingExecutable = join(sandbox.cwd, "broken");
  writeFileSync(failingExecutable, "#!/bin/sh\necho no libxul >&2\nexit 3\n", { mode: 0o755 });
  assert.match(await getLaunchError("--executable-path", failingExecutable), /^launch_failed: .*code 3[^]*no libxul/);
  assert.match(await getLaunchError("--channel", "nightly"), /^browser_not_found: .*--executable-path/);
  assert.match(await getLaunchError("--extension"), /only with Chromium|Firefox/);
});
