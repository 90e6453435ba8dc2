import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { noop, raceWithTimeout } from "../../src/utils/async.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { startBrowser, type StartedBrowser } from "../../test/support/browser.ts";
import {
  BENCH_CHROMIUM_ARGS,
  type Adapter,
  BENCH_FIREFOX_ARGS,
  type Workspace,
  type Session,
  UnsupportedToolError,
} from "./adapter.ts";
import { Results } from "./results.ts";
import type { Row, Benchmark } from "./benchmark.ts";
import { runFormJob, createOrderValues } from "./suites/form.ts";

/** Unless `rounds` is set, an adapter that has spent this long on a benchmark skips its remaining rounds. */
const TIME_BUDGET_MS = { light: 25_000, heavy: 12_000 };
const WARM_UP_JOB_COUNT = 2;
const ITERATION_TIMEOUT_MS = 180_000;

export interface BenchmarkOptions {
  adapters: Adapter[];
  benchmarks: Benchmark[];
  rows: Row[];
  rounds: number | undefined;
}

interface RunningAdapter {
  adapter: Adapter;
  session: Session;
  workspace: Workspace;
}

/**
 * Runs the benchmarks with the adapters interleaved, so that drift in machine performance affects all of them equally.
 */
export class BenchmarkRunner {
  readonly results = new Results();
  readonly #options: BenchmarkOptions;
  readonly #baseUrl: string;
  readonly #signal: AbortSignal;
  #cleanups: (() => unknown)[] = [];

  /**
   * `signal` is checked only between iterations, because a call in flight would restart a competitor's daemon after it
   * was stopped.
   */
  constructor(options: BenchmarkOptions, baseUrl: string, signal: AbortSignal) {
    this.#signal = signal;
    this.#options = options;
    this.#baseUrl = baseUrl;
  }

  async run(): Promise<void> {
    const runningAdapters: RunningAdapter[] = [];
    for (const adapter of this.#options.adapters) {
      this.#signal.throwIfAborted();
      try {
        runningAdapters.push(await this.#startAdapter(adapter));
      } catch (error) {
        this.#recordFailure(this.#options.rows, adapter, error);
      }
    }
    for (const benchmark of this.#options.benchmarks) {
      const startTime = performance.now();
      await this.#runBenchmark(benchmark, runningAdapters);
      console.error(
        `${benchmark.rows.map(({ id }) => id).join(", ")}: ${Math.round((performance.now() - startTime) / 1000)} s`,
      );
    }
  }

  async close(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse())
      await raceWithTimeout(10_000, Promise.resolve().then(cleanup)).catch(noop);
  }

  async #startAdapter(adapter: Adapter): Promise<RunningAdapter> {
    const rootDirectory = mkdtempSync(join(tmpdir(), "tw-bench-"));
    const browsers: StartedBrowser[] = [];
    this.#cleanups.push(() => rmSync(rootDirectory, { recursive: true, force: true, maxRetries: 10 }));
    this.#cleanups.push(() => Promise.all(browsers.map((browser) => browser.close())));
    const [home, workDirectory] = [join(rootDirectory, "home"), join(rootDirectory, "work")];
    for (const directory of [home, workDirectory]) mkdirSync(directory);
    const env = { PATH: process.env.PATH ?? "", HOME: home, TABWIRE_HOME: join(home, "tabwire") };
    const workspace: Workspace = {
      directory: workDirectory,
      env,
      baseUrl: this.#baseUrl,
      startBrowser: async ({ args = [], profileFiles = {} } = {}) => {
        const defaultArgs = adapter.browser === "chrome" ? BENCH_CHROMIUM_ARGS : BENCH_FIREFOX_ARGS;
        const options = { browser: adapter.browser, env, args: [...defaultArgs, ...args], profileFiles };
        const browser = await startBrowser(rootDirectory, options);
        browsers.push(browser);
        return browser;
      },
    };
    this.#cleanups.push(() => adapter.cleanUp?.(workspace));
    const session = await adapter.start(workspace);
    this.#cleanups.push(() => session.close());
    for (let job = 0; job < WARM_UP_JOB_COUNT; job++) await runFormJob(session, this.#baseUrl, createOrderValues());
    return { adapter, session, workspace };
  }

  async #runBenchmark(benchmark: Benchmark, runningAdapters: RunningAdapter[]): Promise<void> {
    const { rounds } = this.#options;
    const budgetMs = rounds ? Infinity : TIME_BUDGET_MS[benchmark.heavy ? "heavy" : "light"];
    const elapsedMsByAdapter = new Map<RunningAdapter, number>();
    for (let round = 0; round < (benchmark.once ? 1 : (rounds ?? benchmark.rounds)); round++) {
      const firstIndex = round % runningAdapters.length;
      for (const runningAdapter of [...runningAdapters.slice(firstIndex), ...runningAdapters.slice(0, firstIndex)]) {
        this.#signal.throwIfAborted();
        const elapsedMs = elapsedMsByAdapter.get(runningAdapter) ?? 0;
        // Front ends and transports differ little when the page's own work takes seconds.
        const hasEnoughSamples = !rounds && benchmark.heavy && runningAdapter.adapter.kind === "variant" && round > 0;
        if (elapsedMs >= budgetMs || hasEnoughSamples) continue;
        const startTime = performance.now();
        const succeeded = await this.#runIteration(benchmark, runningAdapter);
        elapsedMsByAdapter.set(runningAdapter, succeeded ? elapsedMs + performance.now() - startTime : Infinity);
      }
    }
  }

  async #runIteration(benchmark: Benchmark, { adapter, session, workspace }: RunningAdapter): Promise<boolean> {
    const samples: [string, number][] = [];
    const runPromise = benchmark.run({
      adapter,
      session,
      baseUrl: this.#baseUrl,
      directory: workspace.directory,
      isRowSelected: (row) => this.#options.rows.some(({ id }) => id === row),
      recordSample: (row, value) => void samples.push([row, value]),
    });
    try {
      const finished = runPromise.then(() => true);
      if (!(await raceWithTimeout(ITERATION_TIMEOUT_MS, finished))) throw new Error("it did not finish");
      for (const [row, value] of samples) this.results.addSample(row, adapter.name, value);
      return true;
    } catch (error) {
      if (!(error instanceof UnsupportedToolError)) this.#recordFailure(benchmark.rows, adapter, error);
      return false;
    } finally {
      // A page left open would take CPU time from the next adapter.
      if (benchmark.heavy)
        await raceWithTimeout(ITERATION_TIMEOUT_MS, session.navigate(`${this.#baseUrl}/empty.html`)).catch(noop);
    }
  }

  #recordFailure(rows: Row[], { name }: Adapter, error: unknown): void {
    const reason = getErrorMessage(error).replace(/\s+/g, " ").slice(0, 300);
    for (const { id } of rows) this.results.recordFailure(id, name, reason);
  }
}
