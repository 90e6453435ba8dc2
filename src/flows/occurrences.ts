// Finds the occurrences of a value in a recording, and selects those that a variable replaces.
import { TabwireError } from "../utils/errors.ts";
import { getUrlEncodings, createWholeWordPattern } from "../utils/redact-text.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { escapeValue } from "./placeholders.ts";

const ORIGIN_PATTERN = /^\w+:\/\/[\w.:[\]-]+(?=[/?#]|$)/;
const SELECTOR_TEXT =
  /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(?<=^text=|^label=)((?!["']).+?)(?=\[within=|$)|(?<=^role=\w+\[name=)([^"'\]]+)/dgs;

/**
 * `input` is a typed or selected value, `check` is a wait condition, and `other` is never replaced by a requested
 * variable.
 */
export type SlotKind = "input" | "url" | "selector" | "check" | "file" | "output" | "code" | "other";

/** One string in a step's arguments, or the part of a typed text that one field received. */
export interface Slot {
  kind: SlotKind;
  text: string;
  stepNumber: number;
  /** For `input`, the field's name and row. */
  label: string;
  /** Set if the field is a secret field. */
  secretName?: string | undefined;
  replacements: { start: number; end: number; name: string }[];
}

export interface Occurrence {
  slot: Slot;
  start: number;
  end: number;
  /** The field, URL parameter or element text that contains the occurrence. */
  label: string;
  /** The occurrence is the whole field value, URL component or selector text. */
  isWhole: boolean;
}

function listEncodings({ kind, text }: Slot, value: string, isSecret: boolean): string[] {
  if (kind === "selector") return [escapeValue("selector", value), value.replace(/["\\]/g, "\\$&"), value];
  if (kind !== "url")
    return isSecret ? [value, JSON.stringify(value).slice(1, -1), ...getUrlEncodings(value)] : [value];
  // Anywhere but at the start of a URL a value is percent-encoded on replay, which would change one that was not.
  return isSecret || text.startsWith(value) ? [value, ...getUrlEncodings(value)] : getUrlEncodings(value);
}

/** The occurrences of `value` as whole words that no variable has replaced yet. */
export function findOccurrences(slot: Slot, value: string, isSecret: boolean): Occurrence[] {
  const { kind, text } = slot;
  return [...text.matchAll(createWholeWordPattern(listEncodings(slot, value, isSecret)))].flatMap(
    ({ 0: match, index: start }) => {
      const end = start + match.length;
      const [before, after] = [text.slice(0, start), text.slice(end)];
      const isInNumber =
        (/^\d/.test(match) && /\d[.,]$/.test(before.slice(-2))) || (/\d$/.test(match) && /^[.,]\d/.test(after));
      if (isInNumber || slot.replacements.some((other) => other.start < end && start < other.end)) return [];
      const range = { slot, start, end };
      if (kind === "url") {
        if (start > 0 && start < (ORIGIN_PATTERN.exec(text)?.[0].length ?? 0)) return [];
        const isWhole = start === 0 || (/[=/#?:]$/.test(before) && /^([&/?#@]|$)/.test(after));
        return [{ ...range, label: /([^/?&#=]*)[=/]?$/.exec(before.slice(-80))![1]!, isWhole }];
      }
      if (kind !== "selector") return [{ ...range, label: slot.label || text, isWhole: match === text }];
      return [...text.matchAll(SELECTOR_TEXT)].flatMap(({ indices }) => {
        const [from, to] = indices!.slice(1).find(Boolean)!;
        if (start < from || end > to) return [];
        return [{ ...range, label: text.slice(from, to), isWhole: start === from && end === to }];
      });
    },
  );
}

function splitWords(text: string): string[] {
  return (
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** The count of words in `name` that `label` has, in full or abbreviated as `qty` abbreviates `quantity`. */
export function scoreLabel(name: string, label: string): number {
  const labelWords = splitWords(label);
  return splitWords(name).filter((word) => {
    const abbreviation = new RegExp(`^${word.split("").join(".*")}`);
    return labelWords.some((labelWord) => labelWord === word || (word.length > 1 && abbreviation.test(labelWord)));
  }).length;
}

function rejectAmbiguous(name: string, occurrences: Occurrence[]): never {
  const locations = new Set(
    occurrences.map(({ slot, label }) => `${quoteString(truncate(label, 60))} in step ${slot.stepNumber}`),
  );
  throw new TabwireError(
    "ambiguous",
    `The value of the variable ${name} occurs more than once: ${[...locations].slice(0, 6).join(", ")}. Name the variable after its field, or record with a value that occurs once.`,
  );
}

/** Selects the `occurrences` of `value` that the variable `name` replaces. Throws if the selection is ambiguous. */
export function selectOccurrences(name: string, value: string, occurrences: Occurrence[]): Occurrence[] {
  const filterKinds = (...kinds: SlotKind[]): Occurrence[] =>
    occurrences.filter(({ slot }) => kinds.includes(slot.kind));
  const filterNamed = (candidates: Occurrence[]): Occurrence[] => {
    const bestScore = Math.max(1, ...candidates.map(({ label }) => scoreLabel(name, label)));
    return candidates.filter(({ label }) => scoreLabel(name, label) === bestScore);
  };
  const selectOne = (candidates: Occurrence[]): Occurrence[] => {
    if (new Set(candidates.map(({ label }) => label)).size <= 1) return candidates;
    const named = filterNamed(candidates);
    return named.length > 0 ? named : rejectAmbiguous(name, candidates);
  };
  const inputs = filterKinds("input").filter(({ isWhole }) => isWhole);
  const references = filterKinds("url", "selector", "file");
  const passive = filterKinds("check", "output");
  const wholeReferences = references.filter(({ isWhole }) => isWhole);
  const components = wholeReferences.filter(({ slot }) => slot.kind === "url");
  const namedComponents = filterNamed(components);
  // A substring of a typed text is replaced only if there is no whole match.
  const partialInputs = inputs.length + wholeReferences.length === 0 ? filterKinds("input") : [];

  // A long value that recurs in a URL or an element's name refers to the same entity. A short one may be a coincidence.
  if (value.length >= (/\p{L}/u.test(value) ? 3 : 4)) {
    const isOtherParameter = (occurrence: Occurrence): boolean =>
      namedComponents.some(({ slot }) => slot === occurrence.slot) && !namedComponents.includes(occurrence);
    return [
      ...selectOne([...inputs, ...partialInputs]),
      ...references.filter((occurrence) => !isOtherParameter(occurrence)),
      ...passive,
    ];
  }
  const namedReferences = filterNamed(references);
  const typed = [...inputs, ...partialInputs];
  const isNamedElsewhere = (inputs.length > 0 ? namedComponents : namedReferences).length > 0;
  const chosenInputs = isNamedElsewhere ? filterNamed(typed) : selectOne(typed);
  const rowNames = wholeReferences.filter(({ slot, start }) => slot.text.slice(0, start - 1).endsWith("[within="));
  if (rowNames.length > 0 && filterNamed(chosenInputs).length > 0)
    rejectAmbiguous(name, [...chosenInputs, ...rowNames]);
  const unnamedReferences = (wholeReferences.length > 0 ? wholeReferences : references).filter(
    (occurrence) => !rowNames.includes(occurrence),
  );
  const chosenReferences =
    namedReferences.length + chosenInputs.length > 0 ? namedReferences : selectOne(unnamedReferences);
  return [...new Set([...chosenInputs, ...chosenReferences, ...rowNames, ...passive])];
}
