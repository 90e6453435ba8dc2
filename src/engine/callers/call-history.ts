// A caller's call history, kept only in memory, which save_flow converts to a flow.
import { setBoundedEntry } from "../../utils/collections.ts";
import { type RecordedElement, TYPED_FIELDS_KEY } from "../../isomorphic/recorded-element.ts";
import { parseChord } from "../../page/input/key-events.ts";
import type { Definition, ValidInput } from "../dispatch/types.ts";
import { getElementReferences, getStringValue, hasOutputPath } from "../dispatch/tool-input.ts";

const MAX_ENTRIES = 1000;
const MAX_CHARACTERS = 4_000_000;
const MAX_SECRETS = 200;

export interface HistoryEntry {
  tool: string;
  /** The input as the caller passed it, without defaults. */
  input: Record<string, unknown>;
  /** Keyed by the uid or selector in the input. The key of the focused element is "". */
  elements: Map<string, RecordedElement>;
  /** The tab's id and URL before the call. */
  page: { id: string; url: string } | undefined;
  openedPageId: string | undefined;
  status: number | undefined;
}

/** Reads have no side effects, so a flow records only those that are its assertions or its outputs. */
export function shouldRecordCall(definition: Definition, input: ValidInput): boolean {
  const { effect, recordInFlow, unrepeatableInputs = [] } = definition;
  if (effect !== "read" || hasOutputPath(definition, input)) return recordInFlow ?? true;
  return recordInFlow === true && unrepeatableInputs.every((name) => input[name] === undefined);
}

export function getRecordedElement(
  reference: Record<string, unknown>,
  elements: HistoryEntry["elements"],
): RecordedElement | undefined {
  const key = reference.uid ?? reference.selector ?? "";
  return typeof key === "string" ? elements.get(key) : undefined;
}

/** The character that a call typed into a secret field with the key in `keyInput`, or "\b" for Backspace. */
function getSecretKeyText({ input, elements }: HistoryEntry, keyInput: string): string | undefined {
  if (getRecordedElement(input, elements)?.secretName === undefined) return undefined;
  const keys = parseChord(input[keyInput] as string);
  if (keys.length === 2 && keys[0]!.key === "Backspace") return "\b";
  return keys.map(({ text }) => text).find((text) => text && !/[\t\r\n]/.test(text));
}

class CallHistory {
  /** Maps each value typed into a secret field to the field's name, so that the value is never written to a file. */
  readonly secrets = new Map<string, string>();
  /** The count of oldest entries that were evicted. */
  droppedCount = 0;
  private records: { entry: HistoryEntry; size: number }[] = [];
  private size = 0;
  /** The entry that represents the latest sequence of key presses in a secret field. */
  private keySequenceEntry: HistoryEntry | undefined;

  get entries(): HistoryEntry[] {
    return this.records.map(({ entry }) => entry);
  }

  add(entry: HistoryEntry, { mergeSecretKeys }: Definition): void {
    const keyText = mergeSecretKeys && getSecretKeyText(entry, mergeSecretKeys.keyInput);
    if (mergeSecretKeys && keyText !== undefined) this.addSecretKey(entry, keyText, mergeSecretKeys);
    else this.append(entry);
  }

  /** A password that is typed key by key is one value, and one variable in a flow. */
  private addSecretKey(
    entry: HistoryEntry,
    keyText: string,
    { tool, textInput }: { tool: string; textInput: string },
  ): void {
    const { keySequenceEntry } = this;
    const element = getRecordedElement(entry.input, entry.elements)!;
    const namesElement = (entry.input.uid ?? entry.input.selector) !== undefined;
    const isContinued =
      keySequenceEntry !== undefined &&
      keySequenceEntry === this.records.at(-1)?.entry &&
      keySequenceEntry.page?.id === entry.page?.id &&
      (!namesElement ||
        getRecordedElement(keySequenceEntry.input, keySequenceEntry.elements)?.selector === element.selector);
    if (!isContinued && keyText === "\b") return this.append(entry);
    const first = isContinued ? this.takeLast() : entry;
    const previousText = isContinued ? (first.input[textInput] as string) : "";
    const text = keyText === "\b" ? previousText.replace(/.$/su, "") : previousText + keyText;
    this.secrets.delete(previousText);
    if (text === "") return;
    const { uid, selector, target } = first.input;
    this.keySequenceEntry = { ...first, tool, input: { uid, selector, target, [textInput]: text } };
    this.append(this.keySequenceEntry);
    setBoundedEntry(this.secrets, text, element.secretName!, MAX_SECRETS);
  }

  private append(entry: HistoryEntry): void {
    const size = JSON.stringify(entry.input).length;
    this.records.push({ entry, size });
    this.size += size;
    for (; this.records.length > MAX_ENTRIES || this.size > MAX_CHARACTERS; this.droppedCount++)
      this.size -= this.records.shift()!.size;
  }

  takeLast(): HistoryEntry {
    const { entry, size } = this.records.pop()!;
    this.size -= size;
    return entry;
  }

  recordSecrets(definition: Definition, input: ValidInput, elements: HistoryEntry["elements"]): void {
    const typedFields = elements.get(TYPED_FIELDS_KEY)?.typedFields;
    for (const reference of getElementReferences(definition, input)) {
      const text = getStringValue(reference, definition.typedTextKey);
      if (!text) continue;
      const wholeText = { start: 0, end: text.length, secretName: getRecordedElement(reference, elements)?.secretName };
      for (const { start, end, secretName } of typedFields ?? [wholeText])
        if (secretName !== undefined) setBoundedEntry(this.secrets, text.slice(start, end), secretName, MAX_SECRETS);
    }
  }

  clear(): void {
    this.records = [];
    this.size = this.droppedCount = 0;
  }
}

/** For `caller.state`. */
export function createCallHistory(): CallHistory {
  return new CallHistory();
}
