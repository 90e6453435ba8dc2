import { type BidiClient, createBidiClient } from "../../../generated/bidi/client.ts";
import type { ProtocolChannel, SendOptions } from "../../protocol/channel.ts";
import { TabwireError } from "../../utils/errors.ts";
import { Connection } from "../../transport/connection.ts";
import { Listeners } from "../../transport/listeners.ts";
import type { Transport } from "../../transport/transport.ts";

interface BidiMessage {
  id?: number | null;
  result?: unknown;
  error?: string;
  message?: string;
  method?: string;
  params?: unknown;
}

/** An error response to a BiDi command. */
export class BidiError extends TabwireError {
  /** WebDriver's error code, such as `no such frame`. */
  readonly error: string;
  readonly detail: string;

  constructor(method: string, error: string, detail: string) {
    const isUnsupported = error === "unsupported operation" || error === "unknown command";
    super(isUnsupported ? "unsupported" : "protocol_error", `Firefox refused ${method} (${error}): ${detail}`);
    this.error = error;
    this.detail = detail;
  }
}

export function isBidiError(value: unknown, ...errorCodes: string[]): value is BidiError {
  return value instanceof BidiError && errorCodes.includes(value.error);
}

export class BidiConnection implements ProtocolChannel {
  readonly client: BidiClient = createBidiClient(this);
  readonly closed: Promise<TabwireError>;
  readonly #listeners = new Listeners();
  readonly #connection: Connection<BidiMessage>;

  constructor(transport: Transport) {
    let closed!: (reason: TabwireError) => void;
    this.closed = new Promise((resolve) => (closed = resolve));
    const emitEvent = ({ method = "", params }: BidiMessage): void => this.#listeners.emit(method, params);
    this.#connection = new Connection(transport, { event: emitEvent, closed });
  }

  async send(method: string, params: object = {}, options?: SendOptions): Promise<unknown> {
    const reply = await this.#connection.request({ method, params }, options);
    if (reply.error !== undefined) throw new BidiError(method, reply.error, reply.message ?? "");
    return reply.result;
  }

  on(event: string, listener: (params: unknown) => void): () => void {
    return this.#listeners.on(event, listener);
  }

  close(): void {
    this.#connection.close();
  }
}
