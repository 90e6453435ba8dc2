// Replaces the recorded values that must stay variable with {{name}} placeholders.
import { TabwireError } from "../utils/errors.ts";
import { truncate, findUnusedName, quoteString } from "../isomorphic/strings.ts";
import type { Variable } from "./format.ts";
import { findOccurrences, type Occurrence, scoreLabel, selectOccurrences, type Slot } from "./occurrences.ts";
import { VARIABLE_NAME } from "./placeholders.ts";

/** A password such as `admin` or `1234`, which a URL or a page can contain by coincidence. */
const COMMON_TEXT = /^(\p{L}\p{Ll}{0,11}|\d{1,6}|.{1,3})$/su;
const USER_LABEL = /user|login|account|e-?mail|name/i;

export class Variables {
  readonly warnings: string[] = [];
  private readonly requested: Map<string, string>;
  private readonly declarations = new Map<string, Variable>();
  private readonly names: Set<string>;
  /**
   * The variable name for each secret value. URLs have a separate scope, so that they never use a password variable.
   */
  private readonly secretNames = new Map<string, string>();

  constructor(requested: Record<string, string>) {
    this.requested = new Map(Object.entries(requested));
    this.names = new Set(this.requested.keys());
    for (const name of this.names)
      if (!VARIABLE_NAME.test(name))
        throw new TabwireError(
          "invalid_input",
          `${quoteString(name)} cannot name a variable. Use letters, digits and _.`,
        );
  }

  allocateName(words: string): string {
    const parts = words.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? ["secret"];
    const name = findUnusedName(parts.slice(0, 4).join("_"), "", (candidate) => this.names.has(candidate));
    this.names.add(name);
    return name;
  }

  /**
   * Adds to each slot's `replacements`, and returns the variables that they use. `typedSecrets` maps the values that
   * were typed into secret fields to the fields' names. `tokens` are the credentials in the recorded URLs.
   */
  assignVariables(
    slots: Slot[],
    typedSecrets: ReadonlyMap<string, string>,
    tokens: string[],
  ): Record<string, Variable> {
    const secrets = new Map(typedSecrets);
    for (const slot of slots) {
      const { text, secretName } = slot;
      if (secretName === undefined) continue;
      if (slot.kind === "input" || !COMMON_TEXT.test(text)) secrets.set(text, secretName);
      this.replaceSecret({ slot, start: 0, end: text.length }, this.getFieldVariable(text, secretName, slots));
    }
    for (const [value, fieldName] of sortLongestFirst([...secrets], ([text]) => text))
      for (const slot of slots)
        for (const occurrence of findOccurrences(slot, value, true)) this.replaceCopy(occurrence, value, fieldName);
    for (const token of sortLongestFirst(tokens, (text) => text))
      for (const occurrence of slots.flatMap((slot) => findOccurrences(slot, token, true))) {
        if (COMMON_TEXT.test(token) && !(occurrence.slot.kind === "url" && occurrence.isWhole)) continue;
        this.replaceSecret(occurrence, this.getSecretVariable("url", token, "token", this.findRequested(token)));
      }
    for (const [name, value] of sortLongestFirst([...this.requested], ([, text]) => text))
      if (!this.declarations.has(name)) this.replaceRequested(name, value, slots);
    const names = new Set([...this.requested.keys(), ...this.declarations.keys()]);
    return Object.fromEntries([...names].map((name) => [name, this.declarations.get(name)!]));
  }

  private findRequested(value: string, matchesName: (name: string) => boolean = () => true): string | undefined {
    return [...this.requested].find(
      ([name, requestedValue]) => requestedValue === value && !this.declarations.has(name) && matchesName(name),
    )?.[0];
  }

  private getSecretVariable(scope: string, value: string, words: string, requestedName?: string): string {
    const key = `${scope}\0${value}`;
    if (!this.secretNames.has(key)) this.secretNames.set(key, requestedName ?? this.allocateName(words));
    return this.secretNames.get(key)!;
  }

