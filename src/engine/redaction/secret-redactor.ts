// Redacts secrets from all engine output. The values of sensitive fields never leave the page.
import { TabwireError } from "../../utils/errors.ts";
import { mapStrings } from "../../utils/json.ts";
import { isDistinctive } from "../../utils/redact-text.ts";
import { quoteString, REDACTED } from "../../isomorphic/strings.ts";
import type { PasswordLog } from "../../page/logs/password-log.ts";
import { isPassword, maskParameters, maskUrls } from "./credential-patterns.ts";
import { maskPasswordsInUrls } from "./password-redaction.ts";
import { listSecretEncodings } from "./secret-encodings.ts";
import type { Policy } from "../../tool-api/policy.ts";

/** Terminal control characters, and Unicode marks that reorder or hide the surrounding text. */
// oxlint-disable-next-line no-control-regex
const UNSAFE_CHARACTERS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u2028-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

const MAX_PASSWORD_LOGS = 50;

export class SecretRedactor {
  /** The encodings of each secret that any caller has typed, because another caller may read the same page. */
  private readonly encodings = new Map<string, (string | RegExp)[]>();

  /** One for each tab in which a password was entered. They outlive their tabs, since URLs do. */
  private readonly passwordLogs = new Set<PasswordLog>();

  /** Masks the passwords of `log`, present and future, in the URLs of every reply. */
  watchPasswords(log: PasswordLog): void {
    log.onUpdate = (): void => {
      this.passwordLogs.delete(log);
      this.passwordLogs.add(log);
      if (this.passwordLogs.size > MAX_PASSWORD_LOGS)
        this.passwordLogs.delete(this.passwordLogs.values().next().value!);
    };
    if (log.list().length > 0) log.onUpdate();
  }

  /** The length of the longest named secret that has been typed. */
  get maxLength(): number {
    return Math.max(0, ...Array.from(this.encodings.keys(), (value) => value.length));
  }

  /** Returns the value of the secret `name`, or throws if it may not be typed into a document of `origin`. */
  resolveSecret(policy: Policy, name: string, origin: string): string {
    const secrets = policy.secrets ?? {};
    const secret = Object.hasOwn(secrets, name) ? secrets[name] : undefined;
    if (!secret) {
      const secretNames = Object.keys(secrets).join(", ") || "none";
      throw new TabwireError(
        "not_found",
        `No secret is named ${quoteString(name)}, or its variable is not set. The user's settings have: ${secretNames}.`,
      );
    }
    if (!secret.origins.includes(origin)) {
      throw new TabwireError(
        "denied",
        `The secret ${quoteString(name)} may be typed only on ${secret.origins.join(", ")}, not on ${origin === "null" ? "a sandboxed or local page" : origin}.`,
      );
    }
    this.register(secret.value);
    return secret.value;
  }

  /** A site may still show a secret that was typed before this engine started. A common word waits until it is typed. */
  registerSiteSecrets({ secrets = {} }: Policy, pageUrl: string): void {
    for (const { value, origins } of Object.values(secrets))
      if (isDistinctive(value) && origins.includes(URL.parse(pageUrl)?.origin ?? "")) this.register(value);
  }

  private register(value: string): void {
    if (!this.encodings.has(value)) this.encodings.set(value, listSecretEncodings(value));
  }

  redactText(text: string): string {
    let redacted = text;
    for (const encodings of this.encodings.values())
      for (const encoding of encodings) redacted = redacted.replaceAll(encoding, REDACTED);
    return redacted;
  }

  /** Masks named secrets and passwords in URLs always, and tokens in URLs unless `reveal` is true. */
  redactResponseText(text: string, reveal: boolean): string {
    const masked = maskPasswordsInUrls(this.redactText(text), this.passwordLogs);
    return reveal ? maskParameters(masked, isPassword) : maskUrls(masked);
  }

  redactValue<T>(value: T, reveal: boolean): T {
    return mapStrings(value, (text) => this.redactResponseText(text, reveal));
  }
}

/** Uses `\uXXXX` escapes, which are valid in the JSON strings that contain page text. */
export function escapeUnsafeCharacters(text: string): string {
  return text.replace(UNSAFE_CHARACTERS, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
