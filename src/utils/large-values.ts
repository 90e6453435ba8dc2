// Processes large values incrementally, yielding to the event loop so that other callers are not blocked.
import { setTimeout as sleep } from "node:timers/promises";
import {
  appendChunk,
  type Chunk,
  isContainer,
  isLarge,
  measureSize,
  splitChildren,
  splitText,
} from "../isomorphic/chunks.ts";
import { TabwireError } from "./errors.ts";

const TIME_SLICE_MS = 8;
const MAX_PAUSE_MS = 10;
const STEP_SIZE = 2 ** 18;
const ITEMS_PER_STEP = 256;
const MAX_VALUE_SIZE = 2 ** 28;

/** To be awaited between steps. It pauses once a time slice is used up, and rejects once its signal has aborted. */
export type Pacer = () => Promise<void> | undefined;

export function createPacer(signal?: AbortSignal): Pacer {
  let resumedAt = performance.now();
  const yieldToEventLoop = async (elapsedMs: number): Promise<void> => {
    // Another call needs several turns of the event loop, so one setImmediate would delay it by several slices.
    await sleep(Math.min(elapsedMs / 4, MAX_PAUSE_MS));
    signal?.throwIfAborted();
    resumedAt = performance.now();
  };
  return () => {
    const elapsedMs = performance.now() - resumedAt;
    return elapsedMs < TIME_SLICE_MS ? undefined : yieldToEventLoop(elapsedMs);
  };
}

export async function forEachPaced<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => unknown,
  pace: Pacer,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    visit(item, index);
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) await pace();
  }
}

/** Joins the chunks of `splitValue`. `readChunk` resolves to `null` or `undefined` after the last chunk. */
export async function readChunkedValue(readChunk: () => Promise<Chunk | null | undefined>): Promise<unknown> {
  const root: { value?: unknown } = {};
  let size = 0;
  for (let chunk = await readChunk(); chunk; chunk = await readChunk()) {
    size += measureSize(chunk.fragment, MAX_VALUE_SIZE);
    if (size > MAX_VALUE_SIZE)
      throw new TabwireError("too_large", `The result has over ${MAX_VALUE_SIZE} characters. Ask for less at once.`);
    appendChunk(root, chunk);
  }
  return root.value;
}

/** Yields the text of `JSON.stringify(value, null, indent)` in parts. */
function* generateJson(value: unknown, indent: string, stepSize: number, newline: string): Generator<string> {
  const stringifyPart = (part: unknown): string => {
    const json = JSON.stringify(part, null, indent);
    return indent ? json.replaceAll("\n", newline) : json;
  };
  if (typeof value === "string") {
    yield '"';
    for (const part of splitText(value, stepSize)) yield JSON.stringify(part).slice(1, -1);
    yield '"';
  } else if (isContainer(value)) {
    const isArray = Array.isArray(value);
    let separator = "";
    yield isArray ? "[" : "{";
    for (const part of splitChildren(value, stepSize)) {
      if ("batch" in part) {
        const members = stringifyPart(part.batch).slice(1, -1).trimEnd();
        if (!members) continue;
        yield separator + members;
      } else {
        const name = isArray ? "" : `${JSON.stringify(part.key)}:${indent && " "}`;
        yield separator + newline + indent + name;
        yield* generateJson(part.child, indent, stepSize, newline + indent);
      }
      separator = ",";
    }
    yield (separator && newline) + (isArray ? "]" : "}");
  } else yield stringifyPart(value);
}

/** `JSON.stringify` for a value of any size. */
export async function stringifyJson(
  value: unknown,
  indent: string = "",
  stepSize: number = STEP_SIZE,
): Promise<string | undefined> {
  if (!isLarge(value, stepSize)) return JSON.stringify(value, null, indent);
  return concatenateParts(generateJson(value, indent, stepSize, indent && "\n"), createPacer());
}

/** Applies a `transform` that treats each character on its own. */
export async function transformText(text: string, transform: (part: string) => string, pace: Pacer): Promise<string> {
  let result = "";
  for (const part of splitText(text, STEP_SIZE)) {
    await pace();
    result += transform(part);
  }
  return result;
}

export async function concatenateParts(parts: Iterable<string>, pace: Pacer): Promise<string> {
  let text = "";
  for (const part of parts) {
    text += part;
    await pace();
  }
  return text;
}
