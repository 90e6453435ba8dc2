import { setMaxListeners } from "node:events";
import { diagnostics } from "../utils/diagnostics.ts";
import type { SendOptions } from "../protocol/channel.ts";
import { TabwireError } from "../utils/errors.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { MAX_OUTGOING_BYTES, type Transport } from "./transport.ts";

const DEFAULT_COMMAND_TIMEOUT_MS = 30_000;

interface Command {
  method: string;
  params: object;
  sessionId?: string | undefined;
}

interface ConnectionHandlers<Message> {
  /** Called for each message that is not a command response. */
  event(message: Message): void;
  closed(reason: TabwireError): void;
}

interface PendingCommand<Message> {
  command: Command;
  resolve(reply: Message): void;
  reject(reason: unknown): void;
  cleanup(): void;
  onResponse: ((response: object) => void) | undefined;
}

/**
 * JSON commands with ids and timeouts, shared by CDP and BiDi. The code that awaits a response runs before any later
 * message is dispatched, so responses and events are observed in the order in which the browser sent them.
 */
export class Connection<Message extends { id?: number | null | undefined }> {
  readonly #transport: Transport;
  readonly #handlers: ConnectionHandlers<Message>;
  readonly #pending = new Map<number, PendingCommand<Message>>();
  #receiveQueue: (string | TabwireError)[] = [];
  #readIndex = 0;
  #isYielding = false;
  #lastId = 0;
  #closeReason: TabwireError | undefined;

  constructor(transport: Transport, handlers: ConnectionHandlers<Message>) {
    this.#transport = transport;
    this.#handlers = handlers;
    const receive = (item: string | TabwireError): void => {
      this.#receiveQueue.push(item);
      // The transport inherits the async context of the call that opened it, but carries every caller's messages.
      if (diagnostics.observer) diagnostics.observer.runDetached(() => this.#drainQueue());
      else this.#drainQueue();
    };
    transport.start({ message: receive, closed: receive });
  }

  /** Resolves with the complete response message, even an error response. */
  request(command: Command, { signal, timeoutMs }: SendOptions = {}): Promise<Message> {
    return new Promise((resolve, reject) => {
      if (this.#closeReason) throw this.#closeReason;
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const text = JSON.stringify({ id, ...command });
      if (Buffer.byteLength(text) > MAX_OUTGOING_BYTES) {
        const limit = MAX_OUTGOING_BYTES / 2 ** 20;
        throw new TabwireError("too_large", `${command.method} is over the limit of ${limit} MiB. Send less at once.`);
      }
      const effectiveTimeoutMs = timeoutMs ?? (signal ? undefined : DEFAULT_COMMAND_TIMEOUT_MS);
      const onAbort = (): void => this.#removePending(id)?.reject(signal?.reason);
      const onTimeout = (): void =>
        this.#removePending(id)?.reject(
          new TabwireError(
            "timeout",
            `The browser did not answer ${command.method} within ${effectiveTimeoutMs} ms.`,
            true,
          ),
        );
      const timer = effectiveTimeoutMs === undefined ? undefined : setTimeout(onTimeout, effectiveTimeoutMs);
      // Pipelined commands share one signal.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener("abort", onAbort);
      const cleanup = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", onAbort);
      };
      const onResponse = diagnostics.observer?.onCommand({ id, ...command });
      this.#pending.set(id, { command, resolve, reject, cleanup, onResponse });
      this.#transport.send(text);
    });
  }

  /** Rejects the pending commands that satisfy `matches`, for which the browser will never send a response. */
  rejectPending(matches: (command: Command) => boolean, reason: Error): void {
    for (const [id, { command }] of this.#pending) if (matches(command)) this.#removePending(id)?.reject(reason);
  }

  close(reason: TabwireError = new TabwireError("browser_gone", "The connection to the browser was closed.")): void {
    if (this.#closeReason) return;
    this.#closeReason = reason;
    this.#transport.close();
    this.rejectPending(() => true, reason);
    this.#handlers.closed(reason);
  }

  #removePending(id: number): PendingCommand<Message> | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.cleanup();
    return pending;
  }

  #drainQueue(): void {
    while (!this.#isYielding) {
      const item = this.#receiveQueue[this.#readIndex++];
      if (item === undefined || this.#closeReason) {
        this.#receiveQueue = [];
        this.#readIndex = 0;
        return;
      }
      if (typeof item === "string") this.#dispatchMessage(item);
      else this.close(item);
    }
  }

  #dispatchMessage(text: string): void {
    const message = tryParseJson(text);
    if (!isRecord(message)) {
      const advice = "Check that the endpoint is a browser's debugging URL.";
      this.close(new TabwireError("protocol_error", `The browser sent something other than JSON. ${advice}`));
    } else if (typeof message.id === "number") {
      const pending = this.#removePending(message.id);
      pending?.onResponse?.(message);
      pending?.resolve(message as Message);
      this.#isYielding = true;
      setImmediate(() => {
        this.#isYielding = false;
        this.#drainQueue();
      });
    } else {
      diagnostics.observer?.onEvent(message);
      this.#handlers.event(message as Message);
    }
  }
}
