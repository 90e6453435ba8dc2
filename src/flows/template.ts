// Holds a recording's strings until every step is known, because variable substitution depends on all steps.
import { mapStrings } from "../utils/json.ts";
import type { Slot, SlotKind } from "./occurrences.ts";
import { escapePlaceholders } from "./placeholders.ts";

export type TextPart = Omit<Slot, "stepNumber" | "replacements">;

const SLOT_KINDS = new Map<string, SlotKind>([
  ...["value", "values", "text", "promptText", "args"].map((key) => [key, "input"] as const),
  ["url", "url"],
  ["selector", "selector"],
  ["textGone", "check"],
  ["files", "file"],
  ["savePath", "output"],
  ["expression", "code"],
  ["code", "code"],
]);

export class Template {
  readonly slots: Slot[] = [];

  /** Returns a function, which `mapStrings` passes over and `render` replaces with the text. */
  addText(parts: TextPart[], stepNumber: number): unknown {
    const slots = parts.map((part) => ({ ...part, stepNumber, replacements: [] }));
    this.slots.push(...slots);
    return (): string => slots.map(formatSlot).join("");
  }

  /** A copy of `input` with each remaining string added. */
  addArguments(tool: string, input: Record<string, unknown>, stepNumber: number): Record<string, unknown> {
    return mapStrings(input, (text, key) => {
      const kind = tool === "wait_for" && key === "text" ? "check" : (SLOT_KINDS.get(key) ?? "other");
      return this.addText([{ kind, text, label: kind === "input" ? `${tool} ${key}` : "" }], stepNumber);
    });
  }

  /** Returns a copy of `value` in which each deferred text is rendered with its placeholders. */
  render<T>(value: T): T {
    return JSON.parse(JSON.stringify(value, (_, item: unknown) => (typeof item === "function" ? item() : item))) as T;
  }
}

/** The slot's text with its placeholders. */
function formatSlot({ text, replacements }: Slot): string {
  let [template, offset] = ["", 0];
  for (const { start, end, name } of replacements.toSorted((a, b) => a.start - b.start)) {
    template += `${escapePlaceholders(text.slice(offset, start))}{{${name}}}`;
    offset = end;
  }
  return template + escapePlaceholders(text.slice(offset));
}
