import assert from "node:assert/strict";
import { readFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { waitUntil, isRunning, useSandbox } from "../support/index.ts";
import type { McpClient } from "../support/mcp.ts";

const sandbox = useSandbox();
const createBusyLoopScript = (file: string) => `require("fs").writeFileSync("${file}", String(process.pid)); for (;;);`;
async function waitForPidFile(file: string) {
  const path = join(sandbox.cwd, file);
  await waitUntil("the script to start", () => existsSync(path) && readFileSync(path, "utf8") !== "");
  return Number(readFileSync(path, "utf8"));
}
let client: McpClient;
before(async () => void (client = await sandbox.startMcp({ args: ["--allow-scripts", "--isolated"] })));

test("run_script is denied without --allow-scripts, including through run_steps", async () => {
  const defaultClient = await sandbox.startMcp({ args: ["--isolated"] });
  assert.match(await defaultClient.callExpectingError("run_script", { code: "return 1" }), /--allow-scripts/);
  const steps = [{ tool: "run_script", arguments: { code: "return 1" } }];
  assert.match(await defaultClient.callExpectingError("run_steps", { steps }), /^denied: .*--allow-scripts/);
  await defaultClient.close();
});

test("run_script controls the caller's tab under the caller's policy", async () => {
  const site = await sandbox.startServer({ routes: { "/": "<title>Home</title>" } });
  const code = "console.log('going'); return (await page.navigatePage({ url: args.url })).title";
  assert.equal(await client.callOk("run_script", { code, args: { url: site.url } }), 'Printed: "going\\n"\n"Home"');
  assert.equal(await client.callOk("evaluate_script", { expression: "document.title" }), '"Home"');
  assert.match(
    await client.callExpectingError("run_script", { code: "await page.takeSnapshot({ savePath: '../out.txt' })" }),
    /^denied: /,
  );
  assert.match(
    await client.callExpectingError("run_script", { code: "\nnull.x" }),
    /^script_error: .*TypeError.* at line 2/,
  );
});

test("a background run_script job reports its result, and stops at its deadline or when cancelled", async () => {
  const startJob = async (input: object) =>
    /job-\d+/.exec(await client.callOk("run_script", { background: true, ...input }))![0];
  const completedJob = await startJob({ code: "return (await browser.listPages()).pages.length" });
  assert.match(
    await client.callOk("run_script", { job: completedJob, waitMs: 30_000 }),
    /is done, after 1 browser call\.\n1$/,
  );
  const timedOutJob = await startJob({ code: "for (;;);", deadlineMs: 300 });
  assert.match(await client.callExpectingError("run_script", { job: timedOutJob, waitMs: 30_000 }), /^timeout: /);
  assert.match(await client.callExpectingError("run_script", { code: "for (;;);", timeoutMs: 300 }), /^timeout: /);
  const job = await startJob({ code: createBusyLoopScript("cancelled") });
  const pid = await waitForPidFile("cancelled");
  assert.match(await client.callOk("run_script", { job, cancel: true }), /is cancelled/);
  assert.equal(isRunning(pid), false);
});

test("a script in an infinite loop exits when the hub is killed", async () => {
  await client.callOk("run_script", { code: createBusyLoopScript("orphan"), background: true });
  const pid = await waitForPidFile("orphan");
  for (const hubPid of sandbox.getHubPids()) process.kill(hubPid, "SIGKILL");
  await waitUntil("the script to end", () => !isRunning(pid));
});
