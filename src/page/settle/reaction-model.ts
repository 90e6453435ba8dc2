// Decides from a document's activity reports until when its reaction may continue. A timer's delay is invisible, so each
// one is awaited until it has an observable effect or its debounce window ends.
import type { ActivityReport } from "../../injected/settle/activity-report.ts";

/** How long a timer with no effect so far is awaited, by what set it. */
const TIMER_WINDOWS_MS = { text: 1050, input: 550, load: 250, reaction: 150, unobserved: 1500 };
/** Once an input has had a deferred effect, its other timers are more likely timeouts and cleanups. */
const WINDOW_AFTER_EFFECT_MS = 300;
/** Firefox runs the timers of a background tab once per second. */
const THROTTLED_WINDOW_MS = 1150;
/** Long enough for a framework to render a response or a route, and for an animation to draw its next step. */
const QUIET_MS = 50;
const MAX_QUIET_MS = 250;
/** Slices of work are also what an overloaded machine looks like, so they are awaited only this soon after a cause. */
const MAX_SLICED_WORK_MS = 500;

type TimerCause = keyof typeof TIMER_WINDOWS_MS;

interface TimerGroup {
  cause: TimerCause;
  startTime: number;
  count: number;
}

export class ReactionModel {
  private timerGroups: TimerGroup[] = [];
  private quietUntil = 0;
  private lastCauseTime = -Infinity;
  private lastResponseTime = -Infinity;
  private lastEffectTime = -Infinity;
  private lastReportTime = -Infinity;
  private lastReport: ActivityReport | undefined;
  private readonly quietMs: number;

  /** `scaleTimeout` lengthens the wait for a next step on an overloaded machine, which reports that step late. */
  constructor(scaleTimeout: (timeoutMs: number) => number = (timeoutMs) => timeoutMs) {
    this.quietMs = Math.min(scaleTimeout(QUIET_MS), MAX_QUIET_MS);
  }

  /** `source` is what the report follows: an input, a new document, or an earlier report. */
  addReport(report: ActivityReport, source: "input" | "load" | "reaction", now: number): void {
    const followsResponse = this.lastResponseTime > Math.min(this.lastReportTime, now - QUIET_MS);
    const count = report.timerCount + (followsResponse ? report.unattributedTimerCount : 0);
    const cause = source === "input" && report.hasTextInput ? "text" : source;
    const group = { cause, startTime: now, count } as const;
    // The first report covers the timers and, if their delay was 0, their effects. A later one's effects came first.
    if (cause === "input") this.addTimers(group);
    if (!followsResponse && !this.lastReport?.hasScheduledWork) this.accountForTimers(report.timerEffectCount, now);
    if (cause !== "input") this.addTimers(group);

    if (source !== "reaction") this.lastCauseTime = now;
    // With nothing scheduled, a mutation right after an input was the last step of its reaction.
    const mayContinue = report.hasDeferredMutation && (source === "reaction" || count > 0);
    const isWorking = report.hasScheduledWork && now - this.lastCauseTime < MAX_SLICED_WORK_MS;
    if (mayContinue || isWorking || report.isAnimating) this.quietUntil = now + this.quietMs;
    if (report.hasDeferredMutation) this.lastEffectTime = now;
    this.lastReport = report;
    this.lastReportTime = now;
  }

  /** A request that starts well after the last input or response was started by a timer. */
  addRequestStart(now: number): void {
    this.lastEffectTime = now;
    if (now - this.lastCauseTime > QUIET_MS)
      this.timerGroups = this.timerGroups.filter(({ cause }) => cause !== "text");
    if (now - this.lastResponseTime > QUIET_MS) this.accountForTimers(1, now);
  }

  /** A request may be in flight that was never reported. Like a timer, it is awaited until it has an effect. */
  addUnobservedWork(now: number): void {
    this.addTimers({ cause: "unobserved", startTime: now, count: 1 });
  }

  addResponse(now: number): void {
    this.lastResponseTime = now;
    this.addRouteChange(now);
  }

  addRouteChange(now: number): void {
    this.lastCauseTime = now;
    this.quietUntil = now + this.quietMs;
  }

  /** The document is settled once a report requested at or after this time has shown nothing new. */
  getSettleTime(): number {
    if (this.isShowingLoadingIndicator) return Infinity;
    return Math.max(this.quietUntil, ...this.timerGroups.map((group) => this.getWindowEnd(group)));
  }

  /** Describes the observable activity, if any. A timer alone is no evidence that the page will change. */
  describeActivity(now: number): string | undefined {
    if (this.isShowingLoadingIndicator) return "it shows a loading indicator";
    if (this.lastReport?.isAnimating) return "an animation is running";
    return now - this.lastEffectTime < 2 * QUIET_MS + TIMER_WINDOWS_MS.reaction ? "it is still changing" : undefined;
  }

  /** An input set a timer, and nothing has happened since. */
  get hasSilentTimer(): boolean {
    return this.timerGroups.some(({ cause, startTime }) => cause === "input" && this.lastEffectTime < startTime);
  }

  private get isShowingLoadingIndicator(): boolean {
    return this.lastReport?.hasLoadingIndicator === true && this.timerGroups.length > 0;
  }

  private getWindowEnd({ cause, startTime }: TimerGroup): number {
    if (this.lastReport?.areTimersThrottled) return startTime + THROTTLED_WINDOW_MS;
    const hasHadEffect = cause === "input" && this.lastEffectTime >= startTime;
    return startTime + (hasHadEffect ? WINDOW_AFTER_EFFECT_MS : TIMER_WINDOWS_MS[cause]);
  }

  private addTimers(group: TimerGroup): void {
    if (group.count > 0) this.timerGroups.push({ ...group });
  }

  /** The group with the earliest deadline is charged first, so that a debounce timer is the last to be dropped. */
  private accountForTimers(effectCount: number, now: number): void {
    const candidates = this.timerGroups
      // A render right after text input is not its debounce.
      .filter((group) => group.cause !== "text" || now - group.startTime > QUIET_MS)
      .filter((group) => this.getWindowEnd(group) > now || this.lastReport?.hasLoadingIndicator)
      .sort((first, second) => this.getWindowEnd(first) - this.getWindowEnd(second));
    let remainingCount = effectCount;
    for (const group of candidates) {
      const chargedCount = Math.min(group.count, remainingCount);
      group.count -= chargedCount;
      remainingCount -= chargedCount;
    }
    this.timerGroups = this.timerGroups.filter(({ count }) => count > 0);
  }
}
