// Firefox dispatches input in the process of the target frame, and never forwards it to another process.
import getFocusedFrameSource from "injected:functions/bidi#getFocusedFrame";
import getFrameAtPointSource from "injected:functions/bidi#getFrameAtPoint";
import syncFocusSource from "injected:functions/bidi#syncFocus";
import { raceWithTimeout } from "../../../utils/async.ts";
import { ignoreContextDestroyed } from "../../api/errors.ts";
import type { ExecutionContexts, FunctionCall } from "../runtime/execution-contexts.ts";
import type { FrameTree } from "../frames/frame-tree.ts";
import { toLocalValue, toPrimitiveArray, toPrimitive, type RemoteValue } from "../runtime/serializer.ts";

/** The frame that loses focus may be unresponsive. */
const BLUR_TIMEOUT_MS = 500;

export interface Point {
  x: number;
  y: number;
}

/** A target frame, and the mapping from top-viewport coordinates to its own. */
export interface InputRoute {
  context: string;
  toFramePoint(point: Point): Point;
}

export class InputRouter {
  readonly #frames: FrameTree;
  readonly #executionContexts: ExecutionContexts;
  #lastContext: string | undefined;

  constructor(frames: FrameTree, executionContexts: ExecutionContexts) {
    this.#frames = frames;
    this.#executionContexts = executionContexts;
  }

  /**
   * Returns the route to the innermost cross-origin frame at `point`, or to the top frame. Takes no round trip in a
   * page without subframes.
   */
  async getPointerRoute(point: Point, signal: AbortSignal): Promise<InputRoute> {
    let currentRoute: InputRoute = { context: this.#frames.mainFrameId, toFramePoint: (topPoint) => topPoint };
    let route = currentRoute;
    while (this.#frames.getChildIds(currentRoute.context).length > 0) {
      const { x, y } = currentRoute.toFramePoint(point);
      const result = await this.#evaluateInFrame(
        currentRoute.context,
        { source: getFrameAtPointSource, args: [x, y].map((coordinate) => toLocalValue(coordinate)) },
        signal,
      );
      const [context, crossOrigin, ...geometry] = result ? toPrimitiveArray(result) : [];
      if (typeof context !== "string") break;
      currentRoute = createChildRoute(currentRoute, context, geometry as number[]);
      if (crossOrigin) route = currentRoute;
    }
    return route;
  }

  async getFocusedFrameId(signal: AbortSignal): Promise<string> {
    let context = this.#frames.mainFrameId;
    while (this.#frames.getChildIds(context).length > 0) {
      const result = await this.#evaluateInFrame(context, { source: getFocusedFrameSource }, signal);
      const childFrameId = result && toPrimitive(result);
      if (typeof childFrameId !== "string") break;
      context = childFrameId;
    }
    return context;
  }

  /** A frame receives no input when it loses focus, so this makes it dispatch its emulated blur. */
  async recordInputTarget(context: string, signal: AbortSignal): Promise<void> {
    const previousContext = this.#lastContext;
    this.#lastContext = context;
    if (previousContext && previousContext !== context)
      await raceWithTimeout(
        BLUR_TIMEOUT_MS,
        this.#evaluateInFrame(previousContext, { source: syncFocusSource }, signal),
      );
  }

  #evaluateInFrame(frameId: string, call: FunctionCall, signal: AbortSignal): Promise<RemoteValue | undefined> {
    return this.#executionContexts.callInternal(frameId, call, signal).catch(ignoreContextDestroyed);
  }
}

function createChildRoute(parentRoute: InputRoute, context: string, geometry: number[]): InputRoute {
  const [width = 0, height = 0, a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = geometry;
  // Firefox rejects a point outside the frame, which a drag can reach.
  const clampCoordinate = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));
  return {
    context,
    toFramePoint(point) {
      const { x, y } = parentRoute.toFramePoint(point);
      return { x: clampCoordinate(a * x + c * y + e, width), y: clampCoordinate(b * x + d * y + f, height) };
    },
  };
}
