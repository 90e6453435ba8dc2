import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CLI_PATH } from "../support/cli.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();

function completeInBash(...words: string[]) {
  const script = `tabwire() { "$NODE" "$CLI" "$@"; }; eval "$(tabwire completion bash)"
    COMP_WORDS=(tabwire "$@"); COMP_CWORD=$#; _tabwire; echo "\${COMPREPLY[@]}"`;
  const env = { ...sandbox.env, NODE: process.execPath, CLI: CLI_PATH };
  return execFileSync("bash", ["-c", script, "bash", ...words], { env, encoding: "utf8" }).trim();
}

test("bash completes tools, flags and values", () => {
  assert.equal(completeInBash("--headless", "take_s"), "take_snapshot take_screenshot");
  assert.equal(completeInBash("take-screenshot", "--fu"), "--full-page");
  assert.equal(completeInBash("click", "--button", ""), "left middle right");
  assert.equal(completeInBash("install", "--dry"), "--dry-run");
});
