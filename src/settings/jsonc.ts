import { readFileSync, statSync } from "node:fs";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { isRecord } from "../utils/json.ts";

/** Reads a configuration file, returning its byte order mark, if any, separately from its text. */
export function readConfigText(path: string, maxBytes: number): { byteOrderMark: string; text: string } {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
    const bytes = readFileSync(path);
    return {
      byteOrderMark: bytes[0] === 0xef ? "\uFEFF" : "",
      text: new TextDecoder("utf-8", { fatal: true }).decode(bytes),
    };
  } catch (error) {
    const cause = error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8" : getErrorMessage(error);
    throw new TabwireError("invalid_input", `Cannot read ${path}: ${cause}.`, false, { cause: error });
  }
}

/** Parses JSON with comments and trailing commas. Empty text yields an empty object. */
export function parseJsonc(text: string, path: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [firstError] = errors;
  if (firstError) {
    const lines = text.slice(0, firstError.offset).split(/\r\n|\r|\n/);
    const problem = printParseErrorCode(firstError.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const location = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new TabwireError("invalid_input", `${path} is not valid JSON: ${problem} at ${location}. Correct it there.`);
  }
  if (!isRecord(value)) throw new TabwireError("invalid_input", `${path} must contain a JSON object.`);
  return value;
}
