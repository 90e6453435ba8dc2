import assert from "node:assert/strict";
import { test } from "node:test";
import { resolveSocketEndpoint } from "../../src/drivers/webdriver/connect.ts";
import { waitUntil, useSandbox } from "../support/index.ts";
import { runPoolWithEndpointFailure } from "./endpoint-failure.ts";
import { DRIVER_ARGS, startChromeDriver } from "./webdrivers.ts";

const sandbox = useSandbox();

test("the pool reports each item once when one of three endpoints is killed", async () => {
  await runPoolWithEndpointFailure(sandbox, 24, 1);
});

test("--webdriver-url creates a session, which is deleted even if the hub is killed", async () => {
  const driver = await sandbox.closeOnTeardown(startChromeDriver(sandbox.env));
  const flags = ["--webdriver-url", driver.url, ...DRIVER_ARGS.map((arg) => `--browser-args=${arg}`)];
  const rejectedResult = await sandbox.runCli([
    "list_pages",
    ...flags,
    "--webdriver-capabilities",
    '{"browserName":"safari"}',
  ]);
  assert.match(rejectedResult.stderr, /^connection_failed: .* gave no session: it said "session not created/);
  await sandbox.stopHubs();
  const { stdout } = await sandbox.runCli(["navigate_page", "data:text/html,<title>Far</title>", ...flags]);
  assert.match(stdout, /"Far"/);
  assert.equal(await driver.getSessionCount(), 1);
  process.kill(sandbox.getHubPids()[0]!, "SIGKILL");
  await waitUntil("the session to be deleted", async () => (await driver.getSessionCount()) === 0);
});

test("a session's socket URL is resolved against the endpoint, and credentials are sent only to that endpoint", () => {
  const headers = { Authorization: "x" };
  const resolveSocket = (reportedUrl: string) => {
    const socket = resolveSocketEndpoint(reportedUrl, new URL("https://grid.test/wd/hub"), headers);
    return [socket.url.href, socket.headers];
  };
  assert.deepEqual(resolveSocket("ws://node.test:4444/session/a1/se/cdp"), [
    "wss://grid.test/session/a1/se/cdp",
    headers,
  ]);
  assert.deepEqual(resolveSocket("http://localhost:41000"), ["http://grid.test:41000/", undefined]);
  assert.deepEqual(resolveSocket("wss://other.test/cdp/a1"), ["wss://other.test/cdp/a1", undefined]);
});
