import { TabwireError } from "../utils/errors.ts";
import { formatSuggestions, normalizeName } from "../utils/suggestions.ts";
import { getFlagName, type OptionSpec } from "../settings/options.ts";

export type FlagTable = Record<string, OptionSpec>;
export type FlagShapes = Record<
  string,
  { kind: { placeholder?: string; allowsLeadingDash?: true }; aliases?: string[] }
>;

export function createUsageError(message: string): TabwireError {
  return new TabwireError("invalid_input", message);
}

/**
 * Extracts the known flags from `argv`, in kebab-case or camelCase, as `--name value` or `--name=value`. A boolean flag
 * yields "true", or "false" for `--no-name` or `--name false`. Nothing after `--` is a flag.
 */
export function extractFlags(argv: string[], shapes: FlagShapes): { texts: Map<string, string[]>; rest: string[] } {
  const names = new Map<string, string>();
  for (const [name, { aliases = [] }] of Object.entries(shapes)) {
    for (const flagName of [name, ...aliases]) names.set(normalizeName(flagName), name);
  }
  const texts = new Map<string, string[]>();
  const rest: string[] = [];
  const queue = [...argv];
  for (let token = queue.shift(); token !== undefined; token = queue.shift()) {
    if (token === "--") return { texts, rest: [...rest, token, ...queue] };
    const [, flagName = "", inlineValue] = /^--([^=]+)(?:=(.*))?$/s.exec(token) ?? [];
    const directName = names.get(normalizeName(flagName));
    const name = directName ?? names.get(normalizeName(flagName.replace(/^no-?/, "")));
    const kind = name === undefined ? undefined : shapes[name]?.kind;
    if (!name || !kind || (!directName && (kind.placeholder || inlineValue !== undefined))) {
      rest.push(token);
      continue;
    }
    const [next] = queue;
    const takesNext = kind.placeholder
      ? next !== undefined && (kind.allowsLeadingDash || !next.startsWith("--"))
      : next === "true" || next === "false";
    const text = directName
      ? (inlineValue ?? (takesNext ? queue.shift() : kind.placeholder ? undefined : "true"))
      : "false";
    if (text === undefined) {
      throw createUsageError(
        `${getFlagName(name)} needs a value. Write one that starts with -- as ${getFlagName(name)}=<value>.`,
      );
    }
    texts.set(name, [...(texts.get(name) ?? []), text]);
  }
  return { texts, rest };
}

/** Returns the operands in `rest`, which has no known flags left. Throws on an unknown flag. */
export function parseOperands(rest: string[], knownFlags: string[], command: string): string[] {
  const end = rest.includes("--") ? rest.indexOf("--") : rest.length;
  const flag = rest.slice(0, end).find((token) => /^(--[a-z]|-[a-z]$)/i.test(token));
  if (flag === undefined) return rest.toSpliced(end, 1);
  const name = flag.replace(/=.*/s, "");
  throw createUsageError(
    `${command} has no flag ${name}.${formatSuggestions(name, knownFlags.map(getFlagName))} See \`${command} --help\`.`,
  );
}

/** Returns each flag's parsed value, without validation. */
export function parseFlagValues(texts: Map<string, string[]>, table: FlagTable): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, { kind }] of Object.entries(table)) {
    const parsedValues = texts.get(name)?.map((text) => kind.fromText?.(text, "flag") ?? null);
    if (parsedValues) values[name] = kind.isRepeatable ? parsedValues.flat() : parsedValues.at(-1);
  }
  return values;
}

export type ValidatedFlags<Table extends FlagTable> = {
  [Name in keyof Table]?: ReturnType<Table[Name]["kind"]["check"]>;
};

export function validateFlags<Table extends FlagTable>(
  texts: Map<string, string[]>,
  table: Table,
): ValidatedFlags<Table> {
  const entries = Object.entries(parseFlagValues(texts, table)).map(([name, value]) => [
    name,
    table[name]?.kind.check(value, { name: getFlagName(name), baseDirectory: process.cwd(), env: process.env }),
  ]);
  return Object.fromEntries(entries) as ValidatedFlags<Table>;
}
