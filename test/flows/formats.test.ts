import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { expandTemplate, escapePlaceholders } from "../../src/flows/placeholders.ts";
import { readRows } from "../../src/flows/rows.ts";
import { Template } from "../../src/flows/template.ts";
import { Variables } from "../../src/flows/variables.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const PROPERTY_OPTIONS = { seed: 8, numRuns: 150 };
function parseRows(text: string, variables = ["zip", "first_name"]) {
  writeFileSync(join(sandbox.cwd, "rows"), text);
  return readRows(join(sandbox.cwd, "rows"), variables).rows.map(({ values }) => values);
}

test("readRows round-trips rows for each delimiter and line ending", () => {
  const cell = fc
    .string({ unit: fc.constantFrom("0", "7", "é", ",", ";", "\t", '"', "\n", " ", "|") })
    .map((text) => `0${text}`);
  const rows = fc.array(fc.record({ zip: cell, first_name: cell }, { noNullPrototype: true }), { minLength: 1 });
  const property = fc.property(
    rows,
    fc.constantFrom(",", ";", "\t"),
    fc.constantFrom("\n", "\r\n", "\r"),
    (expectedRows, delimiter, lineEnding) => {
      const quoteCell = (text: string) =>
        /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [["ZIP", "First Name"], [], ...expectedRows.map(Object.values), ["", ""]].map((cells) =>
        cells.map(quoteCell).join(delimiter),
      );
      assert.deepEqual(parseRows(`\uFEFF${lines.join(lineEnding)}${lineEnding}`), expectedRows);
    },
  );
  fc.assert(property, PROPERTY_OPTIONS);
});

test("readRows accepts a title line, a sep= line and JSON numbers, and rejects a row with extra cells", () => {
  const expected = [{ zip: "01.50", first_name: "Ana" }];
  assert.deepEqual(parseRows("Customers, 2030\n\nzip;firstName\n01.50;Ana\n"), expected);
  assert.deepEqual(parseRows('zip, first_name\n01.50, "Ana"'), expected);
  assert.deepEqual(parseRows("sep=|\r\nzip|first_name\r\n01.50|Ana"), expected);
  assert.deepEqual(parseRows('{"zip": 12345678901234567890.50}\r\n\r\n', ["zip"]), [
    { zip: "12345678901234567890.50" },
  ]);
  assert.deepEqual(parseRows('zip\n1,5\n"2,5"\n', ["zip"]), [{ zip: "1,5" }, { zip: "2,5" }]);
  assert.throws(() => parseRows("zip,first_name\n1,Silva, Ana\n"), /line 2: it has 3 cells/);
  assert.throws(() => parseRows("a,b\n1,2\n"), /no column named as one of the flow's variables \(zip, first_name\)/);
});

function substitute(requested: Record<string, string>, input: Record<string, string>) {
  const template = new Template();
  const pending = template.addArguments("fill", input, 1);
  new Variables(requested).assignVariables(template.slots, new Map(), []);
  return template.render(pending) as Record<string, string>;
}

test("recorded text round-trips through template expansion, with or without variables", () => {
  const text = fc.string({ unit: fc.constantFrom("{", "}", "{{", "}}", "a", " ", "New York", "\\", '"') });
  const property = fc.property(text, fc.constantFrom("value", "url", "selector"), (original, key) => {
    const values = new Map([["a", "New York"]]);
    assert.equal(expandTemplate(escapePlaceholders(original), key, values), original);
    assert.equal(
      expandTemplate(substitute({ a: "New York" }, { value: original, savePath: "New York" }).value!, "value", values),
      original,
    );
  });
  fc.assert(property, PROPERTY_OPTIONS);
});

test("a variable's value is percent-encoded in a URL", () => {
  const { url } = substitute(
    { count: "1", city: "São Paulo" },
    {
      url: "http://127.0.0.1/?n=1&q=S%C3%A3o+Paulo&page=12",
    },
  );
  assert.equal(url, "http://127.0.0.1/?n={{count}}&q={{city}}&page=12");
  assert.equal(
    expandTemplate(
      url!,
      "url",
      new Map([
        ["count", "2"],
        ["city", "a&b=c"],
      ]),
    ),
    "http://127.0.0.1/?n=2&q=a%26b%3Dc&page=12",
  );
});

test("run rejects an invalid flow before it launches a browser", async () => {
  const invalidFlows: [object, RegExp][] = [
    [{ version: 2 }, /has version 2/],
    [{ steps: [{ tool: "clik" }] }, /step 1: There is no tool "clik". Did you mean click/],
    [{ steps: [{ tool: "click", arguments: { uid: "b5" } }] }, /A uid lasts for one visit/],
    [{ steps: [{ tool: "fill", arguments: { value: "{{cty}}" } }] }, /Did you mean city/],
    [{ steps: [{ tool: "evaluate_script", arguments: { expression: "'{{city}}'" } }] }, /would run as code/],
  ];
  for (const [flow, message] of invalidFlows) {
    writeFileSync(join(sandbox.cwd, "flow.json"), JSON.stringify({ version: 1, variables: { city: {} }, ...flow }));
    const { code, stderr } = await sandbox.runCli(["run", "flow.json"]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
  assert.deepEqual(sandbox.getHubPids(), []);
});
