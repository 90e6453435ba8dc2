// The `[within="…"]` filter: selects, among similar elements, the one in the row, card or dialog that contains a text.
import { wrapForm } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { isText, getInclusiveAncestors } from "../dom/flat-tree.ts";

const ROW_SELECTOR = "tr,li,article,dialog,fieldset,[role=row],[role=listitem],[role=article],[role$=dialog]";
const MAX_DEPTH = 12;

/** Returns an element's `aria-label` and its direct text. */
export function getCaptions(element: Element): string[] {
  const text = [...element.childNodes].map((node) => (isText(node) ? node.data : " ")).join("");
  return [element.getAttribute("aria-label") ?? "", text].map(normalizeWhitespace).filter(Boolean);
}

/** Returns the element and its ancestors up to the enclosing row. A list item with no other content is not a row. */
export function getAncestorsUpToRow(element: Element, ownRowCounts: boolean = false): Element[] {
  const result: Element[] = [];
  for (const candidate of getInclusiveAncestors(element)) {
    if (candidate.localName === "body" || result.push(candidate) > MAX_DEPTH) break;
    if (
      candidate.matches(ROW_SELECTOR) &&
      (ownRowCounts || candidate.textContent.trim() !== element.textContent.trim())
    )
      break;
  }
  return result;
}

/**
 * Cards made of plain divs are recognized by structure, so that a card without the element never matches a sibling's.
 */
function haveSameStructure(element: Element | undefined, other: Element | undefined): boolean {
  if (!element || !other || element.localName !== other.localName || element.localName === "td") return false;
  const [first, second] = [element, other].map((candidate) => wrapForm(candidate.firstElementChild)?.localName);
  return first !== undefined && first === second && element.classList[0] === other.classList[0];
}

/** Returns the matches that are nearest to an element with `caption`, and in its row. */
export function findNearestMatches(matches: Element[], candidates: Element[], caption: string): Element[] {
  const expected = normalizeWhitespace(caption).toLowerCase();
  const matchesByAncestor = new Map<Element, { match: Element; branch: Element | undefined }[]>();
  for (const match of matches) {
    getAncestorsUpToRow(match).forEach((ancestor, depth, path) => {
      const entry = { match, branch: path[depth - 1] };
      if (!matchesByAncestor.get(ancestor)?.push(entry)) matchesByAncestor.set(ancestor, [entry]);
    });
  }
  const result = new Set<Element>();
  for (const captionElement of candidates) {
    if (!getCaptions(captionElement).some((candidate) => candidate.toLowerCase() === expected)) continue;
    const path = getAncestorsUpToRow(captionElement, true);
    const depth = path.findIndex((ancestor) => matchesByAncestor.has(ancestor));
    for (const { match, branch } of matchesByAncestor.get(path[depth]!) ?? [])
      if (!haveSameStructure(branch, path[depth - 1])) result.add(match);
  }
  return [...result];
}
