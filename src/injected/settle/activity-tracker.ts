// Attributes a document's timers, frame requests, mutations and animations to the input or the load that caused them.
// The engine decides from the reports how long to wait.
import { wrapForm } from "../dom/form-clobbering.ts";
import { flushMutations, onMutations } from "../dom/mutation-observer.ts";
import { waitForNextTask } from "../dom/scheduling.ts";
import type { ActivityReport } from "./activity-report.ts";
import { findLoadingIndicators, hasContentAnimation, isLoadingIndicatorVisible } from "./content-animations.ts";
import {
  classifyDeferredMutation,
  isBackgroundNode,
  recordBackgroundMutation,
  type TrackingPeriod,
} from "./mutation-history.ts";
import { areTimersThrottled, countFrameRequests, countPageTimers } from "./timer-ids.ts";

/** A period that the engine never ends, as after the user's own input, expires after this long. */
const PERIOD_EXPIRY_MS = 3000;
/** After an empty report the engine either returns, or polls at once for a request that only it can see. */
const EMPTY_REPORT_EXPIRY_MS = 30;
/** Inputs that are further apart belong to different calls. */
const MAX_INPUT_GAP_MS = 250;
/** Timers are attributed by coincidence in time only if a background loop is less likely than this to have set one. */
const MAX_BACKGROUND_TIMER_PROBABILITY = 0.02;
const MIN_BACKGROUND_TIMER_COUNT = 3;
const BACKGROUND_RATE_WINDOW_MS = 10_000;
/** React renders a transition in slices of 5 ms, and sets no timer between them. */
const WORK_SLICE_MS = 4;
const WORK_SLICE_SAMPLE_COUNT = 3;
const MAX_TRACKED_NODES = 200;
const MAX_INSPECTED_RECORDS = 50;

export const INPUT_EVENTS = [
  ...["over", "out", "move", "down", "up"].flatMap((name) => [`pointer${name}`, `mouse${name}`]),
  ..."click auxclick dblclick contextmenu wheel keydown keypress keyup beforeinput input change submit".split(" "),
  ..."focusin focusout drop dragend".split(" "),
];
/** These also fire without input, so they extend a period but do not start one. */
export const REACTION_EVENTS = ["scroll", "hashchange", "popstate"];

function createReport(): ActivityReport {
  return {
    timerCount: 0,
    unattributedTimerCount: 0,
    hasScheduledWork: false,
    hasTextInput: false,
    hasDeferredMutation: false,
    timerEffectCount: 0,
    isAnimating: false,
    hasLoadingIndicator: false,
    areTimersThrottled: false,
  };
}

class Period implements TrackingPeriod {
  readonly isLoad: boolean;
  readonly startTime: number;
  readonly mutatedNodes = new Set<Node>();
  loadingIndicators: Element[] = [];
  report = createReport();
  hasDirectMutation = false;
  /** The most timers that one earlier keystroke set. Each keystroke replaces the debounce timers of the one before. */
  keystrokeTimerCount = 0;
  isPolled = false;
  lastUseTime = performance.now();
  expiresAt = this.lastUseTime + PERIOD_EXPIRY_MS;

  constructor(isLoad: boolean) {
    this.isLoad = isLoad;
    this.startTime = isLoad ? 0 : performance.now();
  }
}

let period: Period | undefined;
/** The counters at the start of the input handlers that are running now. */
let handlerScope: { frameRequestCount: number; event: Event | undefined } | undefined;
let isCloseScheduled = false;
let lastEventType: string | undefined;
let lastSample = { timerCount: 0, time: 0 };
const backgroundTimers = { count: 0, durationMs: 0 };
/** How long the page has run outside input handlers since the last report. */
let unattributedMs = 0;

/** Returns the number of timers set, and the time elapsed, since the previous sample. */
function sampleTimers(): { count: number; durationMs: number } {
  const previous = lastSample;
  lastSample = { timerCount: countPageTimers(), time: performance.now() };
  return {
    count: Math.max(0, lastSample.timerCount - previous.timerCount),
    durationMs: lastSample.time - previous.time,
  };
}

function sampleUnattributedTimers({ report }: Period): void {
  const { count, durationMs } = sampleTimers();
  report.unattributedTimerCount += count;
  unattributedMs += durationMs;
}

