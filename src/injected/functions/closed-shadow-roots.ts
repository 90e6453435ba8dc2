// Functions with which the CDP driver decides whether to search a document for closed shadow roots.

const MAX_SEARCHED_HEAD_LENGTH = 20_000;
const MARKUP_LENGTH_PER_ELEMENT = 60;

/**
 * Style sheets can make `<head>` much larger than the rest of the page, so it is excluded while only `<body>` is
 * rendered.
 */
export function getSearchScope(): Node {
  const { head, body, documentElement } = document;
  const hasLargeHead =
    head && body && documentElement.childElementCount === 2 && head.textContent.length > MAX_SEARCHED_HEAD_LENGTH;
  return hasLargeHead && getComputedStyle(head).display === "none" ? body : document;
}

export function isSearchScope(node: Node): boolean {
  return node === getSearchScope();
}

export function estimateMarkupLength(): number {
  const textLength = document.documentElement?.textContent.length ?? 0;
  return textLength + document.getElementsByTagName("*").length * MARKUP_LENGTH_PER_ELEMENT;
}

export function countConnectedRoots(...roots: ShadowRoot[]): number {
  return roots.filter((root) => root.isConnected).length;
}

/** Counts the elements, texts and comments that the injected script can reach, given the known closed `roots`. */
export function countReachableNodes(...roots: ShadowRoot[]): number {
  const trees: Node[] = [document.documentElement, ...roots.filter((root) => root.isConnected)];
  const nodeTypes = NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT | NodeFilter.SHOW_COMMENT;
  let count = 0;
  for (const tree of trees) {
    const iterator = document.createNodeIterator(tree, nodeTypes);
    for (let node; (node = iterator.nextNode() as Partial<HTMLIFrameElement> | null); count++) {
      const innerTree = node.shadowRoot ?? node.contentDocument?.documentElement;
      if (innerTree?.nodeType) trees.push(innerTree);
    }
  }
  return count;
}
