// Finds the row of one-character inputs over which a page spreads a code.

const MAX_SEGMENTS = 16;
const MAX_ANCESTOR_DEPTH = 4;

function isSegment(input: HTMLInputElement): boolean {
  return input.maxLength === 1 || input.value.length === 1;
}

/** Returns the adjacent one-character inputs around `element`, including it, or [] if it is not in such a row. */
export function findSegmentGroup(element: Element): HTMLInputElement[] {
  if (!(element instanceof HTMLInputElement) || !isSegment(element)) return [];
  let inputs: HTMLInputElement[] = [];
  let ancestor = element.parentElement;
  for (let depth = 0; ancestor instanceof Element && depth < MAX_ANCESTOR_DEPTH; depth++) {
    const descendants = Element.prototype.getElementsByTagName.call(ancestor, "input");
    // Indexing does not traverse a large table, as `length` would.
    if (descendants[MAX_SEGMENTS * 2]) break;
    inputs = (Array.from(descendants) as HTMLInputElement[]).filter(({ type }) =>
      /^(text|tel|number|password)$/.test(type),
    );
    ancestor = ancestor.parentElement;
  }
  const index = inputs.indexOf(element);
  const start = inputs.findLastIndex((input, inputIndex) => inputIndex < index && !isSegment(input)) + 1;
  const end = inputs.findIndex((input, inputIndex) => inputIndex > index && !isSegment(input));
  const group = inputs.slice(start, end < 0 ? undefined : end);
  return index >= 0 && group.length > 1 ? group : [];
}
