import { setMaxListeners } from "node:events";
import getDocumentInfoSource from "injected:functions/bidi#getDocumentInfo";
import guardDocumentSource from "injected:functions/bidi#guardDocument";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import { createPageCrashedError, ExecutionContextDestroyedError } from "../../api/errors.ts";
import type { NodeHandle } from "../../api/types.ts";
import { isBidiError } from "../connection.ts";
import type { FrameTree } from "../frames/frame-tree.ts";
import { type LocalValue, toPrimitiveArray, SANDBOX } from "./serializer.ts";

export const MESSAGE_CHANNEL = "tabwire";
export const channelArgument = { type: "channel", value: { channel: MESSAGE_CHANNEL } } as const;

const WRONG_DOCUMENT_SENTINEL = "tabwire: wrong document";

export interface FunctionCall {
  /** A function's source. */
  source: string;
  args?: LocalValue[];
  /** Run in the main world. */
  inMainWorld?: boolean;
  userActivation?: boolean;
}

/** The driver's state for one document. */
export interface FrameDocument {
  readonly frameId: string;
  /** The document node's shared id. Resolves once the injected script is installed. */
  readonly id: Promise<string>;
  readonly ended: AbortController;
  /** Closed shadow roots that were found but not yet returned. */
  readonly newRoots: NodeHandle[];
}

/**
 * Runs scripts in a tab's documents. If a navigation interrupts a script, Firefox reruns it in the next document, so
 * each call passes its document as an argument and does nothing in any other.
 */
export class ExecutionContexts {
  hasCrashed = false;
  readonly #bidi: BidiClient;
  readonly #frames: FrameTree;
  readonly #preloadSource: string;
  readonly #documentsByFrame = new Map<string, FrameDocument>();
  #endReason: Error | undefined;

  /** `preloadSource` is the source of a function that takes the channel and initializes the isolated world. */
  constructor(bidi: BidiClient, frames: FrameTree, preloadSource: string) {
    this.#bidi = bidi;
    this.#frames = frames;
    this.#preloadSource = preloadSource;
  }

  getDocument(frameId: string): FrameDocument {
    if (this.#endReason) throw this.#endReason;
    if (this.hasCrashed) throw createPageCrashedError();
    if (!this.#frames.has(frameId)) throw new ExecutionContextDestroyedError();
    const cachedDocument = this.#documentsByFrame.get(frameId);
    if (cachedDocument) return cachedDocument;
    const ended = new AbortController();
    setMaxListeners(0, ended.signal);
    const document = { frameId, id: this.#initializeDocument(frameId, ended.signal), ended, newRoots: [] };
    this.#documentsByFrame.set(frameId, document);
    document.id.catch(() => this.#documentsByFrame.get(frameId) === document && this.#documentsByFrame.delete(frameId));
    return document;
  }

  /** Aborts the calls into the frame's document, which would hang if it entered the back-forward cache. */
  removeDocument(frameId: string, reason: Error = new ExecutionContextDestroyedError()): void {
    this.#documentsByFrame.get(frameId)?.ended.abort(reason);
    this.#documentsByFrame.delete(frameId);
  }

  end(reason: Error): void {
    this.#endReason = reason;
    for (const frameId of this.#documentsByFrame.keys()) this.removeDocument(frameId, reason);
  }

  /** Resolves once a call into the frame can be sent immediately. Ignores initialization errors. */
  async waitUntilReady(frameId: string, signal: AbortSignal): Promise<void> {
    await raceWithSignal(this.getDocument(frameId).id.catch(ignoreError), signal);
  }

  async callFunction(
    document: FrameDocument,
    call: FunctionCall,
    signal: AbortSignal,
  ): Promise<Bidi.Script.EvaluateResult> {
    const { frameId: context, ended } = document;
    const sharedId = await raceWithSignal(document.id, signal);
    const params = {
      functionDeclaration: `${guardDocumentSource}(${call.source}, "${WRONG_DOCUMENT_SENTINEL}")`,
      arguments: [{ sharedId }, ...(call.args ?? [])],
      target: call.inMainWorld ? { context } : { context, sandbox: SANDBOX },
      awaitPromise: true,
      userActivation: call.userActivation ?? false,
    };
    try {
      const reply = await raceWithSignal(this.#bidi.script.callFunction(params, { signal }), ended.signal);
      const result = reply.type === "success" ? reply.result : undefined;
      if (result?.type !== "string" || result.value !== WRONG_DOCUMENT_SENTINEL) return reply;
    } catch (error) {
      if (!isContextDestroyedError(error)) throw this.#mapError(error);
    }
    if (this.#documentsByFrame.get(context) === document) this.#documentsByFrame.delete(context);
    throw this.#endReason ?? new ExecutionContextDestroyedError();
  }

  /** Calls one of tabwire's own scripts. An exception becomes an `internal` error. */
  async callInternal(
    frame: string | FrameDocument,
    callInternal: FunctionCall,
    signal: AbortSignal,
  ): Promise<Bidi.Script.RemoteValue> {
    return unwrapResult(
      await this.callFunction(typeof frame === "string" ? this.getDocument(frame) : frame, callInternal, signal),
    );
  }

  async #initializeDocument(context: string, signal: AbortSignal): Promise<string> {
    const callInSandbox = async (functionDeclaration: string): Promise<unknown[]> => {
      const target = { context, sandbox: SANDBOX };
      const params = { functionDeclaration, arguments: [channelArgument], target, awaitPromise: false };
      return toPrimitiveArray(unwrapResult(await this.#bidi.script.callFunction(params, { signal })));
    };
    try {
      let documentInfo = await callInSandbox(getDocumentInfoSource);
      // The preload script did not run in documents that predate attaching, or in a frame's initial blank document.
      if (documentInfo.length === 0) documentInfo = await callInSandbox(this.#preloadSource);
      this.#frames.update(context, { name: String(documentInfo[1]) });
      return String(documentInfo[0]);
    } catch (error) {
      throw isContextDestroyedError(error) ? new ExecutionContextDestroyedError() : this.#mapError(error);
    }
  }

  /** Firefox replaces a crashed page with an internal page some time before it reports the crash. */
  #mapError(error: unknown): unknown {
    if (!isBidiError(error, "unsupported operation")) return error;
    if (/^(https?|file):/.test(this.#frames.get(this.#frames.mainFrameId)?.url ?? "")) return createPageCrashedError();
    return new TabwireError(
      "unsupported",
      "Firefox does not allow automation of its own pages. Navigate to a web page first.",
      false,
      { cause: error },
    );
  }
}

export function isContextDestroyedError(error: unknown): boolean {
  // Firefox reports this error when a script argument is an earlier, cross-origin document.
  const isCrossOrigin = isBidiError(error, "unknown error") && error.detail.includes("cross-origin object");
  return isCrossOrigin || isBidiError(error, "no such frame", "no such node", "no such element");
}

function unwrapResult(reply: Bidi.Script.EvaluateResult): Bidi.Script.RemoteValue {
  if (reply.type === "success") return reply.result;
  throw new TabwireError("internal", `tabwire's script failed in the page: ${reply.exceptionDetails.text}`);
}
