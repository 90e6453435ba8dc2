// Types of the data in generated/tools, which describes the tools without loading zod or any handler.
import type { Capability } from "./capability.ts";
import type { PolicyTraits } from "./policy.ts";

export interface InputSchema {
  type: "object";
  properties: Record<string, Record<string, unknown>>;
  required?: string[];
  additionalProperties?: boolean;
}

export interface CatalogueEntry extends PolicyTraits {
  scope: "page" | "browser";
  summary: string;
  docs?: string;
  keywords: string[];
  needs?: Capability;
  examples: Record<string, unknown>[];
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean };
  inputSchema: InputSchema;
  /**
   * Set only for tools in the default MCP listing. Allows additional properties, so unlisted parameters are accepted.
   */
  defaultListingSchema?: InputSchema;
}

/** How a flag or positional argument is parsed. */
export interface ParameterSpec {
  /** `json` covers objects, unions and untyped values. */
  type: "string" | "number" | "boolean" | "json";
  /** An array of `type`: the flag is repeatable, and a positional argument consumes all remaining arguments. */
  list?: true;
}

export interface CommandSpec {
  tool: string;
  parameters: Record<string, ParameterSpec>;
  /** Parameter names in order. `element` is parsed as a uid if possible, otherwise as a selector. */
  positional: string[];
  /** The tool-specific part of `--help`: usage, description, flags and examples. */
  help: string;
}

/** What clipanion parsed for each parameter. A bare `--flag` is true, and `--no-flag` false. */
export type FlagValues = Record<string, string | boolean | string[] | undefined>;
