// The `--log-file` file: one JSON object per line. Several processes may append to it.
import {
  appendFileSync,
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { getErrorMessage, TabwireError } from "./errors.ts";

export const MAX_LOG_FILE_BYTES = 8 * 2 ** 20;
const FILE_MODE = 0o600;
const LINE_PREFIX = '{"tabwire":';

export function formatLogLine(type: string, fields: object): string {
  return `${JSON.stringify({ tabwire: type, time: new Date().toISOString(), ...fields })}\n`;
}

function startsWithLogLine(path: string): boolean {
  const descriptor = openSync(path, "r");
  try {
    const prefix = Buffer.alloc(LINE_PREFIX.length);
    return prefix.toString("utf8", 0, readSync(descriptor, prefix)) === LINE_PREFIX;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Appends whole lines. At MAX_LOG_FILE_BYTES the older half of the log is dropped. Synchronous, so that the log is
 * complete when a call returns or the process exits.
 */
export function appendLogLines(path: string, lines: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) mkdirSync(dirname(path), { recursive: true });
    else if (!stats.isFile() || (stats.size > 0 && !startsWithLogLine(path)))
      throw new Error("it exists and is not a tabwire log");
    else if ((stats.mode & 0o777) !== FILE_MODE) chmodSync(path, FILE_MODE);

    if (!stats || stats.size + Buffer.byteLength(lines) <= MAX_LOG_FILE_BYTES)
      return appendFileSync(path, lines, { mode: FILE_MODE });
    const newerHalf = Buffer.concat([readFileSync(path), Buffer.from(lines)]).subarray(-MAX_LOG_FILE_BYTES / 2);
    writeFileSync(path, newerHalf.subarray(newerHalf.indexOf("\n") + 1));
  } catch (cause) {
    const message = `--log-file ${path} cannot be written: ${getErrorMessage(cause)}. Give another path.`;
    throw new TabwireError("invalid_input", message, false, { cause });
  }
}
