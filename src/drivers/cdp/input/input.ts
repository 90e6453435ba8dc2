import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import type { KeyAction, Modifier, MouseAction, MouseButton } from "../../api/tab-driver.ts";
import { getEditingCommand } from "./mac-editing-commands.ts";

const MODIFIER_BITS: Record<Modifier, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const BUTTON_BITS: Record<MouseButton, number> = { left: 1, right: 2, middle: 4 };
const MOUSE_TYPES = { move: "mouseMoved", down: "mousePressed", up: "mouseReleased", wheel: "mouseWheel" } as const;

function toBitmask<Name extends string>(names: Iterable<Name>, bitsByName: Record<Name, number>): number {
  return [...names].reduce((bits, name) => bits | bitsByName[name], 0);
}

export class Mouse {
  readonly #pressedButtons = new Set<MouseButton>();
  /**
   * Chromium drops events that are sent while it converts a move into a drag, so later events wait for this promise.
   */
  #pendingDragMove: Promise<unknown> | undefined;

  async perform(
    { Input }: CdpClient,
    actions: MouseAction[],
    modifiers: Modifier[],
    signal: AbortSignal,
  ): Promise<void> {
    const dispatches = actions.map((action) => {
      const event = buildMouseEvent(action, modifiers, this.#pressedButtons);
      const dispatchEvent = (): Promise<void> => Input.dispatchMouseEvent(event, { signal });
      const dispatched = this.#pendingDragMove ? this.#pendingDragMove.then(dispatchEvent) : dispatchEvent();
      if (this.#pendingDragMove || (action.type === "move" && this.#pressedButtons.size > 0))
        this.#setPendingDragMove(dispatched);
      return dispatched;
    });
    await raceWithSignal(Promise.all(dispatches), signal);
  }

  #setPendingDragMove(dispatched: Promise<void>): void {
    const settled: Promise<unknown> = dispatched.catch(ignoreError).then(() => {
      if (this.#pendingDragMove === settled) this.#pendingDragMove = undefined;
    });
    this.#pendingDragMove = settled;
  }
}

/** Also updates `pressedButtons`. */
function buildMouseEvent(
  action: MouseAction,
  modifiers: Modifier[],
  pressedButtons: Set<MouseButton>,
): Protocol.Input.DispatchMouseEventRequest {
  if (action.type === "down") pressedButtons.add(action.button);
  if (action.type === "up") pressedButtons.delete(action.button);
  return {
    button: [...pressedButtons][0] ?? "none",
    ...action,
    type: MOUSE_TYPES[action.type],
    buttons: toBitmask(pressedButtons, BUTTON_BITS),
    modifiers: toBitmask(modifiers, MODIFIER_BITS),
    // Pointer events report this pressure for a real mouse with a button down.
    force: pressedButtons.size > 0 ? 0.5 : 0,
  };
}

export function buildKeyEvent(action: KeyAction, isMac: boolean): Protocol.Input.DispatchKeyEventRequest {
  const { type, key, code, keyCode, text, modifiers } = action;
  const side = /^(?:Shift|Control|Alt|Meta)(Left|Right)$/.exec(code)?.[1];
  const event = {
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    modifiers: toBitmask(modifiers, MODIFIER_BITS),
    isKeypad: code.startsWith("Numpad"),
    ...(side && { location: side === "Left" ? 1 : 2 }),
  };
  if (type === "up") return { ...event, type: "keyUp" };
  const command = getEditingCommand(action, isMac);
  return {
    ...event,
    type: text ? "keyDown" : "rawKeyDown",
    text,
    unmodifiedText: text,
    commands: command ? [command] : [],
  };
}
