import reportFirstPaintSource from "injected:functions/cdp#reportFirstPaint";
import { raceWithSignal, ignoreError, noop, raceWithTimeout } from "../../../utils/async.ts";
import type { CdpSession } from "../session.ts";
import { formatCall } from "../../common/evaluate-source.ts";

const FIRST_PAINT_BINDING = "tabwireRendering";
/** For a document that never renders, such as one whose scripts are sandboxed. */
const FIRST_PAINT_TIMEOUT_MS = 1000;
const FIRST_PAINT_SOURCE = formatCall(reportFirstPaintSource, FIRST_PAINT_BINDING);

/** Headed Chromium acknowledges but drops input that arrives before a new document's first paint. */
export class FirstPaintBarrier {
  #pending: Promise<unknown> | undefined;
  #onFirstPaint: () => void = noop;

  constructor({ cdp: { Page, Runtime }, ended: signal }: CdpSession, worldName: string) {
    Runtime.addBinding({ name: FIRST_PAINT_BINDING, executionContextName: worldName }, { signal }).catch(ignoreError);
    Page.addScriptToEvaluateOnNewDocument({ source: FIRST_PAINT_SOURCE, worldName }, { signal }).catch(ignoreError);
    Runtime.on("bindingCalled", ({ name }) => name === FIRST_PAINT_BINDING && this.#onFirstPaint());
    Page.on("frameNavigated", ({ frame, type }) => {
      if (frame.parentId) return;
      this.#onFirstPaint();
      if (type !== "Navigation") return;
      const firstPaint = new Promise<void>((resolve) => (this.#onFirstPaint = resolve));
      const pending: Promise<unknown> = raceWithTimeout(FIRST_PAINT_TIMEOUT_MS, firstPaint).then(() => {
        if (this.#pending === pending) this.#pending = undefined;
      });
      this.#pending = pending;
    });
  }

  /** Calls `send` after the first paint, or synchronously if the document has already painted. */
  runAfterPaint<T>(signal: AbortSignal, send: () => Promise<T>): Promise<T> {
    return this.#pending ? raceWithSignal(this.#pending, signal).then(send) : send();
  }
}
