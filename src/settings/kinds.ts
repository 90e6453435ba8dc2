// Option value types: how each is parsed from text, validated, and described in JSON Schema.
import { homedir } from "node:os";
import { delimiter, resolve } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";

export interface ValueSource {
  /** The value's name in error messages, such as `--headless` or `TABWIRE_HEADLESS`. */
  name: string;
  /** Relative paths are resolved against this directory. */
  baseDirectory: string;
  env: Record<string, string | undefined>;
}

export interface OptionKind<Value> {
  /** The value's placeholder in help text. A flag without one takes no value. */
  placeholder?: string;
  /** The flag may be repeated. */
  isRepeatable?: true;
  /** The flag's value may start with a dash. */
  allowsLeadingDash?: true;
  schema: object;
  /** Parses text into the input of `check`. A kind without `fromText` has no flag and no environment variable. */
  fromText?: (text: string, from: "flag" | "variable") => unknown;
  check(value: unknown, source: ValueSource): Value;
}

/** The message omits the value, which may be a credential. */
export function throwInvalidValue(source: ValueSource, expected: string): never {
  throw new TabwireError("invalid_input", `${source.name} must be ${expected}.`);
}

const BOOLEAN_LITERALS = new Map([
  ...["true", "1", "yes", "on"].map((literal) => [literal, true] as const),
  ...["false", "0", "no", "off"].map((literal) => [literal, false] as const),
]);

export const booleanKind: OptionKind<boolean> = {
  schema: { type: "boolean" },
  fromText: (rawText) => BOOLEAN_LITERALS.get(rawText.trim().toLowerCase()),
  check: (value, source) => (typeof value === "boolean" ? value : throwInvalidValue(source, "true or false")),
};

export function createStringKind(placeholder: string): OptionKind<string> {
  return {
    placeholder,
    schema: { type: "string", minLength: 1 },
    fromText: (rawText) => rawText,
    check: (value, source) =>
      typeof value === "string" && value ? value : throwInvalidValue(source, "text that is not empty"),
  };
}

export function createIntegerKind(placeholder: string, minimum: number, maximum: number): OptionKind<number> {
  return {
    placeholder,
    schema: { type: "integer", minimum, maximum },
    fromText: (rawText) => (/^-?\d+$/.test(rawText) ? Number(rawText) : undefined),
    check: (value, source) =>
      typeof value === "number" && Number.isInteger(value) && value >= minimum && value <= maximum
        ? value
        : throwInvalidValue(source, `an integer from ${minimum} to ${maximum}`),
  };
}

export function createEnumKind<const Choice extends string>(...choices: Choice[]): OptionKind<Choice> {
  return {
    placeholder: choices.join("|"),
    schema: { enum: choices },
    fromText: (rawText) => rawText,
    check: (value, source) =>
      choices.find((choice) => typeof value === "string" && choice === value.toLowerCase()) ??
      throwInvalidValue(source, choices.join(" or ")),
  };
}

export const pathKind: OptionKind<string> = {
  ...createStringKind("path"),
  // Expands a leading ~, because no shell processes an MCP client's configuration.
  check: (value, source) =>
    resolve(
      source.baseDirectory,
      createStringKind("")
        .check(value, source)
        .replace(/^~(?=[\\/]|$)/, homedir),
    ),
};

function createListKind(
  itemKind: OptionKind<string>,
  split: (rawText: string, from: "flag" | "variable") => string[],
): OptionKind<string[]> {
  return {
    placeholder: itemKind.placeholder ?? "",
    isRepeatable: true,
    schema: { type: "array", items: itemKind.schema },
    fromText: (rawText, from) =>
      /^\[\s*["\]]/.test(rawText) ? tryParseJson(rawText) : split(rawText, from).filter(Boolean),
    check: (value, source) =>
      Array.isArray(value)
        ? value.map((entry) => itemKind.check(entry, { ...source, name: `Each item of ${source.name}` }))
        : throwInvalidValue(source, 'a list, such as ["a", "b"]'),
  };
}

/** A comma-separated list. */
export function createCommaListKind(placeholder: string): OptionKind<string[]> {
  return createListKind(createStringKind(`${placeholder},…`), (rawText) =>
    rawText.split(",").map((part) => part.trim()),
  );
}

/** One path per flag. In an environment variable, paths are delimited as in PATH. */
export const pathListKind: OptionKind<string[]> = createListKind(pathKind, (rawText, from) =>
  from === "flag" ? [rawText] : rawText.split(delimiter),
);

/** One argument per flag. In an environment variable, arguments are separated by whitespace. */
export const argumentListKind: OptionKind<string[]> = {
  ...createListKind(createStringKind("argument"), (rawText, from) =>
    from === "flag" ? [rawText] : rawText.split(/\s+/),
  ),
  allowsLeadingDash: true,
};

export const headersKind: OptionKind<Record<string, string>> = {
  placeholder: "json",
  schema: { type: "object", additionalProperties: { type: "string" } },
  fromText: tryParseJson,
  check: (value, source) =>
    isRecord(value) && Object.values(value).every((entry) => typeof entry === "string")
      ? (value as Record<string, string>)
      : throwInvalidValue(source, 'a JSON object of strings, such as {"Authorization":"Bearer …"}'),
};

export const objectKind: OptionKind<Record<string, unknown>> = {
  placeholder: "json",
  schema: { type: "object" },
  fromText: tryParseJson,
  check: (value, source) => (isRecord(value) ? value : throwInvalidValue(source, "a JSON object")),
};
