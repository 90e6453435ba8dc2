// Classifies form fields whose values are masked before they leave the page.
import { findSegmentGroup } from "./segment-group.ts";
import { isSecret } from "../../isomorphic/credential-names.ts";
import type { Disclosure } from "../protocol.ts";
import { CREDENTIAL_WORDS, PASSWORD_WORDS, PERSONAL_WORDS } from "../../isomorphic/secret-patterns.ts";
import { getStyle } from "../dom/form-clobbering.ts";

const CREDENTIAL_AUTOCOMPLETE = /one-time-code|cc-(number|csc|exp)/i;
const NON_TEXT_INPUT_TYPES = /^(button|submit|reset|image|checkbox|radio|file|range|color)$/;
const PIN_CODE = /\bpin ?code\b/gi;
const POSTAL_ADDRESS_FIELD = ["city", "street", "address1", "district"].map((word) => `[name*=${word} i]`).join();

type SecretKind = "password" | "credential";

/** A "show password" toggle changes the field's type to text, so the first classification is cached. */
const secretKinds = new WeakMap<Element, SecretKind>();

/** Treats `element` as a password field from now on. */
export function markSecret(element: Element): void {
  secretKinds.set(element, "password");
}

function acceptsText(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && !NON_TEXT_INPUT_TYPES.test(element.type))
  );
}

/** Returns the words of the field's label and naming attributes. Hints that start with "search" or "filter" are ignored. */
function getHints(field: Element, label: string): string {
  const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name) ?? "");
  return [...attributes, label]
    .filter((hint) => !/^(search|filter)\b/i.test(hint))
    .join(" | ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ");
}

/** In India, a postal code is called a PIN code and has six digits. */
function isPostalCode(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  return (
    /postal-code/.test(field.getAttribute("autocomplete") ?? "") ||
    /^[1-9]\d\d ?\d{3}$/.test(field.value) ||
    Element.prototype.querySelector.call(field.form ?? document.documentElement, POSTAL_ADDRESS_FIELD) !== null
  );
}

function classifyByOwnHints(element: Element, label: string): SecretKind | undefined {
  const knownKind = secretKinds.get(element);
  if (knownKind === "password" || !acceptsText(element)) return knownKind;
  const masking = getStyle(element).getPropertyValue("-webkit-text-security");
  const autocomplete = element.getAttribute("autocomplete") ?? "";
  const getFieldHints = getHints(element, label);
  const otherHints = getFieldHints.replace(PIN_CODE, "");
  const isObscured = element.type === "password" || (masking !== "" && masking !== "none");
  if (isObscured || /password/i.test(autocomplete) || PASSWORD_WORDS.test(getFieldHints)) markSecret(element);
  else if (CREDENTIAL_AUTOCOMPLETE.test(autocomplete)) secretKinds.set(element, "credential");
  // Not cached, because the result depends on the value.
  else if (otherHints !== getFieldHints)
    return /\b(card|sim|security)\b/i.test(otherHints) || !isPostalCode(element) ? "credential" : undefined;
  else if (CREDENTIAL_WORDS.test(getFieldHints)) secretKinds.set(element, "credential");
  return secretKinds.get(element);
}

/** A page may spread a code over one input for each character, and mark only the first. */
function classifyField(element: Element, label: string): SecretKind | undefined {
  const isMarked = (input: HTMLInputElement): boolean =>
    classifyByOwnHints(input, input.labels?.[0]?.textContent ?? "") !== undefined;
  return classifyByOwnHints(element, label) ?? (findSegmentGroup(element).some(isMarked) ? "credential" : undefined);
}

export function isPasswordField(element: Element, label: string = ""): boolean {
  return classifyField(element, label) === "password";
}

/** A password, one-time-code, payment or API key field. */
export function isSecretField(element: Element, label: string = ""): boolean {
  return classifyField(element, label) !== undefined;
}

export function isPersonalField(element: Element, label: string): boolean {
  if (!(element instanceof HTMLInputElement) || !acceptsText(element)) return false;
  return (
    /\b(email|tel)\b/i.test(`${element.type} ${element.getAttribute("autocomplete")}`) ||
    PERSONAL_WORDS.test(getHints(element, label))
  );
}

let disclosure: Disclosure | undefined;
let hasDisclosed = false;

/** Runs `read`, which must be synchronous so that no other call sees the values that `level` unmasks. */
export function readWithDisclosure<T>(level: Disclosure, read: () => T): { value: T; hasDisclosed: boolean } {
  disclosure = level;
  hasDisclosed = false;
  try {
    return { value: read(), hasDisclosed };
  } finally {
    disclosure = undefined;
  }
}

function isHiddenCredential(element: Element): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== "hidden") return false;
  // Frameworks keep signed state under names of their own, such as __VIEWSTATE.
  return isSecret(element.name || element.id, element.value) || /^(?![\da-f]{64}$)[\w+/=.-]{64}/.test(element.value);
}

/** Whether the running call gets a mask marker for the field's value. `isOwnValue`: its caller typed that value. */
export function shouldMaskField(element: Element, label: string, isOwnValue: boolean = false): boolean {
  const kind = classifyField(element, label) ?? (isHiddenCredential(element) ? "credential" : undefined);
  if (kind === undefined && (isOwnValue || !isPersonalField(element, label))) return false;
  const isDisclosed = kind !== "password" && (disclosure === "credentials" || (disclosure === "personal" && !kind));
  hasDisclosed ||= isDisclosed;
  return !isDisclosed;
}

export function areCredentialsDisclosed(): boolean {
  return disclosure === "credentials";
}

/** Whether `value` contains only what the caller entered. An input mask may add punctuation and a country code. */
export function isDerivedFromInput(value: string, previousValue: string, enteredText: string): boolean {
  const normalize = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return normalize(previousValue + enteredText).includes(normalize(value).replace(/^\d{1,3}/, ""));
}
