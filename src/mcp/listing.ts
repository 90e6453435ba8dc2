import type { Tool } from "@modelcontextprotocol/server";
import { describeCallTool } from "../catalogue/common-tools.ts";
import { SEARCH_INPUT_SCHEMA } from "../catalogue/search-tools.ts";
import {
  ALL_TOOLS,
  groupTools,
  getToolDescription,
  getListedTools,
  type ToolListingSettings,
  getUnavailableReason,
} from "../catalogue/tools.ts";

/** Fixed for the server's life, so that a host's prompt cache stays valid. */
export function buildListing(offer: ToolListingSettings): Tool[] {
  const groups = [...groupTools(ALL_TOOLS.filter((tool) => !getUnavailableReason(tool, offer))).keys()];
  const search = {
    name: "search_tools",
    description: `Find browser tools and parameters that are not shown here (${groups.filter((name) => name !== "core").join(", ")}).`,
    inputSchema: SEARCH_INPUT_SCHEMA,
    annotations: { readOnlyHint: true },
  };
  const call = { name: "call_tool", ...describeCallTool(offer) };
  const tools = getListedTools(offer).map((tool) => {
    const { name, inputSchema, annotations } = tool;
    return { name, description: getToolDescription(tool), inputSchema, annotations };
  });
  return [search, call, ...tools] as Tool[];
}
