import type { TabDriver } from "../../drivers/api/tab-driver.ts";

const MAX_VALUE_HASHES = 400;

/** The latest form POST of a tab, kept while the tab shows the response to it. */
export class Submission {
  /** One hash for each edited field. Empty if there is no such submission. */
  valueHashes: number[] = [];
  /** The response was a network error or had an HTTP status of 400 or more. */
  hasFailed = false;
  private isPending = false;

  constructor(driver: TabDriver) {
    driver.events.on("navigationCommitted", ({ frameId, sameDocument, status = 0, error }) => {
      if (sameDocument) return;
      const isFailure = this.isPending && this.valueHashes.length > 0 && (error !== undefined || status >= 400);
      if (frameId !== driver.mainFrameId) return void (this.hasFailed ||= isFailure);
      if (!this.isPending) this.valueHashes = [];
      this.hasFailed = isFailure;
      this.isPending = false;
    });
  }

  /** `hashList` is comma-separated. Earlier hashes stay, since a returned form can be submitted again unedited. */
  record(hashList: string): void {
    const hashes = hashList.split(",", MAX_VALUE_HASHES).filter(Boolean).map(Number);
    this.valueHashes = [...this.valueHashes, ...hashes].slice(-MAX_VALUE_HASHES);
    this.hasFailed = false;
    this.isPending = true;
  }
}
