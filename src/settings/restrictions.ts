// A misspelled restriction must be an error: if it silently matched nothing, the user would assume that it was
// enforced.
import { TabwireError } from "../utils/errors.ts";
import { parseOriginPattern } from "../utils/origin-patterns.ts";
import { formatSuggestions } from "../utils/suggestions.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { type OptionKind, createCommaListKind, throwInvalidValue } from "./kinds.ts";

const EXPECTED_ORIGIN_FORMAT =
  "origins with no path, such as https://example.com, example.com, *.example.com or localhost:3000";
/** These tools only dispatch to other tools, so restrictions do not apply to them. */
const GATEWAY_TOOLS = ["search_tools", "call_tool"];

export const originListKind: OptionKind<string[]> = {
  ...createCommaListKind("origin"),
  check(value, source) {
    const patterns = createCommaListKind("origin").check(value, source);
    return patterns.every(parseOriginPattern) ? patterns : throwInvalidValue(source, EXPECTED_ORIGIN_FORMAT);
  },
};

export const toolNameListKind: OptionKind<string[]> = {
  ...createCommaListKind("tool"),
  check: (value, source) =>
    createCommaListKind("tool")
      .check(value, source)
      .map((name) => name.toLowerCase().replaceAll("-", "_")),
};

export async function checkToolNames(settings: ReadonlyMap<string, { value: unknown; source: string }>): Promise<void> {
  for (const option of ["allowTools", "denyTools"]) {
    const entry = settings.get(option);
    if (!entry) continue;
    const { catalogue } = await import("../../generated/tools/catalogue.ts");
    const knownNames = Object.values(catalogue).flatMap(({ name, group }) => [name, group]);
    if (option === "allowTools") knownNames.push(...GATEWAY_TOOLS);
    const unknownName = (entry.value as string[]).find((name) => !knownNames.includes(name));
    if (unknownName === undefined) continue;
    const hint = GATEWAY_TOOLS.includes(unknownName)
      ? " Name the tools that it would run."
      : formatSuggestions(unknownName, knownNames);
    throw new TabwireError(
      "invalid_input",
      `${entry.source}: ${quoteString(truncate(unknownName, 60))} is not a browser tool or group.${hint}`,
    );
  }
}
