// Copies errors for logs and for `cause`. These end up in bug reports, so they are masked more strictly than a response.
import { homedir } from "node:os";
import { REDACTED } from "../../isomorphic/strings.ts";
import { getErrorMessage, hasErrorCode, TabwireError } from "../../utils/errors.ts";
import { mapStrings } from "../../utils/json.ts";
import { MIN_SECRET_LENGTH } from "../../utils/redact-text.ts";
import { VENDOR_PREFIXED_TOKEN } from "./credential-patterns.ts";

const MAX_MESSAGE_LENGTH = 2000;
const MAX_CAUSE_DEPTH = 5;
const MAX_STACK_FRAMES = 20;
/** Messages quote all page text and user input. A property name in a TypeError is kept. */
const QUOTED_TEXT = /"(?:[^"\\]|\\[^])*"?|(?<!\w|\((?:reading|setting) )'[^'\n]*'?/g;
const URL_TEXT = /\b(?:[a-z][a-z+-]{1,20}:\/\/|data:|blob:|javascript:)[^\s"]+/gi;

/** Masks the secrets that are known by value. */
export type SecretMasker = (text: string) => string;

/** A path, a query or userinfo can contain a token of any format. */
export function reduceUrlToOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url) return REDACTED;
  if (url.href === "about:blank") return url.href;
  if (url.origin === "null") return `${/^(about|data|file|chrome)/.test(url.protocol) ? url.protocol : ""}${REDACTED}`;
  return url.href === `${url.origin}/` ? url.href : `${url.origin}/${REDACTED}`;
}

/** Returns a masker for every string within `values`, in addition to what `maskKnownSecrets` masks. */
export function createValueMasker(values: unknown, maskKnownSecrets: SecretMasker): SecretMasker {
  return (text) => {
    const strings: string[] = [];
    mapStrings(values, (value) => (strings.push(value), value));
    return strings
      .filter((value) => value.length >= MIN_SECRET_LENGTH && value.length <= text.length)
      .sort((first, second) => second.length - first.length)
      .reduce((masked, value) => masked.replaceAll(value, REDACTED), maskKnownSecrets(text));
  };
}

export function redactErrorMessage(message: string, maskSecrets: SecretMasker, keepsQuotes: boolean = false): string {
  // Cuts at whitespace, so that no prefix of a secret remains.
  const head =
    message.length > MAX_MESSAGE_LENGTH ? message.slice(0, MAX_MESSAGE_LENGTH).replace(/\S*$/, "…") : message;
  const unquoted = keepsQuotes ? head : head.replace(QUOTED_TEXT, `"${REDACTED}"`);
  return maskSecrets(unquoted.replace(URL_TEXT, reduceUrlToOrigin))
    .replace(VENDOR_PREFIXED_TOKEN, REDACTED)
    .replaceAll(homedir(), "~");
}

function getStackFrames({ stack = "", message }: Error): string[] {
  // The stack begins with the message, whose lines may look like frames.
  const messageIndex = stack.indexOf(message);
  const lines = messageIndex < 0 ? [] : stack.slice(messageIndex + message.length).split("\n");
  return lines
    .filter((line) => line.startsWith("    at "))
    .slice(0, MAX_STACK_FRAMES)
    .map((line) => line.replaceAll(homedir(), "~"));
}

/** Returns a copy of `error` and of its causes that has only a name, a masked message and the original stack frames. */
export function redactError(error: unknown, maskSecrets: SecretMasker = (text) => text, depth: number = 0): Error {
  const source = error instanceof Error ? error : undefined;
  // A script's exception is page data as a whole, whereas a failed launch quotes only the browser's stderr.
  const message = hasErrorCode(error, "script_error")
    ? REDACTED
    : redactErrorMessage(getErrorMessage(error), maskSecrets, hasErrorCode(error, "launch_failed"));
  const hasCause = source?.cause !== undefined && depth < MAX_CAUSE_DEPTH;
  const copy = new Error(message, hasCause ? { cause: redactError(source.cause, maskSecrets, depth + 1) } : {});
  const name = source instanceof TabwireError ? `TabwireError [${source.code}]` : (source?.name ?? "Error");
  copy.stack = [`${name}: ${message}`, ...(source ? getStackFrames(source) : [])].join("\n");
  return copy;
}

/** Formats the stacks of `error`, a result of `redactError`, and of its causes. */
export function formatErrorChain({ stack = "", cause }: Error): string {
  return cause instanceof Error ? `${stack}\nCaused by ${formatErrorChain(cause)}` : stack;
}
