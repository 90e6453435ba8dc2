// Resolves a uid or a selector to an element and its frame.
import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { hasErrorCode, TabwireError } from "../../utils/errors.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { ElementInfo, Locator, Point } from "../../injected/protocol.ts";
import type { PageSession } from "../page-session.ts";

/** An unresponsive iframe, such as an advertisement, must not block calls to its parent. */
export const CHILD_FRAME_TIMEOUT_MS = 3000;

export interface ElementInput {
  uid?: string | undefined;
  selector?: string | undefined;
}
export interface ElementOrPointInput extends ElementInput {
  x?: number | undefined;
  y?: number | undefined;
}

export interface ElementRef {
  frameId: string;
  locator: Locator;
}
export interface ResolvedElement extends ElementInfo {
  frameId: string;
}

export function hasElement({ uid, selector }: ElementInput): boolean {
  return uid !== undefined || selector !== undefined;
}

export function toElementRef({ frameId, uid }: ResolvedElement): ElementRef {
  return { frameId, locator: { resolvedUid: uid } };
}

export function formatElement({ uid, label }: ElementInfo): string {
  return `${uid} ${label}`;
}

/** Returns the point, if `input` has `x` and `y` instead of an element. */
export function parsePointInput(input: ElementOrPointInput): Point | undefined {
  const { x, y } = input;
  if (x === undefined && y === undefined) return undefined;
  if (x === undefined || y === undefined) throw new TabwireError("invalid_input", "Give both x and y.");
  if (hasElement(input)) throw new TabwireError("invalid_input", "Give an element or a point, not both.");
  return { x, y };
}

/**
 * Runs `query` in the call's frame and its descendants. The result of a descendant that fails or times out is
 * `undefined`.
 */
export function queryAllFrames<T>(
  page: PageSession,
  query: (frameId: string) => Promise<T>,
): Promise<{ frameId: string; result: T | undefined }[]> {
  const childFrames = page.getFrames().filter(({ id }) => id !== page.frameId);
  return Promise.all([
    query(page.frameId).then((result) => ({ frameId: page.frameId, result })),
    ...childFrames.map(async ({ id }) => ({
      frameId: id,
      result: await raceWithTimeout(CHILD_FRAME_TIMEOUT_MS, query(id).catch(ignoreError)),
    })),
  ]);
}

export async function registerAllClosedShadowRoots(page: PageSession): Promise<boolean> {
  return (await queryAllFrames(page, (frameId) => page.registerClosedShadowRoots(frameId))).some(
    ({ result }) => result,
  );
}

/** Resolves the element's frame and calls `callback`, without retrying. */
export async function withElement<T>(
  page: PageSession,
  input: ElementInput,
  callback: (element: ElementRef) => Promise<T>,
): Promise<T> {
  const { uid, selector } = input;
  if (uid !== undefined && selector !== undefined)
    throw new TabwireError("invalid_input", "Give uid or selector, not both.");
  if (uid !== undefined) return callback({ frameId: getFrameIdForUid(page, uid), locator: { uid } });
  if (selector === undefined)
    throw new TabwireError("invalid_input", "Name the element: give a uid from take_snapshot, or a selector.");
  const resolveAndRun = async (): Promise<T> =>
    callback({ frameId: await findFrameIdForSelector(page, selector), locator: { selector } });
  try {
    return await resolveAndRun();
  } catch (error) {
    if (hasErrorCode(error, "not_found", "not_visible") && (await registerAllClosedShadowRoots(page)))
      return resolveAndRun();
    throw error;
  }
}

/** Resolves an element for a read-only tool, which waits at most 1 s for it to appear. */
export function findElement(page: PageSession, input: ElementInput): Promise<ResolvedElement> {
  const resolveElement = async ({ frameId, locator }: ElementRef): Promise<ResolvedElement> => ({
    ...(await page.callInjected(frameId, "findElement", { locator })),
    frameId,
  });
  return page.retry(() => withElement(page, input, resolveElement), { not_found: 1000 });
}

