import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { maskUrls } from "../../src/engine/redaction/credential-patterns.ts";
import { maskBody, maskTraffic } from "../../src/engine/redaction/network-redaction.ts";
import { BoundedLog } from "../../src/page/logs/bounded-log.ts";
import { parseState } from "../../tools/cookies/state-file.ts";
import { sanitizeFilename } from "../../tools/files/names.ts";

const propertyOptions = { seed: 6, numRuns: 300 };
const JWT = ["eyJhbGciOiJIUzI1NiJ9", "eyJzdWIiOiIxIn0", "CANARY"].join(".");

describe("masking", () => {
  it("masks tokens in URLs", () => {
    for (const url of [
      "https://a.test/?access_token=CANARY",
      "https://a.test/cb#id_token=CANARY&x=1",
      "https://a.test/?a=1&amp;apiKey=CANARY",
      "https://a.test/?X-Amz-Signature=CANARY",
      "https://a.test/?code=4/0AX4CANARY77",
      "https://a.test/?t=CANARY9fK2mQ7xL4pR8sT1vW5yZ3bN6cD0",
      `https://a.test/?x=${JWT}`,
      "https://a.test/?next=%2Fcb%3Ftoken%3DCANARY",
      "https://a.test/?next=/cb?token=CANARY",
      "https://ada:CANARY@a.test/",
    ])
      assert.doesNotMatch(maskUrls(`see "${url}"`), /CANARY/, url);
  });

  it("does not change URLs and fields that hold no credential", () => {
    for (const text of [
      "https://a.test:8080/@ada?q=token&page=2&code=SUMMER&key=name&author=ada#top",
      "https://a.test/?id=123e4567-e89b-12d3-a456-426614174000&slug=how-to-bake-10-loaves-of-bread-in-2-hours",
      '{"max_tokens":100,"token_type":"bearer","hasPassword":true,"code":404,"key":"title","shipping":"fast"}',
      'fetch(url, { credentials: "include" }); Basic information',
    ])
      assert.equal(maskBody(text), text);
  });

  it("masks credential fields in each common body format", () => {
    for (const body of [
      '{"user":{"Password" : "a \\" CANARY"}}',
      '{"payload":"{\\"token\\":\\"CANARY\\"}"}',
      '{"secret":"cut off CANARY',
      "client_secret=CANARY&a=1",
      "user%5Bpassword%5D=CANARY",
      '--b\r\nContent-Disposition: form-data; name="password"\r\n\r\nCANARY\r\n--b--',
      '<input value="CANARY" name="csrf_token"><meta name=csrf-token content=CANARY>',
      "<login><password>CANARY</password></login>",
      "window.config = { apiKey: 'CANARY' }",
      `["${JWT}"]`,
    ])
      assert.doesNotMatch(maskBody(body), /CANARY/, body);
  });

  it("produces valid JSON for any secret value", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), fc.integer(), (randomText, pin) => {
        const masked = maskBody(JSON.stringify({ a: 1, password: `x${randomText}`, pin, b: "kept" }));
        assert.deepEqual(JSON.parse(masked), { a: 1, password: "<redacted>", pin: "<redacted>", b: "kept" });
      }),
      propertyOptions,
    );
  });

  it("masks a header's credential when the body repeats it", () => {
    const masked = maskTraffic({ headers: [{ name: "Cookie", value: "a=CANARY-one; b=2" }], text: "Hi, CANARY-one" });
    assert.deepEqual(masked, {
      headers: [{ name: "Cookie", value: "a=<redacted>; b=<redacted>" }],
      text: "Hi, <redacted>",
    });
  });

  it("terminates on inputs that could cause catastrophic regex backtracking", { timeout: 60_000 }, () => {
    for (const fragment of [
      "a",
      "?a=",
      "eyJaaaaaaaa-",
      'token:"\\',
      'token:["',
      "<input ",
      "://a:",
      "<a>",
      " ",
      "key:'",
      'key:\\"',
    ])
      assert.ok(maskBody(fragment.repeat(500_000 / fragment.length)).length > 0);
  });
});

it("file name sanitization converts any string to one safe path segment", () => {
  const unsafeNameParts = fc.array(
    fc.constantFrom("..", "/", "\\", ".", " ", "\0", "\u202e", "con", "é".repeat(90), "a", ":"),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: "binary" }),
        unsafeNameParts.map((parts) => parts.join("")),
      ),
      (name) => {
        const sanitizedName = sanitizeFilename(name);
        assert.match(sanitizedName, /^(?!con(\.|$))[^.\s][^/\\:\p{Cc}\p{Cf}]*(?<![. ])$/u);
        assert.ok(Buffer.byteLength(sanitizedName) < 240);
      },
    ),
    propertyOptions,
  );
  assert.equal(sanitizeFilename("Résumé 2.tar.gz"), "Résumé 2.tar.gz");
});

it("parseState accepts UTF-8 and UTF-16, and reports why a state file is invalid", () => {
  const text = JSON.stringify({ cookies: [{ name: "a", value: "é", domain: "A.test", sameSite: "lax" }] }, null, 2);
  const expectedState = parseState(Buffer.from(text), "s.json");
  assert.deepEqual([expectedState.cookies[0]!.domain, expectedState.cookies[0]!.sameSite], ["a.test", "Lax"]);
  const textWithBom = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const bytes of [
    Buffer.from(textWithBom),
    Buffer.from(textWithBom, "utf16le"),
    Buffer.from(textWithBom, "utf16le").swap16(),
  ])
    assert.deepEqual(parseState(bytes, "s.json"), expectedState);
  assert.throws(() => parseState(Buffer.from(`// mine\n${text}`), "s.json"), /no comments/);
  assert.throws(() => parseState(Buffer.from('{"cookies":[{"name":"a"}]}'), "s.json"), /cookies\.0\.value/);
  assert.throws(() => parseState(Buffer.from("{}"), "s.json"), /neither cookies nor origins/);
});

it("BoundedLog stays within maxEntries and maxBytes, and counts every dropped entry", () => {
  fc.assert(
    fc.property(fc.array(fc.record({ bytes: fc.nat(300), notable: fc.boolean() }), { size: "large" }), (items) => {
      const log = new BoundedLog<(typeof items)[number]>({
        maxEntries: 20,
        maxBytes: 2000,
        isHighPriority: (item) => item.notable,
      });
      for (const item of items) log.add(item, item.bytes);
      const retainedEntries = log.entries();
      assert.ok(retainedEntries.length <= 20 && retainedEntries.reduce((sum, { bytes }) => sum + bytes, 0) <= 2000);
      assert.equal(retainedEntries.length + log.droppedCount, items.length);
      assert.equal(retainedEntries.at(-1)?.item, items.at(-1));
    }),
    propertyOptions,
  );
});
