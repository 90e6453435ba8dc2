/** The placeholder that replaces a secret. */
export const REDACTED = "<redacted>";

const IRREGULAR_WHITESPACE = /^\s|\s$|\s\s|[^\S ]/;

export function normalizeWhitespace(text: string): string {
  return IRREGULAR_WHITESPACE.test(text) ? text.replace(/\s+/g, " ").trim() : text;
}

/** Keeps at most `maxLength` code units and appends an ellipsis. Never splits a surrogate pair. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const splitsPair = (text.codePointAt(maxLength - 1) ?? 0) > 0xffff;
  return `${text.slice(0, splitsPair ? maxLength - 1 : maxLength).toWellFormed()}…`;
}

export function quoteString(text: string): string {
  return JSON.stringify(text);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Returns the candidates whose text equals `expected`; otherwise those that equal or contain it, ignoring case. */
export function findBestMatches<T>(candidates: T[], expected: string, getText: (candidate: T) => string): T[] {
  const exact = normalizeWhitespace(expected);
  const lower = exact.toLowerCase();
  const tiers: T[][] = [[], [], []];
  for (const candidate of candidates) {
    const text = normalizeWhitespace(getText(candidate));
    const folded = text.toLowerCase();
    if (folded.includes(lower)) tiers[text === exact ? 0 : folded === lower ? 1 : 2]!.push(candidate);
  }
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** Concatenated, a superscript 99 after $5 would become $599. */
export function isSuperscriptNumber(before: string, element: { textContent: string }): boolean {
  return /\d/.test(before.at(-1) ?? "") && /^[-−+]?\d/.test(element.textContent);
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Whether `text` contains `pattern`, in which `*` matches any characters. Runs in linear time. */
export function matchesPattern(text: string, pattern: string): boolean {
  let searchIndex = 0;
  return pattern.split("*").every((part) => {
    const matchIndex = text.indexOf(part, searchIndex);
    searchIndex = matchIndex + part.length;
    return matchIndex >= 0;
  });
}

/** Returns `base` if it is unused, otherwise the first unused `base + separator + n`, counting from 2. */
export function findUnusedName(base: string, separator: string, isTaken: (name: string) => boolean): string {
  let name = base;
  for (let suffix = 2; isTaken(name); suffix++) name = `${base}${separator}${suffix}`;
  return name;
}

export function toCamelCase(snakeName: string): string {
  return snakeName.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** `name` may be in snake_case or camelCase. */
export function toKebabCase(name: string): string {
  return name.replaceAll("_", "-").replaceAll(/[A-Z]+/g, (capitals) => `-${capitals.toLowerCase()}`);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
