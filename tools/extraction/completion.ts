// One request to an OpenAI-compatible /chat/completions.
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorMessage, TabwireError } from "../../src/utils/errors.ts";
import { tryParseJson } from "../../src/utils/json.ts";
import { readText } from "../../src/utils/streams.ts";
import { truncate, quoteString, REDACTED } from "../../src/isomorphic/strings.ts";
import type { ToolCall } from "../../src/engine/dispatch/tool-call.ts";
import type { Policy } from "../../src/tool-api/policy.ts";

const DEFAULT_URL = "http://127.0.0.1:11434/v1";
const MAX_RESPONSE_BYTES = 8 * 2 ** 20;
const MAX_RETRIES = 2;

interface Endpoint {
  url: URL;
  model: string;
  key: string | undefined;
}

interface CompletionResponse {
  error?: { message?: unknown; code?: unknown } | string;
  choices?: { finish_reason?: string; message?: { content?: unknown; refusal?: unknown } }[];
  usage?: { prompt_tokens?: unknown; completion_tokens?: unknown };
}

interface Completion {
  content: string;
  usage: { inputTokens: number; outputTokens: number } | undefined;
}

export function resolveEndpoint({ extractUrl = DEFAULT_URL, extractModel: model, extractKey }: Policy): Endpoint {
  if (model === undefined) {
    const advice =
      "The user sets extractModel (and extractUrl and extractKey) in their settings. Use get_text meanwhile.";
    throw new TabwireError("unsupported", `No model is set up for extraction. ${advice}`);
  }
  const url = URL.parse(extractUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new TabwireError(
      "invalid_input",
      `The setting extractUrl must be like ${DEFAULT_URL}, with no password in it.`,
    );
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
  const key = extractKey?.trim();
  if (key && !/^[!-~]+$/.test(key))
    throw new TabwireError(
      "invalid_input",
      "The setting extractKey holds a space or another character that no key has.",
    );
  return { url, model, key };
}

function createExtractionError(cause: string): TabwireError {
  return new TabwireError("extraction_failed", cause);
}

async function postRequest(
  { url, model, key }: Endpoint,
  body: object,
  signal: AbortSignal,
): Promise<[Response, string]> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, ...body }),
      // The page's HTML must be sent only to the configured URL.
      redirect: "manual",
      signal,
    });
    const createTooLargeError = (): Error => new TabwireError("too_large", "The model's reply is over 8 MiB.");
    const text = await readText(response.body ?? [], MAX_RESPONSE_BYTES, createTooLargeError);
    // Some services include a rejected key in their response.
    return [response, key ? text.replaceAll(key, REDACTED).replaceAll(key.replaceAll("/", "\\/"), REDACTED) : text];
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof TabwireError) throw error;
    const cause = getErrorMessage((error as Error).cause ?? error);
    throw new TabwireError(
      "connection_failed",
      `${url.origin} did not answer (${cause}). Start it, or correct extractUrl.`,
      false,
      { cause: error },
    );
  }
}

export async function requestCompletion(endpoint: Endpoint, body: object, call: ToolCall): Promise<Completion> {
  for (let attempt = 0; ; attempt++) {
    const [{ ok, status, headers }, text] = await postRequest(endpoint, body, call.signal);
    const responseBody = (tryParseJson(text) ?? {}) as CompletionResponse;
    if (ok && !responseBody.error) return parseCompletion(responseBody);

    const { message = text, code } =
      typeof responseBody.error === "object" ? (responseBody.error ?? {}) : { message: responseBody.error };
    const isBusy = (status === 429 && code !== "insufficient_quota") || status === 503;
    const waitMs =
      1000 * (/^[\d.]+$/.test(headers.get("retry-after") ?? "") ? Number(headers.get("retry-after")) : 2 ** attempt);
    if (isBusy && attempt < MAX_RETRIES && waitMs < call.getRemainingMs() / 2) {
      call.reportProgress(`The model is busy. Trying again in ${waitMs / 1000} s`);
      await sleep(waitMs, undefined, { signal: call.signal });
      continue;
    }
    // The body of a 401 response is omitted, because it often quotes part of the key.
    if (status === 401)
      throw createExtractionError(`${endpoint.url.origin} answered 401. The user must check extractKey.`);
    const advice = isBusy
      ? `Try again in ${Math.ceil(waitMs / 1000)} s.`
      : "Check the schema, extractUrl and extractModel.";
    throw createExtractionError(
      `${endpoint.url.origin} answered ${status}: ${quoteString(truncate(String(message), 300))}. ${advice}`,
    );
  }
}

function parseCompletion({ choices, usage }: CompletionResponse): Completion {
  const { finish_reason: reason, message } = choices?.[0] ?? {};
  if (typeof message?.refusal === "string" && message.refusal)
    throw createExtractionError(
      `The model refused: ${quoteString(truncate(message.refusal, 300))}. Read the page with get_text instead.`,
    );
  if (reason === "content_filter")
    throw createExtractionError("The service's content filter stopped the answer. Use get_text instead.");
  if (reason === "length")
    throw createExtractionError("The model's answer was truncated. Ask for less, or name a smaller element.");
  if (typeof message?.content !== "string")
    throw createExtractionError(
      "The reply is no chat completion. extractUrl must be an OpenAI-compatible API, often ending in /v1.",
    );
  const { prompt_tokens: inputTokens, completion_tokens: outputTokens } = usage ?? {};
  const hasUsage = typeof inputTokens === "number" && typeof outputTokens === "number";
  return { content: message.content, usage: hasUsage ? { inputTokens, outputTokens } : undefined };
}
