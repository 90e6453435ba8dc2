// Reads a tool's input through the traits that its definition declares.
import type { ElementReference } from "../../tool-api/traits.ts";
import type { Definition, ValidInput } from "./types.ts";

export function getElementReferences(definition: Definition, input: ValidInput): ElementReference[] {
  return definition.getElementReferences?.(input) ?? [input];
}

export function findFirstUid(definition: Definition, input: ValidInput): string | undefined {
  return getElementReferences(definition, input).find(({ uid }) => uid !== undefined)?.uid;
}

export function getStringValue(input: Record<string, unknown>, key: string | undefined): string | undefined {
  const value = key === undefined ? undefined : input[key];
  return typeof value === "string" ? value : undefined;
}

export function hasOutputPath({ paths = {} }: Definition, input: ValidInput): boolean {
  return Object.entries(paths).some(([name, accessMode]) => accessMode === "write" && input[name] !== undefined);
}
