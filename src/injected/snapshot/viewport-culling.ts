// A capped snapshot shows little of a very large page, so only the area near the viewport and the outline are walked.
import { wrapForm } from "../dom/form-clobbering.ts";
import { getInclusiveAncestors, collectSubtree } from "../dom/flat-tree.ts";

export const MIN_ELEMENTS_FOR_CULLING = 6000;
const MAX_OUTLINE_ELEMENTS = 150;
const DIALOG_SELECTOR = "dialog[open],[role=dialog],[role=alertdialog]";

/** Returns a predicate for the elements to skip, or `undefined` if the page is too small to need culling. */
export function createCullingPredicate(viewportCount: number): ((element: Element) => boolean) | undefined {
  if (!document.getElementsByTagName("*")[MIN_ELEMENTS_FOR_CULLING - 1]) return undefined;
  const retained = new Set<Element>();
  const getRank = (element: Element): number => (element.matches(DIALOG_SELECTOR) ? 0 : Number(element.localName[1]));
  const ranked = Array.from(document.querySelectorAll(`${DIALOG_SELECTOR},h1,h2,h3,h4`), wrapForm).map(
    (element) => [getRank(element), element] as const,
  );
  const landmarks = ranked
    .sort(([a], [b]) => a - b)
    .slice(0, MAX_OUTLINE_ELEMENTS)
    .map(([, element]) => element);
  for (const landmark of landmarks)
    for (const element of [...getInclusiveAncestors(landmark), ...(collectSubtree(landmark, 20) ?? [])])
      retained.add(element);
  const maxTop = innerHeight * viewportCount;
  return (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    // A zero-height box can contain fixed content, and the root elements can be smaller than their content.
    return (
      height > 0 && (bottom < 0 || top > maxTop) && !retained.has(element) && !/^(html|body)$/.test(element.localName)
    );
  };
}
