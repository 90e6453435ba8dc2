import assert from "node:assert/strict";
import { test } from "node:test";
import { getEditingCommand } from "../../src/drivers/cdp/input/mac-editing-commands.ts";
import type { Modifier } from "../../src/drivers/api/tab-driver.ts";

test("key chords map to the editing commands that macOS would supply", () => {
  const cases: [string, mac: string | undefined, otherPlatforms: string | undefined][] = [
    ["Meta+KeyA", "selectAll", "selectAll"],
    ["Control+KeyA", "selectAll", undefined],
    ["Shift+Meta+KeyZ", "redo", "redo"],
    ["Alt+Shift+ArrowLeft", "moveWordLeftAndModifySelection", undefined],
    ["Alt+Backspace", "deleteWordBackward", undefined],
    ["Alt+Control+KeyA", undefined, undefined],
    ["KeyA", undefined, undefined],
  ];
  for (const [chord, ...expected] of cases) {
    const modifiers = chord.split("+");
    const action = {
      type: "down" as const,
      key: "",
      code: modifiers.pop()!,
      keyCode: 0,
      modifiers: modifiers as Modifier[],
    };
    assert.deepEqual([getEditingCommand(action, true), getEditingCommand(action, false)], expected, chord);
  }
});