function recordBackgroundTimers({ count, durationMs }: { count: number; durationMs: number }): void {
  const scale = Math.min(1, BACKGROUND_RATE_WINDOW_MS / (backgroundTimers.durationMs + durationMs));
  backgroundTimers.count = (backgroundTimers.count + count) * scale;
  backgroundTimers.durationMs = (backgroundTimers.durationMs + durationMs) * scale;
}

function isBackgroundTimerLikely(durationMs: number): boolean {
  const { count, durationMs: observedMs } = backgroundTimers;
  return count >= MIN_BACKGROUND_TIMER_COUNT && (count / observedMs) * durationMs > MAX_BACKGROUND_TIMER_PROBABILITY;
}

function getActivePeriod(): Period | undefined {
  return period && performance.now() < period.expiresAt ? period : undefined;
}

function isExpiring({ expiresAt }: Period): boolean {
  return expiresAt - performance.now() <= EMPTY_REPORT_EXPIRY_MS;
}

function startPeriod(isLoad: boolean): Period {
  flushMutations();
  period = new Period(isLoad);
  unattributedMs = 0;
  const timers = sampleTimers();
  // Not the difference: a pointer that rests over a loading document has already caused samples.
  if (isLoad) period.report.timerCount = lastSample.timerCount;
  else recordBackgroundTimers(timers);
  return period;
}

function openHandlerScope(event: Event | undefined): Period {
  closeHandlerScope();
  flushMutations();
  let current = getActivePeriod();
  // Firefox itself sets a timer in the page after mouseup. No task of the page runs between that event and these.
  if (event && /^(click|auxclick)$/.test(event.type) && lastEventType === "mouseup") sampleTimers();
  lastEventType = event?.type;
  const maxGapMs = current?.isPolled ? PERIOD_EXPIRY_MS : MAX_INPUT_GAP_MS;
  if (current && !current.isLoad && performance.now() - current.lastUseTime < maxGapMs)
    sampleUnattributedTimers(current);
  else current = startPeriod(false);
  current.expiresAt = performance.now() + PERIOD_EXPIRY_MS;
  handlerScope = { frameRequestCount: countFrameRequests(), event };
  // The closing listener does not run if the page stops the event's propagation.
  if (!isCloseScheduled) {
    isCloseScheduled = true;
    void waitForNextTask().then(() => {
      isCloseScheduled = false;
      closeHandlerScope();
    });
  }
  if (event) addEventListener(event.type, closeAfterDispatch, { passive: true });
  return current;
}

function closeAfterDispatch(event: Event): void {
  if (handlerScope?.event === event) closeHandlerScope();
}

function closeHandlerScope(): void {
  if (!handlerScope || !period) return;
  flushMutations();
  period.report.timerCount += sampleTimers().count;
  period.report.hasScheduledWork ||= countFrameRequests() > handlerScope.frameRequestCount;
  period.lastUseTime = performance.now();
  // Added again for each event, so that it runs after the listeners that the page has added meanwhile.
  if (handlerScope.event) removeEventListener(handlerScope.event.type, closeAfterDispatch);
  handlerScope = undefined;
}

/** The capture listener for `INPUT_EVENTS` and `REACTION_EVENTS`. */
export function trackEvent(event: Event): void {
  const isPolled = getActivePeriod()?.isPolled;
  if (REACTION_EVENTS.includes(event.type) && isPolled !== false) return;
  // The browser sends these when the layout changes under a resting pointer.
  if (isPolled && /^(pointer|mouse)(over|out|move)$/.test(event.type) && !isExpiring(period!)) return;
  // An event that a handler or an injected method dispatches belongs to the enclosing scope.
  const isNested = handlerScope && handlerScope.event?.eventPhase !== Event.NONE;
  const current = isNested ? period! : openHandlerScope(event);
  const { report } = current;
  if (event.type === "keydown" && report.hasTextInput) {
    current.keystrokeTimerCount = Math.max(current.keystrokeTimerCount, report.timerCount);
    report.timerCount = 0;
  }
  report.hasTextInput ||= event instanceof InputEvent;
  // Scroll listeners and intersection observers run with the next frame.
  report.hasScheduledWork ||= event.type === "scroll" || event.type === "wheel";
}

