import { Readable } from "node:stream";
import { splitText } from "../../isomorphic/chunks.ts";
import { createPacer, stringifyJson, transformText } from "../../utils/large-values.ts";
import {
  DEFAULT_MAX_TOKENS,
  estimateTokens,
  getFittingPrefixLength,
  MAX_CHARACTERS_PER_TOKEN,
} from "../../utils/token-estimate.ts";
import type { ToolCall } from "./tool-call.ts";
import type { ToolResponse } from "../types.ts";
import { shouldRevealMessages } from "../redaction/disclosure.ts";
import type { LoadedTool } from "./tool-handler.ts";
import { getSegmentSizes, maskValue } from "../redaction/incremental-redaction.ts";
import { maskTraffic, maskTrafficPasswords } from "../redaction/network-redaction.ts";
import { escapeUnsafeCharacters, type SecretRedactor } from "../redaction/secret-redactor.ts";
import { createArtifactPath, saveFile } from "../artifacts.ts";

/** Allows for an action's own lines in addition to a full snapshot. */
const MAX_RESPONSE_TOKENS = DEFAULT_MAX_TOKENS * 1.25;

export async function formatResponse(
  tool: LoadedTool,
  result: unknown,
  call: ToolCall,
  secrets: SecretRedactor,
): Promise<ToolResponse> {
  const redactedNotes = call.notes.map((note) =>
    escapeUnsafeCharacters(secrets.redactResponseText(note, shouldRevealMessages(call))),
  );
  const notes = redactedNotes.length > 0 ? { notes: redactedNotes } : {};
  const { definition } = tool;
  const image = definition.returnsImage ? (result as Pick<ToolResponse, "image">).image : undefined;
  // Image data is not redacted, because it is not text.
  const value = image
    ? { ...secrets.redactValue({ ...(result as object), image: undefined }, call.reveal), image }
    : await maskResult(tool, result, call, secrets);
  if (call.options.form === "value") return { value, ...notes };
  const formatted = await (tool.text ? tool.text(value) : stringifyJson(value));
  const text = await transformText(formatted ?? "", escapeUnsafeCharacters, createPacer(call.signal));
  return {
    text: definition.limitsOwnText ? text : await truncateResponse(text, call),
    ...(image ? { image } : {}),
    ...notes,
  };
}

async function maskResult(
  { definition }: LoadedTool,
  result: unknown,
  { reveal, secretFields, signal }: ToolCall,
  secrets: SecretRedactor,
): Promise<unknown> {
  const maskPart = (value: unknown): unknown => {
    const redacted = secrets.redactValue(value, reveal);
    return definition.showsTraffic ? (reveal ? maskTrafficPasswords : maskTraffic)(redacted, secretFields) : redacted;
  };
  return maskValue(result, maskPart, createPacer(signal), getSegmentSizes(secrets.maxLength));
}

async function truncateResponse(text: string, { info }: ToolCall): Promise<string> {
  if (estimateTokens(text.slice(0, MAX_RESPONSE_TOKENS * MAX_CHARACTERS_PER_TOKEN)) <= MAX_RESPONSE_TOKENS) return text;
  const length = getFittingPrefixLength(text, DEFAULT_MAX_TOKENS);
  const { path } = await saveFile(await createArtifactPath(info, "reply", "txt"), Readable.from(splitText(text)));
  return `${text.slice(0, length)}\n… ${text.length - length} more characters. Ask for less, or read the whole reply in ${path}`;
}
