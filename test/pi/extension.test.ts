// Uses a stub of Pi's API. `npm run check:package` runs the extension in Pi itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TabwireError } from "../../src/utils/errors.ts";
import type { Pi, PiContext, PiTool } from "../../src/pi/api.ts";
import { useSandbox } from "../support/index.ts";
import { startScriptedHub } from "../support/scripted-hub.ts";

const sandbox = useSandbox();

test("the Pi extension loads tools on demand, or all at once if the model does not support mid-conversation tool changes", async (t) => {
  const scriptedHub = await startScriptedHub(sandbox);
  process.env.TABWIRE_HOME = sandbox.home;
  const tools = new Map<string, PiTool>();
  const handlers = new Map<string, Parameters<Pi["on"]>[1]>();
  let activeTools = ["bash"];
  const pi: Pi = {
    registerTool: (tool) =>
      void (tools.set(tool.name, tool), tool.defaultActive === false || activeTools.push(tool.name)),
    registerCommand() {},
    getActiveTools: () => activeTools,
    setActiveTools: (names) => void (activeTools = names),
    on: (event, handler) => void handlers.set(event, handler),
  };
  const context = { cwd: sandbox.cwd, hasUI: false } as PiContext;
  const emitEvent = (event: string, compat?: object) =>
    handlers.get(event)?.({}, { ...context, model: { compat: { ...compat } } });
  const executeTool = (name: string, input: Record<string, unknown>) =>
    tools.get(name)!.execute("1", input, undefined, undefined, context);
  await (await import(new URL("../../dist/pi.js", import.meta.url).href)).default(pi);
  t.after(() => emitEvent("session_shutdown"));

  emitEvent("session_start", { supportsMidConvoSystemMessages: true, supportsMidConvoToolChanges: true });
  assert.equal(activeTools.length, 8);
  await executeTool("tabwire_load_tools", { query: "upload a file", limit: 1 });
  assert.deepEqual(activeTools.slice(8), ["tabwire_upload_file"]);
  emitEvent("model_select");
  assert.deepEqual(activeTools.toSorted(), ["bash", ...tools.keys()].toSorted());
  assert.ok(tools.has("tabwire_hover") && !tools.has("tabwire_run_script"), "only allowed tools are registered");

  assert.deepEqual((await executeTool("tabwire_click", { uid: "b1" })).content, [
    { type: "text", text: '{"uid":"b1"}' },
  ]);
  assert.equal(scriptedHub.calls[0]?.caller.face, "mcp");
  assert.match(tools.get("tabwire_call_tool")!.description, /^press_key\(key, uid\?\)$/m);
  await executeTool("tabwire_call_tool", { name: "press_key", arguments: { key: "Enter" } });
  assert.deepEqual([scriptedHub.calls[1]?.tool, scriptedHub.calls[1]?.input], ["press_key", { key: "Enter" }]);
  scriptedHub.handleCall = () => Promise.reject(new TabwireError("covered", "Close it first."));
  await assert.rejects(executeTool("tabwire_click", {}), { message: "covered: Close it first." });
});
