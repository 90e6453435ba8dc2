import type { Protocol } from "devtools-protocol";
import callInjectedSource from "injected:functions/cdp#callInjected";
import getInjectedNodeSource from "injected:functions/cdp#getInjectedNode";
import installInjectedScriptSource from "injected:functions/cdp#installInjectedScript";
import { ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { NodeHandle } from "../../api/types.ts";
import type { ExecutionContext } from "../frames/frame-session.ts";
import { formatException, getObjectId, withObjectGroup, type ExecutionContexts } from "./execution-contexts.ts";
import { formatCall } from "../../common/evaluate-source.ts";

/** A handle prevents garbage collection of its node, so only the most recent handles of each document are kept. */
const MAX_HANDLES_PER_CONTEXT = 500;

/** Calls the injected script in its isolated world. */
export class InjectedCalls {
  readonly #executionContexts: ExecutionContexts;
  readonly #injectedSource: string;
  readonly #handles = new WeakMap<ExecutionContext, string[]>();
  readonly #frameOwners = new WeakMap<ExecutionContext, Map<string, NodeHandle>>();

  constructor(executionContexts: ExecutionContexts, injectedSource: string) {
    this.#executionContexts = executionContexts;
    this.#injectedSource = injectedSource;
  }

  call(frameId: string, request: string, nodes: NodeHandle[], signal: AbortSignal): Promise<string> {
    return this.#executionContexts.runInContext(frameId, "isolated", signal, async (context) => {
      const invoke = async (objectIds: string[]): Promise<string> =>
        (await this.#invoke(context, callInjectedSource, request, objectIds, signal)).value;
      const ids = nodes.map(({ nodeId }) => nodeId);
      if (ids.every((id) => typeof id === "string")) return invoke(ids);
      return withObjectGroup(context, async (group) =>
        invoke(
          await Promise.all(nodes.map((node) => this.#executionContexts.resolveNode(context, node, group, signal))),
        ),
      );
    });
  }

  getNode(frameId: string, request: string, signal: AbortSignal): Promise<NodeHandle> {
    return this.#executionContexts.runInContext(frameId, "isolated", signal, async (context) => {
      const nodeId = getObjectId(await this.#invoke(context, getInjectedNodeSource, request, [], signal));
      const handles = this.#handles.get(context) ?? [];
      this.#handles.set(context, handles);
      const evictedObjectId = handles.push(nodeId) > MAX_HANDLES_PER_CONTEXT && handles.shift();
      if (evictedObjectId)
        context.frameSession.session.cdp.Runtime.releaseObject({ objectId: evictedObjectId }).catch(ignoreError);
      return { nodeId };
    });
  }

  /** Cached, because a frame's owner element never changes. */
  getFrameOwner(parentId: string, frameId: string, signal: AbortSignal): Promise<NodeHandle> {
    return this.#executionContexts.runInContext(parentId, "isolated", signal, async (context) => {
      const owners = this.#frameOwners.get(context) ?? new Map<string, NodeHandle>();
      this.#frameOwners.set(context, owners);
      const cachedOwner = owners.get(frameId);
      if (cachedOwner) return cachedOwner;
      const { backendNodeId } = await context.frameSession.session.cdp.DOM.getFrameOwner({ frameId }, { signal });
      const owner = {
        nodeId: await this.#executionContexts.resolveNode(context, { nodeId: backendNodeId }, "frame-owners", signal),
      };
      owners.set(frameId, owner);
      return owner;
    });
  }

  async #invoke(
    context: ExecutionContext,
    functionDeclaration: string,
    request: string,
    objectIds: string[],
    signal: AbortSignal,
  ): Promise<Protocol.Runtime.RemoteObject> {
    const { Runtime } = context.frameSession.session.cdp;
    const params = {
      functionDeclaration,
      arguments: [{ value: request }, ...objectIds.map((objectId) => ({ objectId }))],
      uniqueContextId: context.uniqueId,
      awaitPromise: true,
    };
    let reply = await Runtime.callFunctionOn(params, { signal });
    if (reply.result.value === false) {
      // Chromium injects nothing into a document whose scripts have not started.
      const expression = formatCall(installInjectedScriptSource, this.#injectedSource);
      reply = await Runtime.evaluate({ expression, uniqueContextId: context.uniqueId }, { signal });
      if (!reply.exceptionDetails) reply = await Runtime.callFunctionOn(params, { signal });
    }
    if (!reply.exceptionDetails) return reply.result;
    throw new TabwireError("internal", `The injected script failed: ${formatException(reply.exceptionDetails)}`);
  }
}
