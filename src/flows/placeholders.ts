// {{name}} placeholders in a step's arguments. A value is always literal text: it is escaped for a selector or a URL.
import { mapStrings } from "../utils/json.ts";
import { quoteSelectorText } from "../isomorphic/selector-text.ts";
import type { Step } from "./format.ts";

const VARIABLE_NAME_SOURCE = "[\\p{L}_][\\p{L}\\p{N}_]*";
export const VARIABLE_NAME = new RegExp(`^${VARIABLE_NAME_SOURCE}$`, "u");
/** `{{}}` stands for two opening braces. */
const PLACEHOLDER_PATTERN = new RegExp(`\\{\\{(${VARIABLE_NAME_SOURCE}|)\\}\\}`, "gu");

type Escape = "none" | "url" | "selector";
export type Part = string | { name: string; escape: Escape };

/** `key` is the name of the parameter that contains `text`. */
export function parseTemplate(text: string, key: string): Part[] {
  const pieces = text.split(PLACEHOLDER_PATTERN);
  return pieces.flatMap((piece, index): Part[] => {
    if (index % 2 === 0) return piece === "" ? [] : [piece];
    if (piece === "") return ["{{"];
    // A placeholder at the start of a URL is the whole URL or its base, so it is not escaped.
    const isInUrl = key === "url" && (index > 1 || pieces[0] !== "");
    const isInQuotes = key === "selector" && /["']/.test(pieces[0]!);
    return [{ name: piece, escape: isInUrl ? "url" : isInQuotes ? "selector" : "none" }];
  });
}

export function escapeValue(escape: Escape, value: string): string {
  if (escape === "url") return encodeURIComponent(value.toWellFormed());
  return escape === "selector" ? value.replace(/["'\\]/g, "\\$&") : value;
}

export function expandTemplate(text: string, key: string, values: ReadonlyMap<string, string>): string {
  return parseTemplate(text, key)
    .map((part) => (typeof part === "string" ? part : escapeValue(part.escape, values.get(part.name) ?? "")))
    .join("");
}

/** Makes each selector whose text has a variable match whole: `text={{name}}` must not find Joanna for Anna. */
export function requireWholeMatches(step: Step): Step {
  if (step.tool === "wait_for" || !step.arguments) return step;
  const input = mapStrings(step.arguments, (text, key) => {
    const hasVariable = parseTemplate(text.split("[within=")[0]!, key).some((part) => typeof part !== "string");
    return key === "selector" && hasVariable ? quoteSelectorText(text) : text;
  });
  return { ...step, arguments: input };
}

/** Escapes `text` so that it expands to itself. */
export function escapePlaceholders(text: string): string {
  return text.replace(PLACEHOLDER_PATTERN, "{{}}$1}}");
}
