import callInjectedSource from "injected:functions/bidi#callInjected";
import callOutsideDialogsSource from "injected:functions/bidi#callOutsideDialogs";
import getInjectedNodeSource from "injected:functions/bidi#getInjectedNode";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { raceWithSignal } from "../../../utils/async.ts";
import { readScriptResult } from "../../common/script-result.ts";
import type { ScriptResult } from "../../../injected/functions/run-script.ts";
import type { ScriptCall } from "../../api/tab-driver.ts";
import type { NodeHandle } from "../../api/types.ts";
import { ExecutionContextDestroyedError } from "../../api/errors.ts";
import { findClosedShadowRoots } from "./closed-shadow-roots.ts";
import type { FunctionCall, ExecutionContexts } from "./execution-contexts.ts";
import { toFunctionCall, unwrapScriptResult } from "./evaluate.ts";
import type { PageEvents } from "../frames/page-events.ts";
import { toLocalValue, toNodeHandle, toPrimitive, toSharedReference, toStringValue } from "./serializer.ts";
import type { CommandQueue } from "../input/command-queue.ts";

/** Runs injected calls and user scripts in a tab's documents, serialized with input. */
export class InjectedCalls {
  readonly #executionContexts: ExecutionContexts;
  readonly #pageEvents: PageEvents;
  readonly #commandQueue: CommandQueue;

  constructor(executionContexts: ExecutionContexts, pageEvents: PageEvents, commandQueue: CommandQueue) {
    this.#executionContexts = executionContexts;
    this.#pageEvents = pageEvents;
    this.#commandQueue = commandQueue;
  }

  async call(frameId: string, request: string, nodes: NodeHandle[], signal: AbortSignal): Promise<string> {
    const { possibleDialog } = this.#pageEvents;
    const args = [toStringValue(request), ...nodes.map(toSharedReference)];
    const call = possibleDialog
      ? { source: callOutsideDialogsSource, args: [toLocalValue(possibleDialog === "after dialog"), ...args] }
      : { source: callInjectedSource, args };
    const response = await this.#invoke(frameId, call, signal);
    if (possibleDialog) await raceWithSignal(this.#pageEvents.waitForExpectedEvent(), signal);
    return String(toPrimitive(response));
  }

  async getNode(frameId: string, request: string, signal: AbortSignal): Promise<NodeHandle> {
    const call = { source: getInjectedNodeSource, args: [toStringValue(request)] };
    return requireNodeHandle(await this.#invoke(frameId, call, signal));
  }

  getClosedShadowRoots(frameId: string, signal: AbortSignal): Promise<NodeHandle[]> {
    return this.#enqueue(frameId, signal, () => findClosedShadowRoots(this.#executionContexts, frameId, signal));
  }

  async evaluate(frameId: string, script: ScriptCall, signal: AbortSignal): Promise<unknown> {
    const executionContexts = this.#executionContexts;
    const run = async (call: FunctionCall, callSignal: AbortSignal): Promise<unknown> =>
      unwrapScriptResult(
        await this.#enqueue(frameId, callSignal, () =>
          executionContexts.callFunction(executionContexts.getDocument(frameId), call, callSignal),
        ),
      );
    const result = (await run(toFunctionCall(script), signal)) as ScriptResult;
    return readScriptResult(
      result,
      (source, storageKey, helperSignal) =>
        run({ source, args: [toStringValue(storageKey)], inMainWorld: true }, helperSignal),
      signal,
    );
  }

  #invoke(frameId: string, call: FunctionCall, signal: AbortSignal): Promise<Bidi.Script.RemoteValue> {
    return this.#enqueue(frameId, signal, () => this.#executionContexts.callInternal(frameId, call, signal));
  }

  #enqueue<T>(frameId: string, signal: AbortSignal, send: () => Promise<T>): Promise<T> {
    return this.#commandQueue.enqueueScript(
      () => this.#executionContexts.waitUntilReady(frameId, signal),
      send,
      signal,
    );
  }
}

export function requireNodeHandle(value: Bidi.Script.RemoteValue | undefined): NodeHandle {
  const handle = toNodeHandle(value);
  if (!handle) throw new ExecutionContextDestroyedError();
  return handle;
}
