// Finds the animations and loading indicators that stand between an input and its visible result.
import { getInclusiveAncestors } from "../dom/flat-tree.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { isVisible } from "../dom/visibility.ts";
import { isBackgroundNode } from "./mutation-history.ts";

/** A longer animation is a countdown or a decoration. */
const MAX_ANIMATION_MS = 1500;
/** The document timeline is as old as the last frame. */
const TIMELINE_LAG_MS = 50;
const REVEALING_PROPERTY = /^(visibility|display|contentVisibility|clipPath|gridTemplate.*|(max)?(height|width))$/i;
const MOVING_PROPERTY = /^(transform|translate|scale|left|right|top|bottom|margin.*)$/;
const CONTROL_SELECTOR = "a,button,input,select,textarea,iframe";
const LOADING_INDICATOR_SELECTOR = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** A hidden tab does not advance its timeline, so each animation's end is computed once, when it is first seen. */
const endTimes = new WeakMap<Animation, number>();

function canRevealContent(effect: KeyframeEffect, mutatedNodes: ReadonlySet<Node>): boolean {
  const target = wrapForm(effect.target!);
  const keyframes = effect.getKeyframes();
  const properties = keyframes.flatMap((keyframe) => Object.keys(keyframe));
  const isRevealing =
    properties.some((name) => REVEALING_PROPERTY.test(name)) ||
    keyframes.some(({ opacity }) => opacity !== undefined && Number(opacity) === 0) ||
    // Movement without a mutation is a hover or focus style.
    (properties.some((name) => MOVING_PROPERTY.test(name)) &&
      [...getInclusiveAncestors(target)].some((ancestor) => mutatedNodes.has(ancestor)));
  return (
    isRevealing &&
    (Boolean(target.textContent.trim()) || target.matches(CONTROL_SELECTOR) || !!target.querySelector(CONTROL_SELECTOR))
  );
}

/** Whether a finite animation that started after `startTime` may still reveal or hide content. */
export function hasContentAnimation(startTime: number, mutatedNodes: ReadonlySet<Node>): boolean {
  const now = performance.now();
  const roots = new Set<Node>([document]);
  for (const node of mutatedNodes) if (node.isConnected) roots.add(node.getRootNode());
  return [...roots]
    .flatMap((root) => (root as Document | ShadowRoot).getAnimations())
    .some((animation) => {
      const { effect } = animation;
      if (animation.playState !== "running" || !(effect instanceof KeyframeEffect)) return false;
      if (!effect.target || effect.pseudoElement || animation.timeline !== document.timeline) return false;
      if (!endTimes.has(animation)) {
        const durationMs = Number(effect.getComputedTiming().endTime);
        const isAwaited =
          durationMs <= MAX_ANIMATION_MS &&
          Number(animation.startTime ?? now) >= startTime - TIMELINE_LAG_MS &&
          !isBackgroundNode(effect.target, now) &&
          canRevealContent(effect, mutatedNodes);
        endTimes.set(animation, isAwaited ? now + durationMs + TIMELINE_LAG_MS : 0);
      }
      return now < endTimes.get(animation)!;
    });
}

/** Returns the loading indicators that a mutation added or switched on. */
export function findLoadingIndicators({ target, attributeName, addedNodes }: MutationRecord): Element[] {
  const nodes = attributeName === "aria-busy" ? [target] : [...addedNodes];
  return nodes.flatMap((node) => {
    if (!(node instanceof Element)) return [];
    const element = wrapForm(node);
    return element.matches(LOADING_INDICATOR_SELECTOR)
      ? [element]
      : (element.querySelector(LOADING_INDICATOR_SELECTOR) ?? []);
  });
}

export function isLoadingIndicatorVisible(element: Element): boolean {
  return element.isConnected && element.matches(LOADING_INDICATOR_SELECTOR) && isVisible(element);
}
