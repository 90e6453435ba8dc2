// The injected script's window listeners. In a new document they are added before the page's own.
import { interceptSubmit, SUBMIT_CHECK_EVENTS } from "./forms/filled-fields.ts";
import { isIntercepting, KEY_EVENTS, POINTER_EVENTS, interceptEvent } from "./input/input-interceptor.ts";
import { PASSWORD_EVENTS, reportPasswordsOnEvent } from "./forms/password-reports.ts";
import { isSecretField, markSecret } from "./forms/sensitive-fields.ts";
import { trackScroll } from "./input/element-stability.ts";
import { DRAG_EVENTS, handleDragEvent } from "./input/drag.ts";
import { recordControlUse, recordDrop, recordEdit, reportSubmission } from "./forms/unsaved-input.ts";
import { trackValidation } from "./forms/constraint-validation.ts";
import { INPUT_EVENTS, REACTION_EVENTS, trackEvent } from "./settle/activity-tracker.ts";

declare const tabwireNotify: ((message: string) => void) | undefined;

const MAX_TRACKED_FIELDS = 200;
const NOTIFY_INTERVAL_MS = 250;
let notifiedAt = -Infinity;

/** The engine knows when it sends input itself, and attributes the rest to the user. */
function reportInput(): void {
  if (isIntercepting() || performance.now() - notifiedAt < NOTIFY_INTERVAL_MS) return;
  notifiedAt = performance.now();
  if (typeof tabwireNotify === "function") tabwireNotify("input");
}

function trackEdit(event: Event): void {
  const field = event.composedPath()[0] as Element;
  if ((field as HTMLInputElement).type === "password") markSecret(field);
}

/** A request contains such a field under a site-specific name, which does not identify it as secret. */
function reportSecretFields({ target }: Event): void {
  const isForm = target instanceof HTMLFormElement;
  const fields = isForm ? Element.prototype.querySelectorAll.call(target, "input[name]") : [target as Element];
  for (const field of [...fields].slice(0, MAX_TRACKED_FIELDS)) {
    if (!(field instanceof HTMLInputElement) || !field.name || !isSecretField(field)) continue;
    if (typeof tabwireNotify === "function") tabwireNotify(`secret ${field.name.slice(0, 80)}`);
  }
}

/** The click may be on a "show password" toggle, after which the field's type no longer identifies it. */
function markPasswordFields(): void {
  const inputs = document.getElementsByTagName("input");
  for (let index = 0; index < Math.min(inputs.length, MAX_TRACKED_FIELDS); index++) {
    if (inputs[index]!.type === "password") markSecret(inputs[index]!);
  }
}

/**
 * Dispatches a synthetic beforeunload event. As in the browser, a page without user activation cannot block unloading.
 */
export function hasBeforeUnloadPrompt(): boolean {
  if (!navigator.userActivation.hasBeenActive) return false;
  const event = document.createEvent("BeforeUnloadEvent");
  event.initEvent("beforeunload", false, true);
  return !dispatchEvent(event) || Boolean(event.returnValue);
}

const filterTrusted =
  (listener: (event: Event) => void): EventListener =>
  (event) => {
    if (event.isTrusted) listener(event);
  };

const LISTENERS: [types: string[], listener: EventListener, passive: boolean][] = [
  [[...INPUT_EVENTS, ...REACTION_EVENTS], filterTrusted(trackEvent), true],
  [["pointerdown", "keydown", "wheel"], filterTrusted(reportInput), true],
  [["pointerdown"], markPasswordFields, true],
  [[...POINTER_EVENTS, ...KEY_EVENTS], filterTrusted(interceptEvent), false],
  [SUBMIT_CHECK_EVENTS, interceptSubmit, false],
  [DRAG_EVENTS, filterTrusted(handleDragEvent), false],
  [["input"], trackEdit, true],
  [["beforeinput", "paste", "input"], recordEdit, true],
  [["pointerdown", "keydown"], filterTrusted(recordControlUse), true],
  [["drop"], (event) => recordDrop(event as DragEvent), true],
  [["formdata"], reportSubmission, true],
  [["change", "formdata"], reportSecretFields, true],
  [["click", "keydown", "invalid", "submit"], trackValidation, true],
  [PASSWORD_EVENTS, reportPasswordsOnEvent, true],
  [["scroll"], trackScroll, true],
];

let listenedRoot: Element | null | undefined;

/** Idempotent. Needed again after `document.open()`, which removes every listener. */
export function installListeners(): void {
  if (listenedRoot === document.documentElement) return;
  listenedRoot = document.documentElement;
  for (const [types, listener, passive] of LISTENERS) {
    for (const type of types) addEventListener(type, listener, { capture: true, passive });
  }
}
