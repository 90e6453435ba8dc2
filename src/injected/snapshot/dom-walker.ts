// A single pass over the rendered DOM. This is the hot path: each style or attribute read runs once per element.
import { getIndentation } from "../forms/contenteditable.ts";
import { isHiddenInputProxy } from "../forms/field-kinds.ts";
import { getMapAreas } from "../dom/image-maps.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { GAP_ROLE } from "../../isomorphic/snapshot-format.ts";
import { NO_CHILDREN, createTextNode, type SnapshotNode } from "./snapshot-node.ts";
import { getAccessibleName } from "../aria/accessible-name.ts";
import { isControlRole, isEditingHost, getRole } from "../aria/roles.ts";
import { isDecorative } from "../dom/decorative.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import type { StateOptions } from "../aria/states.ts";
import { isSuperscriptNumber, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { isLayoutTable } from "./tables.ts";
import { forEachChild, getParentElement, getShadowRoot } from "../dom/flat-tree.ts";
import { isBlock, isInClosedDetails, UNRENDERED_TAGS } from "../dom/visibility.ts";
import { readFieldState, type WalkCache, type WalkContext } from "./walk-cache.ts";

const INTERACTIVE_CURSORS = new Set(["pointer", "grab", "move", "col-resize", "row-resize", "ew-resize", "ns-resize"]);
/** Bidirectional and zero-width format characters. */
const INVISIBLE_CHARACTERS = /^[\p{Cf} ]+$/u;
const LEAF_TAGS = new Set([
  "input",
  "textarea",
  "select",
  "img",
  "iframe",
  "frame",
  "video",
  "audio",
  "progress",
  "meter",
]);

export interface WalkOptions extends StateOptions {
  /** Supplies the nodes of unchanged subtrees, and receives those of the walked ones. */
  cache?: WalkCache | undefined;
  shouldSkip?: ((element: Element) => boolean) | undefined;
  onShadowRoot?: (root: ShadowRoot) => void;
}

/** The state that an element passes to its children. */
interface InheritedState extends WalkContext {
  block: Element;
  style: CSSStyleDeclaration;
}

export function walkDom(root: Element, options: WalkOptions): SnapshotNode[] {
  return new DomWalker(root, options).run();
}

class DomWalker {
  private readonly root: Element;
  private readonly options: WalkOptions;
  private readonly builder: TreeBuilder;
  private readonly readsCache: boolean;
  private text = "";
  private scope: InheritedState;

  constructor(root: Element, options: WalkOptions) {
    this.root = root;
    this.options = options;
    this.readsCache = (options.cache?.subtrees.size ?? 0) > 0;
    this.builder = new TreeBuilder(options);
    const style = getStyle(getParentElement(root) ?? root);
    const table = getParentElement(root)?.closest("table");
    const inTable = table ? !isLayoutTable(table) && getRole(table) !== "" : false;
    this.scope = { block: root, style, visible: true, cursor: style.cursor, clipped: "", inTable };
  }

  run(): SnapshotNode[] {
    this.visitElement(this.root);
    this.flush();
    return this.builder.nodes;
  }

  private readonly visit = (node: Node): void => {
    const type = node.nodeType;
    if (type === 1) this.visitElement(node as Element);
    else if (type === 3 && this.scope.visible) this.text += (node as Text).data;
  };

  private flush(): void {
    const raw = this.text;
    if (raw === "") return;
    this.text = "";
    const text = normalizeWhitespace(raw);
    if (text === "" || (text.length < 4 && INVISIBLE_CHARACTERS.test(text))) return;
    const { block, style } = this.scope;
    if (text === raw) return void this.builder.nodes.push(createTextNode(block, text));
    const preservesLineBreaks = raw.trim().includes("\n") && /^(pre|break)/.test(style.whiteSpace);
    this.builder.nodes.push(
      createTextNode(block, preservesLineBreaks ? raw.replace(/^\s*\n|\s+$/g, "") : getIndentation(raw, style) + text),
    );
  }

  private visitElement(element: Element): void {
    const tag = element.localName;
    if (UNRENDERED_TAGS.has(tag)) return;
    if (tag === "br") return this.flush();
    const { cache } = this.options;
    const cachedNodes = this.readsCache ? cache?.getNodes(element, this.scope) : undefined;
    if (cachedNodes) return this.emitCached(cachedNodes);
    if (this.options.shouldSkip?.(element)) return this.emitGap(element);
    if (tag === "input" || tag === "textarea" || tag === "select")
      cache?.fieldStates.set(element, readFieldState(element));
    const style = getStyle(element);
    const display = style.display;
    if (display === "none") return void cache?.hiddenElements.set(element, "display");

    const hasAttributes = element.hasAttributes();
    if (hasAttributes && isDecorative(element, style)) return;

    const parentScope = this.scope;
    const block = isBlock(display);
    const clipped = parentScope.clipped && !parentScope.clipped.includes(style.position) ? parentScope.clipped : "";
    const visible = (!clipped || (tag === "textarea" && isHiddenInputProxy(element))) && style.visibility === "visible";
    const cursor = style.cursor;
    let role = visible ? getRole(element, tag, hasAttributes) : "";
    if (!parentScope.inTable && (tag === "tr" || tag === "td" || tag === "th") && !element.hasAttribute("role"))
      role = "";
    if (tag === "table" && isLayoutTable(element)) role = "";
    const hasInteractiveCursor = visible && cursor !== parentScope.cursor && INTERACTIVE_CURSORS.has(cursor);
    const clickable =
      hasInteractiveCursor || (visible && hasAttributes && !isControlRole(role) && hasInteractiveAttribute(element));

    if (!block && role === "" && !clickable && tag !== "label") {
      const unchanged = visible === parentScope.visible && cursor === parentScope.cursor;
      this.scope = unchanged ? parentScope : { ...parentScope, visible, cursor, clipped };
      const isStrikethrough = visible && (tag === "del" || tag === "s") && element.textContent.trim() !== "";
      if (isStrikethrough) this.text += "~~";
      else if (tag === "sup" && visible && isSuperscriptNumber(this.text, element)) this.text += "^";
      this.visitChildren(element, tag);
      if (isStrikethrough) this.text += "~~";
      this.scope = parentScope;
      return;
    }

    const inTable = tag === "table" ? role !== "" : parentScope.inTable;
    const scope: InheritedState = { block: element, style, visible, cursor, clipped, inTable };
    let scrollable = false;
    if (block && !LEAF_TAGS.has(tag) && tag !== "html" && style.overflowY !== "visible") {
      if (
        tag !== "body" &&
        (element.clientHeight === 0 || element.clientWidth === 0) &&
        element instanceof HTMLElement
      ) {
        scope.clipped = style.position === "static" ? "absolute fixed" : "fixed";
        scope.visible = false;
        cache?.hiddenElements.set(element, "clip");
        role = isControlRole(role) ? role : "";
      } else scrollable = visible && tag !== "body" && hasScrollableOverflow(element, style);
    }
    const isLeaf = LEAF_TAGS.has(tag) || role === "iframe" || (role === "textbox" && isEditingHost(element));
    const skipsContents = isLeaf || (block && style.contentVisibility === "hidden");
    const areas = tag === "img" && visible ? getMapAreas(element as HTMLImageElement) : [];
    // An unnamed image gets no line, and must not split the surrounding text run.
    if (role === "img" && isLeaf && !clickable && areas.length === 0 && getAccessibleName(element, role) === "") return;
    this.flush();
    const startIndex = this.builder.nodes.length;
    const children = skipsContents ? NO_CHILDREN : this.collectChildren(element, tag, scope);
    if (tag === "label") this.builder.emitLabel(element as HTMLLabelElement, children, clickable);
    else this.builder.emit(element, role, children, clickable, scrollable);
    for (const area of areas) this.builder.emit(area, "link", NO_CHILDREN, false, false);
    if (cache && block && display !== "contents") {
      const isVisible = visible || style.visibility === "visible";
      cache.subtrees.set(element, { nodes: this.builder.nodes.slice(startIndex), context: parentScope, isVisible });
    }
  }

  private emitCached(nodes: SnapshotNode[]): void {
    this.flush();
    for (const node of nodes) this.builder.nodes.push(node);
  }

  private emitGap(element: Element): void {
    this.options.cache?.skippedElements.add(element);
    this.flush();
    if (this.builder.nodes.at(-1)?.role !== GAP_ROLE)
      this.builder.nodes.push({ ...createTextNode(element, ""), role: GAP_ROLE });
  }

  private visitChildren(element: Element, tag: string): void {
    const shadow = getShadowRoot(element);
    if (shadow) this.options.onShadowRoot?.(shadow);
    if (tag !== "details") return forEachChild(element, this.visit, tag);
    forEachChild(element, (child) => isInClosedDetails(child, element as HTMLDetailsElement) || this.visit(child), tag);
  }

  private collectChildren(element: Element, tag: string, scope: InheritedState): SnapshotNode[] {
    const [siblings, parentScope] = [this.builder.nodes, this.scope];
    this.builder.nodes = [];
    this.scope = scope;
    this.visitChildren(element, tag);
    this.flush();
    const children = this.builder.nodes;
    this.builder.nodes = siblings;
    this.scope = parentScope;
    return children;
  }
}

function hasInteractiveAttribute(element: Element): boolean {
  if (element.hasAttribute("onclick")) return element.localName !== "body";
  return element.getAttribute("draggable") === "true" || Number(element.getAttribute("tabindex") ?? -1) >= 0;
}

function hasScrollableOverflow(element: Element, style: CSSStyleDeclaration): boolean {
  const isScrollable = (overflow: string): boolean => overflow === "auto" || overflow === "scroll";
  return (
    (isScrollable(style.overflowY) && element.scrollHeight > element.clientHeight + 1) ||
    (isScrollable(style.overflowX) && element.scrollWidth > element.clientWidth + 1)
  );
}
