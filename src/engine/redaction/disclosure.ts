// Decides how much of a call's result is masked, and keeps mask markers out of pages.
import { TabwireError } from "../../utils/errors.ts";
import { mapStrings } from "../../utils/json.ts";
import { REDACTED } from "../../isomorphic/strings.ts";
import type { Disclosure } from "../../injected/protocol.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";
import type { Definition, ValidInput } from "../dispatch/types.ts";
import { hasOutputPath } from "../dispatch/tool-input.ts";

/** In every tool, these parameters select existing page content and write nothing to the page. */
const COMMON_SELECTING_KEYS = ["selector", "target"];
const MASK_MARKER = /(<|&lt;|%3C)redacted(>|&gt;|%3E)/i;

export function isFromProgram({ info, options }: ToolCall): boolean {
  return info.face === "sdk" || options.isFromProgram === true;
}

/** Masking protects transcripts, so a program gets exact results unless it passes `reveal: false`. */
export function shouldRevealResult(call: ToolCall, definition: Definition, input: ValidInput): boolean {
  return input.reveal ?? definition.revealByDefault ?? (isFromProgram(call) && !definition.showsTraffic);
}

/** A program's errors and notes end up in logs, so they stay masked. */
export function shouldRevealMessages(call: ToolCall): boolean {
  return call.reveal && !isFromProgram(call);
}

export function getFieldDisclosure(call: ToolCall, definition: Definition, input: ValidInput): Disclosure | undefined {
  if (input.reveal === true) return "credentials";
  return definition.disclosesPersonalFields && (call.reveal || hasOutputPath(definition, input))
    ? "personal"
    : undefined;
}

/** Throws if `input` would write a mask marker over the value that it stands for. */
export function rejectMaskMarkers(definition: Definition, input: ValidInput): void {
  const { effect, writesInput = effect === "input", selectingKeys = [] } = definition;
  if (!writesInput) return;
  const exemptKeys = new Set([...COMMON_SELECTING_KEYS, ...selectingKeys]);
  mapStrings(input, (text, parameter) => {
    if (exemptKeys.has(parameter) || !MASK_MARKER.test(text)) return text;
    throw new TabwireError(
      "invalid_input",
      `${parameter} contains the mask marker ${REDACTED}, which would overwrite the real value. Nothing was entered. Read the value again with reveal: true, or append to the field with type_text.`,
    );
  });
}
