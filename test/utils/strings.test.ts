import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { truncate } from "../../src/isomorphic/strings.ts";

test("truncate keeps the longest prefix that splits no surrogate pair", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "漢", "👍") });
  fc.assert(
    fc.property(texts, fc.nat(12), (text, maxLength) => {
      if (text.length <= maxLength) return assert.equal(truncate(text, maxLength), text);
      const prefix = text.slice(0, maxLength);
      assert.equal(truncate(text, maxLength), `${prefix.isWellFormed() ? prefix : prefix.slice(0, -1)}…`);
    }),
    { seed: 1 },
  );
});
