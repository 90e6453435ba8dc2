// Converts the `cddl` package's syntax tree to shapes, normalizing its irregularities.
import type { Assignment, Operator, Property, PropertyType } from "cddl";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { CodegenError } from "../errors.ts";
import type { Field, Rules, Shape } from "../shape.ts";

type Entry = Property | Property[];

const PRIMITIVES = new Map<string, Shape>(
  (
    [
      ["string", ["text", "tstr"]],
      ["number", ["number", "int", "uint", "nint", "float", "float16", "float32", "float64"]],
      ["boolean", ["bool"]],
      ["null", ["null", "nil"]],
      ["unknown", ["any"]],
    ] as const
  ).flatMap(([name, cddlNames]) => cddlNames.map((cddlName) => [cddlName, { kind: "primitive", name }] as const)),
);

export function toRules(assignments: Assignment[]): Rules {
  const rules: Rules = new Map();
  for (const assignment of assignments) {
    try {
      const shape = toShape(assignment);
      const existingShape = rules.get(assignment.Name);
      const addsChoice = "IsChoiceAddition" in assignment && assignment.IsChoiceAddition;
      if (existingShape && !addsChoice) throw new Error("it is defined twice");
      rules.set(assignment.Name, existingShape ? combineShapes("union", [existingShape, shape]) : shape);
    } catch (error) {
      throw new CodegenError(`CDDL rule ${assignment.Name}: ${getErrorMessage(error)}.`);
    }
  }
  return rules;
}

function toShape(type: PropertyType | PropertyType[]): Shape {
  if (Array.isArray(type)) return combineShapes("union", type.map(toShape));
  if (typeof type === "string") return toNamedShape(type);
  if ("Properties" in type) return toGroupShape(type.Properties);
  if ("Values" in type) return toArrayShape(type.Values);
  if ("PropertyType" in type) return toShape(type.PropertyType);
  // A parenthesized type, or one with a control operator such as `.ge`, which TypeScript cannot express.
  if (!("Value" in type)) return toShape(type.Type);
  if (type.Type === "range") return toNamedShape("number");
  if (typeof type.Value === "object") throw new Error(`a ${type.Type} has no JSON form`);
  return type.Type === "literal" ? { kind: "literal", value: type.Value } : toNamedShape(String(type.Value));
}

function toNamedShape(name: string): Shape {
  return PRIMITIVES.get(name) ?? { kind: "reference", name };
}

function toGroupShape(entries: Entry[]): Shape {
  if (entries.some((entry) => Array.isArray(entry))) return toChoiceShape(entries);
  const fields: Field[] = [];
  const otherShapes: Shape[] = [];
  for (const entry of entries.flat()) {
    const shape = toShape(entry.Type);
    const optional = entry.Occurrence.n === 0;
    if (entry.Name === "") otherShapes.push(optional ? { kind: "partial", of: shape } : shape);
    // `* text => any` is parsed as a repeated property named "text".
    else if (entry.Occurrence.m > 1) otherShapes.push({ kind: "record", of: shape });
    else fields.push({ name: entry.Name, shape, optional, defaultValue: getDefaultValue(entry) });
  }
  return combineShapes(
    "intersection",
    fields.length > 0 || otherShapes.length === 0 ? [{ kind: "object", fields }, ...otherShapes] : otherShapes,
  );
}

/** A `//` choice is parsed as a nested array, and its last alternative may follow that array instead of being in it. */
function toChoiceShape(entries: Entry[]): Shape {
  const [choice, last, ...remainingEntries] = entries;
  if (!Array.isArray(choice) || Array.isArray(last) || last?.Name || remainingEntries.length > 0) {
    throw new Error("a // choice beside other entries needs parentheses around it");
  }
  return combineShapes(
    "union",
    entries.flat().map((alternative) => toGroupShape([alternative])),
  );
}

function toArrayShape(entries: Entry[]): Shape {
  const items = entries.map((entry) => {
    if (Array.isArray(entry)) throw new Error("a // choice in an array is not supported");
    return entry;
  });
  const [first] = items;
  if (first && items.length === 1 && first.Occurrence.m > 1) {
    return { kind: "list", of: toShape(first.Type), nonEmpty: first.Occurrence.n > 0 };
  }
  if (items.some(({ Occurrence }) => Occurrence.n !== 1 || Occurrence.m !== 1)) {
    throw new Error("an array must be one repeated item or a fixed-length tuple");
  }
  return { kind: "tuple", members: items.map((item) => toShape(item.Type)) };
}

/** `.default` is attached to the property if the type is parenthesized, otherwise to the type. */
function getDefaultValue(property: Property): string | undefined {
  const operators = [property, ...[property.Type].flat()].map((node): Operator | undefined =>
    typeof node === "object" && "Operator" in node ? node.Operator : undefined,
  );
  const value = operators.find((operator) => operator?.Type === "default")?.Value;
  if (value === undefined || typeof value === "string") return value;
  return "Value" in value ? JSON.stringify(value.Value) : undefined;
}

function combineShapes(kind: "union" | "intersection", members: Shape[]): Shape {
  const [firstMember] = members;
  return firstMember && members.length === 1 ? firstMember : { kind, members };
}
