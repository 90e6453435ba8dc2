// Runs a flow in a pool, once or for each row, and prints the outcome. Each function returns the exit code.
import { join } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { formatCount } from "../isomorphic/strings.ts";
import { escapeUnsafeCharacters } from "../engine/redaction/secret-redactor.ts";
import { type Flow, formatStepTitle } from "../flows/format.ts";
import type { Row } from "../flows/rows.ts";
import { playFlow, type PlayOptions } from "../sdk/play-flow.ts";
import type { Pool } from "../sdk/pool/pool.ts";
import type { MapOptions } from "../sdk/pool/types.ts";
import { ProgressReporter } from "./progress.ts";
import { type OutputFormat, printLine, printResult, printNote } from "./terminal.ts";

/** A broken flow fails in the same way on every row. */
const MAX_FAILURE_ARTIFACTS = 20;

interface RunOptions extends Omit<PlayOptions, "getArtifactDirectory" | "onStepNote"> {
  flow: Flow;
  pool: Pool;
  output: OutputFormat;
  signal: AbortSignal;
  artifactDirectory: string;
}

export async function runOnce({
  flow,
  pool,
  output,
  signal,
  artifactDirectory,
  ...options
}: RunOptions): Promise<number> {
  const { length } = flow.steps;
  const onStep: PlayOptions["onStep"] = (step, index) =>
    printNote(escapeUnsafeCharacters(`${index + 1}/${length} ${formatStepTitle(step)}`));
  const onStepNote = (note: string): void => printNote(escapeUnsafeCharacters(note));
  const playOptions = { ...options, onStep, onStepNote, getArtifactDirectory: (): string => artifactDirectory };
  const [outcome] = await pool.map([flow], (_, context) => playFlow(flow, context, playOptions), { signal });
  if (outcome!.status !== "done") {
    const { code, message, mayHaveHappened } = outcome!.error;
    throw new TabwireError(code, escapeUnsafeCharacters(message), mayHaveHappened);
  }
  const { value } = outcome!;
  const lines = Object.entries(value).map(([name, outputValue]) => `${name}: ${JSON.stringify(outputValue)}`);
  printResult(output, value, () =>
    escapeUnsafeCharacters([`Ran ${formatCount(length, "step")}.`, ...lines].join("\n")),
  );
  return 0;
}

export async function runEach(run: RunOptions, rows: Row[], mapOptions: MapOptions<Row, unknown>): Promise<number> {
  const { flow, pool, signal, stepTimeoutMs, pathValidator } = run;
  const progress = new ProgressReporter(rows.length);
  let failureCount = 0;
  const outcomes = await pool
    .map(
      rows,
      ({ line, values }, context) =>
        playFlow(flow, context, {
          values: { ...run.values, ...values },
          stepTimeoutMs,
          pathValidator,
          line,
          onStepNote: (note) => progress.printMessage(escapeUnsafeCharacters(`Line ${line}: ${note}`)),
          getArtifactDirectory: () =>
            ++failureCount <= MAX_FAILURE_ARTIFACTS ? join(run.artifactDirectory, `line-${line}`) : undefined,
        }),
      {
        ...mapOptions,
        signal,
        onResult: (outcome) => {
          progress.recordResult(outcome.status === "failed", !outcome.resumed);
          if (outcome.status === "failed")
            progress.printMessage(
              escapeUnsafeCharacters(`Line ${rows[outcome.index]!.line}: ${outcome.error.toText()}`),
            );
        },
      },
    )
    .finally(() => progress.clear());

  if (!mapOptions.resultsFile)
    printLine(escapeUnsafeCharacters(outcomes.map((outcome) => JSON.stringify(outcome)).join("\n")));
  const countByStatus = (status: string): number => outcomes.filter((outcome) => outcome.status === status).length;
  const resumed = outcomes.filter((outcome) => outcome.resumed).length;
  const totals = {
    rows: rows.length,
    done: countByStatus("done"),
    failed: countByStatus("failed"),
    skipped: countByStatus("skipped"),
    resumed,
  };
  const last = outcomes.at(-1)!;
  const summary = [
    `${totals.done} of ${formatCount(rows.length, "row")} done, ${totals.failed} failed.`,
    resumed > 0 && `${resumed} of these were in the results file already.`,
    last.status === "skipped" && `${totals.skipped} did not start. ${last.error.message}`,
    totals.failed > 0 && mapOptions.resultsFile && "--retry-failed runs the failed ones again.",
  ]
    .filter(Boolean)
    .join(" ");
  if (mapOptions.resultsFile) printResult(run.output, totals, () => summary);
  else printNote(summary);
  return totals.done === rows.length ? 0 : 1;
}
