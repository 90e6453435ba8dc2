export const DEFAULT_MAX_TOKENS = 6000;
/** Above what `estimateTokens` allows, so a text that fits in a number of tokens is shorter than this many times it. */
export const MAX_CHARACTERS_PER_TOKEN = 4;

/**
 * Approximates common tokenizers on page text: about 3.4 ASCII characters per token, and one token per non-ASCII
 * character.
 */
export function estimateTokens(text: string): number {
  const extraBytes = Buffer.byteLength(text) - text.length;
  return Math.ceil(text.length / 3.4 + extraBytes * 0.35);
}

/** Returns the length of the longest prefix of `text` within `maxTokens`, ending at a line break if one is near. */
export function getFittingPrefixLength(text: string, maxTokens: number): number {
  let length = Math.min(text.length, Math.ceil(maxTokens * 3.4));
  const tokenCount = estimateTokens(text.slice(0, length));
  if (tokenCount > maxTokens + 1) length = Math.max(2, Math.floor((length * maxTokens) / tokenCount));
  if (length >= text.length) return text.length;
  const lineEnd = text.lastIndexOf("\n", length - 1) + 1;
  if (lineEnd > length * 0.7) return lineEnd;
  return /[\uD800-\uDBFF]/.test(text[length - 1]!) ? length - 1 : length;
}
