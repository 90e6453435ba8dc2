// Finds the elements and the typed text in a recorded step's arguments.
import { isRecord } from "../utils/json.ts";

/** Calls `visit` on each object in a tool's input that may name an element: the input, `from`, each field, and so on. */
export function forEachElementReference(
  input: unknown,
  visit: (reference: Record<string, unknown>) => void,
  depth: number = 0,
): void {
  if (typeof input !== "object" || input === null || depth > 2) return;
  for (const value of Object.values(input)) forEachElementReference(value, visit, depth + 1);
  if (isRecord(input) && (depth === 0 || "uid" in input || "selector" in input || "x" in input)) visit(input);
}

/** Returns the name of the parameter of `reference` that contains the typed text. */
export function getTypedParameter(reference: Record<string, unknown>): string | undefined {
  return ["value", "text", "promptText"].find((name) => typeof reference[name] === "string" && reference[name] !== "");
}
