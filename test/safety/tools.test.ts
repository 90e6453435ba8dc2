import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catalogue } from "../../generated/tools/catalogue.ts";
import { type McpClient, useSandbox } from "../support/index.ts";
import { connect } from "../support/sdk.ts";

const sandbox = useSandbox();
const PAGE = `<title>Calm</title><button onclick="document.title = 'Pressed'">Go</button>`;
const createStep = (tool: string, input: object = {}) => ({ tool, arguments: input });

/** Starts an MCP client. All callers share one browser, to verify that one caller's policy does not affect another. */
async function startCaller(...args: string[]) {
  const client = await sandbox.startMcp({ args });
  await client.callOk("navigate_page", { url: `data:text/html,${PAGE}` });
  return client;
}

async function assertToolDenied(client: McpClient, name: string, input: object, reason: RegExp) {
  const replies = [
    await client.callExpectingError(name, input),
    await client.callExpectingError("call_tool", { name, arguments: input }),
    await client.callExpectingError("run_steps", { steps: [createStep("take_snapshot"), createStep(name, input)] }),
  ];
  for (const reply of replies) assert.match(reply, new RegExp(`^denied: .*${reason.source}`));
  assert.match(replies[2]!, /No step ran/);
}

test("--read-only denies every tool that can modify a page, and allows reading and navigation", async () => {
  const [readOnlyClient, unrestrictedClient] = [
    await startCaller("--read-only", "--profile", "full", "--allow-scripts", "--webmcp"),
    await startCaller(),
  ];
  await assertToolDenied(readOnlyClient, "click", { selector: "button" }, /--read-only/);
  await assertToolDenied(readOnlyClient, "wait_for", { expression: "document.title = 'Pressed'" }, /--read-only/);
  const listedNames = (await readOnlyClient.listTools()).map(({ name }) => name);
  for (const { name, effect, policyScope, examples } of Object.values(catalogue)) {
    const isMutating = effect !== "read" && effect !== "navigate" && policyScope !== "own";
    assert.equal(listedNames.includes(name), !isMutating, name);
    if (isMutating)
      assert.match(await readOnlyClient.callExpectingError(name, examples[0]), /^denied: .*--read-only/, name);
  }
  await readOnlyClient.callOk("run_steps", {
    steps: [createStep("wait_for", { text: "Go" }), createStep("take_snapshot")],
  });
  assert.match(await readOnlyClient.callOk("select_page"), /"Calm"/);
  await unrestrictedClient.callOk("click", { selector: "button" });
});

test("--deny-tools applies to tool names and groups, and denies raw commands and scripts", async () => {
  const client = await startCaller("--deny-tools", "evaluate-script,input", "--allow-scripts");
  await assertToolDenied(client, "evaluate_script", { expression: "1" }, /--deny-tools/);
  await assertToolDenied(client, "hover", { selector: "button" }, /--deny-tools/);
  await assertToolDenied(client, "wait_for", { expression: "true" }, /--deny-tools/);
  await assertToolDenied(client, "send_command", { method: "Page.getLayoutMetrics" }, /could bypass/);
  await assertToolDenied(client, "run_script", { code: "return 1" }, /could bypass/);
  assert.ok(!(await client.listTools()).some(({ name }) => name === "evaluate_script"));
  await client.callOk("click", { selector: "button" });
});

test("--allow-tools allows only the listed tools", async () => {
  const client = await startCaller("--allow-tools", "navigate_page,take_snapshot,run_steps,send_command");
  await assertToolDenied(client, "click", { selector: "button" }, /--allow-tools/);
  await client.callOk("send_command", { method: "Page.getLayoutMetrics" });
  const listedNames = (await client.listTools()).map(({ name }) => name);
  assert.deepEqual(listedNames.toSorted(), ["call_tool", "navigate_page", "search_tools", "take_snapshot"]);
});

test("--read-only applies to the CLI, the SDK's raw commands and the proxy", { timeout: 60_000 }, async () => {
  const { code, stderr } = await sandbox.runCli(["click", "button", "--read-only"]);
  assert.deepEqual([code, stderr.startsWith("denied: click")], [1, true]);
  const page = await (await sandbox.closeOnTeardown(connect({ env: sandbox.env, readOnly: true }))).newPage({});
  await assert.rejects(page.cdp.Runtime.evaluate({ expression: "1" }), { code: "denied" });
  assert.match((await sandbox.runCli(["proxy", "--port", "0", "--read-only"])).stderr, /^denied: The proxy/);
});

test("an unknown name in --deny-tools is an error, and a project file cannot relax the policy", async () => {
  assert.match(
    (await sandbox.runCli(["list_pages", "--deny-tools", "clik"])).stderr,
    /"clik" is not a browser tool.*click/,
  );
  writeFileSync(join(sandbox.cwd, "tabwire.json"), '{"readOnly": false}');
  assert.match(
    (await sandbox.runCli(["list_pages"])).stderr,
    /^denied: "readOnly" in .*may set only profile and session/,
  );
});
