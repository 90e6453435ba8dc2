// The injected script cannot map a frame id to its iframe element, so the driver resolves the element and passes it in.
import type { TabDriver } from "../../drivers/api/tab-driver.ts";
import type { NodeHandle } from "../../drivers/api/types.ts";
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import { notifyInjected } from "../injected-client.ts";

export class FrameOwnerRegistry {
  private readonly driver: TabDriver;
  private readonly registeredIds = new Set<string>();

  constructor(driver: TabDriver) {
    this.driver = driver;
    driver.events.on("frameDetached", (frameId) => this.registeredIds.delete(frameId));
    driver.events.on("navigationCommitted", ({ frameId, sameDocument }) => {
      if (frameId === driver.mainFrameId && !sameDocument) this.registeredIds.clear();
    });
  }

  has(frameId: string): boolean {
    return this.registeredIds.has(frameId);
  }

  getUnregisteredChildIds(parentId: string): string[] {
    return this.driver
      .getFrames()
      .flatMap((frame) => (frame.parentId === parentId && !this.has(frame.id) ? frame.id : []));
  }

  /** A frame whose owner element cannot be resolved stays unregistered. Throws only if none can be resolved. */
  async register(parentId: string, frameIds: string[], signal: AbortSignal): Promise<void> {
    const { driver } = this;
    const owners = new Map<string, NodeHandle>();
    let failure: unknown;
    const findOwner = async (id: string): Promise<void> => {
      try {
        owners.set(id, await driver.getFrameOwner(id, signal));
      } catch (error) {
        failure = driver.getFrames().some((frame) => frame.id === id) ? error : new ExecutionContextDestroyedError();
      }
    };
    await Promise.all(frameIds.map(findOwner));
    signal.throwIfAborted();
    if (owners.size > 0)
      await notifyInjected(driver, parentId, "registerFrameOwners", { frameIds: [...owners.keys()] }, signal, [
        ...owners.values(),
      ]);
    else if (failure) throw failure;
    for (const id of owners.keys()) this.registeredIds.add(id);
  }
}
