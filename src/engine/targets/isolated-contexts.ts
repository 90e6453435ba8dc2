import { ignoreError, createCleanupSignal } from "../../utils/async.ts";
import { isSameContextSeries } from "../../utils/context-names.ts";
import type { Driver } from "../../drivers/api/browser-driver.ts";
import type { Caller } from "../callers/caller.ts";

/** A browser's isolated contexts. Each is removed once its caller has released it and its last tab has closed. */
export class IsolatedContextRegistry {
  private readonly driver: Driver;
  private readonly owners = new Map<string, Caller | undefined>();
  private pendingCleanup: Promise<void> = Promise.resolve();

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Returns the driver's id for the context. `name` is scoped to `caller`, so callers never share a context. */
  async acquire(caller: Caller, name: string): Promise<string> {
    const contextId = `${caller.id} ${name}`;
    await this.pendingCleanup;
    for (const otherContextId of this.owners.keys())
      if (isSameContextSeries(contextId, otherContextId)) this.owners.set(otherContextId, undefined);
    this.owners.set(contextId, caller);
    return contextId;
  }

  release(caller: Caller): void {
    for (const [contextId, owner] of this.owners) if (owner === caller) this.owners.set(contextId, undefined);
    this.removeUnusedContexts();
  }

  removeUnusedContexts(): void {
    const removeUnused = async (): Promise<void> => {
      for (const [contextId, owner] of this.owners)
        if (!owner && (await this.driver.removeEmptyContext(contextId, createCleanupSignal()).catch(ignoreError)))
          this.owners.delete(contextId);
    };
    this.pendingCleanup = this.pendingCleanup.then(removeUnused);
  }
}
