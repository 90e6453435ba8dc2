// A document's first snapshot must register frame owners and JIT-compile the walker. Both are done in the idle time
// between a navigation and the model's next call. No snapshot depends on this or reuses its result.
import { notifyInjected } from "../injected-client.ts";
import type { Dialog, TabDriver } from "../../drivers/api/tab-driver.ts";
import type { FrameOwnerRegistry } from "../frames/frame-owners.ts";

/** A program's next call arrives sooner than this, so the warm-up never delays it. */
const IDLE_DELAY_MS = 20;
const MAX_FRAMES = 100;
const WARM_UP_TIMEOUT_MS = 2000;

interface TabState {
  readonly driver: TabDriver;
  readonly frameOwners: FrameOwnerRegistry;
  readonly dialog: Dialog | undefined;
  readonly crashed: boolean;
  readonly navigating: boolean;
}

export class WarmUp {
  /** A call navigated the tab, and the new document has had no snapshot. */
  isDue = false;
  private readonly tab: TabState;
  private activeCallCount = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(tab: TabState) {
    this.tab = tab;
  }

  /** Suspends the warm-up for the duration of a call. Returns the function that resumes it. */
  suspend(): () => void {
    clearTimeout(this.timer);
    this.activeCallCount++;
    return () => {
      if (--this.activeCallCount === 0 && this.isDue)
        this.timer = setTimeout(() => void this.run(), IDLE_DELAY_MS).unref();
    };
  }

  private async run(): Promise<void> {
    const { driver, frameOwners, dialog, crashed, navigating } = this.tab;
    const frames = driver.getFrames();
    this.isDue = false;
    if (dialog || crashed || navigating || frames.length > MAX_FRAMES) return;
    const signal = AbortSignal.timeout(WARM_UP_TIMEOUT_MS);
    await Promise.allSettled([
      frameOwners.register(driver.mainFrameId, frameOwners.getUnregisteredChildIds(driver.mainFrameId), signal),
      ...frames.flatMap(({ id }) => [
        driver.prefetchShadowRootSearch?.(id, signal),
        notifyInjected(driver, id, "warmUp", undefined, signal),
      ]),
    ]);
  }
}
