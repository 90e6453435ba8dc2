// Checks the file paths that a run builds from rows and from page text.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { mapStrings } from "../utils/json.ts";
import { truncate, findUnusedName, quoteString } from "../isomorphic/strings.ts";
import type { Flow, Step } from "./format.ts";
import { expandTemplate, escapePlaceholders, parseTemplate } from "./placeholders.ts";

const OUTPUT_PARAMETERS = new Set(["savePath", "requestSavePath"]);
export const PATH_PARAMETERS = new Set([...OUTPUT_PARAMETERS, "files", "bodyPath", "tracePath"]);

export interface RowValues {
  /** Undefined in a run without rows. */
  line: number | undefined;
  values: ReadonlyMap<string, string>;
}

/** Resolves symbolic links in the part of `path` that exists, and folds case where file systems usually do. */
function getCanonicalPath(path: string): string {
  const absolute = resolve(path);
  const real =
    existsSync(absolute) || dirname(absolute) === absolute
      ? realpathSync.native(absolute)
      : join(getCanonicalPath(dirname(absolute)), basename(absolute));
  return process.platform === "linux" ? real : real.normalize("NFC").toLowerCase();
}

export function isSameFile(first: string, second: string): boolean {
  return getCanonicalPath(first) === getCanonicalPath(second);
}

function isPathParameter(tool: string, parameter: string): boolean {
  return PATH_PARAMETERS.has(parameter) || (tool === "load_state" && parameter === "path");
}

function listPathTemplates({ tool, arguments: input }: Step): { parameter: string; template: string }[] {
  const templates: { parameter: string; template: string }[] = [];
  mapStrings(input, (template, parameter) => {
    if (isPathParameter(tool, parameter)) templates.push({ parameter, template });
  });
  return templates;
}

/** Validates file paths. A run has one instance, shared by its rows. */
export class PathValidator {
  private readonly flow: Flow;
  private readonly outputNames: Set<string>;
  private readonly columnNames: Set<string>;
  private readonly runFiles: Set<string>;
  /** The line of the row that writes each canonical path. */
  private readonly writers = new Map<string, number | undefined>();
  /**
   * Output templates that expand to the same path for all rows. Each row's line number is appended to the file name.
   */
  private readonly sharedTemplates: Set<string>;
  /** The path for each line and shared template. */
  private readonly numberedPaths = new Map<string, string>();

  /** `runFiles` are the flow, rows and results files. `columnNames` are the variables that come from rows. */
  constructor(flow: Flow, runFiles: string[], columnNames: string[], rowCount: number) {
    this.flow = flow;
    this.outputNames = new Set(flow.steps.flatMap(({ as }) => as ?? []));
    this.columnNames = new Set(columnNames);
    this.runFiles = new Set(runFiles.map(getCanonicalPath));
    const outputs = flow.steps.flatMap(listPathTemplates).filter(({ parameter }) => OUTPUT_PARAMETERS.has(parameter));
    const isShared = (template: string): boolean =>
      rowCount > 1 && this.getFixedDirectory(template, new Map()) === undefined;
    this.sharedTemplates = new Set(outputs.map(({ template }) => template).filter(isShared));
  }

  /** Checks, before any step runs, the paths that do not depend on a step's output. */
  checkStaticPaths(rows: Iterable<RowValues>): void {
    const templates = this.flow.steps.flatMap(listPathTemplates).filter(({ template }) => !this.usesOutput(template));
    if (templates.length === 0) return;
    for (const row of rows) for (const { parameter, template } of templates) this.checkPath(parameter, template, row);
  }

  /** Checks the paths of `step`, and returns its arguments with each shared path replaced by the row's own. */
  resolveStepPaths(step: Step, row: RowValues, onRename: (path: string) => void): Record<string, unknown> {
    return mapStrings(step.arguments ?? {}, (template, parameter) => {
      if (!isPathParameter(step.tool, parameter)) return template;
      this.checkPath(parameter, template, row);
      if (!this.sharedTemplates.has(template)) return template;
      const path = this.getNumberedPath(template, row);
      if (OUTPUT_PARAMETERS.has(parameter)) onRename(path);
      return escapePlaceholders(path);
    });
  }

  /** Rows may have moved since an earlier run, so a file that has this line's name is not replaced. */
  private getNumberedPath(template: string, { line, values }: RowValues): string {
    const key = `${line} ${template}`;
    if (!this.numberedPaths.has(key)) {
      const path = expandTemplate(template, "", values);
      const extension = extname(path);
      const stem = `${path.slice(0, path.length - extension.length)}-line-${line}`;
      this.numberedPaths.set(
        key,
        findUnusedName(stem, "-", (candidate) => existsSync(candidate + extension)) + extension,
      );
    }
    return this.numberedPaths.get(key)!;
  }

  private usesOutput(template: string): boolean {
    return parseTemplate(template, "").some((part) => typeof part !== "string" && this.outputNames.has(part.name));
  }

  private checkPath(parameter: string, template: string, { line, values }: RowValues): void {
    if (this.sharedTemplates.has(template)) return;
    const path = expandTemplate(template, parameter, values);
    const rejectPath = (reason: string): never => {
      const subject = `${parameter} ${quoteString(truncate(path, 200))}${line === undefined ? "" : ` (line ${line})`}`;
      throw new TabwireError("invalid_input", `${subject} ${reason}`);
    };
    const canonicalPath = getCanonicalPath(path);
    const directory = this.getFixedDirectory(template, values);
    if (directory !== undefined) {
      const rest = relative(getCanonicalPath(directory), canonicalPath);
      if (isAbsolute(rest) || rest.split(sep).some((segment) => segment.startsWith(".")))
        rejectPath(
          `is outside ${quoteString(resolve(directory))} or names a dotfile, which a value from a row or a page may not cause. Put the directory in the flow or in --var.`,
        );
    }
    if (!OUTPUT_PARAMETERS.has(parameter)) return;
    if (this.runFiles.has(canonicalPath)) rejectPath("is this run's flow, rows or results file. Use another path.");
    if (this.writers.has(canonicalPath)) {
      const writer = this.writers.get(canonicalPath);
      if (writer === line) return;
      rejectPath(`is also written by line ${writer}. Put a variable that differs in each row in the path.`);
    }
    if (this.usesOutput(template) && existsSync(path))
      rejectPath("exists, and a path built from page text never replaces a file. Remove it, or use another directory.");
    this.writers.set(canonicalPath, line);
  }

  /** The directory that `template` names before its first value from a row or a page, if it has such a value. */
  private getFixedDirectory(template: string, values: RowValues["values"]): string | undefined {
    let prefix = "";
    for (const part of parseTemplate(template, "")) {
      if (typeof part === "string") prefix += part;
      else if (this.columnNames.has(part.name) || this.outputNames.has(part.name)) return dirname(`${prefix}_`);
      else prefix += values.get(part.name) ?? "";
    }
    return undefined;
  }
}
