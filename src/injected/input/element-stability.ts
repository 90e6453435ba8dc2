// The stability check costs animation frames, so it runs only for an element that may be moving.
import { flushMutations, onMutations, getObservationDurationMs } from "../dom/mutation-observer.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { waitForNextFrame } from "../dom/scheduling.ts";
import { getInclusiveAncestors } from "../dom/flat-tree.ts";

const RECENT_MOVEMENT_MS = 100;
/** An element that never stops is clicked while it moves. The hit-target interceptor blocks a click that misses. */
const STABILITY_TIMEOUT_MS = 3000;
const MOVING_PROPERTY =
  /transform|translate|scale|rotate|left|right|top|bottom|inset|margin|padding|width|height|offset/i;

const restyledAt = new WeakMap<Node, number>();

onMutations((records) => {
  const now = performance.now();
  for (const record of records) if (record.attributeName === "style") restyledAt.set(wrapForm(record.target), now);
});

export function trackScroll(event: Event): void {
  restyledAt.set(event.target === document ? document.documentElement : (event.target as Node), performance.now());
}

/** Whether the animation is running, finite, and affects its target's position. */
export function isMovingAnimation({ effect, playState }: Animation): boolean {
  if (playState !== "running" || !(effect instanceof KeyframeEffect) || effect.pseudoElement) return false;
  const affectsPosition = (frame: ComputedKeyframe): boolean =>
    Object.keys(frame).some((key) => key !== "offset" && key !== "computedOffset" && MOVING_PROPERTY.test(key));
  return effect.getComputedTiming().endTime !== Infinity && effect.getKeyframes().some(affectsPosition);
}

function getMovingAnimations(ancestors: Set<Element>): Animation[] {
  const roots = new Set([...ancestors].map((ancestor) => ancestor.getRootNode() as Document | ShadowRoot));
  return [...roots]
    .flatMap((root) => root.getAnimations())
    .filter(
      (animation) =>
        ancestors.has(wrapForm((animation.effect as KeyframeEffect).target!)) && isMovingAnimation(animation),
    );
}

function mayBeMoving(ancestors: Set<Element>): boolean {
  flushMutations();
  const since = performance.now() - RECENT_MOVEMENT_MS;
  const unobserved = getObservationDurationMs() < RECENT_MOVEMENT_MS;
  for (const ancestor of ancestors) {
    if ((restyledAt.get(ancestor) ?? -Infinity) > since) return true;
    if (unobserved && /transform|translate|(^|[ ;])(left|top)|margin-/.test(ancestor.getAttribute("style") ?? ""))
      return true;
  }
  return getMovingAnimations(ancestors).length > 0;
}

/** Returns whether it waited, in which case earlier checks must be repeated. */
export async function waitForStablePosition(element: Element): Promise<boolean> {
  const ancestors = new Set(getInclusiveAncestors(element));
  if (!mayBeMoving(ancestors)) return false;
  const serializeRect = (): string => JSON.stringify(element.getBoundingClientRect());
  const deadline = performance.now() + STABILITY_TIMEOUT_MS;
  let previousRect = serializeRect();
  for (let stableFrameCount = 0; stableFrameCount < 2 && performance.now() < deadline;) {
    await waitForNextFrame();
    const currentRect = serializeRect();
    stableFrameCount =
      currentRect === previousRect && getMovingAnimations(ancestors).length === 0 ? stableFrameCount + 1 : 0;
    previousRect = currentRect;
  }
  return true;
}
