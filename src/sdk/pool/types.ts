import type { TabwireError } from "../../utils/errors.ts";
import type { Browser } from "../browser.ts";
import type { LaunchOptions } from "../open.ts";
import type { Page } from "../page.ts";
import type { ResumePlan } from "./results-file.ts";

export interface PoolOptions extends LaunchOptions {
  /** Tabs in each browser. Default: 4. */
  concurrency?: number | undefined;
  /** The browsers: an http(s) WebDriver URL, a ws(s) URL, or options. Default: one browser, from the other options. */
  endpoints?: (string | LaunchOptions)[] | undefined;
  /** Joins the browser as `connect` does, with its logins, instead of starting one as `launch` does. */
  shared?: boolean | undefined;
  /** `true` isolates cookies and storage per tab. `"item"` opens a new isolated tab for each item. */
  separateCookies?: boolean | "item" | undefined;
}

export interface ItemContext {
  /** It still shows the previous item's page, unless that item failed. */
  page: Page;
  browser: Browser;
  index: number;
  /** With `separateCookies`, pass this to `newPage` to open another tab with the cookies of `page`. */
  isolatedContext: string | undefined;
  /** The index of its browser in `endpoints`. */
  endpoint: number;
  /** Aborts at the item's deadline, or with the job. */
  signal: AbortSignal;
}

export type Outcome<Value> = {
  index: number;
  /** It was read from the results file, and did not run now. */
  resumed?: true;
} & (
  | { status: "done"; value: Value }
  /** A `skipped` item never started: the job was cancelled, or no browser was left. */
  | { status: "failed" | "skipped"; error: TabwireError }
);

export interface MapOptions<Item, Value> {
  /**
   * Each result is appended to this file immediately. Items that it already contains are skipped. Values must be JSON.
   */
  resultsFile?: string | undefined;
  /** Reruns the items that the results file records as failed or interrupted. */
  retryFailed?: boolean | undefined;
  /** Returns the item's identity in the results file, which stores only a hash. Default: the item's JSON. */
  key?: ((item: Item) => string) | undefined;
  /** @internal Replaces `key`, for a job that validates and migrates its results file. */
  resumePlan?: ResumePlan | undefined;
  /** The deadline of each item. Default: only those of its calls. */
  timeoutMs?: number | undefined;
  /** Cancels the running items too. */
  signal?: AbortSignal | undefined;
  /** Starts no more items, and lets the running ones finish. */
  drainSignal?: AbortSignal | undefined;
  /** Called with each outcome in completion order. */
  onResult?: ((outcome: Outcome<Value>) => void) | undefined;
}
