/** Samples and failures, by row id and adapter name. */
export class Results {
  readonly #samples = new Map<string, number[]>();
  readonly #failures = new Map<string, string>();

  addSample(row: string, adapterName: string, value: number): void {
    this.#samples.set(`${row} ${adapterName}`, [...this.getSamples(row, adapterName), value]);
  }

  /** One failure discards all of the adapter's samples for `row`. */
  recordFailure(row: string, adapterName: string, reason: string): void {
    this.#failures.set(`${row} ${adapterName}`, reason);
    this.#samples.delete(`${row} ${adapterName}`);
  }

  getSamples(row: string, adapterName: string): number[] {
    return this.#samples.get(`${row} ${adapterName}`) ?? [];
  }

  getFailure(row: string, adapterName: string): string | undefined {
    return this.#failures.get(`${row} ${adapterName}`);
  }
}
