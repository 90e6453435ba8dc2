// What the injected script tells the engine about a document's reaction. Types only, and none from the DOM.

/** Each count covers the time since the previous report. */
export interface ActivityReport {
  /** Timers that the page set in an input handler, during its load, or together with a foreground mutation. */
  timerCount: number;
  /** Other timers, which may belong to a background loop. */
  unattributedTimerCount: number;
  /** An input handler requested an animation frame, or the page is yielding between slices of work. */
  hasScheduledWork: boolean;
  hasTextInput: boolean;
  /** A node that is not known to change in the background was mutated outside an input handler. */
  hasDeferredMutation: boolean;
  /** Batches of such mutations that included a node for the first time. Each may be the effect of one timer. */
  timerEffectCount: number;
  /** A finite animation that may reveal or hide content is running. */
  isAnimating: boolean;
  /** The page has added a loading indicator, which is still visible. */
  hasLoadingIndicator: boolean;
  areTimersThrottled: boolean;
}
