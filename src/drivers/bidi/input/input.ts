import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { KeyAction, Modifier, MouseAction, MouseButton } from "../../api/tab-driver.ts";
import { isBidiError } from "../connection.ts";
import { getKeyValue } from "./key-values.ts";
import type { Point, InputRoute, InputRouter } from "./input-routing.ts";

const BUTTON_CODES: Record<MouseButton, number> = { left: 0, middle: 1, right: 2 };

/** One tick of an action chain, in which one device acts. */
type ActionTick =
  | { device: "key"; action: Bidi.Input.KeySourceAction }
  | { device: "pointer"; action: Bidi.Input.PointerSourceAction }
  | { device: "wheel"; action: Bidi.Input.WheelSourceAction };

/** Converts input to BiDi action chains. Firefox keeps separate device state for each frame. */
export class InputDispatcher {
  readonly #bidi: BidiClient;
  readonly #router: InputRouter;
  readonly #pressedButtons = new Set<MouseButton>();
  /** While a button is pressed, all pointer events go to the frame that received the press. */
  #captureRoute: InputRoute | undefined;
  #isOffsetApplied = false;

  constructor(bidi: BidiClient, router: InputRouter) {
    this.#bidi = bidi;
    this.#router = router;
  }

  async dispatchMouseActions(actions: MouseAction[], modifiers: Modifier[], signal: AbortSignal): Promise<void> {
    const chains: { context: string; steps: ActionTick[] }[] = [];
    let lastPosition: (Point & { route: InputRoute }) | undefined;
    for (const action of actions) {
      const hasMoved = !lastPosition || lastPosition.x !== action.x || lastPosition.y !== action.y;
      const route =
        this.#captureRoute ??
        (lastPosition && !hasMoved ? lastPosition.route : await this.#router.getPointerRoute(action, signal));
      if (chains.at(-1)?.context !== route.context) chains.push({ context: route.context, steps: [] });
      chains.at(-1)?.steps.push(...this.#buildMouseTicks(action, route, hasMoved));
      lastPosition = { x: action.x, y: action.y, route };
    }
    const buildModifierTicks = (type: "keyDown" | "keyUp"): ActionTick[] =>
      modifiers.map((key) => ({ device: "key", action: { type, value: getKeyValue({ key, code: "" }) } }));
    for (const { context, steps } of chains) {
      await this.#performActions(
        context,
        [...buildModifierTicks("keyDown"), ...steps, ...buildModifierTicks("keyUp")],
        signal,
      );
      if (steps.some(({ action }) => action.type === "pointerDown"))
        await this.#router.recordInputTarget(context, signal);
    }
  }

  async dispatchKeyActions(actions: KeyAction[], signal: AbortSignal): Promise<void> {
    const steps = actions.map((action): ActionTick => ({
      device: "key",
      action: { type: action.type === "down" ? "keyDown" : "keyUp", value: getKeyValue(action) },
    }));
    const context = await this.#router.getFocusedFrameId(signal);
    await this.#router.recordInputTarget(context, signal);
    await this.#performActions(context, steps, signal);
  }

  /** Clears the pointer capture and pressed buttons of a detached frame. */
  releaseFrame(frameId: string): void {
    if (this.#captureRoute?.context !== frameId) return;
    this.#captureRoute = undefined;
    this.#pressedButtons.clear();
  }

  #buildMouseTicks(action: MouseAction, route: InputRoute, hasMoved: boolean): ActionTick[] {
    const { x, y } = route.toFramePoint(action);
    if (action.type === "wheel") {
      const [deltaX, deltaY] = [Math.round(action.deltaX), Math.round(action.deltaY)];
      return [{ device: "wheel", action: { type: "scroll", x: Math.floor(x), y: Math.floor(y), deltaX, deltaY } }];
    }
    // Firefox skips a move to the last known pointer position, even in a new document.
    if (action.type === "move") this.#isOffsetApplied = !this.#isOffsetApplied;
    const move: ActionTick = {
      device: "pointer",
      action: { type: "pointerMove", x: x + (this.#isOffsetApplied ? 1e-6 : 0), y },
    };
    if (action.type === "move") return [move];
    if (action.type === "down") this.#pressedButtons.add(action.button);
    else this.#pressedButtons.delete(action.button);
    this.#captureRoute = this.#pressedButtons.size > 0 ? route : undefined;
    const type = action.type === "down" ? "pointerDown" : "pointerUp";
    return [...(hasMoved ? [move] : []), { device: "pointer", action: { type, button: BUTTON_CODES[action.button] } }];
  }

  async #performActions(context: string, steps: ActionTick[], signal: AbortSignal): Promise<void> {
    const actions = [...new Set(steps.map((step) => step.device))].map((device) => ({
      type: device,
      id: device,
      actions: steps.map((step) => (step.device === device ? step.action : { type: "pause" })),
    })) as Bidi.Input.SourceActions[];
    try {
      await this.#bidi.input.performActions({ context, actions }, { signal });
    } catch (error) {
      // The input itself can close the tab or remove the frame.
      if (isBidiError(error, "no such frame")) return;
      if (!isBidiError(error, "move target out of bounds")) throw error;
      this.releaseFrame(context);
      await this.#bidi.input.releaseActions({ context }, { signal });
      throw new TabwireError(
        "invalid_input",
        `Firefox cannot move the pointer outside the viewport. ${error.detail}`,
        false,
        { cause: error },
      );
    }
  }
}
