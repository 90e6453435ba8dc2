// Computes the column of each table cell when some cells span rows or columns.
import { isDisplayed } from "../dom/visibility.ts";

const SPANNING_CELL_SELECTOR = '[rowspan]:not([rowspan="1"]),[colspan]:not([colspan="1"])';
/** Spans past this column are ignored, so that a few cells cannot produce a huge response. */
const MAX_COLUMN_COUNT = 1000;

/** Cached until the next microtask, because the rows of one table are often walked separately. */
const layouts = new Map<Element, Map<Element, number>>();

/** Returns zero-based column indexes by cell. A cell without an entry follows the previous cell. */
export function getCellColumns(row: Element): Map<Element, number> | undefined {
  const section = row.parentElement;
  if (!section || row.localName !== "tr") return undefined;
  let columns = layouts.get(section);
  if (!columns) {
    if (layouts.size === 0) void Promise.resolve().then(() => layouts.clear());
    columns = section.querySelector(SPANNING_CELL_SELECTOR) ? computeCellColumns(section) : new Map<Element, number>();
    layouts.set(section, columns);
  }
  return columns.size > 0 ? columns : undefined;
}

/** A span ends at the end of its thead, tbody or tfoot. */
function computeCellColumns(section: Element): Map<Element, number> {
  const columns = new Map<Element, number>();
  const firstFreeRow: number[] = [];
  [...section.querySelectorAll<HTMLTableRowElement>(":scope > tr")].filter(isDisplayed).forEach((row, index) => {
    let column = 0;
    for (const cell of [...row.cells].filter(isDisplayed)) {
      while ((firstFreeRow[column] ?? 0) > index) column++;
      if (column >= MAX_COLUMN_COUNT) break;
      columns.set(cell, column);
      // A rowSpan of 0 spans all remaining rows.
      const [end, endRow] = [Math.min(column + cell.colSpan, MAX_COLUMN_COUNT), index + (cell.rowSpan || Infinity)];
      for (; column < end; column++) firstFreeRow[column] = Math.max(firstFreeRow[column] ?? 0, endRow);
    }
  });
  return columns;
}
