// Text formatting shared by `--help`, the SDK's doc comments and the tool reference.
import type { CatalogueEntry } from "../../src/tool-api/catalogue-types.ts";
import { toKebabCase } from "../../src/isomorphic/strings.ts";
import type { JsonSchema, Parameter, Tool } from "../tool.ts";

export function getDescriptionParagraphs({ summary, docs, needs }: CatalogueEntry): string[] {
  const capabilityNote = needs && `Needs a browser with the ${needs} capability (see tabwire --capabilities).`;
  return [summary, docs, capabilityNote].filter((paragraph) => paragraph !== undefined);
}

export function describeParameter({ schema, required }: Parameter): string {
  const hasNotableDefault = schema.default !== undefined && JSON.stringify(schema.default) !== "[]";
  const defaultNote = hasNotableDefault && `Default: ${stringifyValue(schema.default)}.`;
  return [required && "Required.", String(schema.description), defaultNote].filter(Boolean).join(" ");
}

/** Describes one value of the parameter: its enum values if it has any, otherwise its type. */
export function describeValue({ schema, type, list }: Parameter): string {
  const { enum: choices } = list ? (schema.items as JsonSchema) : schema;
  return Array.isArray(choices) ? choices.map(stringifyValue).join("|") : type;
}

export function formatUsage({ entry, positional, parameters }: Tool): string {
  const args = positional.map((name) => {
    const parameter = parameters.find((candidate) => candidate.name === name);
    const label = `${name === "element" ? "uid or selector" : name}${parameter?.list ? "..." : ""}`;
    return parameter?.required ? `<${label}>` : `[${label}]`;
  });
  return ["tabwire", entry.name, ...args, "[flags]"].join(" ");
}

/** Formats `example` as a POSIX shell command. */
export function formatCommandLine({ entry, positional, parameters }: Tool, example: Record<string, unknown>): string {
  // Flags cannot express an empty array.
  if (Object.values(example).some((value) => Array.isArray(value) && value.length === 0)) {
    return `tabwire ${entry.name} --json ${quoteForShell(JSON.stringify(example))}`;
  }
  const remainingArguments = new Map(
    parameters
      .filter(({ name }) => name in example)
      .map((parameter) => [parameter.name, { parameter, texts: toArgumentTexts(parameter, example[parameter.name]) }]),
  );
  const args: string[] = [];
  for (const positionalName of positional) {
    const name = positionalName === "element" ? "uid" : positionalName;
    const texts = remainingArguments.get(name)?.texts;
    if (!texts || texts.some((text) => text.startsWith("-"))) break;
    args.push(...texts.map(quoteForShell));
    remainingArguments.delete(name);
  }
  for (const { parameter, texts } of remainingArguments.values())
    args.push(...texts.map((text) => formatFlag(parameter, text)));
  return ["tabwire", entry.name, ...args].join(" ");
}

function toArgumentTexts({ type, list }: Parameter, value: unknown): string[] {
  return (list ? (value as unknown[]) : [value]).map((item) =>
    type === "json" ? JSON.stringify(item) : stringifyValue(item),
  );
}

function formatFlag({ name, type, list }: Parameter, text: string): string {
  if (type === "boolean" && !list) return `--${text === "true" ? "" : "no-"}${toKebabCase(name)}`;
  return `--${toKebabCase(name)}${text.startsWith("-") ? "=" : " "}${quoteForShell(text)}`;
}

function stringifyValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function quoteForShell(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
