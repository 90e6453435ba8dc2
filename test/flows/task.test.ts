import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { waitUntil, useSandbox } from "../support/index.ts";
import { launch } from "../support/sdk.ts";
import { killTaskWriter } from "./kill-writer.ts";

const sandbox = useSandbox();

test("a task persists after the hub and browser are killed, the next caller is notified, and no call is rerun", async () => {
  let paymentCount = 0;
  const routes = {
    "/start": '<a href="/bills">Bills</a>',
    "/bills": '<title>Bills</title><input type="password">',
    "/pay": () => void paymentCount++,
  };
  const site = await sandbox.startServer({ routes });
  const firstClient = await sandbox.startMcp();
  await firstClient.callOk("task", { name: "bills", goal: "Pay the bills", state: { paid: ["001"], stale: 1 } });
  await firstClient.callOk("navigate_page", { url: `${site.url}/start`, label: "bank" });
  await firstClient.callOk("click", { selector: "a" });
  await firstClient.callOk("fill", { selector: "input", value: "opensesame" });
  await firstClient.callOk("task", { note: "Signed in with opensesame", next: "Pay 002", state: { stale: null } });
  const pendingPayment = firstClient.callExpectingError("evaluate_script", { expression: "fetch('/pay')" });
  await waitUntil("the payment to be sent", () => paymentCount === 1);
  process.kill(sandbox.getHubPids()[0]!, "SIGKILL");
  await pendingPayment;

  const secondClient = await sandbox.startMcp();
  assert.match(
    await secondClient.callOk("list_pages"),
    /Open task bills: "Pay the bills"\. Next: "Pay 002"\. 1 call got interrupted/,
  );
  assert.doesNotMatch(await secondClient.callOk("list_pages"), /Open task/);
  assert.match(
    await secondClient.callOk("evaluate_script", { target: "label:bank", expression: "document.title" }),
    /"Bills"/,
  );
  const taskReply = await secondClient.callOk("task");
  assert.match(taskReply, /Interrupted: evaluate_script .*"Signed in with <redacted>"\nState: \{"paid":\["001"\]\}/s);
  assert.equal(paymentCount, 1);
  const [projectDirectory] = readdirSync(join(sandbox.home, "tasks"));
  assert.doesNotMatch(readFileSync(join(sandbox.home, "tasks", projectDirectory!, "bills.json"), "utf8"), /opensesame/);

  assert.doesNotMatch((await sandbox.runCli(["task"], { cwd: sandbox.userHome })).stdout, /bills/);
  assert.match(await secondClient.callExpectingError("task", { name: "bill" }), /^not_found: .*Did you mean bills/);
  await secondClient.callOk("task", { action: "finish" });
  assert.doesNotMatch(await (await sandbox.startMcp()).callOk("list_pages"), /Open task/);
});

test("a task created before a browser is launched records the next command's tab", async () => {
  const site = await sandbox.startServer({ routes: { "/": "Hello" } });
  const options = { env: { TABWIRE_SESSION: "early" } };
  await sandbox.runCli(["task", "early", "--goal", "Start early"], options);
  await sandbox.runCli(["navigate_page", site.url, "--label", "site"], options);
  assert.match((await sandbox.runCli(["task"], options)).stdout, /Tab "label:site"/);
});

test("SIGKILL does not lose or corrupt a task, and concurrent writers lose no update", async () => {
  const { wsEndpoint } = await sandbox.startBrowser();
  await killTaskWriter(sandbox, wsEndpoint, 5);
  const writers = await Promise.all(
    [0, 1].map(() => sandbox.closeOnTeardown(launch({ wsEndpoint, env: sandbox.env, cwd: sandbox.cwd }))),
  );
  const keys = Array.from({ length: 20 }, (_, index) => `key${index}`);
  await Promise.all(keys.map((key, index) => writers[index % 2]!.task({ name: "count", state: { [key]: index } })));
  const { state } = (await writers[0]!.task({ name: "count" })).task!;
  assert.deepEqual(
    keys.map((key) => state[key]),
    [...keys.keys()],
  );
});
