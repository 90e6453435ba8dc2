// Resolves a run's variables. The precedence is: a row's column, --var, the environment, the default.
import { formatSuggestions } from "../utils/suggestions.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { getEnvironmentName, type Flow } from "../flows/format.ts";
import type { Rows } from "../flows/rows.ts";
import { createUsageError } from "./flags.ts";

/** The values that every row shares. */
export function resolveSharedValues(
  { variables }: Flow,
  assignments: string[],
  rows: Rows | undefined,
): Record<string, string> {
  const names = Object.keys(variables);
  const assigned = new Map<string, string>();
  for (const assignment of assignments) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) throw createUsageError("--var takes name=value.");
    if (!names.includes(name))
      throw createUsageError(`The flow has no variable ${quoteString(name)}.${formatSuggestions(name, names)}`);
    if (rows?.variableColumns.includes(name))
      throw createUsageError(`Both --var and a column give ${name}. Leave one out.`);
    assigned.set(name, value);
  }
  const entries = names
    .filter((name) => !rows?.variableColumns.includes(name))
    .map((name) => {
      const { default: defaultValue, secret } = variables[name]!;
      const value = assigned.get(name) ?? process.env[getEnvironmentName(name)];
      const advice = `${secret ? `set ${getEnvironmentName(name)}` : `give --var ${name}=<value>`}`;
      if (value !== undefined) return [name, value];
      if (defaultValue === undefined)
        throw createUsageError(`The variable ${name} has no value: ${advice}${rows ? ", or add a column" : ""}.`);
      // A misspelt column would otherwise give every row the default.
      if (!rows?.unusedColumns.length) return [name, defaultValue];
      const columns = rows.unusedColumns.slice(0, 8).map((column) => quoteString(truncate(column, 40)));
      throw createUsageError(
        `No column matches the variable ${name}, and these columns are unused: ${columns.join(", ")}. Rename one, or ${advice}.`,
      );
    });
  return Object.fromEntries(entries) as Record<string, string>;
}
