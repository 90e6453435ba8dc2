import { Readable } from "node:stream";
import type { Protocol } from "devtools-protocol";
import { raceWithSignal, ignoreError, noop } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { TemporarySessions, Profiler } from "../../api/features.ts";
import type { ScreenshotCapturer } from "./screenshot.ts";
import type { FrameSession } from "../frames/frame-session.ts";
import { CdpError, type CdpSession } from "../session.ts";
import { readStream } from "./io-stream.ts";

/** What DevTools' Performance panel needs, without screenshots and the sources of scripts. */
const TRACE_CATEGORIES = [
  "blink.console",
  "blink.user_timing",
  "devtools.timeline",
  "disabled-by-default-devtools.target-rundown",
  "disabled-by-default-devtools.timeline",
  "disabled-by-default-devtools.timeline.frame",
  "disabled-by-default-devtools.timeline.stack",
  "disabled-by-default-layout_shift.debug",
  "disabled-by-default-v8.cpu_profiler",
  "latencyInfo",
  "loading",
  "v8",
  "v8.execute",
];
/** As JSON a trace is several times this, and must still fit in one string to be analysed. */
const TRACE_BUFFER_KB = 100_000;

/** CDP has no backpressure for heap snapshot chunks. */
const MAX_HEAP_BACKLOG_BYTES = 2 ** 28;

/** Ending a trace is asynchronous, and the browser rejects a new trace until it completes. */
const pendingTraceStops = new WeakMap<CdpSession, Promise<unknown>>();

export class CdpProfiler implements Profiler {
  readonly #root: CdpSession;
  readonly #frameSession: FrameSession;
  readonly #capturer: ScreenshotCapturer;
  #releaseRenderingLock: () => void = noop;

  constructor(root: CdpSession, frameSession: FrameSession, capturer: ScreenshotCapturer) {
    this.#root = root;
    this.#frameSession = frameSession;
    this.#capturer = capturer;
  }

  async startTrace(signal: AbortSignal): Promise<void> {
    const { Tracing } = this.#frameSession.session.cdp;
    const traceConfig = {
      includedCategories: TRACE_CATEGORIES,
      excludedCategories: ["*"],
      traceBufferSizeInKb: TRACE_BUFFER_KB,
    };
    await raceWithSignal(pendingTraceStops.get(this.#root) ?? Promise.resolve(), signal);
    const startPromise = Tracing.start({ traceConfig, transferMode: "ReturnAsStream", streamCompression: "gzip" });
    await raceWithSignal(startPromise, signal).catch((error: unknown) => {
      // An orphaned trace would prevent every later trace from starting.
      startPromise.then(() => Tracing.end()).catch(ignoreError);
      if (!(error instanceof CdpError && /already/.test(error.message))) throw error;
      throw new TabwireError(
        "leased",
        "The browser records one trace at a time, and one is running. Try again later.",
        false,
        { cause: error },
      );
    });
    this.#releaseRenderingLock = this.#capturer.acquireRenderingLock();
  }

  async stopTrace(signal: AbortSignal): Promise<{ chunks: AsyncIterable<Buffer>; truncated: boolean }> {
    const { stream = "", dataLossOccurred } = await raceWithSignal(this.#endTrace(), signal);
    return { chunks: readStream(this.#frameSession.session, stream, signal), truncated: dataLossOccurred };
  }

  async discardTrace(): Promise<void> {
    const { stream: handle = "" } = await this.#endTrace();
    await this.#frameSession.session.cdp.IO.close({ handle });
  }

  #endTrace(): Promise<Protocol.Tracing.TracingCompleteEvent> {
    const { cdp, ended } = this.#frameSession.session;
    let stopListening: () => void = noop;
    const complete = new Promise<Protocol.Tracing.TracingCompleteEvent>((resolve, reject) => {
      stopListening = cdp.Tracing.on("tracingComplete", resolve);
      cdp.Tracing.end({}, { signal: ended }).catch(reject);
    });
    const stopPromise = raceWithSignal(complete, ended).finally(() => {
      stopListening();
      this.#releaseRenderingLock();
    });
    pendingTraceStops.set(this.#root, stopPromise.catch(ignoreError));
    return stopPromise;
  }

  async *takeHeapSnapshot(signal: AbortSignal): AsyncIterable<Buffer> {
    const { HeapProfiler } = this.#frameSession.session.cdp;
    // The remaining chunks of an aborted snapshot arrive before this response, so they are excluded from the new one.
    await HeapProfiler.enable({}, { signal });
    const backlog = new Readable({ read: noop });
    const stopListening = HeapProfiler.on("addHeapSnapshotChunk", ({ chunk }) => {
      backlog.push(chunk);
      if (backlog.readableLength < MAX_HEAP_BACKLOG_BYTES) return;
      backlog.destroy(new TabwireError("too_large", "The disk cannot keep up with the snapshot. Use a faster one."));
    });
    HeapProfiler.takeHeapSnapshot({}, { signal }).then(
      () => backlog.push(null),
      (error: Error) => backlog.destroy(error),
    );
    try {
      yield* backlog;
    } finally {
      stopListening();
      HeapProfiler.disable().catch(ignoreError);
    }
  }

  async withTemporarySession<T>(
    callback: (sessions: TemporarySessions) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const { Target } = this.#root.cdp;
    signal.throwIfAborted();
    const { sessionId } = await Target.attachToTarget({ targetId: this.#frameSession.rootFrameId, flatten: true });
    const sessions = new Map<string, CdpSession>();
    const registerSession = (id: string, session: CdpSession): void => {
      sessions.set(id, session);
      session.cdp.Target.on("attachedToTarget", (child) =>
        registerSession(child.sessionId, session.getChildSession(child.sessionId)),
      );
    };
    registerSession(sessionId, this.#root.getChildSession(sessionId));
    const releaseRenderingLock = this.#capturer.acquireRenderingLock();
    try {
      // Simulates a first visit without clearing the user's cache.
      await this.#root.getChildSession(sessionId).cdp.Network.setCacheDisabled({ cacheDisabled: true }, { signal });
      return await raceWithSignal(callback({ rootId: sessionId, get: (id) => sessions.get(id)! }), signal);
    } finally {
      releaseRenderingLock();
      await Target.detachFromTarget({ sessionId }).catch(ignoreError);
    }
  }
}
