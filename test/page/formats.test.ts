import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import fc from "fast-check";
import { PersistentCounter } from "../../src/utils/persistent-counter.ts";
import { matchesPattern } from "../../src/isomorphic/strings.ts";
import { getFittingPrefixLength } from "../../src/utils/token-estimate.ts";
import { escapeUnsafeCharacters } from "../../src/engine/redaction/secret-redactor.ts";
import { normalizeUrl } from "../../src/page/navigation/normalize-url.ts";
import { splitGraphemes, parseChord, getCharacterKeyEvents } from "../../src/page/input/key-events.ts";
import { formatLine, NO_STATES } from "../../src/isomorphic/snapshot-format.ts";
import { splitLongLine } from "../../src/page/snapshot/long-lines.ts";
import { getFirstPage, getPageFrom } from "../../src/page/snapshot/pagination.ts";
import { encodePrefix } from "../../src/page/snapshot/uid-registry.ts";
import { compareEditorText, compareValue } from "../../src/isomorphic/compare-values.ts";

const assertProperty = (property: fc.IProperty<any>) => fc.assert(property, { seed: 7, numRuns: 200 });
const textArbitrary = fc.string({ unit: "binary", maxLength: 300 });

it("URL normalization adds a missing scheme and rejects invalid URLs", () => {
  const cases = {
    "example.com": "https://example.com/",
    " example.com/a?b=c:1 ": "https://example.com/a?b=c:1",
    "localhost:3000": "http://localhost:3000/",
    "example.com:8080/x": "http://example.com:8080/x",
    "example.com:443": "https://example.com/",
    "127.0.0.1": "http://127.0.0.1/",
    "[::1]:81": "http://[::1]:81/",
    "HTTP://Example.com": "http://example.com/",
    "about:blank": "about:blank",
  };
  for (const [input, url] of Object.entries(cases)) assert.equal(normalizeUrl(input), url);
  for (const input of ["two words", "./page.html", "javascript:alert(1)", "http://"])
    assert.throws(() => normalizeUrl(input), { code: "invalid_input" });
});

it("field value comparison distinguishes a reformatted value from a different value", () => {
  const reformatted = [
    ["4155550123", "(415) 555-0123"],
    ["4155550123", "+1 415 555 0123"],
    ["4111 1111", "41111111"],
    ["1234.5", "$1,234.50"],
    ["1234.5", "1.234,50 €"],
    ["1234", "1,234.00"],
    ["ab-12", "AB12"],
    ["1230", "12/30"],
    ["17042030", "17.04.2030"],
  ];
  const different = [
    ["12.5", "125"],
    ["-5", "5"],
    ["5", "-5"],
    ["1234", "12.34"],
    ["007", "7"],
    ["a@b.c", "abc"],
    ["hi 👍", "hi"],
    ["SPRING-2030", "SPRING"],
    ["41555", "(415) 55_-___0"],
    ["", "0"],
    ["1,5", "15"],
  ];
  for (const [expected, actual] of reformatted)
    assert.equal(compareValue(expected!, actual!), "reformatted", `${expected} as ${actual}`);
  for (const [expected, actual] of different)
    assert.equal(compareValue(expected!, actual!), "different", `${expected} as ${actual}`);
  assertProperty(
    fc.property(fc.stringMatching(/^[a-z0-9]{2,20}$/), (text) => compareValue(text, text.slice(0, -1)) === "different"),
  );
});

it("editor text comparison supports partially rendered text", () => {
  assert.equal(compareEditorText("a\r\n\n  b\n", "a\n\n  b", false), "same");
  assert.equal(compareEditorText("a\n\n  b", "a\nb", false), "reformatted");
  assert.equal(compareEditorText("3", "03", false), "reformatted");
  assert.equal(compareEditorText("a\nb\nc", "a\n…", false), "different");
  assert.equal(compareEditorText("a\nb\nc", "b\n…", true), "different");
  assert.equal(compareEditorText("a\nb\nc", "…\nc\n…\nb\n…", true), "different");
  assertProperty(
    fc.property(fc.array(fc.stringMatching(/^[a-z ]{0,8}$/)), fc.nat(), fc.nat(), (lines, startIndex, length) => {
      const renderedLines = lines.slice(startIndex % (lines.length + 1)).slice(0, length % 20);
      return compareEditorText(lines.join("\n"), ["…", ...renderedLines, "…"].join("\n"), true) === "same";
    }),
  );
});

