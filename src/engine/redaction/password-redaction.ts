// Masks entered passwords by value. A password such as `admin` or `1234` is masked only where it is a complete value.
import { isRecord } from "../../utils/json.ts";
import { addWordBoundaries, isDistinctive, ORDINARY_PARAMETER } from "../../utils/redact-text.ts";
import { escapeRegExp, REDACTED } from "../../isomorphic/strings.ts";
import type { EnteredPassword, PasswordLog } from "../../page/logs/password-log.ts";
import { percentDecode, maskParameters } from "./credential-patterns.ts";
import { listBase64Encodings, listExactEncodings } from "./secret-encodings.ts";

/** An absolute URL, or the query or fragment of a relative one. */
const URL_TEXT = /(?:\b(?:https?|wss?|file):\/\/|[?#](?=[\w.%[\]-]{1,80}=))[^\s"`<>]+/g;
const ORDINARY_NAME = new RegExp(`${ORDINARY_PARAMETER}$`);
/** The keys under which results and HAR entries hold what the page sent. */
const REQUEST_BODY_KEY = /^(postData|requestBody|frames|_webSocketMessages)$/;
/** The keys of strings that come from the page or the server, unlike `method` or `startedDateTime`. */
const CONTENT_KEY = /^(|text|value|data|url|redirectURL|args|message)$/;

/** A shorter password, such as `abc123`, may occur inside an ID or a hash. */
const MIN_UNBOUNDED_LENGTH = 10;

type UrlMasker = (text: string) => string;
const urlMaskers = new WeakMap<EnteredPassword, UrlMasker>();

function createDistinctivePattern(value: string, isBounded: boolean): RegExp {
  const exact = listExactEncodings(value).map(escapeRegExp).join("|");
  const source = isBounded && value.length < MIN_UNBOUNDED_LENGTH ? addWordBoundaries(exact) : exact;
  return new RegExp([source, ...listBase64Encodings(value).map(escapeRegExp)].join("|"), "g");
}

function createUrlMasker({ value, name: fieldName, host }: EnteredPassword): UrlMasker {
  if (isDistinctive(value)) {
    const pattern = createDistinctivePattern(value, true);
    return (text) =>
      text.search(pattern) < 0 ? text : text.replace(URL_TEXT, (url) => url.replace(pattern, REDACTED));
  }
  const encodings = listExactEncodings(value);
  const decodedEncodings = new Set(encodings.map(percentDecode));
  const maskUrl = (url: string): string => {
    const isSameHost = /^[?#]/.test(url) || url.includes(`//${host}`);
    return maskParameters(
      url,
      (name, parameter) =>
        decodedEncodings.has(parameter) && (name === fieldName || (isSameHost && !ORDINARY_NAME.test(name))),
    );
  };
  return (text) => (encodings.some((encoding) => text.includes(encoding)) ? text.replace(URL_TEXT, maskUrl) : text);
}

/** Masks the passwords of `logs` in every URL within `text`, and changes no other text. */
export function maskPasswordsInUrls(text: string, logs: ReadonlySet<PasswordLog>): string {
  if (logs.size === 0 || !/[/=]/.test(text)) return text;
  return [...logs]
    .flatMap((log) => log.list())
    .sort((first, second) => second.value.length - first.value.length)
    .reduce((masked, password) => {
      if (!urlMaskers.has(password)) urlMaskers.set(password, createUrlMasker(password));
      return urlMaskers.get(password)!(masked);
    }, text);
}

type TextMasker = (text: string, key: string, isRequestBody: boolean) => string;

function createValueMasker(value: string): TextMasker {
  if (isDistinctive(value)) {
    const [bounded, unbounded] = [createDistinctivePattern(value, true), createDistinctivePattern(value, false)];
    return (text, _key, isRequestBody) => text.replace(isRequestBody ? unbounded : bounded, REDACTED);
  }
  const source = `(?:${listExactEncodings(value).map(escapeRegExp).join("|")})`;
  const jsonNumber = new RegExp(String.raw`(?<=":\s?)${source}(?=\s?[,}])`, "g");
  const completeValue = new RegExp(
    String.raw`(?<=(?:[:,[]\s?|value=)\\?["'])${source}(?=\\?["'](?!\s?:))|(?<=\w=)${source}(?=[&#;\s"]|$)|^${source}$`,
    "g",
  );
  const lastSegment = new RegExp(String.raw`(?<=[^/]/)${source}(?=[?#]|$)`);
  const word = new RegExp(String.raw`${addWordBoundaries(source)}(?!\\?"\s?:)`, "g");
  const base64 = Buffer.from(value).toString("base64");
  return (text, key, isRequestBody) => {
    if (!CONTENT_KEY.test(key)) return text;
    const masked = text.replace(jsonNumber, `"${REDACTED}"`).replace(completeValue, REDACTED);
    if (isRequestBody) return masked.replace(word, REDACTED).replaceAll(`"${base64}"`, `"${REDACTED}"`);
    return key === "url" ? masked.replace(lastSegment, REDACTED) : masked;
  };
}

/** A copy of a traffic result or a HAR entry without `values`, whatever field or encoding carries them. */
export function maskEnteredValues<T>(traffic: T, values: string[]): T {
  const maskers = [...new Set(values)]
    .filter(Boolean)
    .sort((first, second) => second.length - first.length)
    .map(createValueMasker);
  if (maskers.length === 0) return traffic;
  const maskValue = (value: unknown, key: string, isRequestBody: boolean, isBinary: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => maskValue(item, key, isRequestBody, false));
    if (isRecord(value)) {
      const entries = Object.entries(value).map(([name, item]) => {
        const isBase64 = value.encoding === "base64" && (name === "text" || name === "data");
        return [name, maskValue(item, name, isRequestBody || REQUEST_BODY_KEY.test(name), isBase64)];
      });
      return Object.fromEntries(entries);
    }
    if (typeof value !== "string" || (isBinary && !isRequestBody)) return value;
    const text = isBinary ? Buffer.from(value, "base64").toString("latin1") : value;
    const masked = maskers.reduce((result, maskText) => maskText(result, key, isRequestBody), text);
    return isBinary ? Buffer.from(masked, "latin1").toString("base64") : masked;
  };
  return maskValue(traffic, "", false, false) as T;
}
