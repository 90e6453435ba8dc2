// Builds the snapshot nodes of an element from its already-walked children.
import { getIconHint, stripIconGlyphs } from "../aria/icon-names.ts";
import { isPlainText, NO_CHILDREN, createTextNode, type SnapshotNode } from "./snapshot-node.ts";
import { getAccessibleName, getAriaName } from "../aria/accessible-name.ts";
import { CELL_ROLES, isControlRole, NAMED_CONTAINER_ROLES, getRole, CONTAINER_ROLES } from "../aria/roles.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { getStates, type StateOptions } from "../aria/states.ts";
import type { States } from "../../isomorphic/snapshot-format.ts";
import { truncate, hasWords, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { compactRow, sortByAriaIndex } from "./tables.ts";
import { isVisible } from "../dom/visibility.ts";

/** Event listeners are not visible from an isolated world, so standalone text up to this length gets a uid. */
const MAX_SHORT_TEXT_LENGTH = 80;
const SCROLLABLE: States = { scrollable: true };
const CLICKABLE: States = { clickable: true };

export class TreeBuilder {
  nodes: SnapshotNode[] = [];
  private readonly options: StateOptions;

  constructor(options: StateOptions) {
    this.options = options;
  }

  private add(
    element: Element,
    role: string,
    name: string,
    children: SnapshotNode[],
    actionable: boolean,
    extraStates?: States,
  ): void {
    const ownStates = getStates(element, role, name, this.options);
    const states = extraStates ? { ...ownStates, ...extraStates } : ownStates;
    this.nodes.push({ element, role, name, states, actionable, children, uid: undefined });
  }

  emit(element: Element, role: string, children: SnapshotNode[], clickable: boolean, scrollable: boolean): void {
    const scrollState = scrollable ? SCROLLABLE : undefined;
    if (role === "iframe") {
      const name =
        getAccessibleName(element, role) ||
        truncate((element as HTMLIFrameElement).src ?? (element as HTMLObjectElement).data, 200);
      if (isVisible(element)) this.nodes.push({ ...createTextNode(element, name), role });
    } else if (isControlRole(role) || role === "heading" || element.localName === "select") {
      const name = getAccessibleName(element, role);
      const rest = omitNameContent(children, name);
      if (role !== "heading") this.add(element, role, name, rest, true, scrollState);
      else if (name || rest.length > 0) this.add(element, role, name, rest, clickable || isMinorHeading(element, name));
    } else if (role === "row") {
      const row = compactRow(element, children);
      if (row.name || row.children.length > 0) this.add(element, role, row.name, row.children, true);
    } else if (CELL_ROLES.has(role)) {
      const actionable = clickable || (role === "columnheader" && children.length > 0 && isColumnHeader(element));
      if (!actionable)
        return void this.nodes.push({
          ...createTextNode(element, ""),
          role,
          children: promoteShortText(element, children),
        });
      const name = getAccessibleName(element, role);
      this.add(element, role, name, omitNameContent(children, name), true);
    } else if (CONTAINER_ROLES.has(role) || NAMED_CONTAINER_ROLES.has(role)) {
      const name = getAccessibleName(element, role);
      const isShown = CONTAINER_ROLES.has(role)
        ? children.length > 0 || name !== "" || role === "progressbar" || role === "meter"
        : name !== "";
      if (!isShown) return this.emitGeneric(element, children, clickable, scrollable);
      const rest = children[0]?.name === name && isPlainText(children[0]) ? children.slice(1) : children;
      const actionable = clickable || scrollable || name !== "" || role === "listbox";
      const ordered = sortByAriaIndex(element, rest, (row) => row.element);
      this.add(element, role, name, promoteShortText(element, ordered, actionable), actionable, scrollState);
    } else if (role === "canvas" || role === "video" || role === "audio") {
      this.add(
        element,
        role,
        getAccessibleName(element, role),
        children.filter((child) => !isPlainText(child)),
        true,
      );
    } else this.emitGeneric(element, children, clickable, scrollable);
  }

  /** An element without a role gets a node only if it is interactive. */
  private emitGeneric(element: Element, children: SnapshotNode[], clickable: boolean, scrollable: boolean): void {
    const ariaName = element.hasAttribute("aria-label") ? getAriaName(element) : "";
    const onlyChild = children.length === 1 ? children[0] : undefined;
    if (scrollable || (ariaName && element.localName !== "html")) {
      this.add(element, "group", ariaName, children, true, scrollable ? SCROLLABLE : undefined);
    } else if (!clickable || (onlyChild?.actionable && !isPlainText(onlyChild))) {
      for (const child of promoteShortText(element, children)) this.nodes.push(child);
    } else if (onlyChild && (isPlainText(onlyChild) || onlyChild.role === "img")) {
      this.add(element, onlyChild.role === "img" ? "img" : "text", onlyChild.name, NO_CHILDREN, true, CLICKABLE);
    } else if (children.length > 0)
      this.add(element, "group", getAccessibleName(element, ""), children, true, CLICKABLE);
    else if (isVisible(element))
      this.add(element, "icon", getAccessibleName(element, "") || getIconHint(element), NO_CHILDREN, true);
  }

  /** A label's text is its control's name. A hidden control with a visible label is listed at the label's position. */
  emitLabel(label: HTMLLabelElement, children: SnapshotNode[], clickable: boolean): void {
    const control = label.control;
    if (!control) return this.emitGeneric(label, children, clickable, false);
    const role = getRole(control);
    const name = getAccessibleName(control, role);
    if (!control.checkVisibility({ visibilityProperty: true })) {
      const isLabelProxy = /^(checkbox|radio|file)$/.test((control as HTMLInputElement).type) && isVisible(label);
      if (!isLabelProxy) return this.emitGeneric(label, children, clickable, false);
      this.add(control, role, name, NO_CHILDREN, true);
    }
    for (const child of omitNameContent(children, name)) this.nodes.push(child);
  }
}

/** A short heading below h1 may toggle an accordion, or be the drop target of a column. */
function isMinorHeading(heading: Element, name: string): boolean {
  return heading.localName !== "h1" && name !== "" && name.length <= MAX_SHORT_TEXT_LENGTH;
}

function isColumnHeader(cell: Element): boolean {
  return cell.localName !== "th" || cell.parentElement?.querySelector(":scope > td:not(:empty)") === null;
}

/** Returns the children whose text is not already part of `name`. */
function omitNameContent(children: SnapshotNode[], name: string): SnapshotNode[] {
  if (children.length === 1 && children[0]!.role === "" && children[0]!.name === name) return NO_CHILDREN;
  return children.flatMap((child) => {
    const isContent = /^(text|img|heading|icon|)$/.test(child.role);
    if (!isContent || (child.role === "icon" && name !== "")) return [child];
    const isDecorative = name !== "" && (child.role === "img" || !hasWords(child.name));
    const isInName = isDecorative || name.includes(stripIconGlyphs(normalizeWhitespace(child.name)));
    return isInName || child.role === "icon" ? omitNameContent(child.children, name) : [child];
  });
}

/** Makes a block's single short text run actionable, or each span of a block that contains only spans. */
function promoteShortText(block: Element, children: SnapshotNode[], hasUid: boolean = false): SnapshotNode[] {
  let run: SnapshotNode | undefined;
  for (const child of children) {
    if (child.role !== "" || child.element !== block) continue;
    if (run) return children;
    run = child;
  }
  if (!run || run.name.length > MAX_SHORT_TEXT_LENGTH || block.localName === "pre") return children;
  if (children.length > 1 && !hasWords(run.name)) return children;
  if (children.length === 1 && block.childElementCount > 1) {
    const spans = Array.from(block.children, wrapForm).map((span) => ({
      ...createTextNode(span, normalizeWhitespace(span.textContent)),
      role: "text",
      actionable: true,
    }));
    const areSeparateSpans =
      spans.every((span) => span.name !== "") && spans.map((span) => span.name).join(" ") === run.name;
    if (areSeparateSpans) return spans;
  }
  if (hasUid) return children;
  run.role = "text";
  run.actionable = true;
  return children;
}
