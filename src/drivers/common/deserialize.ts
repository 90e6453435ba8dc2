import { isRecord } from "../../utils/json.ts";
import { truncateCopy } from "../api/recorded-events.ts";

/** A BiDi remote value. CDP's deep serialization uses the same format. */
interface SerializedValue {
  type: string;
  value?: unknown;
}

const MAX_VALUES = 1000;
const MAX_DEPTH = 10;

/** Converts `root` to JSON data of bounded size. Values that JSON cannot represent become descriptive strings. */
export function deserializeValue(root: SerializedValue): unknown {
  let remainingValueCount = MAX_VALUES;
  const mapWithinBudget = <Item, Result>(
    items: Item[],
    convertValue: (item: Item) => Result,
    createOverflowItem: (note: string) => Result,
  ): Result[] => {
    const converted: Result[] = [];
    for (const item of items) {
      if (--remainingValueCount < 0)
        return [...converted, createOverflowItem(`… ${items.length - converted.length} more`)];
      converted.push(convertValue(item));
    }
    return converted;
  };
  const convertValue = ({ type, value }: SerializedValue, depth: number): unknown => {
    const convertChild = (item: SerializedValue | string): unknown =>
      typeof item === "string" ? item : convertValue(item, depth + 1);
    if (type === "null") return null;
    if (type === "undefined") return type;
    if (type === "bigint") return `${String(value)}n`;
    if (typeof value === "string") return truncateCopy(value);
    if (typeof value === "number" || typeof value === "boolean") return value;
    if (type === "regexp" && isRecord(value)) return `/${String(value.pattern)}/${(value.flags as string) ?? ""}`;
    if (type === "node" && isRecord(value)) return `<${(value.localName as string) ?? "node"}>`;
    if (!Array.isArray(value) || depth > MAX_DEPTH) return `[${type}]`;
    if (type !== "object" && type !== "map") return mapWithinBudget(value, convertChild, (note) => note);
    const convertEntry = ([key, item]: SerializedValue[]): unknown[] => [convertChild(key!), convertChild(item!)];
    const entries = mapWithinBudget(value as SerializedValue[][], convertEntry, (note) => ["…", note]);
    return type === "map" ? entries : Object.fromEntries(entries as [string, unknown][]);
  };
  return convertValue(root, 0);
}