function getFrameIdForUid(page: PageSession, uid: string): string {
  const { pageId, frameId } = page.tab.uids.getOwner(uid, page.call.callerId);
  if (pageId !== page.tab.id)
    throw new TabwireError("invalid_input", `${uid} is in ${pageId}, but this call goes to ${page.tab.id}.`);
  if (!page.getFrame(frameId))
    throw new TabwireError("stale_uid", `${uid} was in a frame that has been detached. Take a new snapshot.`);
  return frameId;
}

async function findFrameIdForSelector(page: PageSession, selector: string): Promise<string> {
  if (page.getFrames().length <= 1) return page.frameId;
  const countInFrames = (describe: boolean): ReturnType<typeof countMatches> => countMatches(page, selector, describe);
  const counts = await countInFrames(false);
  const visible = counts.filter((frame) => frame.visible > 0);
  if (visible.length <= 1) return (visible[0] ?? counts.find((frame) => frame.attached > 0))?.frameId ?? page.frameId;
  const lines = (await countInFrames(true)).flatMap((frame) => frame.lines).slice(0, 8);
  throw new TabwireError(
    "ambiguous",
    `${quoteString(selector)} matches in ${visible.length} frames. Use one's uid:\n${lines.join("\n")}`,
  );
}

export async function countMatches(
  page: PageSession,
  selector: string,
  describe: boolean = false,
): Promise<{ frameId: string; attached: number; visible: number; enabled: number; lines: string[] }[]> {
  const counts = await queryAllFrames(page, async (frameId) => {
    const count = await page.callInjected(frameId, "countMatches", { selector, describe });
    return count.visible > 0 && !(await isFrameVisible(page, frameId))
      ? { ...count, visible: 0, enabled: 0, lines: [] }
      : count;
  });
  return counts.flatMap(({ frameId, result }) => (result ? [{ frameId, ...result }] : []));
}

/**
 * Converts points in a frame to main-frame coordinates. With `hitTest`, drops those that are obscured in an ancestor
 * frame.
 */
export async function toMainFramePoints(
  page: PageSession,
  frameId: string,
  points: Point[],
  { hitTest = false, onIntercept }: { hitTest?: boolean; onIntercept?: ((frameId: string) => void) | undefined } = {},
): Promise<Point[]> {
  let mappedPoints = points;
  for (let frame = page.getFrame(frameId); frame?.parentId; frame = page.getFrame(frame.parentId)) {
    await page.registerFrameOwner(frame);
    onIntercept?.(frame.parentId);
    mappedPoints = await page.callInjected(frame.parentId, "toParentFramePoints", {
      frameId: frame.id,
      points: mappedPoints,
      hitTest,
      intercept: onIntercept !== undefined,
    });
  }
  return mappedPoints;
}

export function isFrameVisible(page: PageSession, frameId: string): Promise<boolean> {
  return toMainFramePoints(page, frameId, []).then(
    () => true,
    () => false,
  );
}

/** Returns the element at a viewport point, and that point in the coordinates of the element's frame. */
export async function findElementAtPoint(
  page: PageSession,
  point: Point,
  frameId: string = page.driver.mainFrameId,
): Promise<ResolvedElement & { point: Point }> {
  await page.registerChildFrameOwners(frameId);
  const hit = await page.callInjected(frameId, "describePoint", { point });
  if ("uid" in hit) return { ...hit, frameId, point };
  if (!hit.frameId) throw new TabwireError("not_found", "The frame at that point has not loaded yet. Try again.");
  return findElementAtPoint(page, hit.point, hit.frameId);
}

export async function findFocusedElement(
  page: PageSession,
  frameId: string = page.driver.mainFrameId,
): Promise<ResolvedElement | undefined> {
  await page.registerChildFrameOwners(frameId);
  const focused = await page.callInjected(frameId, "getFocusedElement", undefined);
  if (focused && "uid" in focused) return { ...focused, frameId };
  return focused?.frameId ? findFocusedElement(page, focused.frameId) : undefined;
}
