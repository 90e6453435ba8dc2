import type { CatalogueEntry, ParameterSpec } from "../src/tool-api/catalogue-types.ts";

export type JsonSchema = Record<string, unknown>;

export interface Parameter extends ParameterSpec {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

/** A validated tool definition with the data that the emitters need. Paths are relative to the project root. */
export interface Tool {
  entry: CatalogueEntry;
  /** The name of its definition, its handler and its SDK method. */
  camelName: string;
  /** The prefix of its generated type names. */
  pascalName: string;
  parameters: Parameter[];
  positional: string[];
  outputSchema: JsonSchema;
  definitionFile: string;
  handlerFile: string;
  formatterFile: string | undefined;
}

export function groupTools(tools: Tool[]): [group: string, tools: Tool[]][] {
  const groups = new Set(tools.map(({ entry }) => entry.group));
  return [...groups].map((group) => [group, tools.filter(({ entry }) => entry.group === group)]);
}
