// A script cannot detect a closed shadow root. The protocol can, at 0.1 ms per element, so this selects the candidate
// hosts.
import { registerClosedRoot, getShadowRoot } from "../dom/flat-tree.ts";

const BLOCK_TAGS = ["div", "section", "article", "aside", "header", "footer", "main", "nav", "body", "blockquote"];
const TEXT_TAGS = ["span", "p", "h1", "h2", "h3", "h4", "h5", "h6"];
const EMPTY_SELECTOR = ":-moz-only-whitespace";
const LIKELY_HOST_SELECTOR = `:is(${[...BLOCK_TAGS, ...TEXT_TAGS].join()})${EMPTY_SELECTOR}, body, body > :is(${BLOCK_TAGS.join()})`;
/** Non-empty built-in elements are rarely hosts, and are skipped when there are more than this. */
const MAX_NON_EMPTY_CANDIDATES = 600;
/** Up to this many candidates are checked on every call. */
const ALWAYS_CHECK_COUNT = 40;

/**
 * Each element's size at its last check. Attaching a shadow root fires no event, but almost always changes the layout.
 */
const layoutSignatures = new WeakMap<Element, string>();

export function adoptRoots(...roots: ShadowRoot[]): void {
  for (const root of roots) registerClosedRoot(root);
}

/** Groups elements by how likely they are to be hosts, and descends into known shadow roots. */
class CandidateCollector {
  readonly likelyHosts = new Set<Element>();
  readonly blockElements = new Set<Element>();
  readonly textElements = new Set<Element>();
  readonly roots = new Set<ShadowRoot>();

  /** Accessing an element from the sandbox is slow, so native queries select the candidates. */
  scanDocument(): void {
    const customElements = document.evaluate("//*[contains(local-name(), '-')]", document, null, 7);
    for (let index = 0; index < customElements.snapshotLength; index++) {
      this.add(this.likelyHosts, customElements.snapshotItem(index) as Element);
    }
    for (const element of document.querySelectorAll(LIKELY_HOST_SELECTOR)) this.add(this.likelyHosts, element);
    for (const [tags, group] of [[BLOCK_TAGS, this.blockElements] as const, [TEXT_TAGS, this.textElements] as const]) {
      const elements = document.querySelectorAll(tags.join());
      if (elements.length <= MAX_NON_EMPTY_CANDIDATES) for (const element of elements) this.add(group, element);
    }
  }

  /** A shadow root is small, so iterating is faster than a query. */
  scanChildren(parent: ParentNode): void {
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      const tag = element.localName;
      const group = BLOCK_TAGS.includes(tag)
        ? this.blockElements
        : TEXT_TAGS.includes(tag)
          ? this.textElements
          : undefined;
      if (group) this.add(element.hasChildNodes() ? group : this.likelyHosts, element);
      else if (tag.includes("-")) this.add(this.likelyHosts, element);
      this.scanChildren(element);
    }
  }

  private add(group: Set<Element>, element: Element): void {
    const root = getShadowRoot(element);
    if (root) this.roots.add(root);
    else group.add(element);
  }
}

/** Returns the elements that may have an unregistered closed shadow root, in the document or under `roots`. */
export function findCandidateHosts(...roots: ShadowRoot[]): Element[] {
  const collector = new CandidateCollector();
  if (roots.length === 0) collector.scanDocument();
  for (const root of roots) collector.roots.add(root);
  for (const root of collector.roots) collector.scanChildren(root);
  const smallGroups = [collector.blockElements, collector.textElements].filter(
    ({ size }) => size <= MAX_NON_EMPTY_CANDIDATES,
  );
  const candidates = [...new Set([collector.likelyHosts, ...smallGroups].flatMap((group) => [...group]))];
  // Overlays attach their fixed content to an empty child of the body, whose size never changes.
  const overlays = new Set(document.querySelectorAll(`body > ${EMPTY_SELECTOR}`));
  const isAlwaysChecked = (element: Element): boolean =>
    candidates.length <= ALWAYS_CHECK_COUNT || (overlays.size <= ALWAYS_CHECK_COUNT && overlays.has(element));
  return candidates.filter((element) => hasLayoutChanged(element) || isAlwaysChecked(element));
}

function hasLayoutChanged(element: Element): boolean {
  const { offsetWidth, offsetHeight } = element as HTMLElement;
  const signature = `${offsetWidth} ${offsetHeight} ${element.matches(":defined")}`;
  const previous = layoutSignatures.get(element);
  layoutSignatures.set(element, signature);
  return signature !== previous;
}
