// Determines which tools a front end can run and which it lists.
import { catalogue } from "../../generated/tools/catalogue.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import type { CatalogueEntry } from "../tool-api/catalogue-types.ts";
import { TabwireError } from "../utils/errors.ts";
import { formatSuggestions } from "../utils/suggestions.ts";
import { getUnsupportedReason } from "../drivers/api/capabilities.ts";
import { getDenialReason } from "../engine/policy/tool-policy.ts";
import type { Settings } from "../settings/resolve.ts";

export type ToolListingSettings = Pick<Settings, "browserOptions" | "policy" | "profile">;

export const ALL_TOOLS: CatalogueEntry[] = Object.values(catalogue);

export function findTool(name: string): CatalogueEntry | undefined {
  return Object.hasOwn(catalogue, name) ? catalogue[name as ToolName] : undefined;
}

/** Returns a user-facing reason, or `undefined` if the tool can run. */
export function getUnavailableReason(
  tool: CatalogueEntry,
  { browserOptions, policy }: ToolListingSettings,
): string | undefined {
  return (tool.needs && getUnsupportedReason(browserOptions, tool.needs)) ?? getDenialReason(tool, policy);
}

export function groupTools(tools: CatalogueEntry[]): Map<string, CatalogueEntry[]> {
  const groups = new Map<string, CatalogueEntry[]>();
  for (const tool of tools) groups.set(tool.group, [...(groups.get(tool.group) ?? []), tool]);
  return groups;
}

/**
 * Returns the default tools with their default-listing parameters, and the tools of the profile's groups with all
 * parameters.
 */
export function getListedTools(settings: ToolListingSettings): CatalogueEntry[] {
  const profile = settings.profile ?? [];
  const knownProfiles = ["gateway", "full", ...groupTools(ALL_TOOLS).keys()];
  const unknownProfile = profile.find((name) => !knownProfiles.includes(name));
  if (unknownProfile !== undefined) {
    const hint = `${formatSuggestions(unknownProfile, knownProfiles)} Choose from ${knownProfiles.join(", ")}.`;
    throw new TabwireError("invalid_input", `There is no profile ${JSON.stringify(unknownProfile)}.${hint}`);
  }
  return ALL_TOOLS.filter((tool) => !getUnavailableReason(tool, settings)).flatMap((tool) => {
    if (profile.includes("full") || profile.includes(tool.group)) return [addSecretParameter(tool, tool, settings)];
    return tool.defaultListingSchema
      ? [addSecretParameter({ ...tool, inputSchema: tool.defaultListingSchema, docs: "" }, tool, settings)]
      : [];
  });
}

/** Lists the user's named secrets in the `secret` parameter. Otherwise a model would ask for the password itself. */
function addSecretParameter(
  listedEntry: CatalogueEntry,
  fullEntry: CatalogueEntry,
  { policy }: ToolListingSettings,
): CatalogueEntry {
  const secrets = Object.entries(policy.secrets ?? {}).map(([name, { origins }]) => `${name} (${origins.join(" ")})`);
  if (secrets.length === 0 || !fullEntry.inputSchema.properties?.secret) return listedEntry;
  const secret = { type: "string", description: `Instead of value, a secret of the user's: ${secrets.join(", ")}.` };
  return {
    ...listedEntry,
    inputSchema: { ...listedEntry.inputSchema, properties: { ...listedEntry.inputSchema.properties, secret } },
  };
}

export function getToolDescription({ summary, docs }: CatalogueEntry): string {
  return docs ? `${summary} ${docs}` : summary;
}
