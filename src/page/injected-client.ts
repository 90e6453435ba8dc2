// Builds the requests to the injected script, and unwraps its responses.
import { TabwireError } from "../utils/errors.ts";
import type { TabDriver } from "../drivers/api/tab-driver.ts";
import type { NodeHandle } from "../drivers/api/types.ts";
import type { InjectedApi, InjectedResponse, InjectedRequest, Locator } from "../injected/protocol.ts";
import type { CallContext } from "./call-context.ts";
import { readInjectedReply } from "./response-chunks.ts";
import type { UidRegistry } from "./snapshot/uid-registry.ts";

export type InjectedMethod = keyof InjectedApi;
export type InjectedParams<Name extends InjectedMethod> = Parameters<InjectedApi[Name]>[0];
export type InjectedResult<Name extends InjectedMethod> = ReturnType<InjectedApi[Name]>;

export interface InjectedCallOptions {
  nodes?: NodeHandle[];
  signal?: AbortSignal;
}

type FrameRunner = <T>(frameId: string, request: () => Promise<T>) => Promise<T>;

interface ClientTab {
  readonly id: string;
  readonly driver: TabDriver;
  readonly uids: UidRegistry;
}

function createRequest(method: InjectedMethod, params: unknown, caller: string = ""): InjectedRequest {
  return { method, params, caller, unusedPrefix: "" };
}

function unwrapResponse({ failure, value }: InjectedResponse): unknown {
  if (failure) throw new TabwireError(failure.code, failure.message);
  return value;
}

/** Returns the locator that the caller passed to an injected call. The focused element has the key "". */
function getTargetLocator(
  method: InjectedMethod,
  params: unknown,
): { key: string; locator: Locator | undefined } | undefined {
  const { scope, locator = scope } = (params ?? {}) as { locator?: Locator; scope?: Locator };
  if (!locator) return method === "getFocusedElement" ? { key: "", locator } : undefined;
  return "resolvedUid" in locator ? undefined : { key: "uid" in locator ? locator.uid : locator.selector, locator };
}

/** Calls the injected script on behalf of one tool call. */
export class InjectedScriptClient {
  private readonly tab: ClientTab;
  private readonly call: CallContext;
  private readonly runInFrame: FrameRunner;
  private lastFailedTarget: { frameId: string; locator: Locator | undefined } | undefined;

  constructor(tab: ClientTab, call: CallContext, runInFrame: FrameRunner) {
    this.tab = tab;
    this.call = call;
    this.runInFrame = runInFrame;
  }

  async callMethod<Name extends InjectedMethod>(
    frameId: string,
    method: Name,
    params: InjectedParams<Name>,
    {
      nodes = [],
      signal = this.call.signal,
      disclosure,
      diffId,
    }: InjectedCallOptions & Pick<InjectedRequest, "disclosure" | "diffId">,
  ): Promise<InjectedResult<Name>> {
    const { driver, uids } = this.tab;
    const { callerId, generatedSelectors } = this.call;
    const target = generatedSelectors && getTargetLocator(method, params);
    const request: InjectedRequest = {
      ...createRequest(method, params, callerId),
      unusedPrefix: uids.reservePrefix(),
      generateSelectorFor: target,
      disclosure,
      diffId,
    };
    // Assigned before sending: the document may use the prefix even if the response is lost.
    uids.assign(request.unusedPrefix, { callerId, pageId: this.tab.id, frameId });
    const send = (json: string, handles: NodeHandle[] = []): Promise<string> =>
      this.runInFrame(frameId, () => driver.callInjected(frameId, json, handles, signal));
    const response = await readInjectedReply(await send(JSON.stringify(request), nodes), send);
    if (!response.usedPrefix) uids.releasePrefix(request.unusedPrefix);
    if (target && response.generatedSelector) generatedSelectors?.set(target.key, response.generatedSelector);
    if (response.failure) this.lastFailedTarget = { frameId, locator: getTargetLocator(method, params)?.locator };
    return unwrapResponse(response) as InjectedResult<Name>;
  }

  /** Describes alternatives to the element that the latest failed call was about. */
  async findNearestCandidates(): Promise<string[]> {
    const { frameId, locator } = this.lastFailedTarget ?? {};
    return frameId && locator ? this.callMethod(frameId, "findNearestCandidates", { locator }, {}) : [];
  }

  getNodeHandle(frameId: string, uid: string): Promise<NodeHandle> {
    const request = createRequest("findElement", { resolvedUid: uid } satisfies Locator, this.call.callerId);
    return this.tab.driver.getInjectedNode(frameId, JSON.stringify(request), this.call.signal);
  }
}

/** Calls an injected method that needs no caller, and discards its result. */
export async function notifyInjected<Name extends "getPageInfo" | "registerFrameOwners" | "warmUp" | "reportPasswords">(
  driver: TabDriver,
  frameId: string,
  method: Name,
  params: Parameters<InjectedApi[Name]>[0],
  signal: AbortSignal,
  nodes: NodeHandle[] = [],
): Promise<void> {
  const json = await driver.callInjected(frameId, JSON.stringify(createRequest(method, params)), nodes, signal);
  unwrapResponse(JSON.parse(json) as InjectedResponse);
}
