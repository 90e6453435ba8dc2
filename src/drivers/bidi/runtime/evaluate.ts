import type * as Bidi from "../../../../generated/bidi/types.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { ScriptCall } from "../../api/tab-driver.ts";
import { wrapProducer, toFunctionDeclaration, getSyntaxError } from "../../common/evaluate-source.ts";
import { addImplicitReturn } from "./completion-value.ts";
import type { FunctionCall } from "./execution-contexts.ts";
import { fromRemoteValue, toSharedReference, toLocalValue } from "./serializer.ts";

export function toFunctionCall({ source, args, userGesture }: ScriptCall): FunctionCall {
  return {
    source: toFunctionDeclaration(source) ?? wrapStatements(source),
    args: args.map((arg) => ("node" in arg ? toSharedReference(arg.node) : toLocalValue(arg.value))),
    inMainWorld: true,
    userActivation: userGesture,
  };
}

/**
 * `eval` returns the completion value of any statement, and Firefox lets automation call it under any content security
 * policy. The async function is the fallback, because `eval` has no top-level `await` and a page can delete it.
 */
function wrapStatements(source: string): string {
  const evalStatement = `if (typeof eval === "function") return (0, eval)(${JSON.stringify(source)});`;
  const body = `return (async () => {\n${addImplicitReturn(source)}\n})();`;
  const producer = `() => { ${getSyntaxError(source) ? "" : evalStatement} ${body} }`;
  return wrapProducer(producer, false);
}

export function unwrapScriptResult(reply: Bidi.Script.EvaluateResult): unknown {
  if (reply.type === "success") return fromRemoteValue(reply.result);
  const { exception, text } = reply.exceptionDetails;
  const isData = exception.type === "object" && exception.value !== undefined;
  throw new TabwireError("script_error", isData ? JSON.stringify(fromRemoteValue(exception)).slice(0, 1000) : text);
}
