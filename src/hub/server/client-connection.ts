import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { logError } from "./error-log.ts";
import { noop } from "../../utils/async.ts";
import { isLarge } from "../../isomorphic/chunks.ts";
import { createCancellationError, TabwireError } from "../../utils/errors.ts";
import { VERSION } from "../../version.ts";
import type { EngineConnection, ToolResponse } from "../../engine/types.ts";
import { postChunks } from "../ipc/chunked-result.ts";
import { encodeFrame, FrameReader, MAX_FRAME_BYTES } from "../ipc/message-framing.ts";
import type { EngineHost, ClientSession } from "./engine-host.ts";
import type { ServerMessage, HubStatus, HubRequest, ClientMessage, HandshakeResponse } from "../ipc/messages.ts";
import type { HubRecord } from "../discovery-file.ts";

const MAX_HELLO_BYTES = 1024;

export interface Hub {
  record: HubRecord;
  host: EngineHost;
  isStopping(): boolean;
  stop(): void;
}

/** The server side of one hub connection. */
export class ClientConnection {
  isAuthenticated = false;
  private readonly socket: Socket;
  private readonly hub: Hub;
  private readonly reader = new FrameReader(MAX_HELLO_BYTES);
  private session: ClientSession | undefined;
  private hasCalled = false;
  /** The function that cancels each running request or subscription, by request id. */
  private readonly cancelCallbacks = new Map<number, () => void>();
  private readonly pendingConfirmations = new Map<number, (yes: boolean) => void>();
  private lastConfirmationId = 0;

  constructor(socket: Socket, hub: Hub) {
    this.socket = socket;
    this.hub = hub;
    socket.on("data", (chunk) => {
      try {
        for (const message of this.reader.read(chunk)) this.handleMessage(message as ClientMessage);
      } catch {
        socket.destroy();
      }
    });
    socket.on("error", () => socket.destroy());
  }

  async endSession(): Promise<void> {
    const engineConnection = this.session?.binding?.connection;
    this.session = undefined;
    for (const cancel of this.cancelCallbacks.values()) cancel();
    for (const resolveConfirmation of this.pendingConfirmations.values()) resolveConfirmation(false);
    this.cancelCallbacks.clear();
    await engineConnection?.close();
  }

  disconnect(): void {
    this.socket.destroySoon();
  }

  private sendMessage(message: ServerMessage): void {
    // A client that has stopped reading must not grow the hub's write buffer without bound.
    if (this.socket.writableLength > MAX_FRAME_BYTES) this.socket.destroy();
    if (this.socket.writable) this.socket.write(encodeFrame(message));
  }

  private handleMessage(message: ClientMessage): void {
    if (message.type === "ping") return this.sendMessage({ type: "pong" });
    if (!this.isAuthenticated) return this.authenticate(message);
    switch (message.type) {
      case "join":
        this.session = { browserOptions: message.choice, caller: message.caller };
        return;
      case "roots":
        if (this.session) this.session.caller.roots = message.roots;
        return this.session?.binding?.connection.setRoots(message.roots);
      case "cancel":
        this.cancelCallbacks.get(message.id)?.();
        this.cancelCallbacks.delete(message.id);
        return;
      case "answer":
        return this.pendingConfirmations.get(message.question)?.(message.yes);
      default:
        void this.respondToRequest(message);
    }
  }

  private authenticate(message: ClientMessage): void {
    const { token, proof } = this.hub.record;
    if (message.type !== "hello" || !timingSafeEqual(Buffer.from(message.token), Buffer.from(token))) {
      throw new Error("Wrong token.");
    }
    // The client waits for this connection to close. By then the browser has unlocked its profile.
    if (this.hub.isStopping()) return;
    this.isAuthenticated = true;
    this.reader.limit = MAX_FRAME_BYTES;
    this.sendMessage({
      type: "result",
      id: message.id,
      value: { proof, version: VERSION } satisfies HandshakeResponse,
    });
  }

