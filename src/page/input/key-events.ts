// Converts text and key names to key events.
import { TabwireError } from "../../utils/errors.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { KeyAction, Modifier } from "../../drivers/api/tab-driver.ts";
import { getKeyForCharacter, getKeyByName, type Key } from "./us-keyboard-layout.ts";

function isModifier(key: string | undefined): key is Modifier {
  return key === "Alt" || key === "Control" || key === "Meta" || key === "Shift";
}

export function splitGraphemes(text: string): string[] {
  const lines = text.replace(/\r\n?/g, "\n");
  return /^[\n\t -~]*$/.test(lines)
    ? lines.split("")
    : Array.from(new Intl.Segmenter().segment(lines), ({ segment }) => segment);
}

function createKeyEvents(mainKey: Key, heldModifiers: Modifier[]): KeyAction[] {
  const modifiers: Modifier[] =
    mainKey.shifted && !heldModifiers.includes("Shift") ? [...heldModifiers, "Shift"] : heldModifiers;
  const createEvent = (type: KeyAction["type"], { key, code, keyCode }: Key, down: Modifier[]): KeyAction => ({
    type,
    key,
    code,
    keyCode,
    modifiers: down,
  });
  const isShortcut = modifiers.some((modifier) => modifier !== "Shift");
  const whileDown = isModifier(mainKey.key) ? [...modifiers, mainKey.key] : modifiers;
  return [
    ...modifiers.map((modifier, index) => createEvent("down", getKeyByName(modifier)!, modifiers.slice(0, index + 1))),
    { ...createEvent("down", mainKey, whileDown), text: isShortcut ? undefined : mainKey.text },
    createEvent("up", mainKey, modifiers),
    ...modifiers
      .map((modifier, index) => createEvent("up", getKeyByName(modifier)!, modifiers.slice(0, index)))
      .reverse(),
  ];
}

export function getCharacterKeyEvents(character: string): KeyAction[] {
  return createKeyEvents(getKeyForCharacter(character), []);
}

/**
 * Parses a chord such as `Enter`, `Control+A` or `ctrl++`. In a shortcut, letter case is ignored: only `Shift` shifts.
 */
export function parseChord(chord: string): KeyAction[] {
  const names = chord.length === 1 ? [chord] : chord.trim().split(/\s*\+\s*(?!$)/);
  const last = names.pop()!;
  const heldModifiers = [...new Set(names.map((name) => getKeyByName(name)?.key))];
  const isCharacter = splitGraphemes(last).length === 1;
  let mainKey = isCharacter
    ? getKeyForCharacter(heldModifiers.length > 0 ? last.toLowerCase() : last)
    : getKeyByName(last);
  if (!mainKey || !heldModifiers.every(isModifier)) {
    const examples = "Enter, Tab, Escape, ArrowDown, F5, a single character, or Control+A";
    throw new TabwireError(
      "invalid_input",
      `${quoteString(chord)} is not a key. Use names like ${examples}; for text, use type_text.`,
    );
  }
  if (heldModifiers.includes("Shift") && mainKey.withShift) mainKey = getKeyForCharacter(mainKey.withShift);
  return createKeyEvents(mainKey, heldModifiers);
}
