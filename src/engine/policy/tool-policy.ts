// Which tools a caller may run. The rules derive from the tool definitions, so a new tool needs no entry here.
import { TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { hasOriginRestrictions } from "../../utils/origin-patterns.ts";
import { type Policy, type OptInOption, PAGE_SCRIPT_TOOL, type PolicyTraits } from "../../tool-api/policy.ts";
import type { Definition } from "../dispatch/types.ts";

const OPT_IN_MESSAGES: Record<OptInOption, string> = {
  allowScripts: "Only the user can turn it on, with --allow-scripts. run_steps needs no permission.",
  webmcp: 'WebMCP is off. Only the user can turn it on, with --webmcp or "webmcp": true in their settings.',
};

/** Returns a message for the user, or `undefined` if `policy` allows the tool. */
export function getDenialReason(tool: PolicyTraits, policy: Policy): string | undefined {
  const { name, group, effect, policyScope, requiresOption } = tool;
  const { readOnly, allowTools, denyTools = [] } = policy;
  if (denyTools.includes(name) || denyTools.includes(group)) return "The user has turned it off with --deny-tools.";
  if (allowTools && !allowTools.includes(name) && !allowTools.includes(group))
    return "The user has left it out of --allow-tools.";
  if (readOnly && effect !== "read" && effect !== "navigate" && policyScope !== "own")
    return "It can change a page or the browser, and the user has set --read-only.";
  if ((policyScope === "unchecked" || policyScope === "network") && hasOriginRestrictions(policy))
    return "It could bypass the user's origin policy.";
  // An `unchecked` tool can do what the excluded tools do, so `allowTools` must name it explicitly.
  if (policyScope === "unchecked" && (allowTools || denyTools.length > 0) && !allowTools?.includes(name))
    return "It could bypass the user's list of tools, unless --allow-tools names it.";
  return requiresOption && !policy[requiresOption] ? OPT_IN_MESSAGES[requiresOption] : undefined;
}

export function requireAllowed(tool: PolicyTraits, policy: Policy, subject: string = tool.name): void {
  const reason = getDenialReason(tool, policy);
  if (reason) throw new TabwireError("denied", `${subject} is not allowed. ${reason}`);
}

export function checkToolPolicy(definition: Definition, input: unknown, policy: Policy): void {
  requireAllowed(definition, policy);
  const filterPresent = (names: string[] = []): string[] =>
    names.filter((name) => isRecord(input) && input[name] != null);
  for (const name of filterPresent(definition.scriptInputs))
    requireAllowed(PAGE_SCRIPT_TOOL, policy, `${definition.name}'s ${name} counts as ${PAGE_SCRIPT_TOOL.name}, which`);
  for (const name of filterPresent(definition.networkInputs))
    requireAllowed({ ...definition, policyScope: "network" }, policy, `${definition.name}'s ${name}`);
}
