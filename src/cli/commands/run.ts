import { basename, extname, join } from "node:path";
import { hasErrorCode } from "../../utils/errors.ts";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { saveFile } from "../../engine/artifacts.ts";
import { hasLoginStep } from "../../flows/credentials.ts";
import { isSameFile, PathValidator } from "../../flows/paths.ts";
import { CONCURRENCY, createPool } from "../../sdk/pool/pool.ts";
import { createIntegerKind, pathKind, createStringKind, booleanKind, argumentListKind } from "../../settings/kinds.ts";
import { getFlagName } from "../../settings/options.ts";
import { defineCommand } from "../command.ts";
import { createUsageError } from "../flags.ts";
import { runEach, runOnce } from "../flow-runs.ts";
import { resolveSharedValues } from "../flow-values.ts";
import { createResumePlan } from "../resume-plan.ts";
import { printResult, printNote } from "../terminal.ts";

const ROW_ONLY_FLAGS = ["results", "retryFailed", "keepResults", "concurrency"] as const;

export const command = defineCommand({
  operands: "<flow>",
  flags: {
    var: {
      kind: { ...argumentListKind, placeholder: "name=value" },
      help: "A variable's value. Or set TABWIRE_VAR_<NAME>.",
    },
    each: { kind: pathKind, help: "Run once for each row of this CSV or JSON Lines file." },
    results: { kind: pathKind, help: "Add each row's result to this file, and skip the rows that it has." },
    retryFailed: { kind: booleanKind, help: "Run again the rows that the results file has as failed." },
    keepResults: {
      kind: booleanKind,
      help: "Keep the results file's rows although the flow, a variable or a column changed.",
    },
    concurrency: { kind: CONCURRENCY, help: "Rows at once in each browser. Default: 4." },
    endpoint: {
      kind: { ...argumentListKind, placeholder: "url" },
      help: "A WebDriver (http) or browser (ws) URL. Repeat it for more.",
    },
    separateCookies: {
      kind: booleanKind,
      help: "Use none of the browser's cookies, and share none between tabs. Default: on for rows that log in.",
    },
    stepTimeoutMs: { kind: createIntegerKind("ms", 1, 3_600_000), help: "The deadline of each step that sets none." },
    evidence: { kind: pathKind, help: "The directory for a failure's step, snapshot and screenshot." },
    writeScript: { kind: createStringKind("path"), help: "Run nothing: write the flow out as an SDK script." },
  },
  details:
    "save_flow writes a flow. The exit code is 1 if a step or a row failed. A failed row is never repeated unasked.",
  async run({ flags, operands, settingFlags, output, settings }) {
    const [file] = operands;
    if (file === undefined || operands.length > 1)
      throw createUsageError("Name one flow file. See `tabwire run --help`.");
    const misplaced = ROW_ONLY_FLAGS.find((name) => flags[name] !== undefined && !flags.each);
    if (misplaced) throw createUsageError(`${getFlagName(misplaced)} goes with --each.`);
    if (flags.retryFailed && !flags.results) throw createUsageError("--retry-failed goes with --results.");
    if (flags.keepResults && !flags.results) throw createUsageError("--keep-results goes with --results.");
    const inputFiles = [file, flags.each].filter((filePath) => filePath !== undefined);
    for (const name of ["writeScript", "results"] as const) {
      const outputFile = flags[name];
      const inputFile = outputFile && inputFiles.find((filePath) => isSameFile(filePath, outputFile));
      if (inputFile)
        throw createUsageError(`${getFlagName(name)} would replace the input file ${inputFile}. Use another path.`);
    }
    const flow = await (await import("../../flows/read.ts")).readFlow(file);
    if (flags.writeScript) {
      const saved = await saveFile(
        flags.writeScript,
        (await import("../../flows/generate-script.ts")).generateScript(flow),
      );
      return printResult(output, saved, () => `Wrote ${saved.path}`);
    }
    const rows = flags.each
      ? (await import("../../flows/rows.ts")).readRows(flags.each, Object.keys(flow.variables))
      : undefined;
    const values = resolveSharedValues(flow, flags.var ?? [], rows);
    const pathValidator = new PathValidator(
      flow,
      flags.results ? [...inputFiles, flags.results] : inputFiles,
      rows?.variableColumns ?? [],
      rows?.rows.length ?? 1,
    );
    pathValidator.checkStaticPaths(
      (rows?.rows ?? [undefined]).map((row) => ({
        line: row?.line,
        values: new Map(Object.entries({ ...values, ...row?.values })),
      })),
    );
    const resumePlan =
      rows && flags.results
        ? await createResumePlan({
            flow,
            rows,
            values,
            path: flags.results,
            keepResults: flags.keepResults ?? false,
            retryFailed: flags.retryFailed ?? false,
          })
        : undefined;
    const runId = `${new Date().toISOString().slice(0, 19).replaceAll(":", "")}-${process.pid}`;
    const artifactDirectory =
      flags.evidence ?? join(getHomeDirectory(), "runs", `${basename(file, extname(file))}-${runId}`);

    const { browserOptions } = await settings();
    const { endpoint: endpoints, stepTimeoutMs } = flags;
    const isolatesRows =
      rows !== undefined && flags.separateCookies !== false && hasLoginStep(flow, rows.variableColumns);
    if (isolatesRows && flags.separateCookies === undefined)
      printNote("The flow logs in, so each row starts with no cookies. --no-separate-cookies uses the browser's.");
    const isShared = !endpoints && !browserOptions.isolated;
    const pool = await createPool({
      // Omits `session`, which would make concurrent runs one caller.
      ...Object.fromEntries(Object.entries(settingFlags).filter(([name]) => name !== "session")),
      name: `run ${basename(file)}`,
      concurrency: rows ? flags.concurrency : 1,
      shared: isShared,
      endpoints,
      separateCookies: isolatesRows ? "item" : flags.separateCookies,
      onNote: printNote,
      onProgress: printNote,
    });
    const interruptController = new AbortController();
    const drainController = new AbortController();
    const onSignal = (): void => {
      if (!rows || drainController.signal.aborted) interruptController.abort();
      else printNote("\nFinishing the rows that have started. Interrupt again to cancel them.");
      drainController.abort();
    };
    process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
    try {
      const run = {
        flow,
        pool,
        output,
        values,
        artifactDirectory,
        stepTimeoutMs,
        pathValidator,
        signal: interruptController.signal,
      };
      const exitCode = await (rows
        ? runEach(run, rows.rows, {
            resultsFile: flags.results,
            resumePlan,
            retryFailed: flags.retryFailed,
            drainSignal: drainController.signal,
          })
        : runOnce(run));
      return drainController.signal.aborted ? 130 : exitCode;
    } catch (error) {
      const usesBrowserCookies = !rows && isShared && flags.separateCookies === undefined;
      if (usesBrowserCookies && hasErrorCode(error, "not_found") && hasLoginStep(flow, []))
        printNote(
          "The flow logs in, and the browser may be logged in already. --separate-cookies runs it without the browser's cookies.",
        );
      throw error;
    } finally {
      await pool.close();
      process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    }
  },
});
