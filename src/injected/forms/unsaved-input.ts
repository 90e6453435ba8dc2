// Tracks edits to this document. An edit counts as unsaved until its field is back at its initial value.
import { isHiddenInputProxy, isTextField } from "./field-kinds.ts";
import { isSecretField } from "./sensitive-fields.ts";
import { isEditingHost } from "../aria/roles.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { findClosest, getShadowRoot } from "../dom/flat-tree.ts";

declare const tabwireNotify: ((message: string) => void) | undefined;

const MAX_TRACKED_FIELDS = 200;
const HASHED_PREFIX_LENGTH = 200;
/** Custom controls that change a value without an input event. */
const ARIA_CONTROLS = ["option", "checkbox", "radio", "switch", "slider", "spinbutton"]
  .map((role) => `[role=${role}]:not(input)`)
  .join();
const VALUE_KEYS = /^(Enter| |Arrow\w+|Home|End|Page\w+)$/;

const initialValues = new Map<Element, string>();
/** Set by an edit whose result cannot be read from the DOM, such as a dropped file or text in a code editor. */
let hasOpaqueEdit = false;
/** When each text field last received a value other than its initial one from an input event. */
const editTimes = new Map<Element, number>();

function isToggle(field: Element): field is HTMLInputElement {
  return field instanceof HTMLInputElement && (field.type === "checkbox" || field.type === "radio");
}

/** Returns undefined if the element's value is not in the DOM. Pages often clear a file input after reading it. */
function readValue(field: Element): string | undefined {
  if (isToggle(field)) return String(field.checked);
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ index }) => index).join();
  if (isTextField(field)) return field.type === "file" ? undefined : field.value;
  if (!isEditingHost(field)) return undefined;
  // An empty editor keeps placeholder markup. Otherwise formatting is part of the value.
  return field.textContent?.trim() || field.querySelector("img") ? field.innerHTML : "";
}

/** `beforeinput` and `paste` precede the change, and are the only events in editors that cancel them. */
export function recordEdit(event: Event): void {
  const target = event.composedPath()[0];
  if (!(target instanceof Element)) return;
  const field =
    findClosest(wrapForm(target), (ancestor) => isTextField(ancestor) || isEditingHost(ancestor)) ?? wrapForm(target);
  if (field.matches("input[type=search], [role=searchbox]")) return;
  if (!initialValues.has(field)) recordInitialValue(field, event);
  if (event.type !== "input" || !isTextField(field) || isToggle(field) || !initialValues.has(field)) return;
  if (field.value === initialValues.get(field)) editTimes.delete(field);
  else editTimes.set(field, performance.now());
}

function recordInitialValue(field: Element, event: Event): void {
  const value = readValue(field);
  if (value === undefined || isHiddenInputProxy(field) || initialValues.size >= MAX_TRACKED_FIELDS)
    hasOpaqueEdit = true;
  else if (event.type !== "input") initialValues.set(field, value);
  else initialValues.set(field, isToggle(field) ? String(!field.checked) : "");
}

export function recordControlUse(event: Event): void {
  if (event instanceof KeyboardEvent && !VALUE_KEYS.test(event.key)) return;
  const path = event.composedPath();
  const selector = event instanceof KeyboardEvent ? `${ARIA_CONTROLS},[aria-activedescendant]` : ARIA_CONTROLS;
  hasOpaqueEdit ||= path.some((node) => node instanceof Element && wrapForm(node).matches(selector));
}

/** Firefox's events for an automated file selection do not leave a shadow root. */
export function recordUpload(): void {
  hasOpaqueEdit = true;
}

export function recordDrop({ dataTransfer }: DragEvent): void {
  hasOpaqueEdit ||= Boolean(dataTransfer?.files.length);
}

function getForm(field: Element): HTMLFormElement | null {
  return (field as HTMLInputElement).form ?? null;
}

function hasSuccessfulRequestSince(time: number): boolean {
  return (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).some(
    ({ initiatorType, startTime, responseStatus }) =>
      /^(fetch|xmlhttprequest)$/.test(initiatorType) &&
      startTime >= time &&
      responseStatus >= 200 &&
      responseStatus < 400,
  );
}

/** A field that the page cleared without a successful request counts, since its value may exist only in memory. */
function getChangedFields(): Element[] {
  return [...initialValues.keys()].filter((field) => {
    if (readValue(field) !== initialValues.get(field)) return true;
    const editTime = editTimes.get(field);
    return editTime !== undefined && !hasSuccessfulRequestSince(editTime);
  });
}

/** Matches one password with at most one other single-line value, such as the user name. */
function isLogin(fields: Element[]): boolean {
  const textFields = fields.filter((field) => !isToggle(field));
  return (
    textFields.length <= 2 &&
    textFields.every((field) => field instanceof HTMLInputElement) &&
    textFields.some((field) => field.type === "password")
  );
}

/** 32-bit FNV-1a, so that field values do not leave the document. */
function hashValue(value: string): number {
  let hash = 0x811c9dc5;
  for (const character of normalizeWhitespace(value).slice(0, HASHED_PREFIX_LENGTH))
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return hash;
}

/** A POST replaces this document, so the engine keeps the hashes and passes them to the next one. */
export function reportSubmission({ target }: Event): void {
  if (!(target instanceof HTMLFormElement) || wrapForm(target).method !== "post") return;
  const fields = getChangedFields().filter((field) => getForm(field) === target || isEditingHost(field));
  if (isLogin(fields) || typeof tabwireNotify !== "function") return;
  const values = fields.map((field) => {
    if (isToggle(field) || isSecretField(field)) return "";
    return isTextField(field) ? field.value : (field.textContent ?? "");
  });
  if (hasOpaqueEdit) values.push("");
  tabwireNotify(`submitted ${values.map(hashValue).join()}`);
}

function containsValue(root: Document | ShadowRoot, valueHashes: number[]): boolean {
  return [...root.querySelectorAll("*")].map(wrapForm).some((element) => {
    const value = isTextField(element) ? element.value : isEditingHost(element) ? element.textContent : undefined;
    if (value?.trim() && valueHashes.includes(hashValue(value))) return true;
    const shadowRoot = getShadowRoot(element);
    return shadowRoot !== undefined && containsValue(shadowRoot, valueHashes);
  });
}

/**
 * A changed field counts even after its removal, since a multi-step form keeps earlier steps in memory. A field that
 * holds one of `submittedHashes` shows that the server returned the form.
 */
export function hasUnsavedInput({ submittedHashes }: { submittedHashes: number[] }): boolean {
  const fields = getChangedFields();
  const isCompletedLogin = isLogin(fields) && fields.every((field) => !field.isConnected);
  if (hasOpaqueEdit || (fields.length > 0 && !isCompletedLogin)) return true;
  return submittedHashes.length > 0 && containsValue(document, submittedHashes);
}
