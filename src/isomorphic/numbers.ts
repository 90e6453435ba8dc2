// Parses a formatted number such as "$1,234.50", "1.234,50 €" or "(5.00)". Uses no DOM API: the engine imports it too.

export type DecimalMark = "." | ",";

export interface FormattedNumber {
  isNegative: boolean;
  /** The digits and separators, as written. */
  digits: string;
  /** The currency or unit around the digits. */
  unit: string;
}

const NUMBER_PATTERN = /^(\D*?)((?:(?<![\p{L}.,])[.,])?\d(?:[\d.,'’ ]*\d)?)(\D*)$/u;
const PATTERNS_BY_DECIMAL_MARK: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{2,3})*[.'’ ]\d{3})(?:,(\d+))?$/,
};

/** Converts the digits and separators of Arabic, Persian and Devanagari text, and every minus sign, to ASCII. */
function normalizeDigits(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u0966-\u096f]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replaceAll("\u066b", ".")
    .replaceAll("\u066c", ",")
    .replace(/[−–]/g, "-")
    .replace(/\p{Cf}/gu, "");
}

export function parseNumber(text: string): FormattedNumber | undefined {
  const match = text.length <= 100 && NUMBER_PATTERN.exec(normalizeDigits(text));
  if (!match) return undefined;
  const [, prefix = "", digits = "", suffix = ""] = match;
  // The hyphen in "AB-12" is no sign, unlike that in "CHF-12.00". Neither is the one in the price "12,-".
  const leadingSign = /[.,]/.test(digits) ? /-/ : /(?<!\p{L})-/u;
  const isNegative =
    leadingSign.test(prefix) || /^[ \p{Sc}]*-$/u.test(suffix) || (prefix.includes("(") && suffix.includes(")"));
  return { isNegative, digits, unit: (prefix + suffix).replace(/[\s()+.,-]/g, "").toLowerCase() };
}

/**
 * Returns the magnitude as a decimal string without padding zeros, or `undefined` if `digits` is not a valid number.
 * `decimalMark` decides only forms that are valid with both marks, such as "1,250".
 */
export function getMagnitude(digits: string, decimalMark: DecimalMark): string | undefined {
  const match =
    PATTERNS_BY_DECIMAL_MARK[decimalMark].exec(digits) ??
    PATTERNS_BY_DECIMAL_MARK[decimalMark === "." ? "," : "."].exec(digits);
  if (!match) return undefined;
  const integer = match[1]!.replace(/\D/g, "").replace(/^0+/, "") || "0";
  const fraction = match[2]?.replace(/0+$/, "");
  return fraction ? `${integer}.${fraction}` : integer;
}

/** Returns `undefined` if `language` is absent or is not a valid BCP 47 tag. */
export function getDecimalMark(language: string | undefined): DecimalMark | undefined {
  if (!language) return undefined;
  try {
    return (1.5).toLocaleString(language.replace("_", "-")).includes(",") ? "," : ".";
  } catch {
    return undefined;
  }
}
