import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserOptions } from "../../src/drivers/api/browser-options.ts";
import { connectDriver } from "../../src/drivers/connect.ts";
import { resolveChannels, getDefaultUserDataDir } from "../../src/launch/chromium-channels.ts";
import { buildChromiumArgs } from "../../src/launch/chromium.ts";
import { getCandidatePaths } from "../../src/launch/executable.ts";
import { openProfile, removeProfile, removeOrphanedProfiles } from "../../src/launch/profile.ts";
import { createOpenOptions, createTimeoutSignal } from "../drivers/contract/fixture.ts";
import { waitUntil, isRunning, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const openTestDriver = (browserOptions: BrowserOptions, env = sandbox.env) =>
  connectDriver(browserOptions, createOpenOptions(env));

test("launch uses a persistent default profile, is headless without a display, and names the process that locks the profile", async () => {
  const cookie = { name: "kept", value: "1", url: "http://127.0.0.1/", expires: Date.now() / 1000 + 3600 };
  const browserOptions = { browserArgs: ["--password-store=basic", "--use-mock-keychain"] };
  const firstDriver = await sandbox.closeOnTeardown(openTestDriver(browserOptions));
  assert.ok(firstDriver.info.reason.includes(join(sandbox.home, "profiles")));
  assert.equal(firstDriver.info.headless, process.platform === "linux");
  await firstDriver.channel.send("Storage.setCookies", { cookies: [cookie] });
  await assert.rejects(openTestDriver(browserOptions), {
    code: "launch_failed",
    message: new RegExp(`process ${firstDriver.info.pid}`),
  });
  await firstDriver.close();
  assert.ok(!isRunning(firstDriver.info.pid!));
  await assert.rejects(firstDriver.listTargets(createTimeoutSignal()), { code: "browser_gone" });

  const secondDriver = await sandbox.closeOnTeardown(openTestDriver(browserOptions));
  const { cookies }: any = await secondDriver.channel.send("Storage.getCookies", {});
  assert.equal(cookies[0]?.name, "kept");
  await secondDriver.close();
});

test("killing the parent process kills the browser and deletes its temporary profile, even if the browser is suspended", async () => {
  const script = `
    import { launchChromium } from ${JSON.stringify(new URL("../../src/launch/chromium.ts", import.meta.url))};
    import { CdpSession } from ${JSON.stringify(new URL("../../src/drivers/cdp/session.ts", import.meta.url))};
    const options = { signal: new AbortController().signal, env: process.env };
    const { process: { pid }, profile, transport } = await launchChromium({ isolated: true, headless: true }, options);
    await CdpSession.createRoot(transport).cdp.Browser.getVersion();
    console.log(JSON.stringify({ pid, path: profile.path }));`;
  const owner = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], { env: sandbox.env });
  const { pid, path } = JSON.parse(String(await once(owner.stdout, "data")));
  assert.ok(isRunning(pid) && existsSync(path));
  process.kill(pid, "SIGSTOP");
  owner.kill("SIGKILL");
  await waitUntil("the browser to exit and its profile to be deleted", () => !isRunning(pid) && !existsSync(path));
});

test("temporary profile cleanup deletes only profiles whose owner process has exited", async () => {
  const { path: activeProfile } = await openProfile({ isolated: true }, "", sandbox.env);
  const orphanedProfile = activeProfile.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ["-v"]).pid}-`);
  mkdirSync(orphanedProfile);
  await removeOrphanedProfiles();
  assert.deepEqual([existsSync(activeProfile), existsSync(orphanedProfile)], [true, false]);
  await removeProfile(activeProfile);
});

test("a launch error includes the browser's stderr", async () => {
  const executablePath = join(sandbox.cwd, "broken");
  writeFileSync(executablePath, "#!/bin/sh\necho 'libnss3.so: cannot open' >&2\nexit 127\n", { mode: 0o755 });
  await assert.rejects(openTestDriver({ executablePath, isolated: true }), {
    code: "launch_failed",
    message: /exited with code 127[^]*libnss3\.so: cannot open/,
  });
  await assert.rejects(openTestDriver({ headless: false, isolated: true }), {
    code: "launch_failed",
    message: /DISPLAY/,
  });
});

test("an invalid executable path, channel or extension is reported before launch", async () => {
  await assert.rejects(openTestDriver({ executablePath: sandbox.cwd }), { code: "browser_not_found" });
  await assert.rejects(openTestDriver({ channel: "edge-canary" }), {
    code: "browser_not_found",
    message: /edge-canary/,
  });
  await assert.rejects(openTestDriver({ channel: "nightly" }), {
    code: "invalid_input",
    message: /stable, chromium, edge/,
  });
  await assert.rejects(openTestDriver({ loadExtension: [sandbox.cwd] }), {
    code: "invalid_input",
    message: /manifest\.json/,
  });
});

test("browser executables and user data directories resolve to each platform's standard paths", () => {
  const [canary, edge] = [resolveChannels("chrome-canary")[0]!, resolveChannels("msedge")[0]!];
  const windowsEnv = { LocalAppData: "C:\\Users\\a\\AppData\\Local", "ProgramFiles(x86)": "C:\\Program Files (x86)" };
  assert.ok(
    getCandidatePaths(edge, windowsEnv, "win32").includes(
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    ),
  );
  assert.equal(
    getDefaultUserDataDir(canary, windowsEnv, "win32"),
    `${windowsEnv.LocalAppData}\\Google\\Chrome SxS\\User Data`,
  );
  assert.equal(
    getCandidatePaths(canary, { HOME: "/Users/a" }, "darwin")[0],
    "/Applications/Google Chrome Canary.app/Contents/MacOS/Google Chrome Canary",
  );
  assert.equal(getDefaultUserDataDir(edge, { HOME: "/home/a" }, "linux"), "/home/a/.config/microsoft-edge");
  assert.ok(getCandidatePaths(edge, { PATH: ".:/bin" }, "linux").every((path) => path.startsWith("/")));
});

test("the user's --enable-features is merged with the defaults, and --no-sandbox is passed only for root", () => {
  const args = buildChromiumArgs({ browserArgs: ["--enable-features=WebMCP"] }, { path: "/p", temporary: false }, true);
  assert.match(
    args.findLast((arg) => arg.startsWith("--enable-features="))!,
    /=.+,WebMCP$/,
  );
  assert.equal(args.includes("--no-sandbox"), process.getuid?.() === 0);
});
