// Finds known values in text and redacts secrets.
import { mapStrings } from "./json.ts";
import { escapeRegExp, REDACTED } from "../isomorphic/strings.ts";

/** Matches any of `texts`, longest first, but not inside a longer word or number. The pattern has one capture group. */
export function createWholeWordPattern(texts: Iterable<string>): RegExp {
  const wordCharacter = /[\p{L}\p{N}]/u;
  const patterns = [...texts]
    .filter(Boolean)
    .sort((left, right) => right.length - left.length)
    .map((text) => {
      const lookbehind = wordCharacter.test(text[0]!) ? "(?:(?<![\\p{L}\\p{N}])|(?<=%[0-9A-F]{2}))" : "";
      const lookahead = wordCharacter.test(text.at(-1)!) ? "(?![\\p{L}\\p{N}])" : "";
      return lookbehind + escapeRegExp(text) + lookahead;
    });
  return new RegExp(`(${patterns.join("|") || "(?!)"})`, "gu");
}

/** Returns `text` encoded as a URI component and as application/x-www-form-urlencoded. */
export function getUrlEncodings(text: string): string[] {
  return [encodeURIComponent(text.toWellFormed()), new URLSearchParams({ v: text }).toString().slice("v=".length)];
}

/** Shorter secrets, such as a three-digit CVC, would match too much unrelated text. */
export const MIN_SECRET_LENGTH = 4;

/** Whether `secret` is unlikely to occur in ordinary data, unlike `admin` or `1234`. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && /\p{L}/u.test(secret) && /\P{L}/u.test(secret));
}

/** Regular expression source for the end of a parameter name that selects a record, a page or a view. */
export const ORDINARY_PARAMETER =
  "(?:[iI]d|ID|[nN]umber|[nN]ame|[pP]age|[sS]ize|user|role|tab|view|sort|limit|offset|year|qty|invoice|order|sku)";

/** A start of a word. A percent-escape or a JSON escape before it is a delimiter too. */
const WORD_START = String.raw`(?:(?<![A-Za-z\d])|(?<=%[\dA-Fa-f]{2}|\\[nrt]))`;

/** Wraps regular expression `source` so that it matches no part of a longer word, number, date or time. */
export function addWordBoundaries(source: string): string {
  const numberStart = String.raw`(?!(?<=\d[.:-])\d|(?<=\d,)\d{3}(?!\d))`;
  const numberEnd = String.raw`(?!(?<=\d)(?:[.:-]\d|,\d{2,3}(?!\d)))`;
  return String.raw`${WORD_START}${numberStart}(?:${source})(?![A-Za-z\d])${numberEnd}`;
}

/** Matches a common word or number only where it is no part of a path, a host, an identifier or an ordinary parameter. */
function createStandalonePattern(encodings: string[]): RegExp {
  const word = addWordBoundaries(encodings.map(escapeRegExp).join("|"));
  return new RegExp(String.raw`(?<!/|\w[._@-]|${ORDINARY_PARAMETER}=)${word}(?![/._@-]\w)`, "g");
}

/** Returns a copy of `value` in which each string that equals one of `secrets`, however short, is redacted. */
export function redactWholeValues<T>(value: T, secrets: string[]): T {
  return mapStrings(value, (text) => (text.trim() !== "" && secrets.includes(text.trim()) ? REDACTED : text));
}

/** Returns a copy of `value` in which `secrets`, the values typed into sensitive fields, are redacted. */
export function redactSecretValues<T>(value: T, secrets: Iterable<string>): T {
  const patterns = [...secrets]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .sort((first, second) => second.length - first.length)
    .map((secret) => {
      const encodings = [secret, JSON.stringify(secret).slice(1, -1), ...getUrlEncodings(secret)];
      return isDistinctive(secret) ? createWholeWordPattern(encodings) : createStandalonePattern(encodings);
    });
  if (patterns.length === 0) return value;
  return mapStrings(value, (text) => patterns.reduce((masked, pattern) => masked.replace(pattern, REDACTED), text));
}
