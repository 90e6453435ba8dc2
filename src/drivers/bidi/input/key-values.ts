import { TabwireError } from "../../../utils/errors.ts";
import type { KeyAction } from "../../api/tab-driver.ts";

// WebDriver encodes special keys as Private Use Area characters. Each range lists consecutive code points, by `key` or
// `code`.
const KEY_RANGES: [firstCodePoint: number, names: string][] = [
  [0xe001, "Cancel Help Backspace Tab Clear Enter NumpadEnter Shift Control Alt Pause Escape"],
  [0xe00e, "PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown Insert Delete"],
  [0xe019, "NumpadEqual Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9"],
  [0xe024, "NumpadMultiply NumpadAdd NumpadComma NumpadSubtract NumpadDecimal NumpadDivide"],
  [0xe031, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Meta"],
  [0xe050, "ShiftRight ControlRight AltRight MetaRight"],
];

const KEY_VALUES = new Map(
  KEY_RANGES.flatMap(([firstCodePoint, names]) =>
    names.split(" ").map((name, index) => [name, String.fromCharCode(firstCodePoint + index)]),
  ),
);

const graphemeSegmenter = new Intl.Segmenter();

export function getKeyValue({ key, code }: Pick<KeyAction, "key" | "code">): string {
  const specialKeyValue = KEY_VALUES.get(code) ?? KEY_VALUES.get(key);
  if (specialKeyValue) return specialKeyValue;
  if ([...graphemeSegmenter.segment(key)].length === 1 && !/^[\uE000-\uE05D]$/.test(key)) return key;
  throw new TabwireError("unsupported", `WebDriver BiDi has no way to press ${JSON.stringify(key)}. Use another key.`);
}
