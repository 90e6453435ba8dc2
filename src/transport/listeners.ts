type Listener<Params> = (params: Params) => void;

/** Listeners by event name. Implements `on` for a protocol channel. */
export class Listeners<Params = unknown> {
  readonly #listenersByEvent = new Map<string, readonly Listener<Params>[]>();

  on(event: string, listener: Listener<Params>): () => void {
    this.#listenersByEvent.set(event, [...(this.#listenersByEvent.get(event) ?? []), listener]);
    return () => {
      const remainingListeners = this.#listenersByEvent.get(event)?.filter((other) => other !== listener);
      if (remainingListeners?.length) this.#listenersByEvent.set(event, remainingListeners);
      else this.#listenersByEvent.delete(event);
    };
  }

  emit(event: string, params: Params): void {
    for (const listener of this.#listenersByEvent.get(event) ?? []) listener(params);
  }
}
