// Matches the lines of a results file to input rows. If a match is ambiguous, no row runs.
import { createHmac, randomBytes } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { writeFileAtomically } from "../utils/atomic-write.ts";
import { formatCount } from "../isomorphic/strings.ts";
import type { Flow } from "../flows/format.ts";
import type { Row, Rows } from "../flows/rows.ts";
import { HASH_LENGTH, hashItem, numberDuplicates } from "../sdk/pool/item-keys.ts";
import type { Line, ResumePlan, StoredResults } from "../sdk/pool/results-file.ts";
import { createUsageError } from "./flags.ts";
import { printNote } from "./terminal.ts";
import { lockFile } from "../utils/file-lock.ts";

const KEY_FILE = "results-key";
const LOCK_TIMEOUT_MS = 10_000;

interface ResumeOptions {
  flow: Flow;
  rows: Rows;
  /** The values that all rows share. */
  values: Record<string, string>;
  /** The results file. */
  path: string;
  keepResults: boolean;
  retryFailed: boolean;
}

/** The `run` of a version 2 header. */
interface RunFingerprint {
  flow: string;
  /** The hash of each shared variable's value. */
  variables: Record<string, string>;
  /** The names of the variables that come from row columns. */
  columns: string[];
  /** Identifies the HMAC key of the rows' keys, if a column is secret. */
  keyId?: string | undefined;
}

/** The HMAC key stays out of the results file, since a plain hash of a PIN can be reversed by trying every PIN. */
async function loadHmacKey(): Promise<string> {
  const path = join(getHomeDirectory(), KEY_FILE);
  await mkdir(getHomeDirectory(), { recursive: true, mode: 0o700 });
  const release = await lockFile(path, LOCK_TIMEOUT_MS);
  try {
    return await readFile(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const key = randomBytes(32).toString("hex");
    await writeFileAtomically(path, key, { isLocked: true });
    return key;
  } finally {
    release();
  }
}

function serializeCells(cells: [string, string][]): string {
  return JSON.stringify(cells.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** A row's key is `<hash of its variables>.<hash of all its cells>`. Version 1 had one hash, of the non-secret variables. */
export async function createResumePlan(options: ResumeOptions): Promise<ResumePlan> {
  const { flow, rows, values } = options;
  const isSecret = (name: string): boolean => flow.variables[name]?.secret ?? false;
  const hmacKey = Object.keys(flow.variables).some(isSecret) ? await loadHmacKey() : "";
  const hashSecret = (text: string): string =>
    createHmac("sha256", hmacKey).update(text).digest("hex").slice(0, HASH_LENGTH);
  const hasSecretColumn = rows.variableColumns.some(isSecret);
  const hashRow = hasSecretColumn ? hashSecret : hashItem;
  const fingerprint: RunFingerprint = {
    flow: hashItem(JSON.stringify(flow.steps)),
    variables: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, isSecret(name) ? hashSecret(value) : hashItem(value)]),
    ),
    columns: rows.variableColumns.toSorted(),
    keyId: hasSecretColumn ? hashItem(hmacKey) : undefined,
  };
  const getValuesHash = (row: Row): string => hashRow(serializeCells(Object.entries(row.values)));
  const getVersion1Hash = (row: Row): string =>
    hashItem(serializeCells(Object.entries(row.values).filter(([name]) => !isSecret(name))));
  const keys = numberDuplicates(
    rows.rows.map((row) => {
      const cells = serializeCells([...Object.entries(row.values), ...row.otherCells]);
      return `${getValuesHash(row)}.${hashRow(cells)}`;
    }),
  );

  return {
    keys,
    migrateResults({ header, lines }): StoredResults {
      const isReused = ({ status }: Line): boolean => status !== "failed" || !options.retryFailed;
      if (header.run && [...lines.values()].some(isReused))
        checkFingerprint(header.run as RunFingerprint, fingerprint, options);
      const findMatches = (isVersion1: boolean): Match[] =>
        matchUnclaimedLines(lines, keys, isVersion1, (index) =>
          (isVersion1 ? getVersion1Hash : getValuesHash)(rows.rows[index]!),
        );
      const adoptLines = ({ rowIndexes, storedLines }: Match): void =>
        storedLines.slice(0, rowIndexes.length).forEach((line, position) => {
          const key = keys[rowIndexes[position]!]!;
          lines.delete(line.key);
          lines.set(key, { ...line, key });
        });
      const rejectMatch = ({ rowIndexes }: Match, reason: string): never => {
        const lineNumbers = rowIndexes.slice(0, 10).map((index) => rows.rows[index]!.line);
        throw createUsageError(
          `No row was run: ${options.path} may have results for line ${lineNumbers.join(", ")}, ${reason}`,
        );
      };

      const version1Matches = findMatches(true);
      for (const match of version1Matches) {
        if (hasSecretColumn && !options.keepResults && !isUnambiguous(match))
          rejectMatch(
            match,
            "but version 1 did not record secret columns, and these rows differ only there. Put the rows that already ran first, in their original order, and pass --keep-results.",
          );
        adoptLines(match);
      }
      for (const match of findMatches(false)) {
        if (!options.keepResults)
          rejectMatch(
            match,
            "with the same variables but other values in columns that the flow does not use. Pass --keep-results if these are the same rows, or use a new results file if they are not.",
          );
        adoptLines(match);
      }
      if (version1Matches.length > 0) {
        const rowCount = version1Matches.reduce(
          (sum, { rowIndexes, storedLines }) => sum + Math.min(rowIndexes.length, storedLines.length),
          0,
        );
        printNote(
          `Migrated ${formatCount(rowCount, "result")} in ${options.path} from version 1, which did not record the flow, --var or secret columns. If those have changed, use a new results file.`,
        );
      }
      return { header: { tabwire: "results", version: 2, run: fingerprint }, lines };
    },
  };
}