/** Call before an injected method dispatches synthetic input. The scope lasts until the end of the task. */
export function trackSyntheticInput(kind: "text" | "other"): void {
  const { report } = openHandlerScope(undefined);
  report.hasTextInput ||= kind === "text";
  // Firefox announces a request a few ms after its start. Trusted and text input take longer than that to complete.
  report.hasScheduledWork ||= kind === "other" && "tabwireBidi" in globalThis;
}

onMutations((records) => {
  const now = performance.now();
  const current = handlerScope ? period : getActivePeriod();
  if (!current) return records.forEach(({ target }) => recordBackgroundMutation(target, now));
  let hasFirstMutation = false;
  for (const [index, record] of records.entries()) {
    if (handlerScope) current.hasDirectMutation ||= !isBackgroundNode(record.target, now);
    else {
      const kind = classifyDeferredMutation(record, current, now);
      if (kind === "background") continue;
      current.report.hasDeferredMutation = true;
      hasFirstMutation ||= kind === "first";
    }
    if (current.mutatedNodes.size < MAX_TRACKED_NODES) current.mutatedNodes.add(wrapForm(record.target));
    if (index < MAX_INSPECTED_RECORDS && current.loadingIndicators.length < MAX_TRACKED_NODES)
      current.loadingIndicators.push(...findLoadingIndicators(record));
  }
  if (hasFirstMutation) current.report.timerEffectCount++;
});

function takeReport(current: Period): ActivityReport {
  closeHandlerScope();
  flushMutations();
  sampleUnattributedTimers(current);
  const { report } = current;
  report.timerCount = Math.max(report.timerCount, current.keystrokeTimerCount);
  // A framework runs its effects a task after the input or the render.
  const followsInput = !current.isPolled && !current.isLoad;
  if (
    report.hasDeferredMutation ||
    (report.hasTextInput && current.hasDirectMutation) ||
    (followsInput && !isBackgroundTimerLikely(unattributedMs))
  ) {
    report.timerCount += report.unattributedTimerCount;
    report.unattributedTimerCount = 0;
  } else recordBackgroundTimers({ count: report.unattributedTimerCount, durationMs: unattributedMs });
  report.isAnimating = hasContentAnimation(current.startTime, current.mutatedNodes);
  current.loadingIndicators = current.loadingIndicators.filter((element) => element.isConnected);
  report.hasLoadingIndicator = current.loadingIndicators.some(isLoadingIndicatorVisible);
  report.areTimersThrottled = areTimersThrottled();

  current.report = createReport();
  current.keystrokeTimerCount = unattributedMs = 0;
  current.lastUseTime = performance.now();
  return report;
}

/** Reports the reaction to the input since the previous report, if this document received any. */
export function takeInputActivity(): ActivityReport | undefined {
  const current = handlerScope ? period : getActivePeriod();
  if (!current) return undefined;
  const report = takeReport(current);
  if (report.timerCount === 0 && !report.hasScheduledWork && !report.isAnimating)
    current.expiresAt = performance.now() + EMPTY_REPORT_EXPIRY_MS;
  return report;
}

async function isWorkingInSlices(): Promise<boolean> {
  for (let index = 0; index < WORK_SLICE_SAMPLE_COUNT; index++) {
    const startTime = performance.now();
    await waitForNextTask();
    if (performance.now() - startTime < WORK_SLICE_MS) return false;
  }
  return true;
}

/** With `isNewDocument`, everything since the document's creation is attributed to its load. */
export async function pollActivity({ isNewDocument }: { isNewDocument: boolean }): Promise<ActivityReport> {
  const isRecent = period && performance.now() - period.lastUseTime < PERIOD_EXPIRY_MS;
  const current = period && isRecent && !isNewDocument ? period : startPeriod(isNewDocument);
  current.isPolled = true;
  current.expiresAt = Infinity;
  const isWorking = await isWorkingInSlices();
  const report = takeReport(current);
  report.hasScheduledWork ||= isWorking;
  const isEmptyLoad = isNewDocument && report.timerCount === 0 && !report.isAnimating && !isWorking;
  current.expiresAt = performance.now() + (isEmptyLoad ? EMPTY_REPORT_EXPIRY_MS : PERIOD_EXPIRY_MS);
  return report;
}

export function endActivityTracking(): void {
  closeHandlerScope();
  flushMutations();
  period = undefined;
}
