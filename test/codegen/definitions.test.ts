import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";
import { CodegenError } from "../../codegen/errors.ts";
import { fixUpTools } from "../../codegen/fixups/tools.ts";
import { generateTools } from "../../codegen/generate.ts";
import { readTools } from "../../codegen/readers/tools.ts";
import { repoRoot } from "../../scripts/repo-root.ts";
import { useProject } from "./project.ts";

const project = useProject();
let projectCount = 0;

/**
 * Creates a project with one tool, `dim_lamp`, whose definition is overridden by `members`. Returns its root directory.
 */
function createLampProject(members: string, otherFiles: Record<string, string> = {}) {
  const name = `p${++projectCount}`;
  const files = {
    "lamps/definitions.ts": createDefinitionsSource(members),
    "lamps/dim.ts": "export const dimLamp = () => ({});",
    ...otherFiles,
  };
  for (const [path, text] of Object.entries(files)) project.writeFiles({ [`${name}/tools/${path}`]: text });
  return join(project.directory, name);
}

function createDefinitionsSource(members: string) {
  return `
    import * as z from "zod";
    import { defineTool } from "${pathToFileURL(join(repoRoot, "src/tool-api/define-tool.ts")).href}";
    const level = z.int().describe("How bright.");
    const usual = { name: "dim_lamp", group: "lamps", effect: "write", summary: "Dim a lamp." };
    export const dimLamp = defineTool({ ...usual, input: z.object({ level }), output: z.object({}), ...{ ${members} } });`;
}

const invalidDefinitions: [members: string, message: RegExp, otherFiles?: Record<string, string>][] = [
  ['name: "dimLamp"', /dimLamp: its name must be in snake_case/],
  ['name: "status"', /status: its name is taken/],
  ['name: "dim_light"', /dim_light: export it as dimLight/],
  ['group: "core"', /dim_lamp: its group is "core", but its directory is tools\/lamps/],
  ['summary: ""', /dim_lamp: it needs a summary/],
  ['effect: "dim"', /dim_lamp: its effect must be one of/],
  ["output: undefined", /dim_lamp: its output must be a zod schema/],
  ["input: z.object({ level: z.int() })", /dim_lamp: parameter level needs \.describe/],
  ["input: z.object({ new_level: level })", /dim_lamp: parameter new_level must be in camelCase/],
  ["input: z.object({ headless: level })", /dim_lamp: parameter headless collides with .* global flag/],
  ["input: z.object({ target: level })", /dim_lamp: leave out the parameter target/],
  ["input: z.union([z.object({ level }), z.object({})])", /dim_lamp: its input must be one z\.object/],
  ['input: z.object({ at: z.date().describe("When.") })', /dim_lamp: its input has no JSON Schema: Date/],
  ['input: z.object({ data: z.json().describe("Any.") })', /dim_lamp: its input needs a \$ref/],
  ['examples: [{ level: "low" }]', /dim_lamp: example {"level":"low"} fails its schema: level:/],
  ["examples: [{ level: 1, levle: 1 }]", /dim_lamp: example .* fails its schema: .*levle/],
  ['input: z.object({ level }).refine(() => false, "too dark"), examples: [{ level: 1 }]', /dim_lamp: .*too dark/],
  ['defaultListingParameters: ["level", "levle"]', /dim_lamp: defaultListingParameters names levle/],
  ["defaultListingParameters: []", /dim_lamp: defaultListingParameters must include the required parameter level/],
  ['positional: ["element"]', /dim_lamp: positional names uid/],
  ['input: z.object({ all: z.array(level).describe("All."), level }), positional: ["all", "level"]', /all is a list/],
  ['paths: { file: "read" }', /dim_lamp: paths names file, which is not a parameter/],
  ['paths: { level: "read" }', /dim_lamp: paths names level, which is not a string/],
  ["summary: missing", /tools\/lamps\/definitions\.ts cannot be loaded: missing is not defined/],
  ["summary: }", /tools\/lamps\/definitions\.ts cannot be loaded/],
  [
    "",
    /tools\/lamps\/definitions\.ts cannot be loaded: .*nowhere/,
    { "lamps/definitions.ts": 'import "./nowhere.ts";' },
  ],
  [
    "",
    /dim_lamp: tools\/lamps\/definitions\.ts already defines/,
    { "more/definitions.ts": createDefinitionsSource('group: "more"') },
  ],
  ["", /dim_lamp: it has no handler: export dimLamp/, { "lamps/dim.ts": "// export const dimLamp = 1;" }],
  ["", /dim_lamp: .*dim\.ts and .*too\.ts both export dimLamp/, { "lamps/too.ts": "export function dimLamp() {}" }],
  ["", /tools\/empty has no definitions\.ts/, { "empty/handlers.ts": "" }],
];

for (const [members, message, otherFiles] of invalidDefinitions) {
  test(`generateTools reports an invalid definition: ${message.source}`, async () => {
    const error = await generateTools(createLampProject(members, otherFiles)).catch((cause) => cause);
    assert.ok(error instanceof CodegenError, "expected a CodegenError");
    assert.match(error.message, message);
  });
}

test("generateTools reports all definition errors together", async () => {
  await assert.rejects(
    generateTools(createLampProject('summary: "", defaultListingParameters: ["a"]')),
    /summary.*\n(.*\n)*.*defaultListingParameters names a/,
  );
});

test("generated schemas have no $ keywords, and flag types match the parameter types", async () => {
  const input = `z.object({
    level: level.min(0),
    rooms: z.array(z.string()).default([]).describe("Where."),
    tags: z.record(z.string(), z.string()).optional().describe("Labels."),
    mode: z.union([z.literal("a"), z.string()]).optional().describe("How."),
  })`;
  const [tool] = fixUpTools(await readTools(createLampProject(`input: ${input}, defaultListingParameters: ["level"]`)));
  const { inputSchema, defaultListingSchema, annotations } = tool!.entry;
  assert.deepEqual(inputSchema.properties.level, { type: "integer", minimum: 0, description: "How bright." });
  assert.doesNotMatch(JSON.stringify(inputSchema), /\$|propertyNames/);
  assert.deepEqual(defaultListingSchema, {
    type: "object",
    properties: { level: { type: "integer", description: "How bright." } },
    required: ["level"],
  });
  assert.deepEqual(annotations, { readOnlyHint: false, destructiveHint: true });
  assert.deepEqual(
    tool!.parameters.slice(0, 4).map(({ type, list }) => (list ? [type] : type)),
    ["number", ["string"], "json", "string"],
  );
});

test("generateTools escapes a definition's text in comments, strings and tables", async () => {
  const text = JSON.stringify("Ends */ here | `${1}` <b>.");
  const files = await generateTools(
    createLampProject(`summary: ${text}, input: z.object({ a: level.describe(${text}) })`),
  );
  assert.doesNotMatch(files["generated/tools/sdk.ts"]! + files["generated/tools/types/lamps.ts"]!, /\*\/ here/);
  assert.ok(files["generated/tools/commands/dim_lamp.ts"]!.includes(text));
  assert.ok(files["docs/tools.md"]!.includes("| Required. Ends \\*/ here \\| `${1}` \\<b>. |"));
});
