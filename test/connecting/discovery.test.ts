import assert from "node:assert/strict";
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import type { BrowserOptions } from "../../src/drivers/api/browser-options.ts";
import { connectDriver } from "../../src/drivers/connect.ts";
import { createOpenOptions } from "../drivers/contract/fixture.ts";
import { type StartedBrowser, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
let browser: StartedBrowser;
before(async () => void (browser = await sandbox.startBrowser()));

async function autoConnect(browserOptions: BrowserOptions) {
  const driver = await connectDriver(
    { autoConnect: true, autoConnectCandidates: [], ...browserOptions },
    createOpenOptions(sandbox.env),
  );
  await driver.close();
  return driver.info;
}

test("auto-connect requires a channel when several browsers are running, and never falls back from that channel", async (t) => {
  const configDirectory = join(sandbox.userHome, ".config");
  mkdirSync(configDirectory, { recursive: true });
  for (const name of ["google-chrome-beta", "microsoft-edge"]) {
    symlinkSync(browser.profile, join(configDirectory, name));
    t.after(() => rmSync(join(configDirectory, name)));
  }
  await assert.rejects(autoConnect({}), { code: "ambiguous", message: /--channel edge[^]*--channel beta/ });
  assert.equal((await autoConnect({ channel: "beta" })).pid, browser.pid);
  const autoConnectCandidates = [`127.0.0.1:${browser.port}`];
  await assert.rejects(autoConnect({ channel: "dev", autoConnectCandidates }), { code: "browser_not_found" });
});

test("auto-connect tries autoConnectCandidates last, and accepts only loopback addresses", async () => {
  await assert.rejects(autoConnect({}), { code: "browser_not_found", message: /chrome:\/\/inspect/ });
  const unrelatedServer = await sandbox.startServer();
  const autoConnectCandidates = [unrelatedServer.port, browser.port].map((port) => `127.0.0.1:${port}`);
  assert.equal((await autoConnect({ autoConnectCandidates })).transport, "websocket");
  await assert.rejects(autoConnect({ autoConnectCandidates: ["browser.invalid:1"] }), { code: "invalid_input" });
});

test("auto-connect rejects a DevToolsActivePort file that is a symlink, is malformed, or names another program's port", async () => {
  const browserOptions = { userDataDir: browser.profile };
  const portFile = join(browser.profile, "DevToolsActivePort");
  const path = new URL(browser.wsEndpoint).pathname;
  renameSync(portFile, `${portFile}.real`);
  symlinkSync(`${portFile}.real`, portFile);
  await assert.rejects(autoConnect(browserOptions), { code: "denied", message: /is a link/ });
  rmSync(portFile);

  const unrelatedServer = await sandbox.startServer();
  let connectionCount = 0;
  unrelatedServer.server.on("connection", () => connectionCount++);
  for (const text of [
    `${unrelatedServer.port}\n${path}`,
    `${browser.port}\n@127.0.0.1:${unrelatedServer.port}${path}`,
    "",
    `99999\n${path}`,
  ]) {
    writeFileSync(portFile, text);
    await assert.rejects(autoConnect(browserOptions), { code: "browser_not_found" }, text);
  }
  assert.equal(connectionCount, 0);
  writeFileSync(portFile, `${browser.port}\r\n${path}\r\n`);
  assert.equal((await autoConnect(browserOptions)).pid, browser.pid);
});
