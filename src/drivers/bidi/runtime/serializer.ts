import type * as Bidi from "../../../../generated/bidi/types.ts";
import type { NodeHandle } from "../../api/types.ts";

/** The name of the isolated world. */
export const SANDBOX = "tabwire";

export type RemoteValue = Bidi.Script.RemoteValue;
export type LocalValue = Bidi.Script.LocalValue;

export function toStringValue(value: string): LocalValue {
  return { type: "string", value };
}

export function toSharedReference({ nodeId }: NodeHandle): Bidi.Script.SharedReference {
  return { sharedId: String(nodeId) };
}

export function toNodeHandle(value: RemoteValue | null | undefined): NodeHandle | undefined {
  return value?.type === "node" && value.sharedId ? { nodeId: value.sharedId } : undefined;
}

export function getArrayElements(array: RemoteValue): RemoteValue[] {
  return (array.type === "array" && array.value) || [];
}

/** Returns a primitive unchanged, a window as its frame id, and a node as its shared id. */
export function toPrimitive(value: RemoteValue): string | number | boolean | undefined {
  if (value.type === "window") return value.value.context;
  if (value.type === "node") return value.sharedId;
  if (value.type === "number") return Number(value.value);
  return value.type === "string" || value.type === "boolean" ? value.value : undefined;
}

export function toPrimitiveArray(array: RemoteValue): ReturnType<typeof toPrimitive>[] {
  return getArrayElements(array).map(toPrimitive);
}

/** Serializes JSON data. */
export function toLocalValue(value: unknown): LocalValue {
  if (typeof value === "string") return toStringValue(value);
  if (typeof value === "number") return { type: "number", value };
  if (typeof value === "boolean") return { type: "boolean", value };
  if (Array.isArray(value)) return { type: "array", value: value.map(toLocalValue) };
  if (typeof value !== "object" || value === null) return { type: value === null ? "null" : "undefined" };
  return { type: "object", value: Object.entries(value).map(([key, item]) => [key, toLocalValue(item)]) };
}

/** Deserializes a `value` that contains only JSON data. */
export function fromRemoteValue(value: RemoteValue): unknown {
  if (value.type === "null") return null;
  if (value.type === "array") return getArrayElements(value).map(fromRemoteValue);
  if (value.type !== "object") return toPrimitive(value);
  return Object.fromEntries((value.value ?? []).map(([key, item]) => [key, fromRemoteValue(item)]));
}
