import * as z from "zod";
import type { InputSchema, ParameterSpec } from "../../src/tool-api/catalogue-types.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import type { JsonSchema } from "../tool.ts";

/**
 * The keywords that a model needs to make a call. Constraints are omitted: the engine enforces them and states them in
 * its errors.
 */
const DEFAULT_LISTING_KEYWORDS = ["type", "enum", "anyOf", "oneOf", "items", "properties", "required", "description"];

/** Converts `schema` to a self-contained JSON Schema that strict MCP hosts accept. */
export function toPlainJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  let plainSchema: JsonSchema;
  try {
    plainSchema = z.toJSONSchema(schema, { io, override: ({ jsonSchema }) => removeRedundantKeywords(jsonSchema) });
  } catch (error) {
    throw new Error(`its ${io} has no JSON Schema: ${getErrorMessage(error)}`);
  }
  if (/"\$ref":"#/.test(JSON.stringify(plainSchema))) {
    throw new Error(`its ${io} needs a $ref, being recursive or having an id. Use z.unknown() for any JSON value`);
  }
  delete plainSchema.$schema;
  // Copying drops zod's non-enumerable properties.
  return { ...plainSchema };
}

function removeRedundantKeywords(schema: z.core.JSONSchema.BaseSchema): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (JSON.stringify(schema.propertyNames) === '{"type":"string"}') delete schema.propertyNames;
}

export function createDefaultListingSchema({ properties, required }: InputSchema, names: string[]): InputSchema {
  const pickListingKeywords = (schema: JsonSchema = {}): JsonSchema =>
    Object.fromEntries(Object.entries(schema).filter(([keyword]) => DEFAULT_LISTING_KEYWORDS.includes(keyword)));
  return {
    type: "object",
    properties: Object.fromEntries(names.map((name) => [name, pickListingKeywords(properties[name])])),
    required,
  };
}

export function toParameterSpec(schema: JsonSchema): ParameterSpec {
  if (schema.type !== "array" || !schema.items || schema.prefixItems) return { type: getValueType(schema) };
  return { type: getValueType(schema.items as JsonSchema), list: true };
}

function getValueType(schema: JsonSchema): ParameterSpec["type"] {
  const alternatives = (schema.anyOf ?? schema.oneOf) as JsonSchema[] | undefined;
  if (alternatives) {
    const [first = "json", ...rest] = alternatives.map(getValueType);
    return rest.every((type) => type === first) ? first : "json";
  }
  if (schema.type === "integer") return "number";
  return schema.type === "string" || schema.type === "number" || schema.type === "boolean" ? schema.type : "json";
}
