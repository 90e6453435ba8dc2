// Reads a flow file, and validates it before any step runs.
import * as z from "zod";
import { registry } from "../../generated/tools/registry.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { mapStrings } from "../utils/json.ts";
import { formatSuggestions } from "../utils/suggestions.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { validateInput } from "../engine/dispatch/validate-input.ts";
import { parseJsonc, readConfigText } from "../settings/jsonc.ts";
import { findPasswordInUrl } from "./credentials.ts";
import { type Flow, FLOW_VERSION, type Step } from "./format.ts";
import { parseTemplate, requireWholeMatches, VARIABLE_NAME } from "./placeholders.ts";

const MAX_BYTES = 8 * 2 ** 20;
/** Parameters that contain source code. */
const CODE_PARAMETERS = new Set(["expression", "code"]);
/** These act on the caller's current tab, which concurrent runs would share. */
const DISALLOWED_TOOLS = new Set(["run_steps", "select_page", "release_browser", "save_flow"]);

const name = z.string().regex(VARIABLE_NAME, "a name has only letters, digits and _");
const schema = z.strictObject({
  version: z.literal(FLOW_VERSION),
  description: z.string().optional(),
  variables: z
    .record(
      name,
      z
        .strictObject({ default: z.string().optional(), secret: z.boolean().optional() })
        .refine((variable) => !variable.secret || variable.default === undefined, "a secret cannot have a default"),
    )
    .default({}),
  steps: z
    .array(
      z.strictObject({
        tool: z.string(),
        arguments: z.record(z.string(), z.unknown()).optional(),
        tab: name.optional(),
        opens: name.optional(),
        as: name.optional(),
        expect: z.unknown().optional(),
        status: z.int().min(400).max(599).optional(),
      }),
    )
    .min(1)
    .max(5000),
});

export async function readFlow(path: string): Promise<Flow> {
  const json = parseJsonc(readConfigText(path, MAX_BYTES).text, path);
  if (json.version !== FLOW_VERSION) {
    const versionText =
      json.version === undefined ? "no version" : `version ${truncate(JSON.stringify(json.version), 20)}`;
    throw new TabwireError(
      "invalid_input",
      `${path} has ${versionText}. This tabwire reads flows with "version": ${FLOW_VERSION}.`,
    );
  }
  const { data: flow, error } = schema.safeParse(json);
  if (!flow) {
    const { path: issuePath, message } = error.issues[0]!;
    const location = issuePath
      .join(".")
      .replace(/^steps\.(\d+)\.?/, (_, index: string) => `step ${Number(index) + 1} `)
      .trim();
    throw new TabwireError("invalid_input", `${path}${location && `, ${location}`}: ${message}. Correct it there.`);
  }
  const declaredNames = { variables: new Set(Object.keys(flow.variables)), tabs: new Set<string>() };
  for (const [index, step] of flow.steps.entries()) {
    await checkStep(step, declaredNames).catch((stepError: unknown) => {
      throw new TabwireError("invalid_input", `${path}, step ${index + 1}: ${getErrorMessage(stepError)}`, false, {
        cause: stepError,
      });
    });
  }
  const leak = findPasswordInUrl(flow);
  if (leak)
    throw new TabwireError(
      "invalid_input",
      `${path}, step ${leak.stepNumber}: url contains the password {{${leak.name}}}, which servers would log. Replace it with the literal text of the URL.`,
    );
  return { ...flow, steps: flow.steps.map(requireWholeMatches) };
}

async function checkStep(step: Step, { variables, tabs }: Record<"variables" | "tabs", Set<string>>): Promise<void> {
  const { tool, tab, opens, as } = step;
  if (!Object.hasOwn(registry, tool))
    throw new Error(
      `There is no tool ${quoteString(truncate(tool, 60))}.${formatSuggestions(tool, Object.keys(registry))}`,
    );
  if (DISALLOWED_TOOLS.has(tool)) throw new Error(`A flow cannot use ${tool}. Steps name their tab with "tab".`);
  const { definition } = await registry[tool as ToolName]();
  const { target = "frame:", label } = validateInput(definition, step.arguments);
  if (!target.startsWith("frame:") || label !== undefined)
    throw new Error('Name tabs with "opens" and "tab", not with target or label.');
  mapStrings([step.arguments, step.expect], (text, key) => {
    if (key === "uid") throw new Error("A uid lasts for one visit. Give a selector.");
    for (const part of parseTemplate(text, key)) {
      if (typeof part === "string") continue;
      if (CODE_PARAMETERS.has(key))
        throw new Error(`{{${part.name}}} would run as code. Pass it in args; write {{}} for two braces.`);
      if (!variables.has(part.name))
        throw new Error(`{{${part.name}}} is not among the variables.${formatSuggestions(part.name, variables)}`);
    }
  });
  if (tab !== undefined && !tabs.has(tab)) throw new Error(`No earlier step opens the tab ${tab}.`);
  for (const [added, names] of [
    [opens, tabs],
    [as, variables],
  ] as const) {
    if (added !== undefined && names.has(added)) throw new Error(`The name ${added} is taken. Choose another.`);
    if (added !== undefined) names.add(added);
  }
}
