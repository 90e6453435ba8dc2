export interface SendOptions {
  /** Rejects the command with `signal.reason`. Nothing is sent if the signal is already aborted. */
  signal?: AbortSignal | undefined;
  /** If neither `timeoutMs` nor `signal` is set, the connection's default timeout applies. */
  timeoutMs?: number | undefined;
}

/** The transport interface of the generated CDP and BiDi clients. */
export interface ProtocolChannel {
  send(method: string, params: object | undefined, options?: SendOptions): Promise<unknown>;
  /** Returns a function that removes `listener`. */
  on(event: string, listener: (params: unknown) => void): () => void;
}
