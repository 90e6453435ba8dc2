import { normalizeName } from "../../src/utils/suggestions.ts";
import { GLOBAL_FLAGS } from "../../src/cli/global-flags.ts";
import { SUBCOMMANDS } from "../../src/cli/subcommands.ts";

const MCP_TOOLS = ["call_tool", "search_tools"];
const SDK_MEMBERS = ["bidi", "call", "cdp", "close", "constructor", "id", "page", "pages", "then"];

export function isReservedToolName(name: string): boolean {
  return ["help", ...Object.keys(SUBCOMMANDS), ...MCP_TOOLS, ...SDK_MEMBERS].includes(name);
}

/** The CLI accepts global flags with every tool, case-insensitively. */
export function isGlobalFlag(name: string): boolean {
  const flagNames = Object.entries(GLOBAL_FLAGS).flatMap(([flag, { aliases = [] }]) => [flag, ...aliases]);
  return ["help", "json", ...flagNames].map(normalizeName).includes(normalizeName(name));
}
