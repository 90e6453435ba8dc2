import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { noop } from "../../src/utils/async.ts";
import type { ScreencastFrame } from "../../src/drivers/api/features.ts";

/** The frame rate at which ffmpeg reads the list of images. */
export const FPS = 25;
export const LIST_FILE = "frames.ffconcat";
const MAX_TOTAL_BYTES = 2 * 2 ** 30;

/** A recording's frames, on disk. A tab sends a frame only when it repaints, so each file is named by its tick. */
export class FrameStore {
  readonly directory: string;
  width = 0;
  height = 0;
  /** Why the recording ended before it was stopped. */
  earlyStopReason: string | undefined;
  stopScreencast: () => void = noop;

  readonly #maxDurationMs: number;
  readonly #ticks: number[] = [];
  #firstFrame: { seconds: number; arrivedAt: number } | undefined;
  #pendingWrite: Promise<unknown> = Promise.resolve();
  #bytes = 0;
  #totalTicks: number | undefined;

  constructor(directory: string, maxDurationMs: number) {
    this.directory = directory;
    this.#maxDurationMs = maxDurationMs;
  }

  get frameCount(): number {
    return this.#ticks.length;
  }

  async add({ jpeg, timestampSeconds: seconds, width, height }: ScreencastFrame): Promise<void> {
    this.#firstFrame ??= { seconds, arrivedAt: performance.now() };
    const elapsedMs = (seconds - this.#firstFrame.seconds) * 1000;
    if (this.#totalTicks !== undefined || elapsedMs >= this.#maxDurationMs) return this.end();
    if ((this.#bytes += jpeg.length) > MAX_TOTAL_BYTES) return this.end("its frames filled 2 GiB");
    const last = this.#ticks.at(-1) ?? -1;
    // Of two frames in one tick, the later overwrites the earlier.
    const tick = Math.max(last, Math.floor((elapsedMs * FPS) / 1000));
    this.width = Math.max(this.width, width);
    this.height = Math.max(this.height, height);
    if (tick > last) this.#ticks.push(tick);
    await (this.#pendingWrite = this.#pendingWrite
      .then(() => writeFile(join(this.directory, `${tick}.jpg`), jpeg))
      .catch(() => {
        this.#ticks.splice(this.#ticks.indexOf(tick));
        this.end("a frame could not be written to disk");
      }));
  }

  end(reason?: string): void {
    if (this.#totalTicks !== undefined) return;
    this.stopScreencast();
    const elapsedMs = performance.now() - (this.#firstFrame?.arrivedAt ?? Infinity);
    this.earlyStopReason = elapsedMs > this.#maxDurationMs ? "it reached maxDurationMs" : reason;
    const ticks = Math.round((Math.min(elapsedMs, this.#maxDurationMs) * FPS) / 1000);
    this.#totalTicks = Math.max(ticks, (this.#ticks.at(-1) ?? 0) + 1);
  }

  /** Ends the recording, writes the list that ffmpeg reads, and returns the length in ticks. */
  async finish(): Promise<number> {
    this.end();
    await this.#pendingWrite;
    const length = this.#totalTicks!;
    // A video ends where its last frame starts, so the last image is repeated at the end.
    const last = this.#ticks.at(-1)!;
    const starts = last < length - 1 ? [...this.#ticks, length - 1] : this.#ticks;
    const entries = starts.map(
      (tick, index) => `file ${Math.min(tick, last)}.jpg\nduration ${((starts[index + 1] ?? length) - tick) / FPS}\n`,
    );
    await writeFile(join(this.directory, LIST_FILE), `ffconcat version 1.0\n${entries.join("")}`);
    return length;
  }
}
