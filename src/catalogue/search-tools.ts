// Implements `search_tools` and formats its response.
import type { CatalogueEntry } from "../tool-api/catalogue-types.ts";
import { TabwireError } from "../utils/errors.ts";
import { formatSignature } from "./signature.ts";
import {
  ALL_TOOLS,
  groupTools,
  getToolDescription,
  findTool,
  type ToolListingSettings,
  getUnavailableReason,
} from "./tools.ts";

const DEFAULT_LIMIT = 5;
const SHARED_PARAMETERS = new Set(["target", "lease", "timeoutMs"]);

export const SEARCH_INPUT_SCHEMA = {
  type: "object",
  properties: {
    query: {
      type: "string",
      description: "What you want to do, or a tool's name for its full schema. None lists all.",
    },
    limit: { type: "integer", minimum: 1 },
  },
} as const;

export function parseSearchInput(input: Record<string, unknown>): { query: string; limit: number } {
  const { query, limit, ...unknownParameters } = input;
  const parsedLimit = Number(limit ?? DEFAULT_LIMIT);
  const queryText = query ?? "";
  if (
    typeof queryText !== "string" ||
    !Number.isInteger(parsedLimit) ||
    parsedLimit < 1 ||
    Object.keys(unknownParameters).length > 0
  ) {
    throw new TabwireError("invalid_input", "This search takes query (a string) and limit (an integer, 1 or more).");
  }
  return { query: queryText.trim(), limit: parsedLimit };
}

/** Returns the tool named `query` if there is one, otherwise up to `limit` best matches. */
export async function findMatchingTools(query: string, limit: number): Promise<CatalogueEntry[]> {
  const exactMatch = findTool(query);
  if (exactMatch) return [exactMatch];
  const { rankTools } = await import("./search.ts");
  return rankTools(query).slice(0, limit);
}

export async function searchTools(input: Record<string, unknown>, settings: ToolListingSettings): Promise<string> {
  const { query, limit } = parseSearchInput(input);
  if (query === "") return formatToolOverview(settings);
  const exactMatch = findTool(query);
  if (exactMatch) return formatToolReference(exactMatch, settings);
  const matches = await findMatchingTools(query, limit);
  if (matches.length === 0) return `No tool matches. These are all of them.\n\n${formatToolOverview(settings)}`;
  const entries = matches.map((tool) => {
    const parameterNames = Object.keys(tool.inputSchema.properties).filter((name) => !SHARED_PARAMETERS.has(name));
    return `${tool.name}(${formatSignature(tool.inputSchema, parameterNames)})\n  ${formatToolSummary(tool, settings)}`;
  });
  const usageHint =
    "Run one with call_tool. Page tools also take target and timeoutMs. Search for a name to get its full docs.";
  return `${entries.join("\n")}\n\n${usageHint}`;
}

export function formatToolSummary(tool: CatalogueEntry, settings: ToolListingSettings): string {
  const reason = getUnavailableReason(tool, settings);
  return reason ? `${tool.summary} Unavailable: ${reason}` : tool.summary;
}

export function formatToolOverview(settings: ToolListingSettings): string {
  return [...groupTools(ALL_TOOLS)]
    .map(([group, tools]) =>
      [`# ${group}`, ...tools.map((tool) => `${tool.name}: ${formatToolSummary(tool, settings)}`)].join("\n"),
    )
    .join("\n");
}

function formatToolReference(tool: CatalogueEntry, settings: ToolListingSettings): string {
  const reason = getUnavailableReason(tool, settings);
  return [
    `${tool.name}: ${getToolDescription(tool)}`,
    ...(reason ? [`Unavailable: ${reason}`] : []),
    `Arguments: ${JSON.stringify(tool.inputSchema)}`,
    ...tool.examples.map((example) => `Example: ${JSON.stringify(example)}`),
  ].join("\n");
}
