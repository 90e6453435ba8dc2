import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { CaptureOptions } from "../../api/tab-driver.ts";
import type { CdpSession } from "../session.ts";

/** How long a tab keeps rendering at full rate after its last use. */
const RENDERING_IDLE_TIMEOUT_MS = 20_000;

export class ScreenshotCapturer {
  readonly #session: CdpSession;
  #isScreencastInUse = false;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(session: CdpSession) {
    this.#session = session;
    // The timer would keep a closed tab, and its request log, in memory.
    session.ended.addEventListener("abort", () => clearTimeout(this.#idleTimer), { once: true });
  }

  /** Set before starting any other screencast on this session, because a session supports only one. */
  set screencastInUse(inUse: boolean) {
    this.#stopRendering();
    this.#isScreencastInUse = inUse;
  }

  /**
   * Starts a screencast that requests no frames. Without one, a background tab renders once a second or not at all: its
   * animations slow down, its tasks are delayed by 50 ms after each input, and a screenshot hangs.
   */
  keepRendering(): void {
    if (this.#idleTimer) this.#idleTimer.refresh();
    if (this.#idleTimer || this.#isScreencastInUse) return;
    const request = { format: "jpeg", quality: 0, maxWidth: 16, maxHeight: 16, everyNthFrame: 1e9 } as const;
    const timer = (this.#idleTimer = setTimeout(() => this.#stopRendering(), RENDERING_IDLE_TIMEOUT_MS).unref());
    this.#session.cdp.Page.startScreencast(request).catch(() => this.#idleTimer === timer && this.#stopRendering());
  }

  /** Keeps the tab rendering during a measurement. Returns a function that releases the lock. */
  acquireRenderingLock(): () => void {
    this.keepRendering();
    const timer = setInterval(() => this.keepRendering(), RENDERING_IDLE_TIMEOUT_MS / 20).unref();
    const release = (): void => {
      clearInterval(timer);
      this.#session.ended.removeEventListener("abort", release);
    };
    this.#session.ended.addEventListener("abort", release);
    return release;
  }

  #stopRendering(): void {
    if (this.#idleTimer) this.#session.cdp.Page.stopScreencast().catch(ignoreError);
    clearTimeout(this.#idleTimer);
    this.#idleTimer = undefined;
  }

  async capture({ format, quality, clip, scale = 1 }: CaptureOptions, signal: AbortSignal): Promise<string> {
    const clipParams = clip && (await this.#getClipParams(clip, scale, signal));
    const request = { format, quality: format === "png" ? undefined : quality, optimizeForSpeed: true, ...clipParams };
    this.keepRendering();
    const { data } = await this.#session.cdp.Page.captureScreenshot(request, { signal });
    if (data) return data;
    throw new TabwireError("too_large", `The area is too large for a ${format} image. Use png, or capture less.`);
  }

  /** `captureBeyondViewport` briefly resizes the page, so it is set only if the clip extends beyond the viewport. */
  async #getClipParams(
    { x, y, width, height }: NonNullable<CaptureOptions["clip"]>,
    scale: number,
    signal: AbortSignal,
  ): Promise<Protocol.Page.CaptureScreenshotRequest> {
    const { cssVisualViewport } = await this.#session.cdp.Page.getLayoutMetrics({}, { signal });
    const { pageX, pageY, clientWidth, clientHeight, zoom = 1 } = cssVisualViewport;
    const isInViewport =
      x >= pageX && y >= pageY && x + width <= pageX + clientWidth && y + height <= pageY + clientHeight;
    const clip = { x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom, scale };
    return { clip, captureBeyondViewport: !isInViewport };
  }
}
