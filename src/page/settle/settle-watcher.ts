// Waits until the page has finished what one call triggered: requests, timers, animations and route changes.
import { addListener, createCleanupSignal, ignoreError, raceWithTimeout } from "../../utils/async.ts";
import type { ActivityReport } from "../../injected/settle/activity-report.ts";
import type { PageEventWatcher } from "../actions/page-event-watcher.ts";
import { getRemainingBudgetMs } from "../call-context.ts";
import type { PageSession } from "../page-session.ts";
import { scaleTimeoutForCpuLoad } from "../../utils/timeouts.ts";
import { ReactionModel } from "./reaction-model.ts";
import { formatRequests, type OpenRequest } from "./request-tracker.ts";

/** The engine keeps the time, because a background tab's own timers may be throttled. */
const POLL_INTERVAL_MS = 20;
const MAX_WATCHED_FRAMES = 10;
const MAX_AWAITED_REQUESTS = 500;
/** A child frame that received no input must not delay the call when it is unresponsive. */
const CHILD_FRAME_POLL_TIMEOUT_MS = 250;
const BUSY_THRESHOLD_MS = 500;
/** A page that fetches one URL this often in one call, and also without input, is polling it. */
const POLLING_REQUEST_COUNT = 3;
/** Timestamps and random numbers that defeat caches. */
const CACHE_BUSTER = /\d{9,}/g;

export class SettleWatcher {
  /** What the page was still doing when the last wait timed out. */
  pendingWork: string | undefined;
  /** A script blocked the main frame at that time, so a further injected call might not return. */
  isPageBusy = false;
  private readonly page: PageSession;
  private readonly events: PageEventWatcher;
  private readonly requests = new Set<OpenRequest>();
  private readonly models = new Map<string, ReactionModel>();
  /** Frames with a new document that has not been polled yet. */
  private readonly newDocumentFrameIds = new Set<string>();
  private readonly polledFrameIds = new Set<string>();
  private readonly requestCountsByUrl = new Map<string, number>();
  private phase: "idle" | "input" | "reaction" | "load" = "idle";
  private waitedMs = 0;
  private mayHaveUnreportedRequests = false;
  /** Apart from its requests, the page may still react after the last wait. */
  private mayChange = false;
  /** The main frame's navigation whose document is being awaited. Any other one interrupts the wait. */
  private awaitedNavigation: object | undefined;

  constructor(page: PageSession, events: PageEventWatcher) {
    this.page = page;
    this.events = events;
    const { driver, tab } = page;
    const disposers = [
      addListener(tab.requests.events, "started", (request) => this.onRequestStarted(request)),
      addListener(tab.requests.events, "ended", (request) => {
        if (this.requests.delete(request)) this.getModel(request.frameId).addResponse(Date.now());
      }),
      addListener(driver.events, "navigationCommitted", (event) => this.onCommit(event.frameId, event.sameDocument)),
      () => this.endTracking(),
    ];
    page.signal.addEventListener("abort", () => disposers.forEach((dispose) => dispose()), { once: true });
  }

  /** Call before each input. Requests are attributed to the call from the first one on. */
  markInput(): void {
    if (this.phase === "idle")
      for (const script of this.page.tab.unfinishedWork.takeScripts()) this.awaitRequest(script);
    this.phase = "input";
  }

  /** Call before starting a navigation. */
  markNavigation(): void {
    this.phase = "load";
  }

  /** Like `markNavigation`, for a navigation that committed before this watcher was created. */
  markCommittedNavigation(): void {
    this.markNavigation();
    this.onCommit(this.page.driver.mainFrameId, false);
    for (const request of this.page.tab.requests.openRequests.values()) this.onRequestStarted(request);
  }

  /** The next document may have sent requests before the tab was attached, which the browser never reports. */
  expectUnreportedRequests(): void {
    this.mayHaveUnreportedRequests = true;
  }

