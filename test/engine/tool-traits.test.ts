import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catalogue } from "../../generated/tools/catalogue.ts";
import { repoRoot } from "../../scripts/repo-root.ts";
import { shouldRecordCall } from "../../src/engine/callers/call-history.ts";
import { findFirstUid } from "../../src/engine/dispatch/tool-input.ts";
import { getDenialReason } from "../../src/engine/policy/tool-policy.ts";
import { PAGE_SCRIPT_TOOL, RAW_COMMAND_TOOL } from "../../src/tool-api/policy.ts";
import { click, evaluateScript, getText, selectPage, takeSnapshot, waitFor } from "../../tools/core/definitions.ts";
import { askHuman, runSteps, saveFlow } from "../../tools/flows/definitions.ts";
import { drag, fillForm } from "../../tools/input/definitions.ts";
import { callWebmcpTool } from "../../tools/webmcp/definitions.ts";

test("no string in the engine is the name of a tool", () => {
  const directory = join(repoRoot, "src/engine");
  const toolNames = Object.keys(catalogue).filter((name) => name.includes("_"));
  const paths = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  assert.ok(paths.length > 0);
  for (const path of paths) {
    const source = readFileSync(join(directory, path), "utf8");
    assert.deepEqual(
      toolNames.filter((name) => source.includes(`"${name}"`)),
      [],
      path,
    );
  }
});

test("the uid that selects a tab comes only from a declared element reference", () => {
  assert.equal(findFirstUid(click, { uid: "b1" }), "b1");
  assert.equal(findFirstUid(drag, { from: { x: 1, y: 1 }, to: { uid: "b2" } }), "b2");
  assert.equal(findFirstUid(fillForm, { fields: [{ selector: "#name" }, { uid: "b3" }] }), "b3");
  assert.equal(findFirstUid(evaluateScript, { args: [1, { uid: "a1", value: "x" }, { uid: "b4" }] }), "b4");
  assert.equal(findFirstUid(callWebmcpTool, { input: { uid: "user1" } }), undefined);
});

test("a flow records actions, and only the reads that it can repeat or that write a file", () => {
  for (const [definition, input, expected] of [
    [click, { uid: "b1" }, true],
    [askHuman, {}, true],
    [waitFor, { text: "Done" }, true],
    [getText, { selector: "h1" }, true],
    [getText, { uid: "b1" }, false],
    [getText, { cursor: "c1" }, false],
    [getText, { uid: "b1", savePath: "a.md" }, true],
    [takeSnapshot, {}, false],
    [takeSnapshot, { savePath: "a.txt" }, true],
    [selectPage, {}, false],
    [runSteps, {}, false],
    [saveFlow, { savePath: "a.json" }, false],
  ] as const)
    assert.equal(shouldRecordCall(definition, input), expected, `${definition.name} ${JSON.stringify(input)}`);
});

test("the tools that require an option are denied without it", () => {
  const deniedTools = Object.values(catalogue).filter((tool) => getDenialReason(tool, {}));
  assert.deepEqual(deniedTools.map(({ name }) => name).sort(), ["call_webmcp_tool", "list_webmcp_tools", "run_script"]);
  for (const tool of deniedTools) assert.equal(getDenialReason(tool, { [tool.requiresOption!]: true }), undefined);
});

test("script inputs and raw commands have the policy traits of their tools", () => {
  for (const traits of [PAGE_SCRIPT_TOOL, RAW_COMMAND_TOOL]) {
    const tool = Object.values(catalogue).find(({ name }) => name === traits.name)!;
    for (const key of ["group", "effect", "policyScope", "requiresOption"] as const)
      assert.equal(traits[key], tool[key]);
  }
});
