// On macOS the OS, not the browser, maps keys to editing commands, and automated key events bypass that mapping.
import type { KeyAction } from "../../api/tab-driver.ts";

const SHORTCUTS: Record<string, string> = {
  KeyA: "selectAll",
  KeyC: "copy",
  KeyV: "paste",
  KeyX: "cut",
  KeyY: "redo",
  KeyZ: "undo",
};

const MAC_MOVE_COMMANDS: Record<string, string> = {
  Home: "moveToBeginningOfLine",
  End: "moveToEndOfLine",
  "Alt+ArrowLeft": "moveWordLeft",
  "Alt+ArrowRight": "moveWordRight",
  "Control+ArrowLeft": "moveWordLeft",
  "Control+ArrowRight": "moveWordRight",
  "Control+Home": "moveToBeginningOfDocument",
  "Control+End": "moveToEndOfDocument",
  "Meta+ArrowLeft": "moveToBeginningOfLine",
  "Meta+ArrowRight": "moveToEndOfLine",
  "Meta+ArrowUp": "moveToBeginningOfDocument",
  "Meta+ArrowDown": "moveToEndOfDocument",
};

const MAC_DELETE_COMMANDS: Record<string, string> = {
  "Alt+Backspace": "deleteWordBackward",
  "Alt+Delete": "deleteWordForward",
  "Control+Backspace": "deleteWordBackward",
  "Control+Delete": "deleteWordForward",
  "Meta+Backspace": "deleteToBeginningOfLine",
};

/** Control and Meta both work for the letter shortcuts, since a caller seldom knows the browser's platform. */
export function getEditingCommand({ code, modifiers }: KeyAction, isMac: boolean): string | undefined {
  const hasShift = modifiers.includes("Shift");
  const otherModifiers = modifiers.filter((modifier) => modifier !== "Shift");
  const chord = [...otherModifiers, code].join("+");
  if (code in SHORTCUTS && (chord === `Meta+${code}` || (isMac && chord === `Control+${code}`))) {
    return !hasShift ? SHORTCUTS[code] : code === "KeyZ" ? "redo" : undefined;
  }
  if (!isMac) return undefined;
  const moveCommand = MAC_MOVE_COMMANDS[chord];
  return moveCommand && hasShift ? `${moveCommand}AndModifySelection` : (moveCommand ?? MAC_DELETE_COMMANDS[chord]);
}
