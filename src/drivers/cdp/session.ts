import type { Protocol } from "devtools-protocol";
import { type CdpClient, createCdpClient } from "../../../generated/cdp/client.ts";
import type { ProtocolChannel, SendOptions } from "../../protocol/channel.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { DetachDetails } from "../../extension/protocol.ts";
import { Connection } from "../../transport/connection.ts";
import { Listeners } from "../../transport/listeners.ts";
import type { Transport } from "../../transport/transport.ts";
import { createPageClosedError } from "../api/errors.ts";

export interface CdpMessage {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number | "too_large"; message: string; data?: string };
}

const SESSION_NOT_FOUND = -32001;

/** An error response to a CDP command. */
export class CdpError extends TabwireError {
  /** As the browser sent it. */
  readonly detail: NonNullable<CdpMessage["error"]>;

  constructor(method: string, detail: CdpError["detail"]) {
    const cause = `${method}: ${detail.message}${detail.data ? ` (${detail.data})` : ""}`;
    super(detail.code === "too_large" ? "too_large" : "protocol_error", cause);
    this.detail = detail;
  }
}

function createAccessDeniedError(): TabwireError {
  const cause =
    "Chrome denied the extension access to this tab, as it does for a PDF, its own pages and other extensions' frames.";
  return new TabwireError("denied", `${cause} The tab is still open. Try again, or use --auto-connect for this page.`);
}

interface SharedConnection {
  connection: Connection<CdpMessage>;
  sessions: Map<string | undefined, CdpSession>;
}

/** The browser's own session, or a flat session of one of its targets. */
export class CdpSession implements ProtocolChannel {
  readonly id: string | undefined;
  readonly cdp: CdpClient = createCdpClient(this);
  /** Aborts, with a TabwireError, when the session ends. */
  readonly ended: AbortSignal;
  readonly #endController = new AbortController();
  readonly #shared: SharedConnection;
  readonly #listeners = new Listeners();
  readonly #children = new Map<string, CdpSession>();

  static createRoot(transport: Transport): CdpSession {
    const sessions: SharedConnection["sessions"] = new Map();
    const connection = new Connection<CdpMessage>(transport, {
      event(message) {
        const session = sessions.get(message.sessionId);
        if (session) session.#handleEvent(message);
      },
      closed: (reason) => root.end(reason),
    });
    const root = new CdpSession({ connection, sessions }, undefined);
    return root;
  }

  private constructor(shared: SharedConnection, id: string | undefined) {
    this.#shared = shared;
    this.id = id;
    this.ended = this.#endController.signal;
    shared.sessions.set(id, this);
  }

  async send(method: string, params: object | undefined, options?: SendOptions): Promise<unknown> {
    this.ended.throwIfAborted();
    const command = { method, params: params ?? {}, sessionId: this.id };
    const { result, error } = await this.#shared.connection.request(command, options);
    if (error) throw error.code === SESSION_NOT_FOUND ? createPageClosedError() : new CdpError(method, error);
    return result;
  }

  /** The event `*` receives every event as a complete message. */
  on(event: string, listener: (params: unknown) => void): () => void {
    return this.#listeners.on(event, listener);
  }

  onEnd(listener: (reason: TabwireError) => void): void {
    if (this.ended.aborted) listener(this.ended.reason);
    else this.ended.addEventListener("abort", () => listener(this.ended.reason));
  }

  /** Returns the child session with this `id`, creating it if needed. */
  getChildSession(id: string): CdpSession {
    const child = this.#children.get(id) ?? new CdpSession(this.#shared, id);
    this.#children.set(id, child);
    return child;
  }

  /** Rejects this session's pending commands whose method matches `methods` (all by default). */
  rejectPending(reason: Error, methods: RegExp = /^/): void {
    this.#shared.connection.rejectPending(
      ({ sessionId, method }) => sessionId === this.id && methods.test(method),
      reason,
    );
  }

  /** Ending the root session closes the connection. */
  end(reason: TabwireError): void {
    if (!this.#shared.sessions.delete(this.id)) return;
    if (this.id === undefined) this.#shared.connection.close(reason);
    this.rejectPending(reason);
    this.#endController.abort(reason);
    for (const child of this.#children.values()) child.end(reason);
    this.#children.clear();
  }

  #handleEvent(message: CdpMessage): void {
    const { method = "", params } = message;
    if (method === "Target.attachedToTarget")
      this.getChildSession((params as Protocol.Target.AttachedToTargetEvent).sessionId);
    this.#listeners.emit(method, params);
    this.#listeners.emit("*", message);
    if (method === "Target.detachedFromTarget") {
      const { sessionId, barred } = params as Protocol.Target.DetachedFromTargetEvent & DetachDetails;
      this.#children.get(sessionId)?.end(barred ? createAccessDeniedError() : createPageClosedError());
      this.#children.delete(sessionId);
    }
  }
}
