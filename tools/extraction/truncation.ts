// A server such as Ollama truncates a prompt to its context length and responds with 200. Only the token count shows
// the truncation.
import { TabwireError } from "../../src/utils/errors.ts";
import { estimateTokens } from "../../src/utils/token-estimate.ts";

/** Tokenizers split text into such runs before they merge characters, so each costs at least about one token. */
const TOKEN_RUN = /[\p{L}\p{M}]{1,16}|\p{N}{1,3}|[^\s\p{L}\p{M}\p{N}]{2,}/gu;
const TOKEN_COUNT_TOLERANCE = 0.85;
const MIN_CONTEXT_TOKENS = 512;

function countMinimumTokens(prompt: string): number {
  let runCount = 0;
  for (const _ of prompt.matchAll(TOKEN_RUN)) runCount++;
  return Math.floor(runCount * TOKEN_COUNT_TOLERANCE);
}

/** Context lengths are powers of two, and some servers reserve one token. */
function isContextLength(tokenCount: number): boolean {
  return tokenCount >= 2047 && [tokenCount, tokenCount + 1].some((count) => Number.isInteger(Math.log2(count)));
}

/** Throws if the server's `inputTokens` is too few for `prompt`. A count of 0 means that the server does not count. */
export function requireWholePrompt(prompt: string, inputTokens: number | undefined): void {
  if (!inputTokens) return;
  const estimatedTokens = estimateTokens(prompt);
  const isTruncated =
    countMinimumTokens(prompt) > Math.max(inputTokens, MIN_CONTEXT_TOKENS) ||
    (isContextLength(inputTokens) && estimatedTokens > inputTokens);
  if (!isTruncated) return;
  throw new TabwireError(
    "extraction_failed",
    `The server truncated the input: the model read ${inputTokens} tokens of about ${estimatedTokens}, so its answer was discarded. Name a smaller element, or raise the model's context length (OLLAMA_CONTEXT_LENGTH in Ollama).`,
  );
}
