// An out-of-process iframe can be unresponsive while its parent still works.
import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import type { CallContext } from "../call-context.ts";
import { UNRESPONSIVE_THRESHOLD_MS } from "./thresholds.ts";
import { notifyInjected } from "../injected-client.ts";
import type { TabDriver } from "../../drivers/api/tab-driver.ts";

interface MonitoredTab {
  readonly id: string;
  readonly driver: TabDriver;
}

/** Only the first call waits for an unresponsive frame. Later calls skip it until it responds or navigates. */
export class UnresponsiveFrames {
  private readonly tab: MonitoredTab;
  /** By frame id, the call that detected the frame as unresponsive. */
  private readonly detectingCalls = new Map<string, CallContext>();

  constructor(tab: MonitoredTab) {
    this.tab = tab;
  }

  get hasAny(): boolean {
    return this.detectingCalls.size > 0;
  }

  async runInFrame<T>(frameId: string, call: CallContext, request: () => Promise<T>): Promise<T> {
    if ((this.detectingCalls.get(frameId) ?? call) !== call) throw this.createError(frameId);
    const timer = setTimeout(() => this.markUnresponsive(frameId, call), UNRESPONSIVE_THRESHOLD_MS);
    try {
      return await request();
    } finally {
      clearTimeout(timer);
    }
  }

  /** Returns the error for a call that reached its deadline while waiting for a frame. */
  getTimeoutReason(call: CallContext): TabwireError | undefined {
    const [frameId] = [...this.detectingCalls].find(([, detectingCall]) => detectingCall === call) ?? [];
    return frameId === undefined ? undefined : this.createError(frameId);
  }

  private markUnresponsive(frameId: string, call: CallContext): void {
    if (this.detectingCalls.has(frameId)) return;
    this.detectingCalls.set(frameId, call);
    void notifyInjected(this.tab.driver, frameId, "getPageInfo", undefined, new AbortController().signal)
      .catch(ignoreError)
      .then(() => this.detectingCalls.delete(frameId));
  }

  private createError(frameId: string): TabwireError {
    const { id, driver } = this.tab;
    const url = driver.getFrames().find((frame) => frame.id === frameId)?.url ?? "";
    return new TabwireError(
      "page_unresponsive",
      `The frame ${quoteString(truncate(url, 200))} does not answer, though the rest of ${id} does. Try again if it may only be busy, or use close_page and open the page again.`,
    );
  }
}
