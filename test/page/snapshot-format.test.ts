import assert from "node:assert/strict";
import { it } from "node:test";
import fc from "fast-check";
import { packLines, unpackLines } from "../../src/isomorphic/packed-lines.ts";
import { formatLine, NO_STATES, type SnapshotLine } from "../../src/isomorphic/snapshot-format.ts";

const textArbitrary = fc.string({ unit: fc.constantFrom("a", " ", "\n", '"', "\\", "😀", "\ud83d", "\ude00", "…") });
const lineArbitrary: fc.Arbitrary<SnapshotLine> = fc.record(
  {
    depth: fc.nat(40),
    uid: fc.nat(5000).map((uidNumber) => (uidNumber % 3 ? `ab${uidNumber}` : "")),
    role: fc.constantFrom("", "button", "row"),
    name: textArbitrary,
    states: fc.oneof(
      fc.constant(NO_STATES),
      textArbitrary.map((value) => ({ value, options: [value] })),
    ),
  },
  { noNullPrototype: true },
);

it("packed lines survive a JSON round trip", () => {
  fc.assert(
    fc.property(fc.array(lineArbitrary), (lines) => {
      assert.deepEqual(unpackLines(JSON.parse(JSON.stringify(packLines(lines, "ab")))), lines);
    }),
    { seed: 1 },
  );
});

it("page text never adds a line to the printed snapshot", () => {
  fc.assert(
    fc.property(lineArbitrary, (line) => !formatLine(line).includes("\n")),
    { seed: 2 },
  );
});

it("formatLine prints each kind of state", () => {
  const states = { redacted: true, options: ["S"], omittedOptionCount: 2, checked: "mixed", column: 3 } as const;
  assert.equal(
    formatLine({ depth: 1, uid: "b2", role: "combobox", name: "Size", states: { ...states, options: ["S", "M"] } }),
    '  b2 combobox "Size" value=<redacted> options=["S","M"]+2 checked=mixed column=3',
  );
});
