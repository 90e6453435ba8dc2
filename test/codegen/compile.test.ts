import assert from "node:assert/strict";
import { test } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { runNode } from "../support/cli.ts";

test("misspellings fail to compile, and the BiDi types agree with webdriver-bidi-protocol", async () => {
  const result = await runNode(["node_modules/typescript/bin/tsc", "-p", "test/codegen/compile-checks"], {
    cwd: repoRoot,
  });
  assert.deepEqual(result, { code: 0, stdout: "", stderr: "" });
});
