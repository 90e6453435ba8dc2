// In the 2026 protocol a server cannot send a request during a call. It responds with "input required", and the client
// repeats the call with the user's answer. The call must not run twice, so it is suspended here in between.
import {
  type CallToolResult,
  type ElicitRequestFormParams,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { TabwireError } from "../utils/errors.ts";

const ANSWER_TIMEOUT_MS = 10 * 60_000;

export type CallOutcome = CallToolResult | InputRequiredResult;

/** A running call's access to the MCP request that is currently waiting for it. */
export interface McpCallContext {
  signal: AbortSignal;
  getRequestContext: () => ServerContext;
  confirm: (question: string) => Promise<boolean>;
}

/** The field is required and has no default, because some clients accept a form without fields automatically. */
export function createConfirmationForm(message: string): ElicitRequestFormParams {
  const properties = { confirm: { type: "boolean", title: "Allow this call" } } as const;
  return { mode: "form", message, requestedSchema: { type: "object", properties, required: ["confirm"] } };
}

export function isConfirmed({
  action,
  content,
}: {
  action: string;
  content?: Record<string, unknown> | undefined;
}): boolean {
  return action === "accept" && content?.confirm === true;
}

export class InterruptibleCalls {
  private readonly suspendedCalls = new Map<string, (context: ServerContext) => Promise<CallOutcome>>();

  /** `run` must not reject. */
  start(
    initialContext: ServerContext,
    run: (callContext: McpCallContext) => Promise<CallToolResult>,
  ): Promise<CallOutcome> {
    const controller = new AbortController();
    const cancelCall = (): void => controller.abort();
    let context = initialContext;
    let interrupt: (outcome: CallOutcome) => void;
    let lastQuestion = Promise.resolve(true);

    const attachRequest = (next: ServerContext): Promise<CallOutcome> => {
      const { signal } = (context = next).mcpReq;
      if (signal.aborted) cancelCall();
      signal.addEventListener("abort", cancelCall);
      return new Promise<CallOutcome>((resolve) => {
        interrupt = resolve;
        void running.then(resolve);
      }).finally(() => signal.removeEventListener("abort", cancelCall));
    };
    const requestConfirmation = (question: string): Promise<boolean> =>
      new Promise((resolveAnswer) => {
        const requestState = crypto.randomUUID();
        const expiryTimer = setTimeout(
          () => this.suspendedCalls.delete(requestState) && cancelCall(),
          ANSWER_TIMEOUT_MS,
        ).unref();
        this.suspendedCalls.set(requestState, (next) => {
          clearTimeout(expiryTimer);
          const response = inputResponse(next.mcpReq.inputResponses, "confirm");
          resolveAnswer(response.kind === "elicit" && isConfirmed(response));
          return attachRequest(next);
        });
        interrupt(
          inputRequired({
            inputRequests: { confirm: inputRequired.elicit(createConfirmationForm(question)) },
            requestState,
          }),
        );
      });

    const running = run({
      signal: controller.signal,
      getRequestContext: () => context,
      confirm: (question) => (lastQuestion = lastQuestion.then(() => requestConfirmation(question))),
    });
    return attachRequest(initialContext);
  }

  /** Returns `undefined` if the request does not continue a suspended call. */
  resume(context: ServerContext): Promise<CallOutcome> | undefined {
    const state = context.mcpReq.requestState<string>();
    if (state === undefined) return undefined;
    const next = this.suspendedCalls.get(state);
    if (!next) throw new TabwireError("timeout", "The answer came after its call had ended.", true);
    this.suspendedCalls.delete(state);
    return next(context);
  }
}
