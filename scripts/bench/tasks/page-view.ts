import type { Target } from "./task.ts";

export interface PageNode {
  /** The tool's element reference. */
  ref?: string;
  role: string;
  name: string;
  /** The name and any text or value. */
  text: string;
}

/** What one reply shows of the page. */
export interface Observation {
  nodes: PageNode[];
  /** References from earlier replies are no longer valid. */
  replacesView?: boolean;
  removedRefs?: string[];
  /** The reply says that it omits part of the page. */
  isTruncated?: boolean;
}

const ROLE_PATTERNS: Record<Target["role"], RegExp> = {
  button: /^button$/,
  link: /^link$/,
  field: /^(textbox|searchbox|combobox|spinbutton|select)$/,
  textbox: /^textbox$/,
  option: /^(option|menuitem|treeitem)$/,
};

function normalizeName(name: string): string {
  return name
    .replaceAll("\u200b", "")
    .replace(/[\s:*]+$/, "")
    .trim()
    .toLowerCase();
}

function findNode(nodes: PageNode[], { role, name, after, index = 0 }: Target): PageNode | undefined {
  const startIndex = after ? nodes.findIndex((node) => after.test(node.text)) : 0;
  if (startIndex < 0) return undefined;
  const matchesName = (node: PageNode): boolean =>
    typeof name === "string" ? normalizeName(node.name) === normalizeName(name) : name.test(node.name);
  return nodes.slice(startIndex).filter((node) => node.ref && ROLE_PATTERNS[role].test(node.role) && matchesName(node))[
    index
  ];
}

/** Everything that the agent knows about the page. Replies are its only input. */
export class PageView {
  isTruncated = false;
  /** The nodes of each reply, newest first. */
  #recent: PageNode[][] = [];
  #earlier: PageNode[][] = [];

  applyObservation({ nodes, replacesView, removedRefs = [], isTruncated = false }: Observation): void {
    const removeNodes = (replies: PageNode[][]): PageNode[][] =>
      replacesView ? [] : replies.map((reply) => reply.filter(({ ref }) => !ref || !removedRefs.includes(ref)));
    this.#recent = [nodes, ...removeNodes(this.#recent)];
    this.#earlier = removeNodes(this.#earlier);
    this.isTruncated = isTruncated;
  }

  /** Called before actions: known references stay usable, but are no evidence of the actions' outcome. */
  markOutdated(): void {
    this.#earlier = [...this.#recent, ...this.#earlier];
    this.#recent = [];
  }

  findRef(target: Target, recentOnly: boolean): string | undefined {
    const replies = recentOnly ? this.#recent : [...this.#recent, ...this.#earlier];
    return replies.map((nodes) => findNode(nodes, target)?.ref).find(Boolean);
  }

  /** Matches across nodes, joined by single spaces, because tools split inline text differently. */
  matchRecentText(pattern: RegExp): RegExpExecArray | undefined {
    const texts = this.#recent.map((nodes) => nodes.map(({ text }) => text).join(" "));
    return texts.map((text) => pattern.exec(text.replace(/[\s|]+/g, " "))).find((match) => match !== null);
  }
}
