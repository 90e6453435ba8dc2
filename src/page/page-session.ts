import { ignoreError } from "../utils/async.ts";
import type { FrameInfo, TabDriver } from "../drivers/api/tab-driver.ts";
import type { NodeHandle } from "../drivers/api/types.ts";
import type { Disclosure } from "../injected/protocol.ts";
import type { CallContext } from "./call-context.ts";
import { getCallerView } from "./snapshot/caller-view.ts";
import type { Tab } from "./tab.ts";
import {
  type InjectedCallOptions,
  type InjectedMethod,
  type InjectedParams,
  type InjectedResult,
  InjectedScriptClient,
} from "./injected-client.ts";
import { type RetryTimeouts, retryUntilActionable } from "./actions/retry.ts";

/** Access to one tab for the duration of one call. */
export class PageSession {
  readonly tab: Tab;
  readonly call: CallContext;
  /** The call's target frame: the main frame, unless `target` names another. */
  readonly frameId: string;
  /** Which masked field values this call's snapshots and texts may show. */
  disclosure: Disclosure | undefined;
  private readonly injectedClient: InjectedScriptClient;

  constructor(tab: Tab, call: CallContext, frameId: string = tab.driver.mainFrameId) {
    this.tab = tab;
    this.call = call;
    this.frameId = frameId;
    this.injectedClient = new InjectedScriptClient(tab, call, (id, request) => this.runInFrame(id, request));
  }

  get driver(): TabDriver {
    return this.tab.driver;
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }

  getFrame(frameId: string): FrameInfo | undefined {
    return this.driver.getFrames().find((frame) => frame.id === frameId);
  }

  get url(): string {
    return this.getFrame(this.frameId)?.url ?? "";
  }

  /** Returns the target frame and its descendants. */
  getFrames(): FrameInfo[] {
    const frameIds = new Set([this.frameId]);
    return this.driver
      .getFrames()
      .filter(({ id, parentId }) => frameIds.has(id) || (frameIds.has(parentId ?? "") && frameIds.add(id)));
  }

  callInjected<Name extends InjectedMethod>(
    frameId: string,
    method: Name,
    params: InjectedParams<Name>,
    options?: InjectedCallOptions,
  ): Promise<InjectedResult<Name>> {
    const { diffId } = getCallerView(this.tab, this.call.callerId);
    return this.injectedClient.callMethod(frameId, method, params, { ...options, disclosure: this.disclosure, diffId });
  }

  private runInFrame<T>(frameId: string, request: () => Promise<T>): Promise<T> {
    return frameId === this.driver.mainFrameId
      ? request()
      : this.tab.unresponsiveFrames.runInFrame(frameId, this.call, request);
  }

  /** Returns the handle of an element that this call has already resolved. */
  getNodeHandle(frameId: string, uid: string): Promise<NodeHandle> {
    return this.injectedClient.getNodeHandle(frameId, uid);
  }

  /** Passes a frame's owner element to the injected script in its parent frame. */
  async registerFrameOwner({ id, parentId }: FrameInfo): Promise<void> {
    const frameOwners = this.tab.frameOwners;
    if (parentId && !frameOwners.has(id))
      await this.runInFrame(parentId, () => frameOwners.register(parentId, [id], this.signal));
  }

  /** Returns whether any child frame was unregistered. */
  async registerChildFrameOwners(frameId: string): Promise<boolean> {
    const frameOwners = this.tab.frameOwners;
    const unregisteredIds = frameOwners.getUnregisteredChildIds(frameId);
    if (unregisteredIds.length > 0)
      await this.runInFrame(frameId, () => frameOwners.register(frameId, unregisteredIds, this.signal)).catch(
        ignoreError,
      );
    return unregisteredIds.length > 0;
  }

  /** Passes closed shadow roots, which it cannot find itself, to the injected script. Returns whether any was new. */
  async registerClosedShadowRoots(frameId: string): Promise<boolean> {
    const nodes = await this.runInFrame(frameId, () => this.driver.getClosedShadowRoots(frameId, this.signal));
    return nodes.length > 0 && this.callInjected(frameId, "registerShadowRoots", undefined, { nodes });
  }

  /** Closed shadow roots are rare, so `read` runs concurrently with their lookup, and again only if any was found. */
  async readDocument<T>(
    frameId: string,
    read: () => Promise<T>,
    hasUnregisteredFrames: (result: T) => boolean,
  ): Promise<T> {
    await this.registerChildFrameOwners(frameId);
    const [hasNewRoots, firstResult] = await Promise.all([this.registerClosedShadowRoots(frameId), read()]);
    const hasNewFrames = hasUnregisteredFrames(firstResult) && (await this.registerChildFrameOwners(frameId));
    return hasNewRoots || hasNewFrames ? read() : firstResult;
  }

  /** Runs `retryUntilActionable` in the target frame. */
  retry<T>(attempt: (attemptIndex: number) => Promise<T>, retryTimeouts?: RetryTimeouts): Promise<T> {
    const target = {
      call: this.call,
      isFrameAttached: (): boolean => this.getFrame(this.frameId) !== undefined,
      isPageLoading: (): boolean => this.tab.navigating || this.tab.unfinishedWork.isPending,
      findNearestCandidates: (): Promise<string[]> => this.injectedClient.findNearestCandidates(),
      waitForMutation: (): Promise<void> => this.callInjected(this.frameId, "waitForMutation", undefined),
    };
    return retryUntilActionable(target, attempt, retryTimeouts);
  }
}
