import { ignoreError, raceWithTimeout } from "../../src/utils/async.ts";
import { createPacer } from "../../src/utils/large-values.ts";
import { getFittingPrefixLength, MAX_CHARACTERS_PER_TOKEN } from "../../src/utils/token-estimate.ts";
import type { Formatter, Handler, Input, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { LazyMaskedText, maskSegments } from "../../src/engine/redaction/incremental-redaction.ts";
import type { Locator } from "../../src/injected/protocol.ts";
import { CursorStore } from "../../src/page/snapshot/cursor-store.ts";
import {
  CHILD_FRAME_TIMEOUT_MS,
  findElement,
  hasElement,
  toElementRef,
} from "../../src/page/actions/element-resolver.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { wrapUntrusted, formatSavedFile } from "../action-text.ts";

const createTextCursorStore = (): CursorStore<LazyMaskedText> => new CursorStore();

async function readFrameText(
  page: PageSession,
  frameId: string,
  scope: Locator | undefined,
  input: Input<"get_text">,
): Promise<string> {
  const request = { scope, format: input.format, mainContent: input.mainContent ?? false };
  const { parts } = await page.readDocument(
    frameId,
    () => page.callInjected(frameId, "getText", request),
    (result) => result.parts.some((part) => typeof part !== "string" && !part.frameId),
  );
  const texts = parts.map(async (part) => {
    if (typeof part === "string") return part;
    const text =
      part.frameId &&
      (await raceWithTimeout(
        CHILD_FRAME_TIMEOUT_MS,
        readFrameText(page, part.frameId, undefined, input).catch(ignoreError),
      ));
    return text ?? "[a frame that could not be read]";
  });
  return (await Promise.all(texts)).join("");
}

async function readResultPage(
  page: PageSession,
  content: LazyMaskedText,
  start: number,
  maxTokens: number,
  createCursor: (position: number) => string,
): Promise<Result<"get_text">> {
  const end = maxTokens === 0 ? Infinity : start + maxTokens * MAX_CHARACTERS_PER_TOKEN + 1;
  const text = await content.readRange(start, end, createPacer(page.signal));
  const length = maxTokens === 0 ? text.length : getFittingPrefixLength(text, maxTokens);
  return { text: text.slice(0, length), cursor: length < text.length ? createCursor(start + length) : undefined };
}

export const getText: Handler<"get_text"> = async (input, { page, save, maskText, redactTraffic, getSegmentSizes }) => {
  const cursors = page.tab.getState(createTextCursorStore);
  if (input.cursor !== undefined) {
    const { content, position, createCursor } = cursors.resume(page, input.cursor);
    return readResultPage(page, content, position, input.maxTokens, createCursor);
  }
  const scope = hasElement(input) ? toElementRef(await findElement(page, input)) : undefined;
  const fullText = await page.retry(
    () => readFrameText(page, scope?.frameId ?? page.frameId, scope?.locator, input),
    {},
  );
  if (input.savePath !== undefined) return { saved: await save(input.savePath, fullText) };
  const isHtml = input.format === "html";
  if (input.maxTokens === 0 && !isHtml) return { text: fullText };
  // Result pages are sliced from the masked text, because a partial secret would not be recognised.
  const mask = isHtml ? (text: string): string => redactTraffic(maskText(text)) : maskText;
  const content = new LazyMaskedText(maskSegments(fullText, mask, getSegmentSizes()));
  return readResultPage(page, content, 0, input.maxTokens, (position) => cursors.store(page, content)(position));
};

export const getTextText: Formatter<"get_text"> = ({ text, cursor, saved }) =>
  saved
    ? formatSavedFile(saved)
    : `${text ? wrapUntrusted(text) : "… no visible text"}${cursor ? `\n… there is more: cursor=${cursor}` : ""}`;
