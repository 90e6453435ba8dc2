import { request as requestHttp } from "node:http";
import { request as requestHttps } from "node:https";
import { TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { getEndpointOrigin, createUnreachableError } from "./websocket.ts";

const REQUEST_TIMEOUT_MS = 10_000;
const MAX_BODY_BYTES = 2 ** 20;

interface JsonRequestOptions {
  method?: "GET" | "POST" | "DELETE";
  headers?: Record<string, string> | undefined;
  body?: object;
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** Parses `flagValue`, the value of `flag`, as an HTTP or HTTPS URL. */
export function parseHttpUrl(flagValue: string, flag: string, example: string): URL {
  if (/^https?:\/\//i.test(flagValue) && URL.canParse(flagValue)) return new URL(flagValue);
  const advice = "For a ws:// URL, use --ws-endpoint.";
  throw new TabwireError("invalid_input", `${flag} takes a URL like ${example}. ${advice}`);
}

function createBadResponseError(url: URL, description: string): TabwireError {
  return new TabwireError(
    "connection_failed",
    `${getEndpointOrigin(url.href)} answered with ${description}. Check that it is a browser's remote debugging URL.`,
  );
}

/**
 * Reads a response of at most MAX_BODY_BYTES. `value` is `undefined` if the body is not JSON. Does not follow
 * redirects.
 */
export async function requestJson(url: URL, options: JsonRequestOptions): Promise<{ status: number; value: unknown }> {
  const { method = "GET", body, signal, timeoutMs = REQUEST_TIMEOUT_MS } = options;
  const headers = { ...options.headers, ...(body && { "Content-Type": "application/json; charset=utf-8" }) };
  try {
    return await new Promise((resolve, reject) => {
      const sendRequest = url.protocol === "https:" ? requestHttps : requestHttp;
      const request = sendRequest(url, { method, headers, signal, agent: false }, (response) => {
        let text = "";
        response.setEncoding("utf8").on("error", reject);
        response.on("data", (chunk: string) => {
          text += chunk;
          if (text.length > MAX_BODY_BYTES) request.destroy(createBadResponseError(url, "more than 1 MiB"));
        });
        response.on("end", () => resolve({ status: response.statusCode ?? 0, value: tryParseJson(text) }));
      });
      const timer = setTimeout(() => request.destroy(new Error(`no response within ${timeoutMs} ms`)), timeoutMs);
      request.on("error", reject).on("close", () => clearTimeout(timer));
      request.end(body && JSON.stringify(body));
    });
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof TabwireError ? error : createUnreachableError(url.href, error);
  }
}

/** Reads a small JSON object from a debugging endpoint. */
export async function getJson(
  url: URL,
  headers: Record<string, string> | undefined,
  signal: AbortSignal,
): Promise<Record<string, unknown>> {
  const { status, value } = await requestJson(url, { headers, signal });
  if (status !== 200)
    throw createBadResponseError(url, `HTTP ${status}${status < 400 ? ", which is not followed" : ""}`);
  if (!isRecord(value)) throw createBadResponseError(url, "something other than JSON");
  return value;
}
