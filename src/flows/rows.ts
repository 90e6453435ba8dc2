// Rows files for `tabwire run --each`: CSV as spreadsheets save it, or JSON Lines. Every value stays text.
import { extname } from "node:path";
import { parse } from "csv-parse/sync";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { readConfigText } from "../settings/jsonc.ts";

const MAX_BYTES = 64 * 2 ** 20;
const DELIMITERS = [",", ";", "\t", "|"];
/** A sheet may have a title above its header. */
const MAX_HEADER_SEARCH_RECORDS = 20;

const TOTAL_LABEL = /^((grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal)\s*:?$/i;
const UNIT_PATTERN = /^(\p{Sc}|%|°[CF]|\(.{1,12}\)|\[.{1,12}\]|USD|EUR|GBP|[km]?g|[ckm]?m|lbs?|pcs|units?)$/u;

export interface Row {
  line: number;
  /** By variable. */
  values: Record<string, string>;
  /** The non-empty cells of the columns that are no variable, as [column, value]. */
  otherCells: [string, string][];
}
export interface Rows {
  rows: Row[];
  /** The variables that the file provides, and its columns that match no variable. */
  variableColumns: string[];
  unusedColumns: string[];
}
type ColumnMatcher = (column: string) => string | undefined;

/** `First Name`, `first_name` and `firstName` normalize to the same name. */
function normalizeColumnName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

export function readRows(path: string, variables: string[]): Rows {
  const throwInvalid = (reason: string): never => {
    throw new TabwireError("invalid_input", `${path}${reason}`);
  };
  if (/^\.(xlsx?|ods|numbers)$/i.test(extname(path))) throwInvalid(' is a workbook. Save its sheet as "CSV UTF-8".');
  const { text } = readConfigText(path, MAX_BYTES);
  const matchColumn: ColumnMatcher = (column) =>
    variables.find((name) => name === column) ??
    variables.find((name) => normalizeColumnName(name) === normalizeColumnName(column));
  if (text.trim() === "") throwInvalid(" is empty.");
  const isJson = /json/i.test(extname(path)) || /^\s*(\{|\[\s*\{)/.test(text);
  const parsedRows = (isJson ? parseJsonRows : parseCsvRows)(text, matchColumn, throwInvalid);
  if (parsedRows.variableColumns.length === 0)
    throwInvalid(` has no column named as one of the flow's variables (${variables.join(", ") || "it has none"}).`);
  if (parsedRows.rows.length === 0) throwInvalid(" has no rows.");
  return parsedRows;
}

interface HeaderCandidate {
  delimiter: string;
  cells: string[];
  line: number;
  /** The count of variables that its cells name. */
  matchCount: number;
}

/** Another record that could be the header, where choosing `best` would shift columns or drop rows. */
function findAlternativeHeader(best: HeaderCandidate, candidates: HeaderCandidate[]): HeaderCandidate | undefined {
  const countCells = ({ cells }: HeaderCandidate): number => cells.filter((cell) => cell.trim()).length;
  const records = candidates.filter(({ delimiter }) => delimiter === best.delimiter);
  const index = records.indexOf(best);
  const previous = records[index - 1];
  // `best` may be a data row with a cell that equals a variable's name.
  if (
    previous?.line === best.line - 1 &&
    countCells(best) > best.matchCount &&
    countCells(previous) >= countCells(best)
  )
    return previous;
  // `best` may be a title that contains a variable's name.
  return candidates.find(
    (other) =>
      other.line > best.line &&
      other.matchCount === best.matchCount &&
      other.cells.join() !== best.cells.join() &&
      (other === records[index + 1] || countCells(other) > countCells(best)),
  );
}

/** Returns the reason if the record is a spreadsheet annotation instead of data. An annotation has empty cells. */
function describeAnnotation(cells: string[], isFirstRow: boolean): string | undefined {
  const texts = cells.map((cell) => cell.trim()).filter(Boolean);
  if (texts.length === cells.length) return undefined;
  if (TOTAL_LABEL.test(texts[0]!)) return `a total (${quoteString(texts[0]!)})`;
  const isUnits = isFirstRow && texts.every((text) => UNIT_PATTERN.test(text));
  return isUnits ? `units (${quoteString(texts.join(" "))})` : undefined;
}

function parseCsvRows(content: string, matchColumn: ColumnMatcher, throwInvalid: (reason: string) => never): Rows {
  const [hint = "", declaredDelimiter] = /^"?sep=(.)"?(?=[\r\n])/i.exec(content) ?? [];
  const text = content.slice(hint.length);
  const parseRecords = (
    delimiter: string,
    { to, ltrim }: { to?: number; ltrim?: boolean },
  ): { cells: string[]; line: number }[] => {
    const options = {
      delimiter,
      to: to ?? -1,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: ltrim ?? false,
      info: true,
    };
    const parsed = parse(text, options) as unknown as { record: string[]; info: { lines: number } }[];
    return parsed
      .map(({ record, info }) => ({ cells: record, line: info.lines }))
      .filter(({ cells }) => cells.some((cell) => cell.trim()));
  };
  // Chooses the early record and the delimiter that together match the most variables.
  const candidates = (declaredDelimiter ? [declaredDelimiter] : DELIMITERS).flatMap((delimiter) => {
    try {
      return parseRecords(delimiter, { to: MAX_HEADER_SEARCH_RECORDS }).map(({ cells, line }) => ({
        delimiter,
        cells,
        line,
        matchCount: new Set(cells.flatMap((cell) => matchColumn(cell) ?? [])).size,
      }));
    } catch (error) {
      return [{ delimiter, cells: [], line: 0, matchCount: 0, error }];
    }
  });
  const [best] = candidates.toSorted(
    (a, b) => b.matchCount - a.matchCount || a.line - b.line || b.cells.length - a.cells.length,
  );
  const throwInvalidCsv = (error: unknown): never =>
    throwInvalid(
      ` is not valid CSV: ${quoteString(truncate(getErrorMessage(error), 200))}. Check its quotation marks.`,
    );
  if (!best?.matchCount)
    return best && "error" in best ? throwInvalidCsv(best.error) : { rows: [], variableColumns: [], unusedColumns: [] };

  const header = best.cells;
  const alternativeHeader = findAlternativeHeader(best, candidates);
  if (alternativeHeader) {
    const [first, second] = [best, alternativeHeader]
      .toSorted((a, b) => a.line - b.line)
      .map(({ line, cells }) => `line ${line} (${quoteString(truncate(cells.join(best.delimiter), 60))})`);
    throwInvalid(
      ` has an ambiguous header: it could be ${first} or ${second}. Remove any lines above the header, and name its columns as the flow's variables.`,
    );
  }
  const columnCount = header.findLastIndex((cell) => cell.trim()) + 1;
  const names = header.map(matchColumn);
  const duplicateName = names.find((name, index) => name !== undefined && names.indexOf(name) !== index);
  if (duplicateName) throwInvalid(` has two columns for the variable ${duplicateName}. Rename one.`);
  // A space is part of a value, unless the header shows that the writer puts one after each delimiter.
  const isSpaced =
    header.length > 1 && best.delimiter !== "\t" && header.slice(1).every((cell) => cell.startsWith(" "));
  let allRecords: ReturnType<typeof parseRecords> = [];
  try {
    // With one column, a comma in a value is not a delimiter.
    allRecords = parseRecords(header.length === 1 ? "\0" : best.delimiter, { ltrim: isSpaced });
  } catch (error) {
    throwInvalidCsv(error);
  }
  const rows = allRecords
    .filter(({ line }) => line > best.line)
    .map(({ cells, line }, rowIndex) => {
      const hasExtraCell = cells.length > header.length || cells.slice(columnCount).some((cell) => cell.trim());
      if (hasExtraCell || cells.length < columnCount)
        throwInvalid(
          `, line ${line}: it has ${cells.length} cells, and the header ${columnCount} (${quoteString(truncate(header.join(best.delimiter), 100))}). Put quotes around a value that holds ${quoteString(best.delimiter)}, or remove the line.`,
        );
      if (cells.every((cell, index) => cell.trim() === header[index]?.trim()))
        throwInvalid(`, line ${line}: it repeats the header. Remove it.`);
      const annotation = describeAnnotation(cells.slice(0, columnCount), rowIndex === 0);
      if (annotation)
        throwInvalid(`, line ${line}: it holds ${annotation}, not a row to run. Remove it, or fill its empty cells.`);
      return {
        line,
        otherCells: cells.flatMap((cell, index): Row["otherCells"] =>
          names[index] || !cell.trim() ? [] : [[normalizeColumnName(header[index]!), cell.replace(/\r\n?/g, "\n")]],
        ),
        values: Object.fromEntries(
          names.flatMap((name, index) => (name ? [[name, cells[index]!.replace(/\r\n?/g, "\n")]] : [])),
        ),
      };
    });
  return {
    rows,
    variableColumns: names.filter((name) => name !== undefined),
    unusedColumns: header.filter((cell, index) => cell.trim() && !names[index]),
  };
}

function parseJsonRows(text: string, matchColumn: ColumnMatcher, throwInvalid: (reason: string) => never): Rows {
  const [variableColumns, unusedColumns] = [new Set<string>(), new Set<string>()];
  const rows = text.split(/\r\n|\n|\r/).flatMap((source, index): Row[] => {
    const line = index + 1;
    if (source.trim() === "") return [];
    if (!isRecord(tryParseJson(source)))
      throwInvalid(`, line ${line}: it is not a JSON object. Write one object on each line.`);
    // Numbers are kept as they are written: 1.50 and a 20-digit id would not survive parsing.
    const quotedSource = source.replace(/"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)/g, (token, number?: string) =>
      number ? `"${number}"` : token,
    );
    const values: Row["values"] = {};
    const otherCells: Row["otherCells"] = [];
    for (const [column, value] of Object.entries(JSON.parse(quotedSource) as object)) {
      const name = matchColumn(column);
      (name ? variableColumns : unusedColumns).add(name ?? column);
      if (!name) {
        otherCells.push([normalizeColumnName(column), typeof value === "string" ? value : JSON.stringify(value)]);
        continue;
      }
      if (Object.hasOwn(values, name))
        throwInvalid(`, line ${line}: it has two keys for the variable ${name}. Rename one.`);
      if (typeof value === "object" && value !== null)
        throwInvalid(`, line ${line}: ${name} must be text, a number, true or false.`);
      values[name] = String(value ?? "");
    }
    return [{ line, values, otherCells }];
  });
  for (const { line, values } of rows) {
    const missing = [...variableColumns].find((name) => !Object.hasOwn(values, name));
    if (missing) throwInvalid(`, line ${line}: it has no ${missing}, which other lines have. Give it, if only as "".`);
  }
  return { rows, variableColumns: [...variableColumns], unusedColumns: [...unusedColumns] };
}
