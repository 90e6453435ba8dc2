/** Lets a feature attach state to a tab, browser or caller without that class depending on the feature. */
export class Stateful {
  private readonly slots = new Map<object, unknown>();

  /** Creates the state on first use. `factory` is also the cache key, so always pass the same function. */
  getState<State>(factory: (owner: this) => State): State {
    if (!this.slots.has(factory)) this.slots.set(factory, factory(this));
    return this.slots.get(factory) as State;
  }
}
