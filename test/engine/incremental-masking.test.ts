import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { appendChunk, splitValue } from "../../src/isomorphic/chunks.ts";
import { stringifyJson } from "../../src/utils/large-values.ts";
import {
  getSegmentSizes,
  LazyMaskedText,
  maskSegments,
  maskValue,
} from "../../src/engine/redaction/incremental-redaction.ts";
import { maskTraffic } from "../../src/engine/redaction/network-redaction.ts";
import { SecretRedactor } from "../../src/engine/redaction/secret-redactor.ts";
import { maskLineTexts, splitLongLine } from "../../src/page/snapshot/long-lines.ts";

const NAMED_SECRET = "correct horse\nbattery-staple";
const ORIGIN = "https://example.test";
const secrets = new SecretRedactor();
secrets.resolveSecret({ secrets: { main: { value: NAMED_SECRET, origins: [ORIGIN] } } }, "main", ORIGIN);
const mask = <T>(value: T): T => maskTraffic(secrets.redactValue(value, false));
const skipPause = () => undefined;

const SECRET_TEXTS = [
  NAMED_SECRET,
  encodeURIComponent(NAMED_SECRET),
  `${ORIGIN}/?access_token=Zq81hunter2Kd93&page=2`,
  "https://ann:hunter2@example.test/",
  '{"password": "two hunter2 words"}',
  '<input name="pw" type="password" value="two hunter2 words">',
  "<password>two\nhunter2\nlines</password>",
  "Authorization: Bearer hunter2hunter2hunter2",
];
const textArbitrary = fc
  .array(fc.oneof(fc.constantFrom(...SECRET_TEXTS), fc.stringMatching(/^[a-z0-9 \n]{0,30}$/), fc.constant("😀é")), {
    maxLength: 60,
    size: "max",
  })
  .map((parts) => parts.join(" "));
const sizesArbitrary = fc.record({ segmentLength: fc.integer({ min: 40, max: 300 }), lookahead: fc.constant(96) });

test("segments equal the masked whole, wherever the boundaries fall", () => {
  fc.assert(
    fc.property(textArbitrary, sizesArbitrary, (text, sizes) => {
      const segments = [...maskSegments(text, mask, sizes)];
      assert.equal(segments.join(""), mask(text));
      assert.doesNotMatch(segments.join(""), /hunter2|horse|battery/);
      assert.ok(segments.every((segment) => segment.isWellFormed()));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a secret longer than a segment is masked whole", () => {
  const sizes = getSegmentSizes(0);
  const text = `${"a ".repeat(30_000)}{"password": "${"hunter2 ".repeat(100_000)}"} ${"b ".repeat(30_000)}`;
  assert.equal([...maskSegments(text, mask, sizes)].join(""), mask(text));
});

test("any range of a lazily masked text is that range of the masked whole", async () => {
  await fc.assert(
    fc.asyncProperty(textArbitrary, sizesArbitrary, fc.nat(1500), fc.nat(300), async (text, sizes, start, length) => {
      const lazy = new LazyMaskedText(maskSegments(text, mask, sizes));
      assert.equal(await lazy.readRange(start, start + length, skipPause), mask(text).slice(start, start + length));
    }),
    { seed: 2 },
  );
});

test("a long snapshot line is masked before it is split", async () => {
  await fc.assert(
    fc.asyncProperty(textArbitrary, fc.integer({ min: 1, max: 50 }), async (text, length) => {
      const line = await maskLineTexts({ depth: 0, uid: "", role: "", name: text, states: {} }, async (part) =>
        mask(part),
      );
      const pieces = splitLongLine(line, length).map(({ name }) => name);
      assert.equal(pieces.join(""), mask(text));
    }),
    { seed: 6 },
  );
});

test("reading the start of a text masks only its start", async (t) => {
  const countingMask = t.mock.fn((text: string) => text);
  const lazy = new LazyMaskedText(maskSegments("line\n".repeat(2_000_000), countingMask, getSegmentSizes(0)));
  await lazy.readRange(0, 20_000, skipPause);
  assert.ok(countingMask.mock.calls.reduce((sum, call) => sum + call.arguments[0].length, 0) < 200_000);
});

test("a large value is masked as a whole one is, by its keys and its headers too", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(textArbitrary, { maxLength: 4 }), textArbitrary, async (texts, body) => {
      const value = {
        requestHeaders: [{ name: "Cookie", value: "sid=cookie-value-1" }],
        responseBody: { text: `${body} cookie-value-1 ${body}` },
        rows: texts.map((text) => ({ text, password: `p${text}` })),
      };
      assert.deepEqual(await maskValue(value, mask, skipPause, { segmentLength: 300, lookahead: 96 }), mask(value));
    }),
    { seed: 3 },
  );
});

const jsonArbitrary = fc
  .tuple(fc.json({ stringUnit: "binary" }), fc.string({ unit: "binary", size: "large" }))
  .map(([json, text]) => JSON.parse(`[${json}, {"__proto__": [${json}, ${JSON.stringify(text)}], "b": {}}]`));

test("chunks rebuild any JSON value", () => {
  fc.assert(
    fc.property(jsonArbitrary, fc.integer({ min: 40, max: 400 }), (value, chunkSize) => {
      const root = {};
      for (const chunk of splitValue(value, chunkSize)) appendChunk(root, JSON.parse(JSON.stringify(chunk)));
      assert.equal(JSON.stringify(root), JSON.stringify({ value }));
    }),
    { seed: 4 },
  );
});

test("a chunk cannot reach a prototype", () => {
  assert.throws(() => appendChunk({}, { path: ["__proto__"], fragment: { polluted: true } }), /path does not exist/);
});

test("stringifyJson equals JSON.stringify", async () => {
  await fc.assert(
    fc.asyncProperty(
      jsonArbitrary,
      fc.constantFrom("", "  "),
      fc.integer({ min: 40, max: 400 }),
      async (json, indent, stepSize) => {
        const value = { first: undefined, json, last: undefined };
        assert.equal(await stringifyJson(value, indent, stepSize), JSON.stringify(value, null, indent));
      },
    ),
    { seed: 5 },
  );
});
