import { toCamelCase } from "../../src/isomorphic/strings.ts";
import type { ToolDefinition } from "../../src/tool-api/define-tool.ts";
import type { Parameter } from "../tool.ts";
import { isGlobalFlag, isReservedToolName } from "./reserved-names.ts";

const EFFECTS = ["read", "navigate", "input", "write", "script"];

/** Duplicates compiler checks, because codegen runs before type checking. */
export function* findMetadataProblems(
  definition: ToolDefinition,
  exportName: string,
  group: string,
): Generator<string> {
  const { name, summary, effect } = definition;
  if (!/^[a-z][a-z0-9]*(_[a-z][a-z0-9]*)*$/.test(name)) yield "its name must be in snake_case";
  else if (isReservedToolName(name)) yield "its name is taken by the CLI, the MCP server or the SDK";
  else if (exportName !== toCamelCase(name)) yield `export it as ${toCamelCase(name)}, not ${exportName}`;
  if (definition.group !== group) yield `its group is "${definition.group}", but its directory is tools/${group}`;
  if (!/^[a-z][a-z0-9]*$/.test(group)) yield "its group must be one word in lower case";
  if (!summary?.trim() || summary.includes("\n")) yield "it needs a summary of one line";
  if (!EFFECTS.includes(effect)) yield `its effect must be one of ${EFFECTS.join(", ")}`;
}

export function* findParameterProblems(definition: ToolDefinition, parameters: Parameter[]): Generator<string> {
  for (const { name, schema, required } of parameters) {
    if (!/^[a-z][a-zA-Z0-9]*$/.test(name)) yield `parameter ${name} must be in camelCase`;
    if (isGlobalFlag(name)) yield `parameter ${name} collides with the CLI's global flag --${name}`;
    if (!schema.description) yield `parameter ${name} needs .describe("…")`;
    if (required && definition.defaultListingParameters && !definition.defaultListingParameters.includes(name)) {
      yield `defaultListingParameters must include the required parameter ${name}`;
    }
  }

  const positional = (definition.positional ?? []).flatMap((name) => (name === "element" ? ["uid", "selector"] : name));
  const paths = Object.keys(definition.paths ?? {});
  const findParameter = (name: string): Parameter | undefined =>
    parameters.find((parameter) => parameter.name === name);
  for (const [field, names] of Object.entries({
    defaultListingParameters: definition.defaultListingParameters ?? [],
    positional,
    paths,
  })) {
    for (const name of names) if (!findParameter(name)) yield `${field} names ${name}, which is not a parameter`;
  }
  for (const name of positional.slice(0, -1)) {
    if (findParameter(name)?.list) yield `positional ${name} is a list, so it must come last`;
  }
  for (const name of paths) {
    if ((findParameter(name)?.type ?? "string") !== "string")
      yield `paths names ${name}, which is not a string or a list of them`;
  }
}

export function* findExampleProblems({ examples = [], input }: ToolDefinition): Generator<string> {
  for (const example of examples) {
    for (const { path, message } of input.safeParse(example).error?.issues ?? []) {
      yield `example ${JSON.stringify(example)} fails its schema: ${[...path.map(String), message].join(": ")}`;
    }
  }
}
