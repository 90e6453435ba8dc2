// Finds text that the page moved out of the field that received it: into the next inputs, or into a tag.
import { isTextField } from "./field-kinds.ts";
import { getInclusiveAncestors, collectSubtree } from "../dom/flat-tree.ts";

const MAX_WRAPPER_DEPTH = 3;
const MAX_WRAPPER_ELEMENTS = 200;

function getWrapperElements(field: Element): Element[] {
  let elements = [field];
  for (const wrapper of [...getInclusiveAncestors(field)].slice(1, MAX_WRAPPER_DEPTH + 1))
    elements = collectSubtree(wrapper, MAX_WRAPPER_ELEMENTS) ?? elements;
  return elements;
}

/** Returns the values of `field` and of the inputs after it, if the page distributed `text` over them. */
export function getSegmentValues(field: Element, text: string): string[] | undefined {
  const removeSeparators = (value: string): string => value.replace(/[\s./-]/g, "").toLowerCase();
  const expected = removeSeparators(text);
  const first = field instanceof HTMLInputElement ? removeSeparators(field.value) : "";
  if (!first || first === expected || !expected.startsWith(first)) return undefined;
  const inputs = getWrapperElements(field).filter(isTextField);
  const values: string[] = [];
  for (const input of inputs.slice(inputs.indexOf(field as HTMLInputElement))) {
    if (input.type === "hidden") continue;
    values.push(input.value);
    if (removeSeparators(values.join("")) === expected) return values;
  }
  return undefined;
}

/** Whether a tag input converted the start of `text` into a tag beside `field`. */
export function isConsumedAsTag(field: Element, text: string): boolean {
  const firstTag = text.split(/[,;\n]/)[0]!.trim();
  if (!firstTag || !isTextField(field) || field.value.includes(firstTag)) return false;
  return getWrapperElements(field).some(
    (element) =>
      element.textContent.replace(/[×✕✖]/g, "").trim() === firstTag &&
      !element.closest("label,select,[role=listbox],[role=option]") &&
      element.checkVisibility(),
  );
}
