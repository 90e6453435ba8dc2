import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isRunning, findUid, useSandbox } from "../support/index.ts";
import { ORDER_FORM } from "../support/order-form.ts";

const sandbox = useSandbox();

async function runCliOk(...args: string[]) {
  const { code, stdout, stderr } = await sandbox.runCli(args);
  assert.equal(code, 0, stderr);
  return stdout;
}

test("the CLI prints a one-line error for a missing browser, an unreachable endpoint or an invalid argument", async () => {
  const closedServer = await sandbox.startServer();
  await closedServer.close();
  const cases: [string[], number, RegExp, NodeJS.ProcessEnv?][] = [
    [["list_pages", "--executable-path", "nowhere"], 1, /^browser_not_found: .*nowhere.*--executable-path/],
    [["list_pages", "--channel", "canary"], 1, /^browser_not_found: .*Install one/],
    [["list_pages", "--browser-url", closedServer.url], 1, /^connection_failed: .*127\.0\.0\.1/],
    [["click", "--button", "top"], 2, /^invalid_input: .*button.*left/],
    [
      ["list_pages"],
      1,
      /^(launch|connection)_failed: .*TABWIRE_HOME/,
      { TABWIRE_HOME: join(process.execPath, "home") },
    ],
  ];
  for (const [args, expectedCode, message, env] of cases) {
    const { code, stdout, stderr } = await sandbox.runCli(args, { env });
    assert.match(stderr, message);
    assert.deepEqual([code, stdout, stderr.trim().split("\n").length], [expectedCode, "", 1]);
  }
});

test("separate commands fill and submit a form, sessions are isolated, and stop closes the browser", async () => {
  const site = await sandbox.startServer({ routes: ORDER_FORM });
  await runCliOk("navigate_page", `127.0.0.1:${site.port}/order`);
  const snapshot = await runCliOk("take-snapshot");
  await runCliOk("navigate_page", `${site.url}/confirm`, "--session", "other");
  await runCliOk("fill", findUid(snapshot, 'textbox "City"'), "Lisbon");
  await runCliOk("fill", "label=Postcode", "007");
  await runCliOk("click", findUid(snapshot, 'button "Submit order"'));
  const result = await runCliOk("evaluate_script", "document.body.innerText", "--output", "json");
  assert.deepEqual(JSON.parse(result), { value: "Order confirmed for Lisbon 007" });
  await runCliOk("take_screenshot", "shot.png");
  assert.ok(existsSync(join(sandbox.cwd, "shot.png")));

  assert.match(await runCliOk("status"), /Chrome\/.*Caller "CLI \(project\)".*Caller "CLI \(other\)"/s);
  const { browser } = JSON.parse(await runCliOk("status", "--output=json")).hubs[0];
  assert.match(await runCliOk("stop"), /^Stopped hub process \d+\.\n$/);
  assert.deepEqual([isRunning(browser.pid), await runCliOk("status")], [false, "Nothing is running.\n"]);
});

test("--isolated launches one browser per session, which persists between commands", async () => {
  await Promise.all(
    ["a", "b"].map((name) => runCliOk("navigate_page", `about:blank#${name}`, "--isolated", "--session", name)),
  );
  assert.equal(sandbox.getHubPids().length, 2);
  const pages = await runCliOk("list_pages", "--isolated", "--session", "a");
  assert.ok(pages.includes("#a") && !pages.includes("#b"), pages);
  await runCliOk("stop", "--all");
  assert.equal(await runCliOk("status"), "Nothing is running.\n");
});
