// Prints Markdown tables on stdout and progress on stderr. Exits with 1 if a tabwire run failed, but not if it missed a
// target.
import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { getErrorMessage } from "../../src/utils/errors.ts";
import type { Adapter } from "./adapter.ts";
import { COMPETITOR_VERSIONS } from "./install-dependencies.ts";
import { startBenchServer } from "./fixtures/server.ts";
import { parseOptions, USAGE } from "./options.ts";
import { BenchmarkRunner } from "./runner.ts";
import { formatReport } from "./report.ts";

// Each browser adds a process listener that kills it.
process.setMaxListeners(0);
const interruptController = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruptController.abort());

function canRun(adapter: Adapter): boolean {
  const skipReason = adapter.getSkipReason?.();
  if (skipReason) console.error(`Skipping ${adapter.name}: ${skipReason}.`);
  return !skipReason;
}

function formatConditions(loadAverage: number): string {
  const competitors = Object.entries(COMPETITOR_VERSIONS).map((entry) => entry.join(" "));
  return [
    "Medians; * marks fewer than three samples. tabwire's cells are MCP / CLI / SDK.",
    "Speedup is the best competitor's median divided by tabwire's, attached and through MCP.",
    `${availableParallelism()} × ${cpus()[0]?.model}, load ${loadAverage.toFixed(1)} beforehand, Node ${process.versions.node}.`,
    `Competitors: ${competitors.join(", ")}.`,
  ].join("\n");
}

async function main(): Promise<void> {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);
  const hasSelectedRow = (pattern: RegExp): boolean => options.rows.some(({ id }) => pattern.test(id));
  if (hasSelectedRow(/^(stdtypes|genindex)/) && !existsSync(join(options.docs, "genindex-all.html"))) {
    throw new Error(`${options.docs} has no genindex-all.html. Install python3.11-doc, or give --docs.`);
  }
  const [loadAverage = 0] = loadavg();
  const server = await startBenchServer(options.docs);
  const runnableAdapters = options.adapters.filter(canRun);

  // Run one browser's adapters at a time, because an idle Firefox still uses CPU.
  for (const browser of new Set(runnableAdapters.map((adapter) => adapter.browser))) {
    const adapters = runnableAdapters.filter((adapter) => adapter.browser === browser);
    const runner = new BenchmarkRunner({ ...options, adapters }, server.url, interruptController.signal);
    await runner.run().finally(() => runner.close());
    interruptController.signal.throwIfAborted();
    console.log(`${formatReport(options.rows, adapters, runner.results)}\n`);
    const tabwireAdapters = adapters.filter(({ kind }) => kind === "subject" || kind === "variant");
    if (tabwireAdapters.some(({ name }) => options.rows.some(({ id }) => runner.results.getFailure(id, name))))
      process.exitCode = 1;
  }
  console.log(formatConditions(loadAverage));
  await server.close();
}

await main().catch((error: unknown) => {
  if (interruptController.signal.aborted) process.exit(130);
  console.error(`${getErrorMessage(error)} See npm run bench -- --help.`);
  process.exit(2);
});
