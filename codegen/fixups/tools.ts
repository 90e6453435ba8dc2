import * as z from "zod";
import type { CatalogueEntry, InputSchema } from "../../src/tool-api/catalogue-types.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { toCamelCase } from "../../src/isomorphic/strings.ts";
import type { ToolDefinition } from "../../src/tool-api/define-tool.ts";
import { CodegenError } from "../errors.ts";
import { toPascalCase } from "../names.ts";
import type { ToolDirectory } from "../readers/tools.ts";
import type { Tool } from "../tool.ts";
import { findExampleProblems, findMetadataProblems, findParameterProblems } from "./tool-checks.ts";
import { createDefaultListingSchema, toParameterSpec, toPlainJsonSchema } from "./tool-schemas.ts";

/** These groups come first in every listing. The others follow in alphabetical order. */
const FIRST_GROUPS = ["core", "input"];

/** Validates every definition and reports all problems in one error. */
export function fixUpTools(directories: ToolDirectory[]): Tool[] {
  const tools: Tool[] = [];
  const problems: string[] = [];
  const getGroupRank = ({ group }: ToolDirectory): number => [...FIRST_GROUPS, group].indexOf(group);
  for (const directory of directories.toSorted((a, b) => getGroupRank(a) - getGroupRank(b))) {
    for (const [exportName, value] of directory.exports) {
      // A definitions file may also export schemas and constants for its handlers.
      if (typeof value !== "object" || value === null || !("name" in value && "input" in value)) continue;
      const definition = value as ToolDefinition;
      const reportProblem = (problem: string): number =>
        problems.push(`${directory.definitionFile}: ${definition.name}: ${problem}.`);
      try {
        const duplicate = tools.find(({ entry }) => entry.name === definition.name);
        if (duplicate) reportProblem(`${duplicate.definitionFile} already defines a tool of this name`);
        [...findMetadataProblems(definition, exportName, directory.group)].forEach(reportProblem);
        const tool = toTool(definition, directory);
        [...findParameterProblems(definition, tool.parameters), ...findExampleProblems(definition)].forEach(
          reportProblem,
        );
        tools.push(tool);
      } catch (error) {
        reportProblem(getErrorMessage(error));
      }
    }
  }
  if (problems.length > 0) throw new CodegenError(problems.join("\n"));
  return tools;
}

function toTool(definition: ToolDefinition, directory: ToolDirectory): Tool {
  if (!definition.scope || !definition.timeoutMs) throw new Error("create it with defineTool");
  if (!(definition.output instanceof z.ZodType)) throw new Error("its output must be a zod schema");
  const {
    name,
    group,
    scope,
    effect,
    summary,
    docs,
    keywords = [],
    needs,
    examples = [],
    defaultListingParameters,
  } = definition;
  const inputSchema = toPlainJsonSchema(definition.input, "input") as unknown as InputSchema;
  const camelName = toCamelCase(name);
  const handlerFile = findExportingFile(camelName, directory);
  if (!handlerFile)
    throw new Error(`it has no handler: export ${camelName} from another file in tools/${directory.group}`);
  return {
    entry: {
      name,
      group,
      scope,
      effect,
      policyScope: definition.policyScope,
      requiresOption: definition.requiresOption,
      summary,
      docs,
      keywords,
      needs,
      examples,
      annotations: deriveAnnotations(definition),
      inputSchema,
      defaultListingSchema:
        defaultListingParameters && createDefaultListingSchema(inputSchema, defaultListingParameters),
    },
    camelName,
    pascalName: toPascalCase(name),
    parameters: Object.entries(inputSchema.properties).map(([key, schema]) => ({
      ...toParameterSpec(schema),
      name: key,
      required: inputSchema.required?.includes(key) ?? false,
      schema,
    })),
    positional: definition.positional ?? [],
    outputSchema: toPlainJsonSchema(definition.output, "output"),
    definitionFile: directory.definitionFile,
    handlerFile,
    formatterFile: findExportingFile(`${camelName}Text`, directory),
  };
}

/** A host approves a tool by its annotations without reading the input, so they describe the most destructive input. */
function deriveAnnotations(definition: ToolDefinition): CatalogueEntry["annotations"] {
  const { effect, paths = {}, staysReadOnly, scriptInputs = [], destructiveInputs = [] } = definition;
  const isDestructive =
    // Input counts as destructive: a click can delete anything that the user could.
    (effect !== "read" && effect !== "navigate") ||
    scriptInputs.length + destructiveInputs.length > 0 ||
    (Object.values(paths).includes("write") && !staysReadOnly);
  return effect === "read" && !isDestructive
    ? { readOnlyHint: true }
    : { readOnlyHint: false, destructiveHint: isDestructive };
}

function findExportingFile(name: string, { otherFiles }: ToolDirectory): string | undefined {
  const files = otherFiles.filter(([, names]) => names.includes(name)).map(([path]) => path);
  if (files.length > 1) throw new Error(`${files.join(" and ")} both export ${name}`);
  return files[0];
}