  /** Call once the main frame's navigation has loaded, so that `waitUntilSettled` waits for its document. */
  markLoaded(): void {
    this.awaitedNavigation = this.events.navigations.get(this.page.driver.mainFrameId);
  }

  addInputReport(frameId: string, report: ActivityReport): void {
    if (this.phase === "input") this.getModel(frameId).addReport(report, "input", Date.now());
  }

  /** Whether `waitUntilSettled` has anything to wait for. */
  get hasPendingWork(): boolean {
    return !this.isSettledAt(Date.now());
  }

  /**
   * Returns when the page is settled, the call's settle timeout is used up, a dialog opens or a cross-document
   * navigation starts in the main frame.
   */
  async waitUntilSettled(maxWaitMs: number = Infinity): Promise<void> {
    const { page, events } = this;
    const startTime = Date.now();
    const deadline =
      startTime + Math.min(page.call.settleTimeoutMs - this.waitedMs, getRemainingBudgetMs(page.call), maxWaitMs);
    if (this.phase === "input") this.phase = "reaction";
    let isSettled = !this.hasPendingWork;
    while (!isSettled && !this.isInterrupted() && Date.now() < deadline) {
      const pollTime = Date.now();
      const hasAnswered = await events.raceWithDialog(this.pollFrames(deadline), () => this.isInterrupted());
      page.signal.throwIfAborted();
      this.isPageBusy = hasAnswered === false && Date.now() - pollTime >= BUSY_THRESHOLD_MS;
      isSettled = hasAnswered === true && this.isSettledAt(pollTime);
      const sleepMs = Math.min(pollTime + POLL_INTERVAL_MS, deadline) - Date.now();
      if (!isSettled) await events.waitUntil(() => this.isInterrupted(), sleepMs);
    }
    this.waitedMs += Date.now() - startTime;
    this.pendingWork = undefined;
    if (this.isInterrupted()) return;
    const hasSilentTimer = [...this.models.values()].some((model) => model.hasSilentTimer);
    this.mayChange = hasSilentTimer || (!isSettled && this.describeActivity() !== undefined);
    if (!isSettled) this.pendingWork = this.describePendingWork();
  }

  /** A dialog is open, or the main frame has started another cross-document navigation. */
  isInterrupted(): boolean {
    const navigation = this.events.navigations.get(this.page.driver.mainFrameId);
    return (
      this.events.isBlocked ||
      (navigation !== this.awaitedNavigation && navigation?.sameDocument !== true && !!navigation)
    );
  }

  private isSettledAt(time: number): boolean {
    return (
      this.requests.size === 0 &&
      this.newDocumentFrameIds.size === 0 &&
      [...this.models.values()].every((model) => model.getSettleTime() <= time)
    );
  }

  private describeActivity(): string | undefined {
    return [...this.models.values()].map((model) => model.describeActivity(Date.now())).find(Boolean);
  }

  private describePendingWork(): string | undefined {
    if (this.isPageBusy) return "a script is still running";
    return this.requests.size > 0
      ? `it is still waiting for ${formatRequests([...this.requests])}`
      : this.describeActivity();
  }

  /** Returns whether the main frame answered before `deadline`. */
  private async pollFrames(deadline: number): Promise<boolean> {
    const { page } = this;
    const pollFrame = async (frameId: string): Promise<true> => {
      const isNewDocument = this.newDocumentFrameIds.delete(frameId);
      const model = this.getModel(frameId);
      const report =
        page.getFrame(frameId) &&
        (await page.callInjected(frameId, "pollActivity", { isNewDocument }).catch(ignoreError));
      if (report) model.addReport(report, isNewDocument ? "load" : "reaction", Date.now());
      else if (this.models.get(frameId) === model) this.models.delete(frameId);
      if (isNewDocument && frameId === page.driver.mainFrameId && this.mayHaveUnreportedRequests) {
        this.mayHaveUnreportedRequests = false;
        if (this.requests.size === 0) model.addUnobservedWork(Date.now());
      }
      // The injected script stops tracking by itself after a load that triggered nothing.
      if (!isNewDocument || model.getSettleTime() > Date.now()) this.polledFrameIds.add(frameId);
      return true;
    };
    const { mainFrameId } = page.driver;
    const childFrameIds = [...this.models.keys()].filter((frameId) => frameId !== mainFrameId);
    const timeoutMs = deadline - Date.now();
    const [hasAnswered] = await Promise.all([
      raceWithTimeout(timeoutMs, pollFrame(mainFrameId)),
      ...childFrameIds.map(async (frameId) => {
        if (!(await raceWithTimeout(Math.min(timeoutMs, CHILD_FRAME_POLL_TIMEOUT_MS), pollFrame(frameId))))
          this.models.delete(frameId);
      }),
    ]);
    return hasAnswered === true;
  }