it("key generation types any text with a keyup for every keydown, and parses chords", () => {
  assertProperty(
    fc.property(textArbitrary, (text) => {
      const keys = splitGraphemes(text).flatMap(getCharacterKeyEvents);
      assert.equal(keys.map((key) => key.text ?? "").join(""), text.replace(/\r\n?|\n/g, "\r").replaceAll("\t", ""));
      assert.equal(keys.filter((key) => key.type === "down").length * 2, keys.length);
    }),
  );
  const getKeyDowns = (chord: string) =>
    parseChord(chord).flatMap((key) => (key.type === "down" ? [`${key.key}${key.text ? "*" : ""}`] : []));
  assert.deepEqual(["Control+A", "ctrl + shift + a", "Shift+1", "Control++", "+", "A", "Space"].map(getKeyDowns), [
    ["Control", "a"],
    ["Control", "Shift", "A"],
    ["Shift", "!*"],
    ["Control", "Shift", "+"],
    ["Shift", "+*"],
    ["Shift", "A*"],
    [" *"],
  ]);
});

const createTextLine = (name: string) => ({ depth: 0, uid: "", role: "", name, states: NO_STATES });

it("line splitting and escaping preserve quoted text", () => {
  assertProperty(
    fc.property(textArbitrary, fc.integer({ min: 1, max: 50 }), (text, length) => {
      const lines = splitLongLine(createTextLine(text), length).map((line) => escapeUnsafeCharacters(formatLine(line)));
      assert.equal(lines.map((line) => JSON.parse(line)).join(""), text);
      assert.doesNotMatch(lines.join(""), /[\p{Cc}\u202a-\u202e]/u);
    }),
  );
});

it("pagination returns every line once and always advances", () => {
  const lines = fc.array(fc.string({ maxLength: 80 }).map(createTextLine), { minLength: 1, maxLength: 60 });
  assertProperty(
    fc.property(lines, fc.integer({ min: 1, max: 200 }), (allLines, maxTokens) => {
      const getContentLines = (text: string) => text.split("\n").filter((line) => !line.startsWith("…"));
      let chunk = getFirstPage(allLines, [0], maxTokens, String);
      const collectedLines = getContentLines(chunk.text);
      while (chunk.next !== undefined)
        collectedLines.push(...getContentLines((chunk = getPageFrom(allLines, chunk.next, maxTokens, String)).text));
      assert.deepEqual(
        collectedLines,
        allLines.map(({ name }) => JSON.stringify(name)),
      );
    }),
  );
  assertProperty(
    fc.property(
      textArbitrary,
      fc.integer({ min: 1, max: 50 }),
      (text, max) =>
        text === "" ||
        (getFittingPrefixLength(text, max) > 0 && text.slice(0, getFittingPrefixLength(text, max)).isWellFormed()),
    ),
  );
});

it("wildcard patterns match their segments in order", () => {
  assert.deepEqual(
    ["b*d", "d*b", "*", "a.c"].map((pattern) => matchesPattern("abcd", pattern)),
    [true, false, true, false],
  );
});

it("the persistent counter never repeats a value across instances that share a directory", (t) => {
  const directory = mkdtempSync(join(tmpdir(), "counter-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const sharedCounter = new PersistentCounter(directory);
  const prefixes = Array.from({ length: 400 }, (_, n) =>
    encodePrefix((n % 3 ? sharedCounter : new PersistentCounter(directory)).next()),
  );
  assert.equal(new Set(prefixes).size, 400);
  assert.deepEqual([1, 26, 27, 702, 703].map(encodePrefix), ["a", "z", "aa", "zz", "aaa"]);
});
