// What an earlier call triggered and did not see finish. While it lasts, a missing element may still appear.
import type { TabDriver } from "../../drivers/api/tab-driver.ts";
import type { OpenRequest, RequestTracker } from "./request-tracker.ts";

/** A request, a chain or a load that takes longer is probably a long poll or stalled. */
const MAX_AGE_MS = 10_000;
/** How long after its call a timer or an ongoing change is still expected to have an effect. */
const ACTIVITY_GRACE_MS = 3500;
const RENDER_GRACE_MS = 500;

export class UnfinishedWork {
  private readonly requests = new Set<OpenRequest>();
  private readonly awaitedScripts = new WeakSet<OpenRequest>();
  private expectedUntil = 0;
  private recordTime = 0;
  /** When the main frame committed a document that has not loaded yet. */
  private commitTime = 0;

  constructor({ events, mainFrameId }: TabDriver, tracker: RequestTracker) {
    events.on("navigationCommitted", ({ frameId, sameDocument }) => {
      if (frameId !== mainFrameId || sameDocument) return;
      this.requests.clear();
      this.expectedUntil = 0;
      this.commitTime = Date.now();
    });
    events.on("lifecycle", ({ frameId, state }) => {
      if (frameId === mainFrameId && state === "load") this.commitTime = 0;
    });
    tracker.events.on("ended", (request) => {
      if (this.requests.delete(request))
        this.expectedUntil = Math.max(this.expectedUntil, Date.now() + RENDER_GRACE_MS);
    });
    // A request that starts while the response of an unfinished one is handled continues its chain.
    tracker.events.on("started", (request) => {
      const isRepetition = request.isBackground || request.followsUnawaitedRequest;
      if (!isRepetition && Date.now() < Math.min(this.expectedUntil, this.recordTime + MAX_AGE_MS))
        this.requests.add(request);
    });
  }

  /** `mayChange`: apart from `requests`, the page was still changing or had set a timer that has had no effect. */
  record(requests: OpenRequest[], mayChange: boolean): void {
    for (const request of requests) this.requests.add(request);
    if (requests.length > 0 || mayChange) this.recordTime = Date.now();
    if (mayChange) this.expectedUntil = Date.now() + ACTIVITY_GRACE_MS;
  }

  get isPending(): boolean {
    const now = Date.now();
    const startTimes = [this.commitTime, ...[...this.requests].map(({ startTime }) => startTime)];
    return now < this.expectedUntil || startTimes.some((startTime) => now - startTime < MAX_AGE_MS);
  }

  /** Returns each loading script once. It may replace the element that the next action uses, so that action awaits it. */
  takeScripts(): OpenRequest[] {
    const scripts = [...this.requests].filter(
      (request) => request.type === "script" && !this.awaitedScripts.has(request),
    );
    for (const script of scripts) this.awaitedScripts.add(script);
    return scripts;
  }
}
