// Edits other programs' configuration files. An edit changes one entry and preserves the rest, including comments.
import { applyEdits, modify } from "jsonc-parser";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { TabwireError } from "../utils/errors.ts";
import { parseJsonc } from "../settings/jsonc.ts";

interface ConfigFormat {
  parse(text: string, path: string): Record<string, unknown>;
  /** Sets `values` on the object at `keyPath`, creating the object if necessary. */
  assign(text: string, keyPath: string[], values: Record<string, unknown>): string;
  remove(text: string, keyPath: string[]): string;
}

export function getConfigFormat(path: string): ConfigFormat {
  return path.endsWith(".toml") ? tomlFormat : jsoncFormat;
}

function detectLineEnding(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function editJsonc(text: string, keyPath: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length, eol: detectLineEnding(text) };
  return applyEdits(text, modify(text, keyPath, value, { formattingOptions }));
}

const jsoncFormat: ConfigFormat = {
  parse: parseJsonc,
  assign: (text, keyPath, values) =>
    Object.entries(values).reduce(
      (edited, [key, value]) => editJsonc(edited, [...keyPath, key], value),
      text.trim() ? text : "{}\n",
    ),
  remove: (text, keyPath) => editJsonc(text, keyPath, undefined),
};

/** Returns the table at `keyPath` and its nested tables. */
function findTomlTables(text: string, keyPath: string[]): AST.TOMLTable[] {
  const tables = parseTOML(text).body[0].body.filter((node) => node.type === "TOMLTable");
  return tables.filter(({ resolvedKey }) => keyPath.every((key, index) => resolvedKey[index] === key));
}

/** JSON strings, numbers and arrays are also valid TOML. */
function toTomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toTomlValue).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, nestedValue]) => `${key} = ${toTomlValue(nestedValue)}`)
    .join(", ")} }`;
}

function editToml(text: string, keyPath: string[], key: string, value: unknown): string {
  const eol = detectLineEnding(text);
  const line = `${key} = ${toTomlValue(value)}`;
  const table = findTomlTables(text, keyPath).find(({ resolvedKey }) => resolvedKey.length === keyPath.length);
  if (!table) return `${text.trim() ? text.trimEnd() + eol + eol : ""}[${keyPath.join(".")}]${eol}${line}${eol}`;
  const pair = table.body.find((node) => getStaticTOMLValue(node.key).join(".") === key);
  if (pair) return text.slice(0, pair.value.range[0]) + toTomlValue(value) + text.slice(pair.value.range[1]);
  const end = table.range[1] + text.slice(table.range[1]).search(/\r?\n|$/);
  return text.slice(0, end) + eol + line + text.slice(end);
}

const tomlFormat: ConfigFormat = {
  parse(text, path) {
    try {
      return getStaticTOMLValue(parseTOML(text));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      throw new TabwireError(
        "invalid_input",
        `${path} is not valid TOML: ${error.message} at line ${error.lineNumber}. Correct it there.`,
        false,
        { cause: error },
      );
    }
  },
  assign: (text, keyPath, values) =>
    Object.entries(values).reduce((edited, [key, value]) => editToml(edited, keyPath, key, value), text),
  remove: (text, keyPath) =>
    findTomlTables(text, keyPath).reduceRight(
      (edited, { range }) => edited.slice(0, range[0]).trimEnd() + edited.slice(range[1]),
      text,
    ),
};
