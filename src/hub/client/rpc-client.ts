import type { Socket } from "node:net";
import { ignoreError, noop } from "../../utils/async.ts";
import { appendChunk } from "../../isomorphic/chunks.ts";
import { createCancellationError, getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { encodeFrame, FrameReader, MAX_FRAME_BYTES } from "../ipc/message-framing.ts";
import type { ServerMessage, HubNotification, HubRequest, ClientMessage } from "../ipc/messages.ts";

const TICK_INTERVAL_MS = 100;
/**
 * Counted in timer ticks, so that time in which the client itself was suspended or busy does not count against the hub.
 */
const PING_AFTER_TICKS = 3;
const SUSPECT_AFTER_TICKS = 10;
const UNRESPONSIVE_AFTER_TICKS = 90;

export interface RequestOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((message: string) => void) | undefined;
  onEvent?: ((params: unknown) => void) | undefined;
  confirm?: ((question: string) => Promise<boolean>) | undefined;
}

interface PendingRequest extends RequestOptions {
  hasSideEffects: boolean;
  /** The chunks of a large result that have arrived. */
  chunks?: { value?: unknown };
  resolve(value: unknown): void;
  reject(error: TabwireError): void;
}

/**
 * The client side of one hub connection. The engine enforces deadlines; this detects a hub that has exited or is
 * unresponsive.
 */
export class HubConnection {
  private readonly socket: Socket;
  private readonly pending = new Map<number, PendingRequest>();
  private readonly listeners = new Map<number, (params: unknown) => void>();
  private readonly heartbeatTimer: NodeJS.Timeout;
  private lastId = 0;
  private ticksSinceLastData = 0;
  private isMonitoring = true;

  constructor(socket: Socket) {
    this.socket = socket;
    const reader = new FrameReader(MAX_FRAME_BYTES);
    socket.on("data", (chunk) => {
      this.ticksSinceLastData = 0;
      try {
        for (const message of reader.read(chunk)) this.handleMessage(message as ServerMessage);
      } catch {
        socket.destroy();
      }
    });
    this.heartbeatTimer = setTimeout(() => this.onTick(), TICK_INTERVAL_MS).unref();
    socket.on("close", () => {
      for (const pending of this.pending.values()) pending.reject(this.createHubGoneError(pending.hasSideEffects));
    });
  }

  get isOpen(): boolean {
    return this.socket.writable;
  }

  /** A response is pending, and the hub has sent no data for 1 s. */
  get isSuspectedUnresponsive(): boolean {
    return this.ticksSinceLastData >= SUSPECT_AFTER_TICKS;
  }

  /**
   * A response is pending, and the hub has sent no data for 9 s. It may be paused or busy, so the connection stays
   * open.
   */
  get isUnresponsive(): boolean {
    return this.ticksSinceLastData >= UNRESPONSIVE_AFTER_TICKS;
  }

  notify(message: HubNotification): void {
    this.sendMessage(message);
  }

  request(request: HubRequest, options: RequestOptions = {}): Promise<unknown> {
    return this.startRequest(++this.lastId, request, options);
  }

  async subscribe(
    pageId: string,
    event: string,
    listener: (params: unknown) => void,
    signal: AbortSignal,
  ): Promise<() => void> {
    const id = ++this.lastId;
    const unsubscribe = (): void => {
      if (this.listeners.delete(id)) this.notify({ type: "cancel", id });
    };
    this.listeners.set(id, listener);
    try {
      await this.startRequest(id, { type: "subscribe", pageId, event }, { signal });
    } catch (error) {
      unsubscribe();
      throw error;
    }
    return unsubscribe;
  }

  close(): void {
    this.socket.destroy();
  }

  private startRequest(id: number, request: HubRequest, options: RequestOptions): Promise<unknown> {
    const { signal } = options;
    const hasSideEffects = request.type === "call" || request.type === "send";
    let onAbort: () => void = noop;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw createAbortError(signal, false);
      if (!this.isOpen) throw this.createHubGoneError(false);
      this.sendMessage({ ...request, id });
      this.pending.set(id, { ...options, hasSideEffects, resolve, reject });
      onAbort = () => {
        this.notify({ type: "cancel", id });
        reject(createAbortError(signal, hasSideEffects));
      };
      signal?.addEventListener("abort", onAbort);
      if (!this.isMonitoring) this.heartbeatTimer.refresh();
      this.isMonitoring = true;
    }).finally(() => {
      this.pending.delete(id);
      signal?.removeEventListener("abort", onAbort);
    });
  }

  private sendMessage(message: ClientMessage): void {
    try {
      if (this.isOpen) this.socket.write(encodeFrame(message));
    } catch (error) {
      if (error instanceof TabwireError) throw error;
      throw new TabwireError("invalid_input", `The arguments must be JSON values (${getErrorMessage(error)}).`, false, {
        cause: error,
      });
    }
  }

  private handleMessage(message: ServerMessage): void {
    if (message.type === "pong") return;
    const pending = this.pending.get(message.id);
    switch (message.type) {
      case "result":
        return pending?.resolve((pending.chunks ?? message).value);
      case "chunk":
        return pending && appendChunk((pending.chunks ??= {}), message.chunk);
      case "error":
        return pending?.reject(TabwireError.fromData(message.error));
      // Listeners run in a microtask, so that an exception in one is not treated as a corrupt stream.
      case "progress":
        return queueMicrotask(() => pending?.onProgress?.(message.message));
      case "event":
        return queueMicrotask(() => (pending?.onEvent ?? this.listeners.get(message.id))?.(message.params));
      case "confirm":
        void Promise.resolve(message.text)
          .then((text) => pending?.confirm?.(text))
          .catch(ignoreError)
          .then((yes) => this.notify({ type: "answer", question: message.question, yes: yes === true }));
    }
  }

  private onTick(): void {
    this.isMonitoring = this.isOpen && (this.pending.size > 0 || this.ticksSinceLastData >= PING_AFTER_TICKS);
    if (!this.isMonitoring) return;
    if (++this.ticksSinceLastData === PING_AFTER_TICKS) this.notify({ type: "ping" });
    this.heartbeatTimer.refresh();
  }

  private createHubGoneError(mayHaveHappened: boolean): TabwireError {
    const advice = "The next call starts a new one; list the pages and take a new snapshot.";
    return new TabwireError("hub_gone", `tabwire's background process ended. ${advice}`, mayHaveHappened);
  }
}

export function createAbortError(signal: AbortSignal | undefined, mayHaveHappened: boolean): TabwireError {
  const { code, message } = createCancellationError(signal);
  return new TabwireError(code, message, mayHaveHappened);
}
