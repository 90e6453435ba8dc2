// A form that fails constraint validation shows only a native tooltip, which is not in the DOM.
import { describeElement } from "../snapshot/render.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { shouldRedactValue } from "../aria/states.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { getActiveElement } from "../dom/flat-tree.ts";
import type { ElementRegistry } from "../snapshot/element-registry.ts";

const MAX_LISTED_FIELDS = 5;
let invalidFields: HTMLInputElement[] = [];
let isSubmitting = false;

/** `checkValidity()` also fires `invalid`, so only events that follow a submit attempt count. */
export function trackValidation(event: Event): void {
  if (event.type === "invalid") {
    if (isSubmitting && invalidFields.length < MAX_LISTED_FIELDS) invalidFields.push(event.target as HTMLInputElement);
    return;
  }
  invalidFields = [];
  isSubmitting =
    event.type === "click"
      ? event.composedPath().some((target) => /^(submit|image)$/.test((target as HTMLButtonElement).type))
      : (event as KeyboardEvent).key === "Enter";
}

export function takeValidationMessage(registry: ElementRegistry): string | undefined {
  const fields = [...new Set(invalidFields)];
  invalidFields = [];
  isSubmitting = false;
  // The browser focuses the first invalid field.
  if (!fields.some((field) => field === getActiveElement())) return undefined;
  const reasons = fields.map((field) => `${describeElement(field, registry)}: ${getValidationReason(field, registry)}`);
  return `The form was not submitted. ${reasons.join("; ")}`;
}

function getValidationReason(field: HTMLInputElement, registry: ElementRegistry): string {
  const { valueMissing, patternMismatch } = field.validity;
  // Other messages may repeat the value.
  if (
    !valueMissing &&
    !patternMismatch &&
    shouldRedactValue(field, getAccessibleName(field, ""), registry.getWalkOptions().enteredValues)
  )
    return "its value is not valid";
  return quoteString(truncate(`${field.validationMessage} ${patternMismatch ? field.title : ""}`.trim(), 200));
}
