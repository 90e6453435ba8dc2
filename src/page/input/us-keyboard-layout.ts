// The US keyboard layout.

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  text?: string | undefined;
  /** Typing this character requires Shift. */
  shifted?: boolean;
  /** The character that the same key produces with Shift. */
  withShift?: string;
}

const NAMED_KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  PrintScreen: 44,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  NumLock: 144,
  ScrollLock: 145,
};
const PUNCTUATION_KEYS: [pair: string, code: string, keyCode: number][] = [
  [";:", "Semicolon", 186],
  ["=+", "Equal", 187],
  [",<", "Comma", 188],
  ["-_", "Minus", 189],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  ["`~", "Backquote", 192],
  ["[{", "BracketLeft", 219],
  ["\\|", "Backslash", 220],
  ["]}", "BracketRight", 221],
  ["'\"", "Quote", 222],
];
const KEY_ALIASES: Record<string, string> = {
  alt: "Alt",
  option: "Alt",
  ctrl: "Control",
  cmd: "Meta",
  command: "Meta",
  win: "Meta",
  super: "Meta",
  esc: "Escape",
  return: "Enter",
  del: "Delete",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  plus: "+",
  controlormeta: process.platform === "darwin" ? "Meta" : "Control",
};

const byCharacter = new Map<string, Key>();
const byName = new Map<string, Key>();

function addKeyPair([plain, shifted]: string, code: string, keyCode: number): void {
  const key = { key: plain!, code, keyCode, text: plain, withShift: shifted };
  byCharacter.set(plain!, key);
  byName.set(code.toLowerCase(), key);
  if (shifted) byCharacter.set(shifted, { key: shifted, code, keyCode, text: shifted, shifted: true });
}

addKeyPair(" ", "Space", 32);
for (const entry of PUNCTUATION_KEYS) addKeyPair(...entry);
for (let digit = 0; digit < 10; digit++) addKeyPair(`${digit}${")!@#$%^&*("[digit]}`, `Digit${digit}`, 48 + digit);
for (let keyCode = 65; keyCode <= 90; keyCode++) {
  const letter = String.fromCharCode(keyCode);
  addKeyPair(letter.toLowerCase() + letter, `Key${letter}`, keyCode);
}
for (let number = 1; number <= 12; number++) NAMED_KEY_CODES[`F${number}`] = 111 + number;
for (const [key, keyCode] of Object.entries(NAMED_KEY_CODES)) {
  const code = /^(Shift|Control|Alt|Meta)$/.test(key) ? `${key}Left` : key;
  byName.set(key.toLowerCase(), { key, code, keyCode, text: key === "Enter" ? "\r" : undefined });
}
byCharacter.set("\n", byName.get("enter")!).set("\t", byName.get("tab")!);
for (const [alias, key] of Object.entries(KEY_ALIASES))
  byName.set(alias, byName.get(key.toLowerCase()) ?? byCharacter.get(key)!);

/** A character outside the layout still produces key events, as it would on another layout. */
export function getKeyForCharacter(character: string): Key {
  return byCharacter.get(character) ?? { key: character, code: "", keyCode: 0, text: character };
}

export function getKeyByName(name: string): Key | undefined {
  return byName.get(name.toLowerCase());
}
