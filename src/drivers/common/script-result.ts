// A large script result stays in the page and is read in chunks. One long message would block the browser's connection.
import deleteStoredResultSource from "injected:functions/stored-result#deleteStoredResult";
import { ignoreError } from "../../utils/async.ts";
import type { Chunk } from "../../isomorphic/chunks.ts";
import { readChunkedValue } from "../../utils/large-values.ts";
import type { ScriptResult } from "../../injected/functions/run-script.ts";

const RELEASE_TIMEOUT_MS = 2000;

/** `callFunction` runs a function's text with `storageKey` as its argument in the script's document, and resolves to its JSON result. */
export async function readScriptResult(
  { value, storageKey }: ScriptResult,
  callFunction: (declaration: string, storageKey: string, signal: AbortSignal) => Promise<unknown>,
  signal: AbortSignal,
): Promise<unknown> {
  if (storageKey === undefined) return value;
  const { default: readStoredChunkSource } = await import("injected:functions/stored-result#readStoredChunk");
  try {
    return await readChunkedValue(
      async () => JSON.parse(String(await callFunction(readStoredChunkSource, storageKey, signal))) as Chunk | null,
    );
  } finally {
    await callFunction(deleteStoredResultSource, storageKey, AbortSignal.timeout(RELEASE_TIMEOUT_MS)).catch(
      ignoreError,
    );
  }
}
