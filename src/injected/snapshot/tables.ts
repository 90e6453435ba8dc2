import { getIconName } from "../aria/icon-names.ts";
import { isPlainText, createTextNode, type SnapshotNode } from "./snapshot-node.ts";
import { CELL_ROLES } from "../aria/roles.ts";
import { getCellColumns } from "./table-spans.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { isVisible } from "../dom/visibility.ts";

export function isLayoutTable(table: Element): boolean {
  if (!(table instanceof HTMLTableElement) || table.hasAttribute("role") || table.caption || table.tHead) return false;
  if (table.rows[0]?.querySelector(":scope > th")) return false;
  return table.rows.length < 2 || table.querySelector("table,ul,ol,form,h1,h2,h3") !== null;
}

/** Adjacent plain-text cells share a line: the leading ones as the row's name, and later ones as a text run. */
export function compactRow(row: Element, cells: SnapshotNode[]): Pick<SnapshotNode, "name" | "children"> {
  const children: SnapshotNode[] = [];
  let name: string | undefined;
  let texts: string[] = [];
  const flush = (): void => {
    const joined = texts.some(Boolean) ? texts.map((text) => text.replaceAll("|", "\\|")).join(" | ") : "";
    if (name === undefined) name = joined;
    else if (joined) children.push(createTextNode(row, joined));
    texts = [];
  };
  const columns = getCellColumns(row);
  let column = 0;
  for (const cell of sortByAriaIndex(row, cells, ({ element }) => element)) {
    // A column that another cell spans is printed as empty, which keeps this cell under its header.
    for (const start = columns?.get(cell.element) ?? 0; column < start; column++) texts.push("");
    if (CELL_ROLES.has(cell.role)) column++;
    const isInlined = CELL_ROLES.has(cell.role) && !cell.actionable;
    if (isInlined && cell.children.every(isPlainText)) {
      texts.push(cell.children.map((child) => child.name).join(" ") || describeCellIcon(cell.element));
      continue;
    }
    const nodes = isInlined ? cell.children : [cell];
    // Empty cells get no line, so the next node needs an explicit column.
    const first = texts.length > 0 && !texts.some(Boolean) && nodes.find((node) => node.role !== "");
    const columnIndex = first ? Number(cell.element.ariaColIndex) || column : column;
    flush();
    for (const node of nodes)
      children.push(
        node === first ? { ...node, states: { ...node.states, column: columnIndex }, uid: undefined } : node,
      );
  }
  flush();
  return { name: name ?? "", children };
}

/** Returns the ARIA attribute with which the children of `parent` declare their index. */
export function getOrderAttribute(parent: Element): string | undefined {
  const role = parent.getAttribute("role");
  if (role === "row" || (parent.localName === "tr" && parent.firstElementChild?.hasAttribute("aria-colindex")))
    return "aria-colindex";
  return /^(rowgroup|grid|treegrid|table)$/.test(role ?? parent.localName) ? "aria-rowindex" : undefined;
}

/**
 * A virtualized grid reuses nodes in any DOM order, and declares their indexes. Entries without an index keep their
 * position.
 */
export function sortByAriaIndex<T>(parent: Element, list: T[], getNode: (entry: T) => Node): T[] {
  const attribute = getOrderAttribute(parent);
  if (!attribute) return list;
  const getIndex = (entry: T): number => Number((getNode(entry) as Partial<Element>).getAttribute?.(attribute));
  const indexed = list.filter((entry) => getIndex(entry) > 0).sort((a, b) => getIndex(a) - getIndex(b));
  let next = 0;
  return indexed.length < 2 ? list : list.map((entry) => (getIndex(entry) > 0 ? indexed[next++]! : entry));
}

/** Describes the content of a cell without text, such as a check mark. */
export function describeCellIcon(cell: Element): string {
  const checked = cell.getAttribute("aria-checked");
  if (checked === "true" || checked === "false") return checked === "true" ? "checked" : "unchecked";
  if (!cell.firstElementChild) return "";
  const labels = [...cell.querySelectorAll("[aria-label]")].filter(isVisible).map((entry) => entry.ariaLabel);
  if (labels.length > 0) return `(${normalizeWhitespace(labels.join(", "))})`;
  const icon = getIconName(cell);
  return icon ? `(${icon} icon)` : "";
}
