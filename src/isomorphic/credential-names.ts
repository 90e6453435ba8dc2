// Classifies the names of URL parameters, headers, JSON fields and hidden inputs.

/** `ambiguous` names hold ordinary data as often as credentials, so the value decides. */
export type NameKind = "password" | "credential" | "ambiguous";

/** A last word that makes the name describe a credential instead of holding one, as in `password_hint`. */
const METADATA_WORD =
  /^(name|label|title|description|hint|type|kind|length|count|limit|policy|rules?|strength|url|uri|endpoint|status|error|message|required|enabled|expiry|expires|expiration|at|date|days|id|method|version)$/;
/** A last word that does not change the meaning, as in `token_value`. */
const NEUTRAL_WORD = /^(value|string|hash|data|header|confirm|confirmation|repeat|again|new|old|v)$/;
const PASSWORD_PATTERN = /passw(or)?d|passphrase/;
const CREDENTIAL_SUFFIX =
  /(token|secret|passcode|credentials?|signature|(api|access|private|auth|subscription|secret|sess)key(id|base)?|authorization|sess(ion)?id|cookies?|[cx]srf|assertion|saml(response|request)|codeverifier|cardnumber|securitycode)$/;
const CREDENTIAL_WORD = /^(pwd|jwt|otp|totp|cvv|cvc|bearer)$/;
/** Pagination cursors, usage counters and other names that only end like a credential. */
const ORDINARY_SUFFIX =
  /((page|paging|pagination|next|prev|previous|continuation|continue|cursor|sync|delta|skip|scroll|start|max|min|per|design|colou?r|idempotency)token|(mail|function|method|type)signature|(accept|allow|use|enable)cookies?)$/;
const AMBIGUOUS_WORD = /^(sig|auth|session|sid|nonce|hmac|tokens)$/;
/** Ordinary after any qualifier but `CREDENTIAL_QUALIFIER`: `sort_key`, `product_code`, `boarding_pass`. */
const GENERIC_WORD = /^(key|code|ticket|pass|pin)$/;
const CREDENTIAL_QUALIFIER =
  /^(x|form|o?auth|authorization|access|verification|verify|reset|recovery|login|session|client|app|application|consumer|master|admin|user|account|db|smtp|new|old|current|card|security|encryption|signing|license|activation|device|service|oob|otp|mfa)$/;

function splitWords(name: string): string[] {
  return (
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

/** V8 keeps a longer substring as a view, which would retain the whole text that it came from. */
const MAX_CACHED_NAME_LENGTH = 12;
const MAX_CACHED_NAMES = 1000;
const kindsByName = new Map<string, NameKind | undefined>();

/** Cached, since a large text repeats a few names millions of times. */
export function classifyName(name: string): NameKind | undefined {
  if (kindsByName.has(name)) return kindsByName.get(name);
  const kind = computeNameKind(name);
  if (kindsByName.size >= MAX_CACHED_NAMES) kindsByName.clear();
  if (name.length <= MAX_CACHED_NAME_LENGTH) kindsByName.set(name, kind);
  return kind;
}

function computeNameKind(name: string): NameKind | undefined {
  const words = splitWords(name);
  while (words.length > 1 && NEUTRAL_WORD.test(words.at(-1)!)) words.pop();
  const [lastWord = "", qualifier] = words.toReversed();
  const joined = words.join("");
  if (ORDINARY_SUFFIX.test(joined)) return undefined;
  if (CREDENTIAL_SUFFIX.test(joined) || CREDENTIAL_WORD.test(lastWord)) return "credential";
  if (PASSWORD_PATTERN.test(joined)) return METADATA_WORD.test(lastWord) ? undefined : "password";
  if (AMBIGUOUS_WORD.test(lastWord) || /^(t|k|tk|wpnonce)$/.test(name.replace(/^_/, ""))) return "ambiguous";
  if (!GENERIC_WORD.test(lastWord) || (qualifier !== undefined && !CREDENTIAL_QUALIFIER.test(qualifier)))
    return undefined;
  return lastWord === "pass" || lastWord === "pin" ? "credential" : "ambiguous";
}

/** Whether `value` looks randomly generated, unlike a slug, a file name or a reference such as `INC0012345678`. */
function looksGenerated(name: string, value: string): boolean {
  if (value.length < 12 || /\s|\.[a-z]{2,4}$/.test(value.slice(0, 4096))) return false;
  if (/^(key|code|ticket)$/i.test(name) && value.length < 24 && /^[A-Z\d_-]+$/.test(value)) return false;
  const prefix = value.slice(0, 200);
  const countMatches = (pattern: RegExp): number => prefix.match(pattern)?.length ?? 0;
  return (
    countMatches(/\d(?=[a-z])|[a-z](?=\d)/gi) >= 3 ||
    countMatches(/[a-z][A-Z](?![a-z]{2})/g) >= 2 ||
    /^\d{16}/.test(prefix)
  );
}

export function isSecret(name: string, value: string): boolean {
  const kind = classifyName(name);
  if (kind === undefined || /^(|true|false|null|undefined|same-origin|include|omit)$/.test(value)) return false;
  if (kind === "ambiguous") return looksGenerated(name, value);
  // Small numbers are row IDs and counters. A bare `token` may also be a currency's symbol or contract address.
  if (/(token|id|pass)$/i.test(name) && /^\d{1,3}$/.test(value)) return false;
  return !(name === "token" && /^([A-Z]{2,5}|0x[\da-fA-F]{40})$/.test(value));
}
