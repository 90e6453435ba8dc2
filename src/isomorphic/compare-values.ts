// Compares a field's actual value with the expected one. Uses no DOM API, because the engine imports it too.
import { getDecimalMark, getMagnitude, parseNumber } from "./numbers.ts";

export type MatchResult = "same" | "reformatted" | "different";

function keepAlphanumeric(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

function isSubsequence(part: string, whole: string): boolean {
  let from = 0;
  return Array.from(part).every((character) => (from = whole.indexOf(character, from) + 1) > 0);
}

function normalizeLineBreaks(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}

/** Returns `reformatted` if an input mask changed only the formatting. `language` is the field's `lang` attribute. */
export function compareValue(expected: string, actual: string, language?: string): MatchResult {
  if (normalizeLineBreaks(expected) === normalizeLineBreaks(actual)) return "same";
  const trimmed = [expected.trim(), actual.trim()] as const;
  const isEquivalent = isSameNumber(...trimmed, language) ?? isReformatted(...trimmed);
  return isEquivalent ? "reformatted" : "different";
}

/** Returns `undefined` if the values must be compared as text, as codes, dates and phone numbers are. */
function isSameNumber(expectedText: string, actualText: string, language: string | undefined): boolean | undefined {
  const [expected, actual] = [parseNumber(expectedText), parseNumber(actualText)];
  if (!expected) return undefined;
  const pageMark = getDecimalMark(language);
  // A bare "1.250" is how programs write a fraction, whatever the page's language.
  const expectedMark = /^-?\d*\.\d+$/.test(expectedText) ? "." : (pageMark ?? ".");
  const magnitude = getMagnitude(expected.digits, expectedMark);
  if (magnitude === undefined) return undefined;
  const isFraction = /[.,]\d+$/.test(expected.digits) && magnitude !== expected.digits.replace(/\D/g, "");
  if (!actual) return isFraction || expected.isNegative ? false : undefined;
  if (actual.isNegative !== expected.isNegative) return false;
  // With no language, "1.250" and "1,250" are both read as grouped integers.
  const actualMark = pageMark ?? (actual.digits.includes(".") && !isFraction ? "," : ".");
  const actualMagnitude = actual.digits === expected.digits ? magnitude : getMagnitude(actual.digits, actualMark);
  if (actualMagnitude !== magnitude) return isFraction || actualMagnitude?.includes(".") ? false : undefined;
  // Leading zeros are significant in codes.
  if (/^0\d/.test(expected.digits) && !isFraction) return undefined;
  if (expected.unit === "") return !/^\p{Sc}?[kmb]$/u.test(actual.unit) || /\d m$/.test(actualText);
  if (/^[\p{Sc}%]$/u.test(expected.unit)) return actual.unit === "" || actual.unit.includes(expected.unit);
  return actual.unit === expected.unit;
}

/** Whether both are the same date or time, apart from separators and padding zeros: "1/2/2030" and "01.02.2030". */
function isSameDate(expected: string, actual: string): boolean {
  const normalizeDate = (text: string): string | undefined =>
    /^\d{1,4}([./-])\d{1,2}\1\d{1,4}$|^\d{1,2}:\d\d$/.test(text) ? text.split(/\D/).map(Number).join() : undefined;
  return normalizeDate(expected) !== undefined && normalizeDate(expected) === normalizeDate(actual);
}

function isReformatted(expected: string, actual: string): boolean {
  if (isSameDate(expected, actual)) return true;
  const [expectedKey, actualKey] = [keepAlphanumeric(expected), keepAlphanumeric(actual)];
  const hasCountryCode =
    actual.startsWith("+") &&
    expectedKey.length >= 6 &&
    actualKey.endsWith(expectedKey) &&
    actualKey.length - expectedKey.length <= 3;
  if (actualKey !== expectedKey && !hasCountryCode) return false;
  // A mask may add separators and regroup, but dropping "@" or an emoji changes the value.
  const droppable = /\p{L}/u.test(expected) ? /[\p{L}\p{N}\s-]/gu : /[\p{N}\s()+./:,-]/gu;
  return isSubsequence(expected.normalize("NFKC").replace(droppable, ""), actual.normalize("NFKC"));
}

/** In the text of a virtualized editor, `…` matches any text. */
function matchesRenderedParts(whole: string, rendered: string): boolean {
  const parts = rendered.split("…").map((part) => part.trim());
  let from = 0;
  const matchesNext = (part: string): boolean => {
    const start = whole.indexOf(part, from);
    from = start + part.length;
    return start >= 0;
  };
  return whole.trim().startsWith(parts[0]!) && whole.trim().endsWith(parts.at(-1)!) && parts.every(matchesNext);
}

/** Returns `reformatted` if the editor changed only paragraphs, indentation or number padding. */
export function compareEditorText(expected: string, actual: string, isPartial: boolean): MatchResult {
  const matchesAfter = (normalize: (text: string) => string): boolean =>
    isPartial
      ? matchesRenderedParts(normalize(expected), normalize(actual))
      : normalize(expected) === normalize(actual);
  const normalizeVisible = (text: string): string =>
    normalizeLineBreaks(text)
      .replace(/[\u200b\ufeff]/g, "")
      .trimEnd();
  if (matchesAfter(normalizeVisible)) return "same";
  if (/^\d+$/.test(expected)) return compareValue(expected, actual);
  return matchesAfter((text) => normalizeVisible(text).replace(/\s+/g, " ").trim()) ? "reformatted" : "different";
}

/** Whether `actual` contains `typed`, ignoring separators that a mask inserted. */
export function containsTypedText(actual: string, typed: string): boolean {
  return keepAlphanumeric(typed) === ""
    ? actual.includes(typed.trim()) || typed.trim() === ""
    : keepAlphanumeric(actual).includes(keepAlphanumeric(typed));
}
