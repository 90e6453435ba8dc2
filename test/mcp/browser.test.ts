import assert from "node:assert/strict";
import { test } from "node:test";
import { waitUntil, isRunning, findUid, useSandbox } from "../support/index.ts";
import { ORDER_FORM } from "../support/order-form.ts";

const sandbox = useSandbox();

test("clients of both protocol versions submit a form in one shared browser, which closes after the last client exits", async () => {
  const site = await sandbox.startServer({ routes: ORDER_FORM });
  const clients = await Promise.all([sandbox.startMcp({ era: "2025" }), sandbox.startMcp({ era: "2026" })]);
  await Promise.all(
    clients.map(async (mcp, index) => {
      assert.match(await mcp.callOk("navigate_page", { url: `${site.url}/order` }), /\nNote: /);
      const snapshot = await mcp.callOk("take_snapshot");
      await mcp.callOk("fill", { uid: findUid(snapshot, 'textbox "City"'), value: "Lisbon" });
      await mcp.callOk("fill", { selector: "label=Postcode", value: `00${index}` });
      await mcp.callOk("click", { uid: findUid(snapshot, 'button "Submit order"') });
      await mcp.callOk("call_tool", { name: "wait_for", arguments: { text: `Order confirmed for Lisbon 00${index}` } });
      assert.match(await mcp.callExpectingError("click", { uidd: "b1" }), /^invalid_input: .*uidd/);
      assert.equal((await mcp.call("take_screenshot")).images.length, 1);
    }),
  );

  const { hubs } = JSON.parse((await sandbox.runCli(["status", "--output", "json"])).stdout);
  assert.deepEqual([hubs.length, hubs[0].callers.length], [1, 2]);
  await clients[0].close();
  await clients[1].callOk("take_snapshot");
  process.kill(clients[1].pid, "SIGKILL");
  await waitUntil("the hub and its browser to end", () => !isRunning(hubs[0].pid) && !isRunning(hubs[0].browser.pid));
});
