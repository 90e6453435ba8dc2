import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { formatType } from "../../codegen/emitters/bidi-types.ts";
import { CodegenError } from "../../codegen/errors.ts";
import { toRules } from "../../codegen/fixups/cddl.ts";
import { generateBidi } from "../../codegen/generate.ts";
import { parseCddl } from "../../codegen/readers/cddl.ts";
import { useProject } from "./project.ts";

const project = useProject();
const toTypeScriptType = (rule: string) =>
  formatType(toRules(parseCddl(`A = ${rule}`)).get("A")!).replaceAll(/\s+/g, " ");

for (const [rule, type] of Object.entries({
  '"a" / 2 / true / null': '"a" | 2 | true | null',
  "-1..5": "number",
  "{ a: text, ? b: bool, c: number / x.y-z }": "{ a: string; b?: boolean; c: number | X.YZ; }",
  '{ "odd-name": "null", text: text }': '{ "odd-name": "null"; text: string; }',
  "{ ? a: (float .ge 0.0) .default 1.5 }": "{ /** @defaultValue 1.5 */ a?: number; }",
  "{ ? a: bool .default false }": "{ /** @defaultValue false */ a?: boolean; }",
  "( B // C // D )": "B | C | D",
  "( a: text // b: text )": "{ a: string; } | { b: string; }",
  "{ ( B // C ), id: uint }": "{ id: number; } & (B | C)",
  "{ B, ? C }": "B & Partial<C>",
  "{ *text => any }": "{ [key: string]: unknown }",
  "[*(B / text)]": "(B | string)[]",
  "[+text]": "[string, ...string[]]",
  "[*[B, text]]": "[B, string][]",
  "text\nA /= uint": "string | number",
})) {
  test(`CDDL ${JSON.stringify(rule)} converts to ${type}`, () => assert.equal(toTypeScriptType(rule), type));
}

test("CDDL conversion preserves the name, optionality and type of every map field", () => {
  const types = { text: "string", "[*uint]": "number[]", "B / null": "B | null", "(0..9)": "number", '"x"': '"x"' };
  const field = fc.tuple(
    fc.stringMatching(/^f[a-zA-Z]{0,6}\d$/),
    fc.constantFrom("", "?"),
    fc.constantFrom(...Object.entries(types)),
  );
  const fields = fc.uniqueArray(field, { minLength: 1, selector: ([name]) => name });
  fc.assert(
    fc.property(fields, fc.constantFrom(",\n", "\n", ", ; a comment\n"), (fieldList, separator) => {
      const rule = fieldList
        .map(([name, optionalMarker, [cddl]]) => `${optionalMarker} ${name}: ${cddl}`)
        .join(separator);
      assert.equal(
        toTypeScriptType(`{\n${rule}\n}`),
        `{ ${fieldList.map(([name, optionalMarker, [, type]]) => `${name}${optionalMarker}: ${type}; `).join("")}}`,
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});

const GRAMMAR = `CommandData = ( lamp.Dim // lamp.New )
EventData = ( lamp.Burnt )
lamp.Dim = ( method: "lamp.dim", params: lamp.Level )
lamp.DimResult = lamp.Level
lamp.New = ( method: "lamp.new", params: lamp.Model )
lamp.NewResult = {}
lamp.Burnt = ( method: "lamp.burnt", params: lamp.Model )
lamp.Level = { level: 0..9 }
lamp.Model = { ? name: text }
`;

function generateFromCddl(text: string) {
  project.writeFiles({ "lamp.cddl": text });
  return generateBidi(join(project.directory, "lamp.cddl"));
}

test("generateBidi emits a client that records the grammar's hash", async () => {
  const client = (await generateFromCddl(GRAMMAR))["generated/bidi/client.ts"]!;
  assert.match(client, /dim\(params: Bidi.Lamp.Level, .*Promise<Bidi.Lamp.DimResult>/);
  assert.match(client, /"new"\(params\?: Bidi.Lamp.Model,/);
  assert.match(client, /interface LampEvents {\s+burnt: Bidi.Lamp.Model;/);
  assert.match(client, /setPermission\(/);
  const editedClient = (await generateFromCddl(`; edited\n${GRAMMAR}`))["generated/bidi/client.ts"]!;
  const hash = /SHA-256 [0-9a-f]{64}/;
  assert.notEqual(editedClient, client);
  assert.equal(editedClient.replace(hash, ""), client.replace(hash, ""));
});

test("generateBidi emits the same files from a URL, and from a file with a byte order mark and CRLF", async (t) => {
  const server = createServer(({ url }, response) => response.writeHead(url === "/all" ? 200 : 404).end(GRAMMAR));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const expected = await generateFromCddl(GRAMMAR);
  assert.deepEqual(await generateBidi(`${origin}/all`), expected);
  assert.deepEqual(await generateFromCddl(`\uFEFF${GRAMMAR.replaceAll("\n", "\r\n")}`), expected);
  await assert.rejects(generateBidi(`${origin}/gone`), /gone: the server answered 404/);
});

for (const [defect, text, message] of [
  ["bad syntax", `${GRAMMAR}lamp.Shade = {`, /lamp\.cddl: line \d+/],
  ["an undefined rule", GRAMMAR.replace("0..9", "lamp.Watts"), /lamp\.Level refers to lamp\.Watts/],
  ["a rule defined twice", `${GRAMMAR}lamp.Level = text`, /lamp\.Level: it is defined twice/],
  ["no events", GRAMMAR.replace("EventData", "Other"), /no EventData\. Give the file that covers both ends/],
  ["no result", GRAMMAR.replace("lamp.NewResult = {}", ""), /lamp\.New has no lamp\.NewResult/],
  ["no method", GRAMMAR.replace('"lamp.dim"', "text"), /lamp\.Dim needs a method/],
  ["an ambiguous choice", `${GRAMMAR}lamp.Odd = { a: text, b: text // c: text }`, /lamp\.Odd: .*parentheses/],
] as const) {
  test(`generateBidi rejects a grammar with ${defect}`, async () => {
    await assert.rejects(
      generateFromCddl(text),
      (error) => error instanceof CodegenError && message.test(error.message),
    );
  });
}
