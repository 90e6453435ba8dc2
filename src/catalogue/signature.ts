import { isRecord } from "../utils/json.ts";

/** Formats enough of an object schema to call a tool. The type `string` is implied. */
export function formatSignature(
  { properties, required }: { properties?: unknown; required?: unknown },
  parameterNames?: string[],
): string {
  const schemas = isRecord(properties) ? properties : {};
  return (parameterNames ?? Object.keys(schemas))
    .map((name) => {
      const type = formatSchemaType(schemas[name]);
      return `${name}${Array.isArray(required) && required.includes(name) ? "" : "?"}${type === "string" ? "" : `: ${type}`}`;
    })
    .join(", ");
}

function formatSchemaType(schema: unknown): string {
  if (!isRecord(schema)) return "any";
  if (Array.isArray(schema.enum)) return schema.enum.join("|");
  if (Array.isArray(schema.anyOf)) return schema.anyOf.map(formatSchemaType).join("|");
  if (schema.type === "array") return `[${formatSchemaType(schema.items)}]`;
  if (schema.properties) return `{${formatSignature(schema)}}`;
  return [(schema.type as string | string[] | undefined) ?? "any"].flat().join("|");
}
