import { TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { formatSuggestions } from "../utils/suggestions.ts";
import { ALL_TOOLS, findTool } from "../catalogue/tools.ts";

export interface ResolvedToolCall {
  name: string;
  input: Record<string, unknown>;
}

/** Unwraps `call_tool`, so that it and a direct call take the same path. */
export function resolveCall(name: string, input: Record<string, unknown>): ResolvedToolCall {
  if (name === "search_tools" || findTool(name)) return { name, input };
  if (name !== "call_tool") {
    const hint = `${formatSuggestions(
      name,
      ALL_TOOLS.map((tool) => tool.name),
    )} search_tools finds a tool by what it does.`;
    throw new TabwireError("unknown_tool", `There is no tool ${JSON.stringify(name.slice(0, 100))}.${hint}`);
  }
  const { name: innerName, arguments: rawArguments, ...extraKeys } = input;
  // Models often send the object as a string.
  const innerInput =
    typeof rawArguments === "string" ? tryParseJson(rawArguments.trim() || "{}") : (rawArguments ?? {});
  if (
    typeof innerName !== "string" ||
    innerName === name ||
    !isRecord(innerInput) ||
    Object.keys(extraKeys).length > 0
  ) {
    const example = '{"name":"hover","arguments":{"uid":"b5"}}';
    throw new TabwireError(
      "invalid_input",
      `call_tool takes only a tool's name and a JSON object of arguments: ${example}.`,
    );
  }
  return resolveCall(innerName, innerInput);
}
