import assert from "node:assert/strict";
import { test } from "node:test";
import { findTool, type ToolListingSettings } from "../../src/catalogue/tools.ts";
import { buildListing } from "../../src/mcp/listing.ts";

const getDescription = (settings: Partial<ToolListingSettings> = {}) =>
  buildListing({ browserOptions: {}, policy: {}, ...settings }).find(({ name }) => name === "call_tool")!.description!;
const getSignatures = (settings?: Partial<ToolListingSettings>) =>
  new Map([...getDescription(settings).matchAll(/^(\w+)\((.*)\)$/gm)].map(([, name, text]) => [name!, text!]));

test("call_tool's description has the signatures of the common tools, with every required parameter", () => {
  const signatures = getSignatures();
  assert.equal(signatures.get("select_option"), "uid?, values: [string]");
  assert.equal(signatures.get("run_steps"), "steps: [{tool, arguments?: object}]");
  for (const name of [
    "take_screenshot",
    "fill_form",
    "press_key",
    "wait_for",
    "list_console_messages",
    "list_network_requests",
  ])
    assert.ok(signatures.has(name), name);
  for (const [name, signature] of signatures) {
    for (const parameter of findTool(name)!.inputSchema.required ?? [])
      assert.match(signature, new RegExp(`(^|, )${parameter}(:|,|$)`), name);
  }
});

test("call_tool's description fits in the 1,024 characters that some model APIs allow", () => {
  assert.ok(getDescription().length <= 1024, `${getDescription().length} characters`);
});

test("call_tool's description omits tools that are listed or denied", () => {
  assert.equal(getSignatures({ profile: ["full"] }).size, 0);
  assert.deepEqual(
    ["press_key", "get_text"].map((name) => getSignatures({ policy: { readOnly: true } }).has(name)),
    [false, true],
  );
});