  /** Past `MAX_WATCHED_FRAMES`, a frame shares the main frame's model and is not polled. */
  private getModel(frameId: string | undefined): ReactionModel {
    const { mainFrameId } = this.page.driver;
    const isWatched = frameId !== undefined && (this.models.has(frameId) || this.models.size < MAX_WATCHED_FRAMES);
    const key = isWatched ? frameId : mainFrameId;
    let model = this.models.get(key);
    if (!model) this.models.set(key, (model = new ReactionModel(scaleTimeoutForCpuLoad)));
    return model;
  }

  private onCommit(frameId: string, isSameDocument: boolean): void {
    if (this.phase === "idle") return;
    if (isSameDocument) return this.getModel(frameId).addRouteChange(Date.now());
    if (frameId === this.page.driver.mainFrameId) {
      this.phase = "load";
      for (const state of [this.models, this.newDocumentFrameIds, this.polledFrameIds, this.requestCountsByUrl])
        state.clear();
    }
    this.models.delete(frameId);
    if (this.models.size >= MAX_WATCHED_FRAMES) return;
    this.getModel(frameId);
    this.newDocumentFrameIds.add(frameId);
  }

  private onRequestStarted(request: OpenRequest): void {
    const isMainDocument = request.type === "document" && request.frameId === this.page.driver.mainFrameId;
    if (this.phase === "idle" || isMainDocument || request.isBackground) return;
    if (request.followsUnawaitedRequest && this.phase !== "input") return;
    if ((this.phase === "load" || request.endpoint.isRequestedWithoutInput) && this.isPolling(request)) return;
    this.awaitRequest(request);
    // The next cycle of a slow polling loop must not be mistaken for the effect of a debounce timer.
    if (!request.endpoint.isRequestedWithoutInput) this.getModel(request.frameId).addRequestStart(Date.now());
    request.endpoint.isRequestedWithoutInput ||= this.phase === "load";
  }

  private isPolling({ method, url }: OpenRequest): boolean {
    if (method !== "GET" || this.requestCountsByUrl.size >= MAX_AWAITED_REQUESTS) return false;
    const key = url.replace(CACHE_BUSTER, "");
    const count = (this.requestCountsByUrl.get(key) ?? 0) + 1;
    this.requestCountsByUrl.set(key, count);
    return count >= POLLING_REQUEST_COUNT;
  }

  private awaitRequest(request: OpenRequest): void {
    if (this.requests.size >= MAX_AWAITED_REQUESTS) return;
    this.requests.add(request);
    this.page.tab.requests.awaitedRequests.add(request);
  }

  /** From here on, the page's activity is its background behaviour. */
  private endTracking(): void {
    const { page } = this;
    for (const request of this.requests) page.tab.requests.awaitedRequests.delete(request);
    page.tab.unfinishedWork.record([...this.requests], this.mayChange);
    if (this.events.isBlocked) return;
    for (const frameId of this.polledFrameIds)
      if (page.getFrame(frameId))
        page
          .callInjected(frameId, "endActivityTracking", undefined, { signal: createCleanupSignal() })
          .catch(ignoreError);
  }
}

export function formatPendingWork(pendingWork: string): string {
  return `The page has not settled: ${pendingWork}. Use wait_for if you need the result.`;
}
