// Reads, in chunks, a large result that `runScript` stored in the main world.
import { type Container, splitValue } from "../../isomorphic/chunks.ts";
import { getGlobalObject } from "./run-script.ts";

// oxlint-disable-next-line no-control-regex
const ESCAPED = /["\\\0-\x1f\ud800-\udfff]/gu;

function escapeCharacter(character: string): string {
  if (character === "\n") return "\\n";
  if (character === '"' || character === "\\") return `\\${character}`;
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Pages replace `JSON.stringify` and add `toJSON` to arrays, so neither is used. */
function stringifyData(value: unknown): string {
  if (typeof value === "string") return `"${value.replace(ESCAPED, escapeCharacter)}"`;
  if (typeof value !== "object" || value === null) return `${(value as number | boolean | undefined) ?? null}`;
  if (Array.isArray(value)) return `[${value.map(stringifyData).join(",")}]`;
  const keys = Object.keys(value).filter((key) => (value as Container)[key] !== undefined);
  return `{${keys.map((key) => `${stringifyData(key)}:${stringifyData((value as Container)[key])}`).join(",")}}`;
}

/** As JSON text, which browsers transfer many times faster than structured values. */
function* generateChunks(value: unknown): Generator<string, undefined> {
  for (const chunk of splitValue(value)) yield stringifyData(chunk);
}

export function readStoredChunk(storageKey: string): string {
  const stored = getGlobalObject()[storageKey] as { value: unknown; chunks?: Generator<string, undefined> } | undefined;
  if (!stored) throw "The script ran, but its page navigated before the whole result was read.";
  stored.chunks ??= generateChunks(stored.value);
  return stored.chunks.next().value ?? "null";
}

export function deleteStoredResult(storageKey: string): void {
  delete getGlobalObject()[storageKey];
}