function checkFingerprint(stored: RunFingerprint, current: RunFingerprint, { path, keepResults }: ResumeOptions): void {
  if (String(stored.columns) !== String(current.columns))
    throw createUsageError(
      `No row was run: ${path} has results for the columns ${String(stored.columns)}, not ${String(current.columns)}. Use a new results file.`,
    );
  if (stored.keyId !== current.keyId)
    throw createUsageError(
      `No row was run: the rows in ${path} were hashed with another key, or other columns were secret. Restore the ${join(getHomeDirectory(), KEY_FILE)} and the flow that wrote it, or use a new results file.`,
    );
  const changes = [
    ...(stored.flow === current.flow ? [] : ["the flow"]),
    ...Object.keys(current.variables)
      .filter((name) => stored.variables?.[name] !== current.variables[name])
      .map((name) => `the variable ${name}`),
  ];
  if (changes.length > 0 && !keepResults)
    throw createUsageError(
      `No row was run: ${changes.join(" and ")} changed since ${path} was written. Use a new results file to run every row, or pass --keep-results to run only the remaining rows.`,
    );
}

/** Rows without a line, and lines without a row, whose keys start with the same hash. */
interface Match {
  rowIndexes: number[];
  storedLines: Line[];
}

function matchUnclaimedLines(
  lines: Map<string, Line>,
  keys: string[],
  isVersion1: boolean,
  getRowHash: (index: number) => string,
): Match[] {
  const claimedKeys = new Set(keys);
  const matches = new Map<string, Match>();
  const getDuplicateNumber = ({ key }: Line): number => Number(key.split("-")[1] ?? 0);
  for (const line of [...lines.values()].sort((a, b) => getDuplicateNumber(a) - getDuplicateNumber(b))) {
    if (claimedKeys.has(line.key) || line.key.includes(".") === isVersion1) continue;
    const hash = line.key.slice(0, HASH_LENGTH);
    if (!matches.get(hash)?.storedLines.push(line)) matches.set(hash, { rowIndexes: [], storedLines: [line] });
  }
  if (matches.size === 0) return [];
  keys.forEach((key, index) => {
    if (!lines.has(key)) matches.get(getRowHash(index))?.rowIndexes.push(index);
  });
  return [...matches.values()].filter(({ rowIndexes }) => rowIndexes.length > 0);
}

/** One row for one line, or several that are all at the indexes where they ran. */
function isUnambiguous({ rowIndexes, storedLines }: Match): boolean {
  if (rowIndexes.length !== storedLines.length) return false;
  return rowIndexes.length === 1 || storedLines.every(({ index }, position) => index === rowIndexes[position]);
}
