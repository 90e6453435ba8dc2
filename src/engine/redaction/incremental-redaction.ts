// Masks a large text or value incrementally. The result equals that of masking it in one pass.
import {
  appendChildren,
  type Container,
  createEmptyLike,
  isContainer,
  isLarge,
  splitChildren,
  splitText,
  wrapChild,
} from "../../isomorphic/chunks.ts";
import { concatenateParts, type Pacer } from "../../utils/large-values.ts";
import type { Content, ContentChunks } from "../artifacts.ts";

export interface SegmentSizes {
  segmentLength: number;
  /** How far past a boundary `mask` reads. A secret that is recognised only by its end must end within it. */
  lookahead: number;
}

const MIN_LOOKAHEAD = 2 ** 14;
/** The maximum length of the escape sequence for one character of a secret. */
const MAX_ESCAPE_LENGTH = 12;
/** A boundary is never inside a run of token characters, unless the run is longer than this many segments. */
const MAX_TOKEN_SEGMENTS = 4;
const DELIMITERS = [/\n/, /[^\w+/=.~%\-\ud800-\udfff]/];
const BOUNDARY_ATTEMPTS = 8;
/** The maximum size, in segments, of the sibling properties that `mask` receives with a large property. */
const MAX_CONTEXT_SEGMENTS = 16;

export function getSegmentSizes(maxSecretLength: number): SegmentSizes {
  const lookahead = Math.max(MIN_LOOKAHEAD, maxSecretLength * MAX_ESCAPE_LENGTH);
  return { segmentLength: lookahead * 4, lookahead };
}

function findBoundary(text: string, from: number, { segmentLength, lookahead }: SegmentSizes): number {
  const ranges = [lookahead / BOUNDARY_ATTEMPTS, segmentLength * MAX_TOKEN_SEGMENTS];
  for (const [index, delimiter] of DELIMITERS.entries()) {
    const offset = text.slice(from, from + ranges[index]!).search(delimiter);
    if (offset >= 0) return from + offset;
  }
  const end = Math.min(text.length, from + ranges[1]!);
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
}

/**
 * Yields `mask(text)` in segments, and masks only as far as the consumer reads. A boundary is accepted only if the
 * text after it is masked identically with and without the text before it, which is false inside a secret.
 */
export function* maskSegments(text: string, mask: (text: string) => string, sizes: SegmentSizes): Generator<string> {
  let start = 0;
  let length = sizes.segmentLength;
  for (let attempt = 1; ; attempt++) {
    const boundary = findBoundary(text, start + length, sizes);
    const end = boundary + sizes.lookahead;
    if (end >= text.length) return yield mask(text.slice(start));
    const masked = mask(text.slice(start, end));
    // An empty segment lets the consumer pause between the two passes.
    yield "";
    const maskedTail = mask(text.slice(boundary, end));
    if (masked.endsWith(maskedTail)) {
      yield masked.slice(0, masked.length - maskedTail.length);
      [start, length, attempt] = [boundary, sizes.segmentLength, 0];
    } else {
      // Doubling keeps the time linear inside a very long secret.
      length = attempt < BOUNDARY_ATTEMPTS ? boundary - start + attempt : (boundary - start) * 2;
    }
  }
}

/** A text that is masked as it is read. Indexes refer to the masked text. */
export class LazyMaskedText {
  private readonly source: Iterator<string>;
  private readonly segments: string[] = [];
  private length = 0;

  constructor(segments: Iterator<string>) {
    this.source = segments;
  }

  async readRange(start: number, end: number, pace: Pacer): Promise<string> {
    while (this.length < end) {
      await pace();
      const { done, value } = this.source.next();
      if (done) break;
      this.segments.push(value);
      this.length += value.length;
    }
    let text = "";
    let offset = 0;
    for (const segment of this.segments) {
      text += segment.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += segment.length;
    }
    return text;
  }
}

/** A file's content with its text masked. Bytes stay as they are. */
export async function* maskContent(
  content: Content,
  mask: (text: string) => string,
  pace: Pacer,
  sizes: SegmentSizes,
): ContentChunks {
  for await (const piece of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
    if (typeof piece !== "string") yield piece;
    else
      for (const segment of maskSegments(piece, mask, sizes)) {
        yield* splitText(segment);
        await pace();
      }
  }
}

/** `mask(value)` for a JSON value of any size. `mask` sees each part under the keys that it has in `value`. */
export async function maskValue<T>(value: T, mask: (value: T) => T, pace: Pacer, sizes: SegmentSizes): Promise<T> {
  const limit = sizes.segmentLength;

  async function maskNode(node: unknown, maskPart: (part: unknown) => unknown): Promise<unknown> {
    if (!isLarge(node, limit)) return maskPart(node);
    if (typeof node === "string")
      return concatenateParts(maskSegments(node, maskPart as (text: string) => string, sizes), pace);
    const container = node as Container;
    const isArray = Array.isArray(container);
    // A body is masked by its siblings too, such as the headers whose values it repeats.
    const pruned = isArray ? undefined : pruneLargeValues(container, limit);
    const context = isLarge(pruned, limit * MAX_CONTEXT_SEGMENTS) ? undefined : (pruned as Container | undefined);
    const result = createEmptyLike(container) as Container;
    for (const part of splitChildren(container, limit)) {
      if ("batch" in part) {
        const masked = maskPart(context ?? part.batch);
        if (!isContainer(masked)) return masked;
        const keys = context && Object.keys(part.batch);
        appendChildren(result, keys ? Object.fromEntries(keys.map((key) => [key, masked[key]])) : masked);
      } else {
        const maskChild = (child: unknown): unknown => {
          const masked = maskPart(context ? { ...context, [part.key]: child } : wrapChild(container, part.key, child));
          return isContainer(masked) ? masked[isArray ? 0 : part.key] : masked;
        };
        appendChildren(result, wrapChild(container, part.key, await maskNode(part.child, maskChild)) as Container);
      }
      await pace();
    }
    return result;
  }

  return (await maskNode(value, mask as (part: unknown) => unknown)) as T;
}

const MAX_CONTEXT_KEYS = 64;

/** A copy in which large strings and arrays are empty, or `undefined` for an object that is a dictionary. */
function pruneLargeValues(value: unknown, limit: number): unknown {
  if (!isLarge(value, limit)) return value;
  if (!isContainer(value) || Array.isArray(value)) return createEmptyLike(value);
  const keys = Object.keys(value);
  if (keys.length > MAX_CONTEXT_KEYS) return undefined;
  return Object.fromEntries(keys.map((key) => [key, pruneLargeValues(value[key], limit)]));
}
