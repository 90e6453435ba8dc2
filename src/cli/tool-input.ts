// Converts command-line text to a tool's input. The engine validates that input.
import type { CommandSpec, FlagValues, ParameterSpec } from "../tool-api/catalogue-types.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { readText } from "../utils/streams.ts";
import { booleanKind } from "../settings/kinds.ts";
import { getFlagName } from "../settings/options.ts";
import { createUsageError } from "./flags.ts";

const MAX_STDIN_BYTES = 32 * 1024 * 1024;
/** Headings are the only HTML elements whose names look like uids. */
const UID_PATTERN = /^(?!h[1-6]$)[a-z]+[0-9]+$/;

/** `-` stands for standard input. */
export async function readJsonFlag(flagText: string | undefined): Promise<Record<string, unknown>> {
  if (flagText === undefined) return {};
  const value = tryParseJson(flagText === "-" ? await readStandardInput() : flagText);
  if (isRecord(value)) return value;
  throw createUsageError(`--json must be a JSON object, such as '{"uid":"b5"}', or - to read one from standard input.`);
}

function readStandardInput(): Promise<string> {
  const createTooLargeError = (): Error =>
    createUsageError(`Standard input is over the limit of ${MAX_STDIN_BYTES} bytes.`);
  return readText(process.stdin, MAX_STDIN_BYTES, createTooLargeError);
}

/** Flags and operands override `--json`. Operands fill the positional parameters that no flag has set. */
export function buildInput(
  { tool, parameters, positional }: CommandSpec,
  json: Record<string, unknown>,
  operands: string[],
  flags: FlagValues,
): Record<string, unknown> {
  const texts = { ...flags };
  const remainingOperands = [...operands];
  for (const slot of positional) {
    const [operand] = remainingOperands;
    const names = slot === "element" ? ["uid", "selector"] : [slot];
    if (operand === undefined || names.some((name) => texts[name] !== undefined)) continue;
    const name = slot === "element" ? (UID_PATTERN.test(operand) ? "uid" : "selector") : slot;
    texts[name] = parameters[name]?.list ? remainingOperands.splice(0) : remainingOperands.shift();
  }
  if (remainingOperands.length > 0) {
    const advice = `Put quotes around a value that has spaces, and see \`tabwire ${tool} --help\`.`;
    throw createUsageError(`tabwire ${tool} has no parameter for ${JSON.stringify(remainingOperands[0])}. ${advice}`);
  }

  const input = { ...json };
  if (texts.uid !== undefined) delete input.selector;
  if (texts.selector !== undefined) delete input.uid;
  for (const [name, { type }] of Object.entries(parameters)) {
    const rawValue = texts[name];
    if (rawValue === undefined) continue;
    input[name] = Array.isArray(rawValue)
      ? parseListValue(name, type, rawValue)
      : parseTypedValue(name, type, String(rawValue));
  }
  return input;
}

function parseListValue(name: string, type: ParameterSpec["type"], texts: string[]): unknown[] {
  const jsonValue = texts.length === 1 && tryParseJson(texts[0] ?? "");
  const isJsonList = Array.isArray(jsonValue) && (type === "json" || jsonValue.every((item) => typeof item === type));
  return isJsonList ? jsonValue : texts.map((text) => parseTypedValue(name, type, text));
}

function parseTypedValue(name: string, type: ParameterSpec["type"], text: string): unknown {
  const throwInvalidValue = (expected: string): never => {
    throw createUsageError(`${getFlagName(name)} must be ${expected}, not ${JSON.stringify(text)}.`);
  };
  switch (type) {
    case "string":
      return text;
    case "number":
      return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : throwInvalidValue("a number");
    case "boolean":
      return booleanKind.fromText?.(text, "flag") ?? throwInvalidValue("true or false");
    case "json": {
      const value = tryParseJson(text);
      if (value !== undefined) return value;
      return /^\s*[[{]/.test(text) ? throwInvalidValue("valid JSON") : text;
    }
  }
}
