// One `map` call: each worker takes the next item until none is left. No item is assigned twice.
import { setMaxListeners } from "node:events";
import { raceWithSignal } from "../../utils/async.ts";
import { getErrorMessage, TabwireError } from "../../utils/errors.ts";
import type { Page } from "../page.ts";
import { hashItem, numberDuplicates } from "./item-keys.ts";
import type { Line, ResultsFile } from "./results-file.ts";
import type { ItemContext, MapOptions, Outcome } from "./types.ts";
import type { Worker } from "./worker.ts";

const NOT_STARTED_ERROR = new TabwireError("cancelled", "The job was cancelled before this item started.");
const CANCELLED_ERROR = new TabwireError("cancelled", "The job was cancelled while this item ran.", true);
const INTERRUPTED_ERROR = new TabwireError(
  "cancelled",
  "An earlier run ended while this item ran, so it was not run again.",
  true,
);

export type Work<Item, Value> = (item: Item, context: ItemContext) => Promise<Value> | Value;

function toTabwireError(caughtError: unknown): TabwireError {
  if (caughtError instanceof TabwireError) return caughtError;
  return Object.assign(new TabwireError("script_error", getErrorMessage(caughtError)), { cause: caughtError });
}

export class Job<Item, Value> {
  private readonly items: Item[];
  private readonly work: Work<Item, Value>;
  private readonly options: MapOptions<Item, Value>;
  private readonly file: ResultsFile | undefined;
  private readonly keys: string[];
  private readonly outcomes: Outcome<Value>[] = [];
  private readonly runningItems = new Set<AbortController>();
  private readonly stopController = new AbortController();
  private pendingIndexes: number[] = [];
  private startedCount = 0;

  constructor(items: Item[], work: Work<Item, Value>, options: MapOptions<Item, Value>, file: ResultsFile | undefined) {
    this.items = items;
    this.work = work;
    this.options = options;
    this.file = file;
    const getKey = options.key ?? JSON.stringify;
    this.keys = file
      ? (options.resumePlan?.keys ?? numberDuplicates(items.map((item) => hashItem(String(getKey(item))))))
      : [];
    setMaxListeners(0, this.stopController.signal);
  }

  stopScheduling(): void {
    this.stopController.abort(NOT_STARTED_ERROR);
  }

  stop(): void {
    this.stopScheduling();
    for (const item of this.runningItems) item.abort(CANCELLED_ERROR);
  }

  async run(workers: Worker[], onWorkerLost: (worker: Worker, error: TabwireError) => void): Promise<Outcome<Value>[]> {
    const { signal } = this.stopController;
    this.pendingIndexes = [...this.items.keys()].filter((index) => !this.restoreOutcome(index));
    let lastWorkerError: TabwireError | undefined;
    const processItems = async (worker: Worker): Promise<void> => {
      while (this.startedCount < this.pendingIndexes.length && !signal.aborted) {
        const page = await worker.ensurePage(signal).catch((error: unknown) => {
          if (!signal.aborted) onWorkerLost(worker, (lastWorkerError = toTabwireError(error)));
        });
        if (!page || signal.aborted || this.startedCount === this.pendingIndexes.length) return;
        await this.runItem(this.pendingIndexes[this.startedCount++]!, worker, page);
      }
    };
    // A results file that cannot be written, or a listener that throws, ends the job.
    const fatalErrors: unknown[] = [];
    const abortJob = (fatalError: unknown): void => void (fatalErrors.push(fatalError), this.stop());
    await Promise.all(
      workers.slice(0, this.pendingIndexes.length).map((worker) => processItems(worker).catch(abortJob)),
    );
    // Workers that a short job did not need replace any that were lost.
    await Promise.all(workers.slice(this.pendingIndexes.length).map((worker) => processItems(worker).catch(abortJob)));
    if (fatalErrors.length > 0) throw fatalErrors[0];
    const error = signal.aborted
      ? NOT_STARTED_ERROR
      : new TabwireError("browser_gone", `No browser was left. ${lastWorkerError?.message}`);
    for (const index of this.pendingIndexes.slice(this.startedCount))
      this.reportOutcome({ index, status: "skipped", error });
    return this.outcomes;
  }

  private restoreOutcome(index: number): boolean {
    const line = this.file?.lines.get(this.keys[index]!);
    if (!line) return false;
    line.index = index;
    if (line.status === "done")
      this.reportOutcome({ index, status: "done", value: line.value as Value, resumed: true });
    else if (this.options.retryFailed) return false;
    else {
      Object.assign(line, { status: "failed", error: line.error ?? INTERRUPTED_ERROR.toJSON() });
      this.reportOutcome({ index, status: "failed", error: TabwireError.fromData(line.error!), resumed: true });
    }
    return true;
  }

  private async runItem(index: number, worker: Worker, page: Page): Promise<void> {
    const writeLine = (line: Omit<Line, "index" | "key">): void =>
      this.file?.add({ index, key: this.keys[index]!, ...line });
    writeLine({ status: "started" });
    const controller = new AbortController();
    const { signal } = controller;
    const { timeoutMs } = this.options;
    const onTimeout = (): void =>
      controller.abort(new TabwireError("timeout", `The item did not finish in ${timeoutMs} ms.`, true));
    const timer = timeoutMs === undefined ? undefined : setTimeout(onTimeout, timeoutMs);
    this.runningItems.add(controller);
    let outcome: Outcome<Value>;
    try {
      const { browser, endpoint, isolatedContext } = worker;
      const context = { page, browser, index, isolatedContext, endpoint, signal };
      const value = await raceWithSignal(Promise.resolve(this.work(this.items[index]!, context)), signal);
      // A value that cannot be serialized must fail this item, not the write to the results file.
      if (this.file) JSON.stringify(value);
      outcome = { index, status: "done", value };
    } catch (caughtError) {
      worker.invalidatePage();
      outcome = { index, status: "failed", error: toTabwireError(caughtError) };
    }
    clearTimeout(timer);
    this.runningItems.delete(controller);
    // The item's code may still be running, so its tab is closed to prevent further actions.
    if (signal.aborted) await worker.close();
    writeLine(
      outcome.status === "done"
        ? { status: "done", value: outcome.value }
        : { status: "failed", error: outcome.error.toJSON() },
    );
    this.reportOutcome(outcome);
  }

  private reportOutcome(outcome: Outcome<Value>): void {
    this.outcomes[outcome.index] = outcome;
    this.options.onResult?.(outcome);
  }
}
