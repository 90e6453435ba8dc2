// Separates the mutations that a call caused from those of clocks, tickers and carousels, by learning which nodes change
// while no call is tracked.

/** A node that changed in the background is expected to do so again for this long. */
const BACKGROUND_MEMORY_MS = 10_000;
/** A node that is still changing after this long is taken to change forever. */
const ENDLESS_AFTER_LOAD_MS = 300;
const ENDLESS_AFTER_INPUT_MS = 1000;
const MIN_ENDLESS_BATCH_COUNT = 3;

/** The period in which the page's activity is attributed to one call. */
export interface TrackingPeriod {
  readonly isLoad: boolean;
}

interface NodeHistory {
  backgroundAt: number;
  /** The last period in which the node had a deferred mutation. The next fields describe that period. */
  period: TrackingPeriod | undefined;
  firstAt: number;
  lastAt: number;
  batchCount: number;
}

const histories = new WeakMap<Node, NodeHistory>();

function getHistory(node: Node): NodeHistory {
  let history = histories.get(node);
  if (!history) {
    history = { backgroundAt: -Infinity, period: undefined, firstAt: 0, lastAt: 0, batchCount: 0 };
    histories.set(node, history);
  }
  return history;
}

export function isBackgroundNode(node: Node, now: number): boolean {
  return now - (histories.get(node)?.backgroundAt ?? -Infinity) < BACKGROUND_MEMORY_MS;
}

export function recordBackgroundMutation(node: Node, now: number): void {
  getHistory(node).backgroundAt = now;
}

/** Records a mutation made outside an input handler. `first` means that it may be the effect of one of the call's timers. */
export function classifyDeferredMutation(
  { target, type }: MutationRecord,
  period: TrackingPeriod,
  now: number,
): "background" | "first" | "repeated" {
  const history = getHistory(target);
  if (isBackgroundNode(target, now)) {
    history.backgroundAt = now;
    return "background";
  }
  if (history.period !== period) {
    // A node that changed on its own after the load may be a clock whose second tick has not been observed yet.
    const changedAfterLoad = history.period?.isLoad === true && now - history.lastAt < BACKGROUND_MEMORY_MS;
    Object.assign(history, { period, firstAt: now, lastAt: now, batchCount: 1 });
    return changedAfterLoad ? "repeated" : "first";
  }
  if (now !== history.lastAt) history.batchCount++;
  history.lastAt = now;
  // Content that keeps arriving after an input, such as a streamed answer, is its result and not an animation.
  const limitMs = period.isLoad ? ENDLESS_AFTER_LOAD_MS : type === "attributes" ? ENDLESS_AFTER_INPUT_MS : Infinity;
  if (history.batchCount < MIN_ENDLESS_BATCH_COUNT || now - history.firstAt < limitMs) return "repeated";
  history.backgroundAt = now;
  return "background";
}
