import { ignoreError } from "../../utils/async.ts";
import { hasErrorCode, TabwireError } from "../../utils/errors.ts";
import type { Modifier, MouseAction, MouseButton } from "../../drivers/api/tab-driver.ts";
import type { Alignment, Point } from "../../injected/protocol.ts";
import type { Action } from "../actions/action-runner.ts";
import {
  findElementAtPoint,
  toMainFramePoints,
  parsePointInput,
  withElement,
  type ElementInput,
  type ElementRef,
  type ResolvedElement,
  type ElementOrPointInput,
} from "../actions/element-resolver.ts";
import type { PageSession } from "../page-session.ts";

/** Each alignment moves the element out from under a different sticky bar. */
const SCROLL_ALIGNMENTS: (Alignment | undefined)[] = [undefined, "center", "end", "start", "end start", "start end"];
const MAX_CLICK_ATTEMPTS = 3;

export type PointerTarget = ResolvedElement & { point: Point };
/** An element as the caller specified it, or one that this call has already resolved. */
type ElementSource = ElementInput | ElementRef;

interface ClickOptions {
  button?: MouseButton;
  clickCount?: number;
  modifiers?: Modifier[];
}

/** Waits for an element, and while it is covered retries `callback` at each scroll alignment. */
export function retryWithScrollAlignments<T>(
  page: PageSession,
  source: ElementSource,
  callback: (element: ElementRef, align: Alignment | undefined) => Promise<T>,
): Promise<T> {
  let hasTriedAll = false;
  let coveredError: TabwireError | undefined;
  const tryAlignments = async (element: ElementRef): Promise<T> => {
    for (const align of hasTriedAll ? [] : SCROLL_ALIGNMENTS) {
      try {
        return await callback(element, align);
      } catch (error) {
        if (!hasErrorCode(error, "covered")) throw error;
        coveredError = error;
      }
    }
    const align = hasTriedAll ? undefined : "center";
    hasTriedAll = true;
    return callback(element, align);
  };
  // The deadline can pass before the first round of alignments has ended.
  return page.call.withTimeoutReason(
    () => coveredError,
    () => page.retry(() => ("locator" in source ? tryAlignments(source) : withElement(page, source, tryAlignments))),
  );
}

/**
 * Returns a viewport point that hits the element. With `purpose: "press"`, also installs the hit-target interceptors.
 */
export function computeClickPoint(
  action: Action,
  source: ElementSource,
  purpose: "press" | "point",
): Promise<PointerTarget> {
  const { page } = action;
  const mainFrameId = page.driver.mainFrameId;
  const onIntercept =
    purpose === "press" ? (frameId: string): void => void action.interceptingFrameIds.add(frameId) : undefined;
  return retryWithScrollAlignments(page, source, async ({ frameId, locator }, align) => {
    onIntercept?.(frameId);
    const { points, scrolled, ...info } = await page.callInjected(frameId, "computeClickPoints", {
      locator,
      purpose,
      align,
    });
    // Ancestor frames and the browser's hit test see a scroll only after later paints.
    if (scrolled && frameId !== mainFrameId)
      for (let frameIndex = 0; frameIndex < 2; frameIndex++)
        await page.callInjected(mainFrameId, "waitForNextFrame", undefined);
    const [point] = await toMainFramePoints(page, frameId, points, { hitTest: true, onIntercept });
    return { ...info, frameId, point: point! };
  });
}

export async function resolvePointerTarget(action: Action, input: ElementOrPointInput): Promise<PointerTarget> {
  const point = parsePointInput(input);
  return point
    ? { ...(await findElementAtPoint(action.page, point)), point }
    : computeClickPoint(action, input, "point");
}

export function moveMouse(action: Action, point: Point): Promise<void> {
  return action.send(() =>
    action.page.driver.dispatchMouseActions([{ type: "move", ...point }], [], action.page.signal),
  );
}

export function clickAt(
  action: Action,
  point: Point,
  { button = "left", clickCount = 1, modifiers = [] }: ClickOptions,
): Promise<void> {
  const steps: MouseAction[] = [{ type: "move", ...point }];
  for (let count = 1; count <= clickCount; count++) {
    steps.push(
      { type: "down", ...point, button, clickCount: count },
      { type: "up", ...point, button, clickCount: count },
    );
  }
  return action.send(() => action.page.driver.dispatchMouseActions(steps, modifiers, action.page.signal));
}

/** Clicks the element and verifies the hit target. `onResolved` is called before the input is sent. */
export async function clickElement(
  action: Action,
  source: ElementSource,
  options: ClickOptions,
  onResolved: (element: ResolvedElement) => void,
): Promise<ResolvedElement> {
  const { page } = action;
  const discardSideEffects = page.call.createSideEffectCheckpoint();
  for (let attempt = 1; ; attempt++) {
    let target = await computeClickPoint(action, source, "press");
    // The interceptor cannot block a click that goes to another frame, so on a page with frames, hit-test again after
    // hovering.
    if (page.driver.getFrames().length > 1) {
      await moveMouse(action, target.point);
      discardSideEffects();
      target = {
        ...(await computeClickPoint(
          action,
          { frameId: target.frameId, locator: { resolvedUid: target.uid } },
          "press",
        )),
        note: target.note,
      };
    }
    onResolved(target);
    action.targetFrameIds.add(target.frameId);
    await clickAt(action, target.point, options);
    const hitResults = await action.collectInputResults();
    const outcome = hitResults.get(target.frameId)?.outcome ?? "hit";
    if (outcome === "press only")
      action.notes.push("It was covered or replaced after the press, so it may have got no click event.");
    if (outcome === "hit" || outcome === "press only") return target;
    if (outcome === "moved") {
      throw new TabwireError(
        "missed",
        `${target.label} moved away between the press and the release, so it got no click. Take a snapshot, then click again.`,
        true,
      );
    }
    const intercepted = [...hitResults.values()].find((result) => result.outcome === "intercepted");
    if (!intercepted) {
      throw new TabwireError(
        "missed",
        `The click did not reach ${target.label}. Take a snapshot to see the page's state.`,
        true,
      );
    }
    // The interceptor blocked the click, so there was no side effect and a retry is safe.
    discardSideEffects();
    if (attempt === MAX_CLICK_ATTEMPTS) {
      throw new TabwireError(
        "covered",
        `Cannot click ${target.label}: ${intercepted.receiver} intercepted the pointer event in all ${MAX_CLICK_ATTEMPTS} attempts. Nothing was clicked.`,
      );
    }
    await page.callInjected(page.driver.mainFrameId, "waitForNextFrame", undefined);
    if (
      await page
        .callInjected(target.frameId, "isHiddenInDom", { locator: { resolvedUid: target.uid } })
        .catch(ignoreError)
    ) {
      const cause = `${target.label} was replaced by ${intercepted.receiver} on hover, so nothing was clicked.`;
      throw new TabwireError("not_visible", `${cause} Hovering may be all that it needs: take a snapshot.`);
    }
  }
}
