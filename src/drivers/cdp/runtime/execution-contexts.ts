import type { Protocol } from "devtools-protocol";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import { hasErrorCode } from "../../../utils/errors.ts";
import type { NodeHandle } from "../../api/types.ts";
import { ExecutionContextDestroyedError } from "../../api/errors.ts";
import type { FrameSession, ExecutionContext, WorldKind } from "../frames/frame-session.ts";
import type { FrameTree } from "../frames/frame-tree.ts";
import { CdpError } from "../session.ts";
import type { SessionManager } from "../frames/session-manager.ts";

// CDP uses one error code for all of these, so they are distinguished by message.
const CONTEXT_MISSING_PATTERN = /Cannot find context|uniqueContextId not found/;
const CONTEXT_DESTROYED_PATTERN =
  /context was destroyed|navigated or closed|not find object with given id|same JavaScript world|No (frame|node)|not belong to the document|given id was not found|Not attached to an active page/i;

/** Resolves a frame's execution contexts, and maps the errors of calls into them. */
export class ExecutionContexts {
  readonly #tree: FrameTree;
  readonly #sessions: SessionManager;
  readonly #pendingContexts = new Map<string, Promise<ExecutionContext>>();
  readonly #documentObjectIds = new WeakMap<ExecutionContext, string>();

  constructor(tree: FrameTree, sessions: SessionManager) {
    this.#tree = tree;
    this.#sessions = sessions;
  }

  /** Calls `callback` synchronously if the context already exists, which preserves call order. */
  async runInContext<T>(
    frameId: string,
    kind: WorldKind,
    signal: AbortSignal,
    callback: (context: ExecutionContext) => Promise<T>,
  ): Promise<T> {
    let context: ExecutionContext | undefined;
    try {
      const key = `${kind} ${frameId}`;
      if (!this.#pendingContexts.has(key)) context = this.#getFrameSession(frameId).getContext(frameId, kind);
      if (!context) {
        const pendingContext =
          this.#pendingContexts.get(key) ??
          this.#createContext(frameId, kind).finally(() => this.#pendingContexts.delete(key));
        this.#pendingContexts.set(key, pendingContext);
        context = await raceWithSignal(pendingContext, signal);
      }
      return await callback(context);
    } catch (error) {
      if (hasErrorCode(error, "page_closed") && !this.#sessions.top.session.ended.aborted)
        throw new ExecutionContextDestroyedError();
      if (!(error instanceof CdpError)) throw error;
      if (CONTEXT_DESTROYED_PATTERN.test(error.message)) throw new ExecutionContextDestroyedError();
      if (!CONTEXT_MISSING_PATTERN.test(error.message)) throw error;
      context?.frameSession.removeContext(context.uniqueId);
      throw new ExecutionContextDestroyedError();
    }
  }

  /** Returns the object id of `document` in `context`. */
  async getDocumentObjectId(context: ExecutionContext, signal: AbortSignal): Promise<string> {
    let objectId = this.#documentObjectIds.get(context);
    if (!objectId) {
      const params = { expression: "document", uniqueContextId: context.uniqueId };
      objectId = getObjectId((await context.frameSession.session.cdp.Runtime.evaluate(params, { signal })).result);
      this.#documentObjectIds.set(context, objectId);
    }
    return objectId;
  }

  /**
   * Returns the node's object id in `context`. `nodeId` is an isolated-world object id (string) or a backend node id
   * (number).
   */
  async resolveNode(
    context: ExecutionContext,
    { nodeId }: NodeHandle,
    objectGroup: string,
    signal: AbortSignal,
  ): Promise<string> {
    if (typeof nodeId === "string" && context.kind === "isolated") return nodeId;
    const { DOM } = context.frameSession.session.cdp;
    const backendNodeId =
      typeof nodeId === "number"
        ? nodeId
        : (await DOM.describeNode({ objectId: nodeId }, { signal })).node.backendNodeId;
    const { object } = await DOM.resolveNode(
      { backendNodeId, executionContextId: context.id, objectGroup },
      { signal },
    );
    return getObjectId(object);
  }

  #getFrameSession(frameId: string): FrameSession {
    const { top } = this.#sessions;
    top.session.ended.throwIfAborted();
    if (top.crashed) throw top.createCrashError();
    const frameSession = this.#tree.get(frameId)?.frameSession;
    if (!frameSession || frameSession.crashed) throw new ExecutionContextDestroyedError();
    return frameSession;
  }

  /** A frame that has run no script, such as a lazy or sandboxed one, has no context until one is requested. */
  async #createContext(frameId: string, kind: WorldKind): Promise<ExecutionContext> {
    await this.#sessions.waitForReplay(this.#getFrameSession(frameId));
    const frameSession = this.#getFrameSession(frameId);
    const { DOM, Page, Runtime } = frameSession.session.cdp;
    const signal = frameSession.session.ended;
    if (!frameSession.getContext(frameId, kind)) {
      await Page.createIsolatedWorld({ frameId, worldName: this.#sessions.isolatedWorldName }, { signal });
    }
    const isolatedContext = frameSession.getContext(frameId, "isolated");
    if (isolatedContext && !frameSession.getContext(frameId, kind)) {
      const { node } = await DOM.describeNode(
        { objectId: await this.getDocumentObjectId(isolatedContext, signal) },
        { signal },
      );
      const { object } = await DOM.resolveNode({ backendNodeId: node.backendNodeId }, { signal });
      Runtime.releaseObject({ objectId: getObjectId(object) }).catch(ignoreError);
    }
    const context = frameSession.getContext(frameId, kind);
    if (!context) throw new ExecutionContextDestroyedError();
    return context;
  }
}

export function getObjectId({ objectId }: Protocol.Runtime.RemoteObject): string {
  if (!objectId) throw new ExecutionContextDestroyedError();
  return objectId;
}

let objectGroupCount = 0;

/** Releases the remote objects that `callback` adds to the group, without waiting for the release. */
export function withObjectGroup<T>(
  context: ExecutionContext,
  callback: (objectGroup: string) => Promise<T>,
): Promise<T> {
  const objectGroup = `tabwire-${++objectGroupCount}`;
  const releaseObjectGroup = (): void =>
    void context.frameSession.session.cdp.Runtime.releaseObjectGroup({ objectGroup }).catch(ignoreError);
  return callback(objectGroup).finally(releaseObjectGroup);
}

/** Formats a thrown value, with the page's stack frames but without those of tabwire's wrappers. */
export function formatException({
  exception,
  text,
}: Pick<Protocol.Runtime.ExceptionDetails, "exception" | "text">): string {
  if (!exception) return text;
  const { value, description, type, preview, subtype } = exception;
  if (value !== undefined) return typeof value === "string" ? value : JSON.stringify(value);
  if (preview && !subtype) return `{${preview.properties.map((field) => `${field.name}: ${field.value}`).join(", ")}}`;
  return (description ?? type).replace(/\n +at (.* \()?<anonymous>.*/g, "");
}
