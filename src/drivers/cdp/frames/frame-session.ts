import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { createPageCrashedError, ExecutionContextDestroyedError } from "../../api/errors.ts";
import type { CdpSession } from "../session.ts";

export type WorldKind = "isolated" | "page";

/** An execution context of one document. Per-document state is keyed by this object. */
export interface ExecutionContext {
  readonly frameSession: FrameSession;
  readonly frameId: string;
  readonly kind: WorldKind;
  readonly id: number;
  /** Unlike `id`, unique across processes. */
  readonly uniqueId: string;
}

/** The CDP session of a tab's top frame or of one cross-site frame, with its execution contexts. */
export class FrameSession {
  readonly session: CdpSession;
  readonly rootFrameId: string;
  readonly parent: FrameSession | undefined;
  crashed = false;
  /** Called with the root frame from the session's `Page.getFrameTree` response. */
  onInitialFrame: ((frame: Protocol.Page.Frame) => void) | undefined;
  readonly #contexts = new Map<string, ExecutionContext>();

  constructor(session: CdpSession, rootFrameId: string, parent: FrameSession | undefined, isolatedWorldName: string) {
    this.session = session;
    this.rootFrameId = rootFrameId;
    this.parent = parent;
    const { Runtime, Inspector } = session.cdp;
    Runtime.on("executionContextCreated", ({ context }) => this.#addContext(context, isolatedWorldName));
    Runtime.on("executionContextsCleared", () => this.#contexts.clear());
    Runtime.on("executionContextDestroyed", ({ executionContextUniqueId }) =>
      this.removeContext(executionContextUniqueId),
    );
    Inspector.on("targetReloadedAfterCrash", () => (this.crashed = false));
    Inspector.on("targetCrashed", () => {
      this.crashed = true;
      this.#contexts.clear();
      session.rejectPending(this.createCrashError(), /^(?!Page\.(navigate|reload))/);
    });
  }

  /** A crashed subframe is reported as a destroyed execution context, not as a page crash. */
  createCrashError(): Error {
    return this.parent ? new ExecutionContextDestroyedError() : createPageCrashedError();
  }

  /**
   * The session's client. Throws if the renderer has crashed, because Chromium would never respond to some commands.
   */
  get renderer(): CdpClient {
    if (this.crashed) throw this.createCrashError();
    return this.session.cdp;
  }

  getContext(frameId: string, kind: WorldKind): ExecutionContext | undefined {
    return this.#contexts.get(`${kind} ${frameId}`);
  }

  /** Returns the id of the frame whose main world is `contextId`. */
  getFrameId(contextId: number): string | undefined {
    return [...this.#contexts.values()].find(({ id, kind }) => id === contextId && kind === "page")?.frameId;
  }

  removeContext(uniqueId: string): void {
    for (const [key, context] of this.#contexts) if (context.uniqueId === uniqueId) this.#contexts.delete(key);
  }

  #addContext(
    { id, uniqueId, name, auxData }: Protocol.Runtime.ExecutionContextDescription,
    isolatedWorldName: string,
  ): void {
    // A worker's only context has no `frameId`.
    const { frameId = this.rootFrameId, isDefault = true } = auxData ?? {};
    const kind = isDefault ? "page" : name === isolatedWorldName ? "isolated" : undefined;
    if (kind) this.#contexts.set(`${kind} ${frameId}`, { frameSession: this, frameId, kind, id, uniqueId });
  }
}
