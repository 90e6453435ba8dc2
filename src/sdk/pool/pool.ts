import { resolve } from "node:path";
import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import { createIntegerKind } from "../../settings/kinds.ts";
import type { Browser } from "../browser.ts";
import { connect, launchWithAdjustedOptions, type LaunchOptions } from "../open.ts";
import type { Work } from "./job.ts";
import type { MapOptions, Outcome, PoolOptions } from "./types.ts";
import { Worker } from "./worker.ts";

export const CONCURRENCY = createIntegerKind("tabs", 1, 64);

/** Tabs in one browser or several, for running the same work on many items. */
export class Pool implements AsyncDisposable {
  readonly #workers: Worker[];
  readonly #options: PoolOptions;
  readonly #closeController = new AbortController();
  #runningMap: Promise<unknown> | undefined;

  /** @internal */
  constructor(workers: Worker[], options: PoolOptions) {
    this.#workers = workers;
    this.#options = options;
  }

  /** One outcome for each item, in the items' order. An item's failure is its outcome, and is never retried. */
  async map<Item, Value>(
    items: Iterable<Item>,
    work: Work<Item, Value>,
    options: MapOptions<Item, Value> = {},
  ): Promise<Outcome<Value>[]> {
    if (this.#closeController.signal.aborted)
      throw new TabwireError("browser_gone", "This pool has been closed. Make another.");
    if (this.#runningMap) throw new TabwireError("invalid_input", "A pool runs one map at a time. Await the first.");
    const mapping = this.#runJob([...items], work, options).finally(() => (this.#runningMap = undefined));
    this.#runningMap = mapping;
    return mapping;
  }

  /** Cancels a running map, closes the tabs and releases every browser. */
  async close(): Promise<void> {
    this.#closeController.abort();
    await this.#runningMap?.catch(ignoreError);
    await Promise.all(this.#workers.map((worker) => worker.close()));
    await Promise.all(this.#workers.map(({ browser }) => browser.close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #runJob<Item, Value>(
    items: Item[],
    work: Work<Item, Value>,
    options: MapOptions<Item, Value>,
  ): Promise<Outcome<Value>[]> {
    const [{ Job }, { ResultsFile }] = await Promise.all([import("./job.ts"), import("./results-file.ts")]);
    const { resultsFile, resumePlan } = options;
    const file =
      resultsFile === undefined
        ? undefined
        : await ResultsFile.open(resolve(this.#options.cwd ?? ".", resultsFile), resumePlan);
    const removers: (() => void)[] = [];
    const onAbort = (signal: AbortSignal | undefined, listener: () => void): void => {
      if (signal?.aborted) listener();
      signal?.addEventListener("abort", listener);
      removers.push(() => signal?.removeEventListener("abort", listener));
    };
    try {
      const job = new Job(items, work, options, file);
      for (const signal of [this.#closeController.signal, options.signal]) onAbort(signal, () => job.stop());
      onAbort(options.drainSignal, () => job.stopScheduling());
      const lostEndpoints = new Set<number>();
      return await job.run(this.#workers, ({ endpoint }, error) => {
        if (!lostEndpoints.has(endpoint))
          this.#options.onNote?.(`Endpoint ${endpoint} opens no more tabs. ${error.message}`);
        lostEndpoints.add(endpoint);
      });
    } finally {
      for (const remove of removers) remove();
      await file?.close();
    }
  }
}

/** Chromium otherwise keeps each previous page in the back/forward cache, and creates a new frame for the next. */
function addPoolBrowserArgs(browserOptions: BrowserOptions): BrowserOptions {
  const poolArgs = ["--disable-back-forward-cache", "--disable-features=RenderDocument"];
  return browserOptions.browser === "firefox" || !browserOptions.isolated
    ? browserOptions
    : { ...browserOptions, browserArgs: [...poolArgs, ...(browserOptions.browserArgs ?? [])] };
}

function toLaunchOptions(endpoint: string | LaunchOptions): LaunchOptions {
  if (typeof endpoint !== "string") return endpoint;
  return /^wss?:/i.test(endpoint) ? { wsEndpoint: endpoint } : { webdriverUrl: endpoint };
}

/** Opens the browsers. Throws only if none opens or an option is invalid; other failures are reported to `onNote`. */
export async function createPool(options: PoolOptions = {}): Promise<Pool> {
  const { concurrency = 4, endpoints = [{}], shared, separateCookies, ...common } = options;
  CONCURRENCY.check(concurrency, { name: "The option concurrency", baseDirectory: "", env: {} });
  if (endpoints.length === 0) throw new TabwireError("invalid_input", "The option endpoints must not be empty.");
  const open = shared
    ? connect
    : (launchOptions: LaunchOptions): Promise<Browser> => launchWithAdjustedOptions(launchOptions, addPoolBrowserArgs);
  const opened = await Promise.allSettled(
    endpoints.map((endpoint) => open({ ...common, ...toLaunchOptions(endpoint) })),
  );
  const browsers = opened.map((result): Browser | undefined =>
    result.status === "fulfilled" ? result.value : undefined,
  );
  const errors = opened.map((result) => (result.status === "rejected" ? TabwireError.from(result.reason) : undefined));
  const fatal = browsers.some(Boolean) ? errors.find((error) => error?.code === "invalid_input") : errors[0];
  if (fatal) {
    await Promise.all(browsers.map(async (browser) => browser?.close()));
    throw fatal;
  }
  errors.forEach((error, index) => error && options.onNote?.(`Endpoint ${index} is left out. ${error.message}`));
  // Interleaves the browsers' workers, so that a short job is also distributed across browsers.
  const workers = Array.from({ length: concurrency }, (_, tab) =>
    browsers.flatMap((browser, index) =>
      browser
        ? [new Worker(browser, index, separateCookies ? `pool-${tab}` : undefined, separateCookies === "item")]
        : [],
    ),
  );
  return new Pool(workers.flat(), options);
}
