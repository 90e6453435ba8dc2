/** The JSON type of a CDDL rule. Groups and maps are both objects, and a group inside a map is an intersection. */
export type Shape =
  | { kind: "primitive"; name: "string" | "number" | "boolean" | "null" | "unknown" }
  | { kind: "literal"; value: string | number | boolean }
  | { kind: "reference"; name: string }
  | { kind: "union" | "intersection" | "tuple"; members: Shape[] }
  | { kind: "object"; fields: Field[] }
  | { kind: "record" | "partial"; of: Shape }
  | { kind: "list"; of: Shape; nonEmpty: boolean };

export interface Field {
  name: string;
  shape: Shape;
  optional: boolean;
  /** JSON-encoded. */
  defaultValue?: string | undefined;
}

/** Shapes by rule name, in grammar order. */
export type Rules = Map<string, Shape>;
