import assert from "node:assert/strict";
import { it } from "node:test";
import { toCallToolResult } from "../../src/mcp/results.ts";

it("a reply fails with too_large if its serialized size would disconnect the client", () => {
  const image = { data: "A".repeat(10 * 2 ** 20), mimeType: "image/png" };
  for (const reply of [{ text: "", image }, { text: '"'.repeat(5 * 2 ** 20) }])
    assert.match(JSON.stringify(toCallToolResult(reply).content), /"too_large: .*savePath/);
  assert.equal(toCallToolResult({ text: "x".repeat(5 * 2 ** 20) }).isError, undefined);
});
