import { TabwireError } from "../../src/utils/errors.ts";
import { isRecord } from "../../src/utils/json.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";

const MAX_SCHEMA_LENGTH = 100_000;

type Schema = Record<string, unknown>;

/** Returns `root` and all its subschemas, each with the path of the property that it describes. */
function listSubschemas(root: Schema): { schema: Schema; path: string; isProperty: boolean }[] {
  const subschemas = [{ schema: root, path: "", isProperty: false }];
  for (const { schema, path } of subschemas) {
    for (const keyword of ["properties", "$defs", "definitions"]) {
      for (const [name, inner] of Object.entries(isRecord(schema[keyword]) ? schema[keyword] : {})) {
        const isProperty = keyword === "properties";
        subschemas.push({ schema: isRecord(inner) ? inner : {}, path: path ? `${path}.${name}` : name, isProperty });
      }
    }
    const nested = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"].flatMap(
      (key) => schema[key],
    );
    for (const inner of nested.filter(isRecord)) subschemas.push({ schema: inner, path, isProperty: false });
  }
  return subschemas;
}

export function checkSchema(schema: Schema): void {
  if (JSON.stringify(schema).length > MAX_SCHEMA_LENGTH)
    throw new TabwireError(
      "too_large",
      `The schema is longer than ${MAX_SCHEMA_LENGTH} characters. Extract in several calls.`,
    );
  const properties = listSubschemas(schema).filter(({ isProperty }) => isProperty);
  if (schema.type !== "object" || properties.length === 0) {
    const advice = "Put a list in a property of its own.";
    throw new TabwireError("invalid_input", `The schema must have "type": "object" and properties. ${advice}`);
  }
  // OpenAI allows nothing beside a $ref.
  const undescribed = properties.filter(
    ({ schema: { description, $ref } }) => !$ref && !(typeof description === "string" && description.trim()),
  );
  if (undescribed.length === 0) return;
  const names = undescribed.slice(0, 10).map(({ path }) => quoteString(truncate(path, 100)));
  throw new TabwireError(
    "invalid_input",
    `Give these properties a description, which tells the model what to find: ${names.join(", ")}.`,
  );
}

/** OpenAI's strict mode rejects a schema with optional or additional properties. */
export function isStrict(root: Schema): boolean {
  return listSubschemas(root).every(({ schema: { type, properties, required, additionalProperties } }) => {
    if (![type].flat().includes("object")) return true;
    const names = Object.keys(isRecord(properties) ? properties : {});
    return additionalProperties === false && names.every((name) => Array.isArray(required) && required.includes(name));
  });
}
