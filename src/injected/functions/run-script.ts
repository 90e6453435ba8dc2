// Runs a user script in the main world and serializes its result. This file names no global, because pages replace them.
import { MAX_UNCHUNKED_SIZE, VALUE_SIZE } from "../../isomorphic/chunks.ts";
import { truncate } from "../../isomorphic/strings.ts";

const MAX_VALUE_COUNT = 2_000_000;
const MAX_CHARACTER_COUNT = 32_000_000;
const MAX_DEPTH = 100;
const MAX_MARKUP_LENGTH = 300;

export interface ScriptResult {
  value?: unknown;
  /** The property of the global object that holds `{ value }` instead, if the value is large. */
  storageKey?: string;
}

type PageObject = Record<string, unknown>;

/** The bundle runs in sloppy mode, where `this` of a plain call is the global object. A page cannot replace it. */
export function getGlobalObject(this: unknown): PageObject {
  return this as PageObject;
}

function readProperty(owner: PageObject, key: string): unknown {
  try {
    return owner[key];
  } catch {
    return "[unreadable]";
  }
}

/** Converts `root` to JSON data, and estimates its serialized size. */
function serialize(root: unknown): { value: unknown; size: number } {
  const plainObject: PageObject = {};
  const ancestors: unknown[] = [];
  let valueCount = 0;
  let characterCount = 0;

  function convertValue(value: unknown, depth: number): unknown {
    if (++valueCount > MAX_VALUE_COUNT) throw "The result has over 2,000,000 values. Return less of it.";
    if (typeof value === "string" && (characterCount += value.length) > MAX_CHARACTER_COUNT)
      throw "The result has over 32,000,000 characters. Return less of it.";
    // Adding 0 turns -0 into 0. NaN and the infinities become strings.
    if (typeof value === "number") return value - value === 0 ? value + 0 : `${value}`;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "symbol") return value.toString();
    if (typeof value === "function") return `[Function ${value.name || "anonymous"}]`;
    return typeof value === "object" && value !== null ? convertObject(value as PageObject, depth) : value;
  }

  function convertObject(object: PageObject, depth: number): unknown {
    for (let index = 0; index < depth; index++) if (ancestors[index] === object) return "[Circular]";
    if (depth > MAX_DEPTH) return "[Too deep]";
    if (readProperty(object, "window") === object) return "[Window]";
    ancestors[depth] = object;
    const tag = plainObject.toString.call(object).slice(8, -1);
    if (tag === "Error" || tag === "DOMException") return `${object.name as string}: ${object.message as string}`;
    if (tag === "RegExp") return `${object as unknown as RegExp}`;
    if (tag === "Promise") return "[Promise]";
    if (tag === "ArrayBuffer") return `[ArrayBuffer of ${object.byteLength as number} bytes]`;
    const isPlatformObject = tag !== "Object";
    if (isPlatformObject && typeof readProperty(object, "cloneNode") === "function")
      return truncate((object.outerHTML ?? object.nodeValue ?? object.nodeName) as string, MAX_MARKUP_LENGTH);

    const items: unknown[] = [];
    if (isPlatformObject && typeof object.length === "number" && (tag === "Array" || !object.length || 0 in object)) {
      for (let index = 0; index < object.length; index++) items[index] = convertValue(object[index], depth + 1) ?? null;
      return items;
    }
    if (typeof readProperty(object, "toJSON") === "function" && object.toJSON !== plainObject.toJSON)
      return convertValue((object as { toJSON(): unknown }).toJSON(), depth + 1);
    if (isPlatformObject && (typeof object.entries === "function" || typeof object.next === "function")) {
      for (const item of object as unknown as Iterable<unknown>)
        items[items.length] = convertValue(item, depth + 1) ?? null;
      return items;
    }
    const record: PageObject = { __proto__: null };
    for (const key in object) {
      const item = readProperty(object, key);
      const isInherited = !plainObject.hasOwnProperty.call(object, key);
      if (item !== undefined && !(isInherited && (typeof item === "function" || key in plainObject)))
        record[key] = convertValue(item, depth + 1);
    }
    return record;
  }

  const value = convertValue(root, 0);
  return { value, size: characterCount + valueCount * VALUE_SIZE };
}

/**
 * Calls `produce`. If that returns a function, calls it too, provided that it is a literal or has `args`: the function
 * that `onclick = () => {}` evaluates to must not run.
 */
export async function runScript(produce: () => unknown, args: unknown[], isLiteral?: boolean): Promise<ScriptResult> {
  let output = await produce();
  if (typeof output === "function" && (isLiteral || args.length > 0)) output = await output(...args);
  const { value, size } = serialize(output);
  const result = { value };
  if (size <= MAX_UNCHUNKED_SIZE) return result;
  const globalObject = getGlobalObject();
  let storageKey = "tabwireResult";
  while (storageKey in globalObject) storageKey += "_";
  globalObject[storageKey] = result;
  return storageKey in globalObject ? { storageKey } : result;
}

/** Serializes the completion value of statements that have already run. */
export function serializeCompletionValue(value: unknown, ...args: unknown[]): Promise<ScriptResult> {
  return runScript(() => value, args);
}

/** `produce` wraps its value in an array, so that a function is told apart from a promise of one. */
export async function isTruthy(produce: () => Promise<[unknown]>): Promise<boolean> {
  const value = (await produce())[0];
  return !!(await (typeof value === "function" ? value() : value));
}
