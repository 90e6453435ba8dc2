// What surrounds the work of every call: cancellation, the final error and the log file.
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import { raceWithSignal } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { LoggedCall } from "../diagnostics/call-log.ts";
import { shouldRevealMessages } from "../redaction/disclosure.ts";
import { createValueMasker, redactError, type SecretMasker } from "../redaction/error-redaction.ts";
import { escapeUnsafeCharacters, type SecretRedactor } from "../redaction/secret-redactor.ts";
import type { TargetManager } from "../targets/target-manager.ts";
import type { ToolCall } from "./tool-call.ts";

interface CallHost {
  readonly secrets: SecretRedactor;
  readonly browser: TargetManager | undefined;
}

type CallRequest = Pick<LoggedCall, "name" | "input">;

function createSecretMasker({ secrets }: CallHost, { info: { policy } }: ToolCall, input: unknown): SecretMasker {
  const namedSecrets = Object.values(policy.secrets ?? {}).map(({ value }) => value);
  return createValueMasker([input, namedSecrets, policy.extractKey], (text) => secrets.redactResponseText(text, false));
}

/** Runs `work`, then ends `call`. Every error is rethrown as a redacted TabwireError. */
export function runCall<T>(host: CallHost, call: ToolCall, request: CallRequest, work: () => Promise<T>): Promise<T> {
  const run = async (): Promise<T> => {
    try {
      call.signal.throwIfAborted();
      return await raceWithSignal(work(), call.signal);
    } catch (error) {
      throw createCallError(host, call, request, error);
    } finally {
      call.end();
    }
  };
  const path = call.info.policy.logFile;
  if (path === undefined) return run();
  const loggedCall: LoggedCall = {
    ...request,
    path,
    frontend: call.info.face,
    maskSecrets: createSecretMasker(host, call, request.input),
    getBrowserInfo: () => host.browser?.driver.info,
    getTabDrivers: () => call.tabDrivers,
  };
  return import("../diagnostics/call-log.ts")
    .then(({ runWithCallLog }) => runWithCallLog(loggedCall, run))
    .finally(() => call.end());
}

function createCallError(host: CallHost, call: ToolCall, { input }: CallRequest, cause: unknown): TabwireError {
  const { code, message, mayHaveHappened } = call.resolveError(
    cause instanceof ExecutionContextDestroyedError
      ? new TabwireError("navigation_failed", `${cause.message} Take a snapshot of the new page.`)
      : TabwireError.from(cause),
  );
  return new TabwireError(
    code,
    escapeUnsafeCharacters(host.secrets.redactResponseText(message, shouldRevealMessages(call))),
    mayHaveHappened,
    { cause: redactError(cause, createSecretMasker(host, call, input)) },
  );
}
