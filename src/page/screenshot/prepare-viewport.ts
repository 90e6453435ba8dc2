// Prepares the viewport for a screenshot, and always restores its size and scroll positions.
import { ignoreError, createCleanupSignal } from "../../utils/async.ts";
import type { Box, ViewportMetrics } from "../../injected/protocol.ts";
import {
  findElement,
  hasElement,
  toElementRef,
  queryAllFrames,
  toMainFramePoints,
  type ElementInput,
  type ResolvedElement,
} from "../actions/element-resolver.ts";
import { createEmulationState } from "../emulation.ts";
import { PageSession } from "../page-session.ts";
import type { InjectedParams } from "../injected-client.ts";

export interface ViewportOptions extends ElementInput {
  fullPage?: boolean | undefined;
  renderWidth?: number | undefined;
  renderHeight?: number | undefined;
}

function needsResize({ renderWidth, renderHeight }: ViewportOptions): boolean {
  return (renderWidth ?? renderHeight) !== undefined;
}

export function needsViewportPreparation(viewportOptions: ViewportOptions): boolean {
  return hasElement(viewportOptions) || Boolean(viewportOptions.fullPage) || needsResize(viewportOptions);
}

/** `area` is in page coordinates. It is `undefined` for a screenshot of the viewport. */
export async function withPreparedViewport<T>(
  page: PageSession,
  viewportOptions: ViewportOptions,
  callback: (area: Box | undefined, metrics: ViewportMetrics) => Promise<T>,
): Promise<T> {
  const { driver, signal } = page;
  const mainFrameId = driver.mainFrameId;
  const { renderWidth, renderHeight, fullPage } = viewportOptions;
  const getMetrics = (): Promise<ViewportMetrics> =>
    page.retry(() => page.callInjected(mainFrameId, "getViewportMetrics", undefined), {});
  const emulatedViewport = page.tab.getState(createEmulationState).overrides.viewport;
  const scrolledFrameIds = new Set<string>();
  const saveScroll = async (frameId: string, anchor: InjectedParams<"saveScroll">): Promise<void> => {
    await page.callInjected(frameId, "saveScroll", { ...anchor, append: scrolledFrameIds.has(frameId) });
    scrolledFrameIds.add(frameId);
  };

  try {
    if (needsResize(viewportOptions)) {
      const { width, height } = emulatedViewport ?? (await getMetrics()).viewport;
      await saveScroll(mainFrameId, {});
      await driver.setViewport(
        { ...emulatedViewport, width: renderWidth ?? width, height: renderHeight ?? height },
        signal,
      );
      await page.callInjected(mainFrameId, "waitForNextFrame", undefined);
    }
    const element = hasElement(viewportOptions) ? await findElement(page, viewportOptions) : undefined;
    if (element) {
      await saveScroll(element.frameId, { locator: toElementRef(element).locator });
      for (let frame = page.getFrame(element.frameId); frame?.parentId; frame = page.getFrame(frame.parentId)) {
        await page.registerFrameOwner(frame);
        await saveScroll(frame.parentId, { frameId: frame.id });
      }
    }
    const measureArea = async (reveal: boolean): Promise<[area: Box | undefined, metrics: ViewportMetrics]> => {
      const box = element && (await getElementBox(page, element, reveal));
      const metrics = await getMetrics();
      return [box ? toPageCoordinates(box, metrics) : fullPage ? metrics.page : undefined, metrics];
    };
    const [area, metrics] = await measureArea(true);
    if (fullPage && metrics.page.height <= metrics.viewport.height) await noteScrollContainer(page, metrics);
    if (!area || isInViewport(area, metrics)) return await callback(area, metrics);

    await saveScroll(mainFrameId, {});
    const durationMs = page.call.getRemainingMs();
    await queryAllFrames(new PageSession(page.tab, page.call), (frameId) => {
      scrolledFrameIds.add(frameId);
      return page.callInjected(frameId, "hideScrollbars", { durationMs });
    });
    // Fixed and sticky elements are painted at the current scroll offset, which would be in the middle of the image.
    if (fullPage || area.height > metrics.clientSize.height)
      await page.callInjected(mainFrameId, "scrollToStart", undefined);
    return await callback(...(await measureArea(false)));
  } finally {
    const options = { signal: createCleanupSignal() };
    if (needsResize(viewportOptions)) {
      await driver.setViewport(emulatedViewport, options.signal).catch(ignoreError);
      await page.callInjected(mainFrameId, "waitForNextFrame", undefined, options).catch(ignoreError);
    }
    await Promise.all(
      [...scrolledFrameIds].map((id) => page.callInjected(id, "restoreScroll", undefined, options).catch(ignoreError)),
    );
  }
}

async function noteScrollContainer(page: PageSession, { viewport }: ViewportMetrics): Promise<void> {
  const overflowHeight = await page.callInjected(page.driver.mainFrameId, "getScrollContainerOverflow", undefined);
  if (overflowHeight === 0) return;
  const hint = `For the rest, give renderHeight: ${viewport.height + overflowHeight}.`;
  page.call.notes.push(`This page scrolls inside a pane, so the screenshot shows one viewport. ${hint}`);
}

function isInViewport({ x, y, width, height }: Box, { viewport, clientSize }: ViewportMetrics): boolean {
  const [left, top] = [x - viewport.x, y - viewport.y];
  return left >= 0 && top >= 0 && left + width <= clientSize.width && top + height <= clientSize.height;
}

async function getElementBox(page: PageSession, element: ResolvedElement, reveal: boolean): Promise<Box> {
  const { frameId, locator } = toElementRef(element);
  const box = await page.callInjected(frameId, "getBoundingBox", { locator, reveal });
  if (frameId !== page.driver.mainFrameId)
    await page.callInjected(page.driver.mainFrameId, "waitForNextFrame", undefined);
  return (await toMainFrameBoxes(page, frameId, [box]))[0]!;
}

function toPageCoordinates(box: Box, { viewport }: ViewportMetrics): Box {
  const [x, y] = [Math.max(0, Math.floor(box.x + viewport.x)), Math.max(0, Math.floor(box.y + viewport.y))];
  return {
    x,
    y,
    width: Math.max(1, Math.ceil(box.x + viewport.x + box.width) - x),
    height: Math.max(1, Math.ceil(box.y + viewport.y + box.height) - y),
  };
}

/** Converts boxes in a frame to main-frame viewport coordinates. */
export async function toMainFrameBoxes(page: PageSession, frameId: string, boxes: Box[]): Promise<Box[]> {
  const corners = boxes.flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y },
    { x, y: y + height },
    { x: x + width, y: y + height },
  ]);
  const mappedCorners = await toMainFramePoints(page, frameId, corners);
  return boxes.map((_, index) => {
    const boxCorners = mappedCorners.slice(index * 4, index * 4 + 4);
    const [x, y] = [
      Math.min(...boxCorners.map((corner) => corner.x)),
      Math.min(...boxCorners.map((corner) => corner.y)),
    ];
    return {
      x,
      y,
      width: Math.max(...boxCorners.map((corner) => corner.x)) - x,
      height: Math.max(...boxCorners.map((corner) => corner.y)) - y,
    };
  });
}
