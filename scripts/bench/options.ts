import { parseArgs } from "node:util";
import { bidiBaselineAdapter } from "./adapters/baseline/bidi.ts";
import { cdpBaselineAdapter } from "./adapters/baseline/cdp.ts";
import { agentBrowserAdapter } from "./adapters/competitors/agent-browser.ts";
import { chromeDevtoolsMcpAdapter } from "./adapters/competitors/chrome-devtools-mcp.ts";
import { firefoxDevtoolsMcpAdapter } from "./adapters/competitors/firefox-devtools-mcp.ts";
import { playwrightMcpAdapter } from "./adapters/competitors/playwright-mcp.ts";
import { tabwireAdapters } from "./adapters/tabwire.ts";
import { DEBIAN_DOCS_DIRECTORY } from "./fixtures/server.ts";
import type { BenchmarkOptions } from "./runner.ts";
import { concurrencyBenchmark } from "./suites/concurrency.ts";
import { cliCommandBenchmark, memoryBenchmark, startupBenchmark } from "./suites/startup-and-memory.ts";
import { largePageFormBenchmarks, formBenchmark, singleStepBenchmark } from "./suites/form.ts";
import { scalingBenchmarks } from "./suites/scaling.ts";
import { settleBenchmarks } from "./suites/settle.ts";
import { snapshotBenchmarks } from "./suites/snapshots.ts";
import { toolBenchmarks } from "./suites/tools/index.ts";

const ADAPTERS = [
  ...tabwireAdapters,
  chromeDevtoolsMcpAdapter,
  playwrightMcpAdapter,
  agentBrowserAdapter,
  firefoxDevtoolsMcpAdapter,
  cdpBaselineAdapter,
  bidiBaselineAdapter,
];
// Memory is measured before the large pages increase it, and the tool benchmarks run last because they leave overrides
// in place.
const BENCHMARKS = [
  formBenchmark,
  singleStepBenchmark,
  memoryBenchmark,
  startupBenchmark,
  cliCommandBenchmark,
  ...largePageFormBenchmarks,
  ...snapshotBenchmarks,
  ...scalingBenchmarks,
  ...settleBenchmarks,
  concurrencyBenchmark,
  ...toolBenchmarks,
];
const ROWS = BENCHMARKS.flatMap(({ rows }) => rows);

export const USAGE = `npm run bench -- [options]

  --only <names>   ${ADAPTERS.map(({ name }) => name).join(", ")};
                   or a word of several (attached, cli), a browser (chrome, firefox), subjects, peers or floors.
  --rows <ids>     ${[...new Set(ROWS.map(({ id }) => id.replace(/-.*/, "")))].join(", ")};
                   or one row of those, such as table-fill or tools-hover.
  --rounds <n>     Exactly this many rounds. By default, slow adapters get fewer, and a whole run takes most of an hour.
  --docs <dir>     Python 3.11's HTML documentation. Default: ${DEBIAN_DOCS_DIRECTORY}`;

/** Returns the items that match any comma-separated name in `filter`, or all items if `filter` is undefined. */
function selectItems<T>(items: T[], filter: string | undefined, getNames: (item: T) => string[]): T[] {
  if (filter === undefined) return items;
  const requestedNames = filter.split(",").map((term) => term.trim());
  const unknownName = requestedNames.find((term) => !items.some((item) => getNames(item).includes(term)));
  if (unknownName !== undefined) throw new Error(`There is no row or adapter "${unknownName}".`);
  return items.filter((item) => getNames(item).some((name) => requestedNames.includes(name)));
}

export function parseOptions(args: string[]): BenchmarkOptions & { docs: string; help: boolean } {
  const stringOption = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: {
      only: stringOption,
      rows: stringOption,
      rounds: stringOption,
      docs: stringOption,
      help: { type: "boolean" },
    },
  });
  if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds))
    throw new Error("--rounds must be a positive integer.");
  const rows = selectItems(ROWS, values.rows, ({ id }) => [id, id.replace(/-.*/, "")]);
  return {
    adapters: selectItems(ADAPTERS, values.only, ({ name, browser, kind }) => [
      name,
      browser,
      `${kind}s`,
      ...(kind === "subject" || kind === "variant" ? name.split("-") : []),
    ]),
    benchmarks: BENCHMARKS.filter((benchmark) => benchmark.rows.some((row) => rows.includes(row))),
    rows,
    rounds: values.rounds === undefined ? undefined : Number(values.rounds),
    docs: values.docs ?? DEBIAN_DOCS_DIRECTORY,
    help: values.help ?? false,
  };
}
