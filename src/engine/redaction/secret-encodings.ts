// The forms in which a page may repeat a secret: escaped, encoded, in another letter case, or with input mask
// separators.
import { addWordBoundaries, getUrlEncodings } from "../../utils/redact-text.ts";
import { escapeRegExp, quoteString } from "../../isomorphic/strings.ts";

/** Fuzzy matching of a shorter value would match ordinary text. */
const MIN_FUZZY_MATCH_LENGTH = 6;
const MAX_FUZZY_MATCH_LENGTH = 256;
/** A number with fewer digits may occur inside another number. */
const MIN_UNBOUNDED_DIGITS = 12;
const SEPARATOR_PATTERN = /[\s()./-]/;
const SEPARATOR_GAP = String.raw`(?:[\s()./+-]|%2[089df]|&nbsp;){0,3}`;
const HTML_ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

/** Backslashes come from JSON and Markdown, and each further round of percent-encoding adds a 25. */
function buildCharacterPattern(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const codePoint = character.codePointAt(0)!;
  const percent = Buffer.from(character).toString("hex").replace(/../g, "%(?:25){0,2}$&");
  const units = character.split("").map((unit) => `\\\\{1,4}u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const entity = [`#0{0,2}${codePoint}`, `#x${codePoint.toString(16)}`, HTML_ENTITIES[character]]
    .filter(Boolean)
    .join("|");
  const escaped = character === "\\" ? "\\\\{1,4}" : `\\\\{0,3}${escapeRegExp(character)}`;
  return `(?:${percent}|${units.join("")}|&(?:${entity});|${escaped})`;
}

/** The base64 substrings that depend only on `value`, for each of the three byte offsets at which it can start. */
export function listBase64Encodings(value: string): string[] {
  const bytes = Buffer.from(value);
  return [0, 1, 2].flatMap((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    const range = [Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3)] as const;
    return [shifted.toString("base64").slice(...range), shifted.toString("base64url").slice(...range)];
  });
}

/** `value` as it is, and escaped for JSON, a URL or HTML. Longest first. */
export function listExactEncodings(value: string): string[] {
  const json = quoteString(value).slice(1, -1);
  const encoded = [...getUrlEncodings(value), encodeURI(value.toWellFormed())];
  const html = value.replace(/[&<>"]/g, (character) => `&${HTML_ENTITIES[character]};`);
  const nested = [quoteString(json).slice(1, -1), ...getUrlEncodings(json), ...encoded.map(encodeURIComponent)];
  return [...new Set([value, json, html, ...encoded, ...nested])].sort((first, second) => second.length - first.length);
}

/** Returns strings and patterns, which must be replaced in the returned order. */
export function listSecretEncodings(value: string): (string | RegExp)[] {
  const literalEncodings = listExactEncodings(value);
  const characters = Array.from(value).filter((character) => !SEPARATOR_PATTERN.test(character));
  const bounded = literalEncodings.map(escapeRegExp).join("|");
  if (characters.length < MIN_FUZZY_MATCH_LENGTH) return [new RegExp(addWordBoundaries(bounded), "g")];
  if (characters.length < MIN_UNBOUNDED_DIGITS && /^\d+$/.test(characters.join(""))) {
    // No decimal point between the digits: 1234.56 is not the secret 123456.
    const grouped = characters.join(String.raw`(?:[\s()+-]|%2[089d]|&nbsp;){0,3}`);
    return [...listBase64Encodings(value), new RegExp(addWordBoundaries(`${bounded}|${grouped}`), "gi")];
  }
  const exact = [...new Set([...literalEncodings, ...listBase64Encodings(value)])];
  // A run of backslashes would cause excessive backtracking.
  if (characters.length > MAX_FUZZY_MATCH_LENGTH || /\\{3}/.test(characters.join(""))) return exact;
  return [...exact, new RegExp(characters.map(buildCharacterPattern).join(SEPARATOR_GAP), "gi")];
}
