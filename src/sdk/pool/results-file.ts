// A job's results as JSON Lines: appended while it runs, so that a killed job can resume, and sorted when it ends.
import { appendFileSync, closeSync, fdatasyncSync, mkdirSync, openSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type ErrorData, getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { isRecord, tryParseJson } from "../../utils/json.ts";
import { writeFileAtomically } from "../../utils/atomic-write.ts";
import { lockFile } from "../../utils/file-lock.ts";

const STATUSES = new Set(["started", "done", "failed"]);

export interface Line {
  index: number;
  /** Identifies the item, even if its index has changed. */
  key: string;
  /** `started` with no later line means that the process exited while this item ran. */
  status: "started" | "done" | "failed";
  value?: unknown;
  error?: ErrorData;
}

export interface StoredResults {
  /** Version 2 has `run`, which describes the flow and variables that produced the lines. */
  header: { tabwire: "results"; version: 1 | 2; run?: unknown };
  lines: Map<string, Line>;
}

export interface ResumePlan {
  /** One for each item. */
  keys: string[];
  /** Returns the contents that the job continues from. If it throws, the file is not modified. */
  migrateResults(stored: StoredResults): StoredResults;
}

export class ResultsFile {
  /** The last line of each item. */
  readonly lines: Map<string, Line>;
  private readonly header: StoredResults["header"];
  private readonly path: string;
  private readonly release: () => void;
  private descriptor: number | undefined;

  private constructor(path: string, { header, lines }: StoredResults, release: () => void) {
    this.header = header;
    this.path = path;
    this.lines = lines;
    this.release = release;
  }

  static async open(path: string, resumePlan: ResumePlan | undefined): Promise<ResultsFile> {
    let release: (() => void) | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      release = await lockFile(path, 0);
      const stored = await readResults(path, resumePlan ? [1, 2] : [1]);
      const file = new ResultsFile(path, resumePlan?.migrateResults(stored) ?? stored, release);
      await file.rewrite();
      file.descriptor = openSync(path, "a");
      return file;
    } catch (error) {
      release?.();
      throw error instanceof TabwireError ? error : createWriteError(path, error);
    }
  }

  /** Synchronous, so that an item's start is in the file before the item can have any effect. */
  add(line: Line): void {
    try {
      appendFileSync(this.descriptor!, `${JSON.stringify(line)}\n`);
      // After a power failure, an item whose start was lost would run again.
      if (line.status === "started") fdatasyncSync(this.descriptor!);
    } catch (error) {
      throw createWriteError(this.path, error);
    }
    this.lines.set(line.key, line);
  }

  async close(): Promise<void> {
    closeSync(this.descriptor!);
    await this.rewrite().finally(this.release);
  }

  private async rewrite(): Promise<void> {
    const ordered = [...this.lines.values()].sort((first, second) => first.index - second.index);
    await writeFileAtomically(
      this.path,
      [this.header, ...ordered].map((line) => `${JSON.stringify(line)}\n`).join(""),
      { isLocked: true },
    );
  }
}

function createWriteError(path: string, error: unknown): TabwireError {
  return new TabwireError(
    "invalid_input",
    `${path} could not be written: ${getErrorMessage(error)}. Give another path.`,
    false,
    { cause: error },
  );
}

async function readResults(path: string, versions: unknown[]): Promise<StoredResults> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  const [first = "", ...texts] = new TextDecoder().decode(bytes ?? undefined).split("\n");
  const lines = new Map<string, Line>();
  if (first.trim() === "" && texts.join("").trim() === "") return { header: { tabwire: "results", version: 1 }, lines };
  const header = tryParseJson(first);
  if (!isRecord(header) || header.tabwire !== "results" || !versions.includes(header.version)) {
    const advice = "It was left as it is. Give another path.";
    throw new TabwireError(
      "invalid_input",
      `${path} is not a version ${versions.join(" or ")} results file. ${advice}`,
    );
  }
  texts.forEach((text, index) => {
    const line = tryParseJson(text) as Line | undefined;
    const isValidLine =
      typeof line?.key === "string" && STATUSES.has(line.status) && (line.status !== "failed" || line.error);
    if (isValidLine) lines.set(line.key, line);
    // A crash can have truncated only the last line.
    else if (text.trim() !== "" && index < texts.length - 1)
      throw new TabwireError(
        "invalid_input",
        `Line ${index + 2} of ${path} is damaged. Remove it to run its item again.`,
      );
  });
  return { header: header as StoredResults["header"], lines };
}
