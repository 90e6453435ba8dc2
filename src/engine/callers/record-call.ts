// Wraps every handler, to record the call in the caller's history.
import { omitNullValues } from "../../utils/json.ts";
import type { BrowserToolContext, PageToolContext } from "../dispatch/tool-context.ts";
import { type HistoryEntry, shouldRecordCall, createCallHistory } from "./call-history.ts";
import type { Definition, ValidInput } from "../dispatch/types.ts";
import type { CallHooks } from "../dispatch/call-hooks.ts";
import { findFirstUid } from "../dispatch/tool-input.ts";

export async function recordCall<Result>(
  context: BrowserToolContext | PageToolContext,
  definition: Definition,
  rawInput: unknown,
  hooks: CallHooks,
  runHandler: () => Result,
): Promise<Awaited<Result>> {
  const { call, caller } = context;
  const input: ValidInput = omitNullValues(rawInput ?? {});
  if (!shouldRecordCall(definition, input)) return await hooks.wrapHandler(context, definition, runHandler);

  const history = caller.getState(createCallHistory);
  const page = "page" in context ? { id: context.record.id, url: context.page.url } : undefined;
  const elements: HistoryEntry["elements"] = new Map();
  // A read keeps the caller's selector, because a generated one would depend on the text that is being read.
  if (definition.effect !== "read" || findFirstUid(definition, input) !== undefined) call.collectSelectors(elements);
  if (definition.effect === "input") call.onEnd(() => history.recordSecrets(definition, input, elements));

  const result = await hooks.wrapHandler(context, definition, async () => {
    const value = await runHandler();
    // Recorded before `onEnd`, because the task is about to store a URL in which a form may have put the secrets.
    if (definition.effect === "input") history.recordSecrets(definition, input, elements);
    return value;
  });
  if (!call.signal.aborted && !("record" in context && context.record.type === "worker")) {
    const { openedPageId, httpStatus: status } = definition.getStepOutcome?.(result) ?? {};
    // Deep-copies `input`, because an SDK caller may mutate it later.
    history.add(
      {
        tool: definition.name,
        input: JSON.parse(JSON.stringify(input)),
        elements,
        page,
        openedPageId,
        status,
      },
      definition,
    );
  }
  return result;
}