  /** With the login admin/admin, a requested variable `user` is not the password. */
  private getFieldVariable(value: string, fieldName: string, slots: Slot[]): string {
    const isTypedElsewhere = slots.some(
      ({ kind, text, secretName }) => kind === "input" && text === value && secretName === undefined,
    );
    const requestedName =
      this.findRequested(value, (name) => scoreLabel(name, fieldName) > 0) ??
      (isTypedElsewhere ? undefined : this.findRequested(value));
    return this.getSecretVariable("field", value, fieldName, requestedName);
  }

  /** Removes a secret `value` that occurs outside the secret field `fieldName`. */
  private replaceCopy(occurrence: Occurrence, value: string, fieldName: string): void {
    const { slot, label, isWhole, start } = occurrence;
    const isCommon = COMMON_TEXT.test(value);
    const isUser = USER_LABEL.test(label) && (slot.kind === "input" || slot.kind === "url");
    if (isCommon) {
      const isUrlValue = slot.kind === "url" && /[=:]/.test(slot.text[start - 1] ?? "") && !/^\d\d?$/.test(value);
      const isStringLiteral =
        slot.kind === "code" && /["'`]{2}/.test(`${slot.text[start - 1]}${slot.text[occurrence.end]}`);
      if (isUser || !(isStringLiteral || (isWhole && (slot.kind === "input" || isUrlValue)))) return;
    }
    if (slot.kind === "url") return this.replaceSecret(occurrence, this.getSecretVariable("url", value, "url value"));
    if (slot.kind === "input" && isWhole && (isCommon || isUser)) {
      const name = this.getSecretVariable(`copy ${label}`, value, label || "secret", this.findRequested(value));
      return this.replaceSecret(occurrence, name);
    }
    this.replaceSecret(occurrence, this.getSecretVariable("field", value, fieldName, this.findRequested(value)));
  }

  private replaceSecret({ slot, start, end }: Pick<Occurrence, "slot" | "start" | "end">, name: string): void {
    if (slot.kind === "code")
      throw new TabwireError(
        "unsupported",
        `The script in step ${slot.stepNumber} contains a secret. Pass it in args, or leave the call out with omit.`,
      );
    slot.replacements.push({ start, end, name });
    this.declarations.set(name, { secret: true });
  }

  private replaceRequested(name: string, value: string, slots: Slot[]): void {
    const sameValueVariables = [...this.requested].filter(
      ([other, requestedValue]) => requestedValue === value && !this.declarations.has(other),
    );
    const occurrences = slots
      .filter(({ kind }) => kind !== "code" && kind !== "other")
      .flatMap((slot) => findOccurrences(slot, value, false))
      .filter(({ label }) =>
        sameValueVariables.every(([other]) => scoreLabel(other, label) <= scoreLabel(name, label)),
      );
    const selected = selectOccurrences(name, value, occurrences);
    if (selected.length === 0) {
      const advice = "Give each variable the exact text that you typed, or that stands in a URL or a row.";
      throw new TabwireError("not_found", `No step holds the value of the variable ${name}. ${advice}`);
    }
    for (const { slot, start, end } of selected) slot.replacements.push({ start, end, name });
    this.declarations.set(name, { default: value });
    if (sameValueVariables.length > 1) return;
    const unchanged = occurrences.filter((occurrence) => !selected.includes(occurrence));
    for (const { slot, label } of unchanged.slice(0, 5)) {
      const location = slot.kind === "input" ? `in ${quoteString(truncate(label, 60))}` : `in its ${slot.kind}`;
      this.warnings.push(
        `Step ${slot.stepNumber} keeps its recorded text ${location}. If that is ${name}, write {{${name}}} there.`,
      );
    }
  }
}

function sortLongestFirst<T>(items: T[], getText: (item: T) => string): T[] {
  return items.toSorted((a, b) => getText(b).length - getText(a).length);
}