  private async respondToRequest(request: HubRequest & { id: number }): Promise<void> {
    const { id } = request;
    try {
      const value = await this.executeRequest(request);
      if (!isLarge(value)) return this.sendMessage({ type: "result", id, value });
      await postChunks(this.socket, value, (chunk) => this.sendMessage({ type: "chunk", id, chunk }));
      this.sendMessage({ type: "result", id });
    } catch (caughtError) {
      const error = TabwireError.from(caughtError);
      if (error.code === "internal") logError(error);
      this.sendMessage({ type: "error", id, error: error.toJSON() });
    }
  }

  private async executeRequest(request: HubRequest & { id: number }): Promise<unknown> {
    const { id } = request;
    switch (request.type) {
      case "status": {
        const processStatus = {
          uptimeMs: Math.round(process.uptime() * 1000),
          residentBytes: process.memoryUsage.rss(),
        };
        return { ...this.hub.host.getStatus(), ...processStatus } satisfies HubStatus;
      }
      case "stop":
        this.hub.stop();
        // Closing the socket is the response. Until then the client monitors the hub, and kills it if it becomes
        // unresponsive.
        return new Promise(noop);
      case "leave":
        return this.endSession();
      case "call":
        return this.callTool(request);
      case "send": {
        const { pageId, method, params, timeoutMs } = request;
        return this.runCancellable(id, (engineConnection, signal) =>
          engineConnection.send(pageId, method, params, { signal, timeoutMs }),
        );
      }
      case "proxy":
        return this.runCancellable(id, (engineConnection, signal) =>
          engineConnection.serveProxy(request.port, {
            signal,
            onProgress: (message) => this.sendMessage({ type: "progress", id, message }),
            onListening: (params) => this.sendMessage({ type: "event", id, params }),
          }),
        );
      case "subscribe": {
        const forwardEvent = (params: unknown): void => this.sendMessage({ type: "event", id, params });
        const [unsubscribe, signal] = await this.runCancellable(id, async (engineConnection, abortSignal) => {
          return [await engineConnection.subscribe(request.pageId, request.event, forwardEvent), abortSignal] as const;
        });
        return signal.aborted ? unsubscribe() : void this.cancelCallbacks.set(id, unsubscribe);
      }
      default:
        throw new TabwireError("version_mismatch", "The hub does not know this request. Run `tabwire stop --all`.");
    }
  }

  private async callTool(request: HubRequest & { type: "call"; id: number }): Promise<ToolResponse> {
    const { id, tool, input, form, isDirectToolCall, canConfirm, spentMs } = request;
    const onProgress = (message: string): void => this.sendMessage({ type: "progress", id, message });
    const reply = await this.runCancellable(id, (engineConnection, signal) =>
      engineConnection.call(tool, input, {
        form,
        isDirectToolCall,
        spentMs,
        signal,
        onProgress,
        confirm: canConfirm ? (text) => this.requestConfirmation(id, text) : undefined,
      }),
    );
    const note = !this.hasCalled && this.session && this.hub.host.getOptionMismatchNote(this.session);
    this.hasCalled = true;
    return note ? { ...reply, notes: [...(reply.notes ?? []), note] } : reply;
  }

  private requestConfirmation(id: number, text: string): Promise<boolean> {
    const question = ++this.lastConfirmationId;
    this.sendMessage({ type: "confirm", id, question, text });
    return new Promise<boolean>((resolve) => this.pendingConfirmations.set(question, resolve)).finally(() =>
      this.pendingConfirmations.delete(question),
    );
  }

  private async runCancellable<T>(
    id: number,
    work: (engineConnection: EngineConnection, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    if (!this.session || this.hub.isStopping()) {
      throw new TabwireError("hub_gone", "The hub is stopping, so the call was not made. Make it again.");
    }
    const controller = new AbortController();
    this.cancelCallbacks.set(id, () => controller.abort(createCancellationError()));
    try {
      return await this.hub.host.run(this.session, (engineConnection) => work(engineConnection, controller.signal));
    } finally {
      this.cancelCallbacks.delete(id);
    }
  }
}
