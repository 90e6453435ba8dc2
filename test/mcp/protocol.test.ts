import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { TabwireError } from "../../src/utils/errors.ts";
import { ALL_TOOLS } from "../../src/catalogue/tools.ts";
import { waitUntil, type McpClient, useSandbox } from "../support/index.ts";
import { startScriptedHub } from "../support/scripted-hub.ts";

const DEFAULT_TOOL_NAMES = [
  "call_tool",
  "click",
  "evaluate_script",
  "fill",
  "navigate_page",
  "search_tools",
  "take_snapshot",
];
const getSortedNames = (tools: { name: string }[]) => tools.map(({ name }) => name).sort();

describe("tools/list", () => {
  const sandbox = useSandbox();

  for (const era of ["2025", "2026"] as const) {
    test(`returns seven tools in at most 5,000 bytes, and starts no hub (${era})`, async () => {
      const mcp = await sandbox.startMcp({ era });
      const listing = await mcp.client.listTools();
      assert.deepEqual(getSortedNames(listing.tools), DEFAULT_TOOL_NAMES);
      assert.ok(Buffer.byteLength(JSON.stringify(listing)) <= 5000, `${JSON.stringify(listing).length} bytes`);
      if (era === "2026") assert.ok(listing.ttlMs > 0);
      assert.match(mcp.client.getInstructions(), /untrusted/);
      assert.match(await mcp.callOk("search_tools", { query: "hover" }), /^hover: .*\nArguments: \{"type":"object"/s);
      assert.match(await mcp.callExpectingError("clik"), /^unknown_tool: .*Did you mean click\?/);
      assert.equal(existsSync(join(sandbox.home, "run")), false);
    });
  }

  test("adds a group or all tools with --profile, with no $ref or top-level union in any schema", async () => {
    const inputProfileNames = getSortedNames(
      await (await sandbox.startMcp({ args: ["--profile", "input"] })).listTools(),
    );
    assert.ok(
      inputProfileNames.includes("hover") &&
        inputProfileNames.includes("click") &&
        !inputProfileNames.includes("new_page"),
    );
    const allTools = await (
      await sandbox.startMcp({ args: ["--allow-scripts", "--webmcp"], env: { TABWIRE_PROFILE: "full" } })
    ).listTools();
    assert.equal(allTools.length, ALL_TOOLS.length + 2);
    for (const { name, inputSchema, annotations } of allTools) {
      assert.ok(!inputSchema.anyOf && !inputSchema.oneOf && !JSON.stringify(inputSchema).includes('"$ref"'), name);
      assert.equal(typeof annotations.readOnlyHint, "boolean");
    }
    const { code, stderr } = await sandbox.runCli(["mcp", "--profile", "inputs"]);
    assert.equal(code, 2);
    assert.match(stderr, /no profile "inputs". Did you mean input\?/);
  });

  test("omits tools that the browser does not support, and search_tools reports the reason", async () => {
    const mcp = await sandbox.startMcp({ args: ["--browser", "firefox", "--profile", "full"] });
    assert.ok(!getSortedNames(await mcp.listTools()).includes("focus_emulation"));
    assert.match(await mcp.callOk("search_tools"), /^focus_emulation: .* Unavailable: Firefox/m);
  });
});

for (const era of ["2025", "2026"] as const) {
  describe(`tools/call with the ${era} protocol`, () => {
    const sandbox = useSandbox();
    const questions: string[] = [];
    let scriptedHub: Awaited<ReturnType<typeof startScriptedHub>>;
    let mcp: McpClient;
    before(async () => {
      scriptedHub = await startScriptedHub(sandbox);
      const confirm = (question: string) => (questions.push(question), question.startsWith("First"));
      mcp = await sandbox.startMcp({ era, name: "Agent", roots: [sandbox.userHome], confirm });
    });

    test("call_tool accepts arguments as an object or a JSON string, and forwards the caller info", async () => {
      for (const toolArguments of [{ uid: "b5" }, '{"uid":"b5"}']) {
        assert.equal(await mcp.callOk("call_tool", { name: "hover", arguments: toolArguments }), '{"uid":"b5"}');
      }
      const { face, name, cwd, roots } = scriptedHub.calls.at(-1)!.caller;
      assert.deepEqual(
        { face, name, cwd, roots },
        { face: "mcp", name: "Agent", cwd: sandbox.cwd, roots: [sandbox.userHome] },
      );
      assert.match(
        await mcp.callExpectingError("call_tool", { name: "hover", arguments: "{uid" }),
        /^invalid_input: call_tool takes/,
      );
      assert.match(
        await mcp.callExpectingError("call_tool", { name: "hover", uid: "b5" }),
        /^invalid_input: call_tool takes/,
      );
      assert.equal(scriptedHub.calls.length, 2);
    });

    test("returns images, notes and error codes", async () => {
      scriptedHub.handleCall = () => ({
        text: "shot",
        image: { data: "AAAA", mimeType: "image/png" },
        notes: ["hello"],
      });
      const { text, images } = await mcp.call("take_screenshot");
      assert.deepEqual([text, images[0]?.data], ["shot\nNote: hello", "AAAA"]);
      scriptedHub.handleCall = () => Promise.reject(new TabwireError("covered", "Close it first.", true));
      assert.match(
        await mcp.callExpectingError("click"),
        /^covered: Close it first\.\nThe action may already have happened/,
      );
    });

    test("forwards progress to the client and cancellation to the engine", async () => {
      scriptedHub.handleCall = async ({ signal, onProgress }) => {
        onProgress?.("waiting");
        await once(signal!, "abort");
        return {};
      };
      const controller = new AbortController();
      const onProgress = (message: string) => message === "waiting" && controller.abort();
      await assert.rejects(mcp.call("wait_for", {}, { signal: controller.signal, onProgress }));
      await waitUntil("the engine's signal", () => scriptedHub.calls.at(-1)?.signal?.aborted);
    });

    test("forwards confirmation requests to the user, and runs the call once", async () => {
      scriptedHub.calls.length = 0;
      scriptedHub.handleCall = async ({ confirm }) => ({
        text: String(await Promise.all([confirm?.("First?"), confirm?.("Second?")])),
      });
      assert.equal(await mcp.callOk("click"), "true,false");
      assert.deepEqual([questions, scriptedHub.calls.length], [["First?", "Second?"], 1]);
      assert.equal(await (await sandbox.startMcp({ era })).callOk("click"), ",");
    });
  });
}
