// Masks cookies, headers and bodies. It identifies them by their HAR field names, which tool results also use.
import { classifyName, isSecret } from "../../isomorphic/credential-names.ts";
import { isRecord } from "../../utils/json.ts";
import { REDACTED } from "../../isomorphic/strings.ts";
import type { SecretFields } from "../../page/logs/tab-logs.ts";
import { VENDOR_PREFIXED_TOKEN, percentDecode, isPassword, isSecretPair, maskUrls } from "./credential-patterns.ts";
import { maskEnteredValues } from "./password-redaction.ts";
import { listSecretEncodings } from "./secret-encodings.ts";

/** Shorter values occur in a text by chance. */
const MIN_REPEATED_SECRET_LENGTH = 8;
const MAX_REPEATED_SECRETS = 50;

/** A name in JSON, in JSON that is itself inside a string, or in a script's or the console's notation. */
const FIELD_NAME_PATTERN = /(?<![\w$.-])([\w$.-]{1,80})(?:\\?["'])?\s{0,20}[:=]\s{0,20}/g;
const FIELD_VALUE_PATTERN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\\".*?(?:\\"|$)|'[^'\n]*'?|-?\d[\d.]*(?![\w-])|\[\s*"[^\]]*\]?/y;
const NAME_VALUE_PATTERN = /((?<![^\s;,"&?])([\w$.%[\]-]{1,80})=)([^\s"'`<>&;,\\]+)/g;
const MULTIPART_FIELD_PATTERN = /(\bname="([^"\r\n]{1,80})"\r?\n(?:[^\r\n]{1,200}\r?\n){0,3}\r?\n)([^\r\n]*)/g;
const HTML_TAG_PATTERN = /<(?:input|meta)\b[^<>]{1,4000}>/gi;
const PRIVATE_INPUT =
  /\s(?:type=["']?(?:password|email|tel)|autocomplete=["']?[\w -]{0,60}(?:password|one-time-code|cc-(?:number|csc|exp)|email|\btel))\b/i;
const XML_ELEMENT_PATTERN = /(<([\w:.-]{1,80})>)([^<]+)(?=<\/\2>)/g;
const AUTH_SCHEME_PATTERN = /\b(Bearer|Basic) (?=[\w+/=.~-]{0,60}[\d=])[\w+/=.~-]{8,}/g;

type Names = ReadonlySet<string>;
const NO_NAMES: Names = new Set();

function maskFields(text: string, secretNames: Names, shouldMask: typeof isSecret): string {
  let masked = "";
  let copiedLength = 0;
  for (const { 0: prefix, 1: name = "", index } of text.matchAll(FIELD_NAME_PATTERN)) {
    const start = index + prefix.length;
    if (index < copiedLength || !(secretNames.has(name) || classifyName(name))) continue;
    // An unquoted `name=value` pair has already been checked by `NAME_VALUE_PATTERN`.
    if (prefix === `${name}=` && /\d/.test(text[start] ?? "") && /[?&;]/.test(text[index - 1] ?? "&")) continue;
    FIELD_VALUE_PATTERN.lastIndex = start;
    const value = FIELD_VALUE_PATTERN.exec(text)?.[0];
    if (
      !value ||
      !shouldMask(secretNames.has(name) ? "password" : name, value.replace(/^[\\"'[\s]{1,20}|[\\"'\]\s]{1,20}$/g, ""))
    )
      continue;
    const quoteMark = /^(\\"|')/.exec(value)?.[0] ?? '"';
    masked += `${text.slice(copiedLength, start)}${quoteMark}${REDACTED}${quoteMark}`;
    copiedLength = start + value.length;
  }
  return masked + text.slice(copiedLength);
}

function maskTag(tag: string): string {
  const name = PRIVATE_INPUT.test(tag) ? "password" : (/\sname=["']?([^\s"'>]+)/i.exec(tag)?.[1] ?? "");
  return tag.replace(/(\s(?:value|content)=)("[^"]*"|'[^']*'|[^\s>]+)/i, (match, prefix: string, value: string) =>
    isSecret(name, value.replace(/["']/g, "")) ? `${prefix}"${REDACTED}"` : match,
  );
}

/** Masks the JSON, form, multipart and XML fields that are in `secretNames` or satisfy `shouldMask`. */
function maskNamedValues(text: string, secretNames: Names, shouldMask: typeof isSecret): string {
  const maskIfSecret = (match: string, prefix: string, name: string, value: string): string =>
    secretNames.has(percentDecode(name)) || shouldMask(percentDecode(name), value) ? prefix + REDACTED : match;
  // Neither a form's first field nor a pair in a log line has a leading separator.
  const pairs = text.replace(NAME_VALUE_PATTERN, (match, prefix: string, name: string, value: string) =>
    secretNames.has(percentDecode(name)) || isSecretPair(percentDecode(name), value)
      ? maskIfSecret(match, prefix, name, value)
      : match,
  );
  return maskFields(pairs, secretNames, shouldMask)
    .replace(MULTIPART_FIELD_PATTERN, maskIfSecret)
    .replace(XML_ELEMENT_PATTERN, maskIfSecret);
}

/** Masks token-shaped fields in JSON, forms, multipart bodies, markup and log lines, and changes nothing else. */
export function maskBody(text: string, secretNames: Names = NO_NAMES): string {
  return maskNamedValues(maskUrls(text), secretNames, isSecret)
    .replace(HTML_TAG_PATTERN, maskTag)
    .replace(AUTH_SCHEME_PATTERN, `$1 ${REDACTED}`)
    .replace(VENDOR_PREFIXED_TOKEN, REDACTED);
}

/** Keeps the parts that help debugging: cookie names and attributes, and the authorization scheme. */
function maskHeader(name: string, value: string, maskSecret: (secret: string) => string): string {
  const maskCookiePair = (text: string): string =>
    text.replace(/^([^=]*=)?(.+)/s, (_, prefix = "", rest) => prefix + maskSecret(rest));
  if (/^cookie$/i.test(name)) return value.split(";").map(maskCookiePair).join(";");
  if (/^set-cookie$/i.test(name)) return value.replace(/^[^;]*[^;=]=*/gm, maskCookiePair);
  if (/authorization$/i.test(name))
    return value.replace(/^([a-z\d-]+ )?(.+)/is, (_, prefix = "", rest) => prefix + maskSecret(rest));
  if (/^(access-control-|sec-websocket-key$)/i.test(name)) return value;
  return isSecret(name, value) || /^x-.*\b(auth|session)$/i.test(name) ? maskSecret(value) : value;
}

/** A copy of a result or a HAR entry without its passwords. This is all that `reveal` leaves masked. */
export function maskTrafficPasswords<T>(traffic: T, fields?: SecretFields): T {
  const passwords = fields?.passwords.list() ?? [];
  const names = new Set(passwords.map(({ name }) => name).filter(Boolean));
  const maskValue = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(maskValue);
    if (typeof value === "string") return maskNamedValues(value, names, isPassword);
    if (!isRecord(value) || value.encoding === "base64") return value;
    const { name, value: text } = value;
    if (typeof name === "string" && typeof text === "string") {
      if (/authorization$/i.test(name) && /^basic /i.test(text)) return { ...value, value: `Basic ${REDACTED}` };
      if (isPassword(name, text)) return { ...value, value: REDACTED };
    }
    return Object.fromEntries(Object.entries(value).map(([field, item]) => [field, maskValue(item)]));
  };
  const values = passwords.map(({ value }) => value);
  // A bare string is a page's markup, in which a field named `password` is a label or source code.
  return maskEnteredValues(typeof traffic === "string" ? traffic : (maskValue(traffic) as T), values);
}

/** Returns a copy of a result or a HAR entry with its credentials masked, including repeats of them in other fields. */
export function maskTraffic<T>(traffic: T, fields?: SecretFields): T {
  const secretFields = fields?.names ?? NO_NAMES;
  const enteredValues = [...(fields?.values ?? [])].filter((value) => value.length >= MIN_REPEATED_SECRET_LENGTH);
  const encodings = enteredValues.flatMap(listSecretEncodings);
  const headerSecrets = new Set<string>();
  const maskSecret = (secret: string): string => {
    if (secret.length >= MIN_REPEATED_SECRET_LENGTH && headerSecrets.size < MAX_REPEATED_SECRETS)
      headerSecrets.add(secret);
    return REDACTED;
  };
  const maskByName = (value: unknown, parentKey: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => maskByName(item, parentKey));
    if (typeof value === "string" || typeof value === "number")
      return isSecret(parentKey, String(value)) ? REDACTED : value;
    if (!isRecord(value)) return value;
    const { name, value: text } = value;
    if (typeof name === "string" && typeof text === "string") {
      if (parentKey === "cookies") return { ...value, value: text && REDACTED };
      if (/headers$/i.test(parentKey)) return { ...value, value: maskHeader(name, text, maskSecret) };
      const pair = `?${encodeURIComponent(name.toWellFormed())}=${encodeURIComponent(text.toWellFormed())}`;
      if (secretFields.has(name) || maskUrls(pair) !== pair) return { ...value, value: REDACTED };
    }
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, maskByName(item, key)]));
  };
  const maskInText = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => maskInText(item, key));
    if (typeof value === "string") {
      // Only in `text` and `value`, because a cookie's value may equal the site's own name.
      const secretValues = key === "text" || key === "value" ? [...encodings, ...headerSecrets] : [];
      return maskBody(
        secretValues.reduce<string>((text, secret) => text.replaceAll(secret, REDACTED), value),
        secretFields,
      );
    }
    if (!isRecord(value) || value.encoding === "base64") return value;
    if (/headers$/i.test(key) && /cookie$/i.test(String(value.name))) return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, maskInText(item, name)]));
  };
  const passwords = fields?.passwords.list().map(({ value }) => value) ?? [];
  const masked = maskEnteredValues(traffic, [...passwords, ...(fields?.values ?? [])]);
  return maskInText(maskByName(masked, ""), "") as T;
}
