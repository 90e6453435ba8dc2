import type { Protocol } from "devtools-protocol";
import serializeCompletionValueSource from "injected:functions/run-script#serializeCompletionValue";
import { TabwireError } from "../../../utils/errors.ts";
import { readScriptResult } from "../../common/script-result.ts";
import type { ScriptResult } from "../../../injected/functions/run-script.ts";
import type { ScriptCall } from "../../api/tab-driver.ts";
import { toFunctionDeclaration } from "../../common/evaluate-source.ts";
import type { ExecutionContext } from "../frames/frame-session.ts";
import { CdpError } from "../session.ts";
import { formatException, withObjectGroup, type ExecutionContexts } from "./execution-contexts.ts";

type EvaluateResponse = Protocol.Runtime.EvaluateResponse;

const TERMINATION_MESSAGES: Record<string, string> = {
  "Promise was collected": "The script's promise can never settle. Make sure that something resolves it.",
  "Execution was terminated": "The script was stopped.",
  "Internal error": "The script was stopped.",
};

/** One round trip, except for node arguments and for statements whose value is an object. */
export async function evaluateScript(
  executionContexts: ExecutionContexts,
  context: ExecutionContext,
  script: ScriptCall,
  signal: AbortSignal,
): Promise<unknown> {
  const { source, args, userGesture } = script;
  const { Runtime } = context.frameSession.session.cdp;
  const commonParams = { uniqueContextId: context.uniqueId, userGesture, awaitPromise: true };
  const callHelper = async (
    functionDeclaration: string,
    storageKey: string,
    helperSignal: AbortSignal,
  ): Promise<unknown> => {
    const params = {
      uniqueContextId: context.uniqueId,
      functionDeclaration,
      arguments: [{ value: storageKey }],
      returnByValue: true,
    };
    return unwrapResult(await Runtime.callFunctionOn(params, { signal: helperSignal })).value;
  };
  const callFunction = async (
    functionDeclaration: string,
    values: Protocol.Runtime.CallArgument[],
  ): Promise<unknown> => {
    const params = { ...commonParams, functionDeclaration, arguments: values, returnByValue: true };
    const result: ScriptResult = unwrapResult(await Runtime.callFunctionOn(params, { signal })).value;
    return readScriptResult(result, callHelper, signal);
  };
  const resolveArgs = (group: string): Promise<Protocol.Runtime.CallArgument[]> =>
    Promise.all(
      args.map(async (arg) =>
        "node" in arg ? { objectId: await executionContexts.resolveNode(context, arg.node, group, signal) } : arg,
      ),
    );

  try {
    const declaration = toFunctionDeclaration(source);
    if (declaration && args.every((arg) => "value" in arg)) return await callFunction(declaration, args);
    return await withObjectGroup(context, async (objectGroup) => {
      if (declaration) return callFunction(declaration, await resolveArgs(objectGroup));
      // The block keeps declarations out of the page's scope, and REPL mode allows `await`.
      const statements = { ...commonParams, expression: `{${source}\n}`, replMode: true, objectGroup };
      const { objectId, unserializableValue, value } = unwrapResult(await Runtime.evaluate(statements, { signal }));
      if (!objectId && !unserializableValue) return value;
      return callFunction(serializeCompletionValueSource, [
        { objectId, unserializableValue },
        ...(await resolveArgs(objectGroup)),
      ]);
    });
  } catch (error) {
    const terminationMessage = error instanceof CdpError && TERMINATION_MESSAGES[error.detail.message];
    throw terminationMessage ? new TabwireError("script_error", terminationMessage, true, { cause: error }) : error;
  }
}

function unwrapResult({ result, exceptionDetails }: EvaluateResponse): Protocol.Runtime.RemoteObject {
  if (exceptionDetails) throw new TabwireError("script_error", formatException(exceptionDetails));
  return result;
}
