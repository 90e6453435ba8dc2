// Lines and snapshots that are too long for one reply, or for one synchronous step.
import { MAX_UNCHUNKED_SIZE, splitText } from "../../isomorphic/chunks.ts";
import {
  formatLine,
  getLineTexts,
  mapLineTexts,
  NO_STATES,
  type SnapshotLine,
} from "../../isomorphic/snapshot-format.ts";
import { createPacer, stringifyJson } from "../../utils/large-values.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import type { CallContext } from "../call-context.ts";

const LINES_PER_STEP = 4096;

/** A lower bound of the printed length, which needs no printing. */
export function getMinLineLength({ name, states }: SnapshotLine): number {
  return name.length + (states.value?.length ?? 0);
}

/** To be applied before `splitLongLine`, since a secret that spans two lines would not be recognised. */
export async function maskLineTexts(
  line: SnapshotLine,
  maskText: (text: string) => Promise<string>,
): Promise<SnapshotLine> {
  const maskedTexts: string[] = [];
  for (const text of getLineTexts(line)) maskedTexts.push(await maskText(text));
  return mapLineTexts(line, () => maskedTexts.shift() ?? "");
}

/** Returns `line` with the first `maxLength` characters of each text, followed by text runs with the rest. */
export function splitLongLine(line: SnapshotLine, maxLength: number): SnapshotLine[] {
  const depth = line.depth + (line.role === "" ? 0 : 1);
  const rest: SnapshotLine[] = [];
  const first = mapLineTexts(line, (text) => {
    const [firstPiece = "", ...pieces] = splitText(text, maxLength);
    for (const name of pieces) rest.push({ depth, uid: "", role: "", name, states: NO_STATES });
    return firstPiece;
  });
  return [first, ...rest];
}

/** `startIndexes` gives the index in `lines` at which each line of `source` starts. */
export async function splitLongLines(
  call: CallContext,
  source: SnapshotLine[],
  maxTokens: number,
): Promise<{ lines: SnapshotLine[]; startIndexes: number[] }> {
  const maxLength = Math.max(100, Math.floor(maxTokens / 2));
  const isLong = (text: string): boolean => text.length > maxLength;
  const pace = createPacer(call.signal);
  const lines: SnapshotLine[] = [];
  const startIndexes: number[] = [];
  for (const line of source) {
    startIndexes.push(lines.length);
    if (line.states === NO_STATES ? !isLong(line.name) : !getLineTexts(line).some(isLong)) lines.push(line);
    else {
      const masked = await maskLineTexts(line, (text) => call.maskText(text));
      for (const piece of splitLongLine(masked, maxLength)) lines.push(piece);
      await pace();
    }
  }
  return { lines, startIndexes };
}

/** Like `formatLines`, but yields to the event loop. */
export async function formatLinesPaced(lines: SnapshotLine[], signal: AbortSignal): Promise<string> {
  const pace = createPacer(signal);
  const printedLines: string[] = [];
  for (const line of lines) {
    if (getMinLineLength(line) <= MAX_UNCHUNKED_SIZE) printedLines.push(formatLine(line));
    else {
      const quotedTexts = new Map<string, string | undefined>();
      for (const text of getLineTexts(line)) quotedTexts.set(text, await stringifyJson(text));
      printedLines.push(formatLine(line, (text) => quotedTexts.get(text) ?? quoteString(text)));
    }
    if (printedLines.length % LINES_PER_STEP === 0) await pace();
  }
  return printedLines.join("\n");
}
