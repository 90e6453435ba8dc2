// Records one caller's calls in its `--log-file`. Loaded only when a caller has that option.
import { AsyncLocalStorage } from "node:async_hooks";
import { diagnostics, type DiagnosticsObserver } from "../../utils/diagnostics.ts";
import { TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { appendLogLines, formatLogLine } from "../../utils/log-file.ts";
import { VERSION } from "../../version.ts";
import type { BrowserInfo } from "../../drivers/api/browser-info.ts";
import type { TabDriver } from "../../drivers/api/tab-driver.ts";
import { formatErrorChain, redactError, redactErrorMessage, type SecretMasker } from "../redaction/error-redaction.ts";
import { findInjectedMethod, selectInputFields, selectProtocolFields } from "./log-fields.ts";

const MAX_BUFFERED_CHARACTERS = 256 * 1024;
const FLUSH_INTERVAL_MS = 200;
/** A call's cleanup commands, and their errors, follow its response. */
const CLEANUP_PERIOD_MS = 1000;

export interface LoggedCall {
  path: string;
  name: string;
  input: unknown;
  frontend: string;
  maskSecrets: SecretMasker;
  getBrowserInfo(): BrowserInfo | undefined;
  /** The tabs that the call has acquired so far. */
  getTabDrivers(): Iterable<TabDriver>;
}

const currentLog = new AsyncLocalStorage<CallLog | undefined>();
const openLogs = new Set<CallLog>();
let lastCallNumber = 0;

class CallLog {
  readonly call: LoggedCall;
  isRunning = true;
  private readonly id = `${process.pid}-${++lastCallNumber}`;
  private buffer = "";
  private flushTimer: NodeJS.Timeout | undefined;

  constructor(call: LoggedCall) {
    this.call = call;
  }

  /** Unlike `write`, throws if the file cannot be written. */
  writeStart(): void {
    const { path, name, input, frontend } = this.call;
    const environment = { version: VERSION, node: process.version, platform: process.platform, frontend };
    const fields = { call: this.id, tool: name.slice(0, 100), input: selectInputFields(input), ...environment };
    appendLogLines(path, formatLogLine("call", fields));
  }

  write(type: string, fields: object): void {
    this.buffer += formatLogLine(type, { call: this.id, ...fields });
    if (this.buffer.length > MAX_BUFFERED_CHARACTERS) this.flush();
    else this.flushTimer ??= setTimeout(() => this.flush(), FLUSH_INTERVAL_MS).unref();
  }

  flush(): void {
    const lines = this.buffer;
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    this.buffer = "";
    try {
      appendLogLines(this.call.path, lines);
    } catch {
      // The call has started, so it must return its own outcome. The next call's `writeStart` reports the failure.
    }
  }

  ownsEvent({ sessionId, params }: Record<string, unknown>): boolean {
    const { frameId, context, source } = isRecord(params) ? params : {};
    const eventFrameId = frameId ?? context ?? (isRecord(source) ? source.context : undefined);
    return [...this.call.getTabDrivers()].some(
      (driver) =>
        ("id" in driver.channel && driver.channel.id === sessionId) ||
        driver.getFrames().some(({ id }) => id === eventFrameId),
    );
  }
}

function getCurrentLog(): CallLog | undefined {
  const log = currentLog.getStore();
  return log && openLogs.has(log) ? log : undefined;
}

const observer: DiagnosticsObserver = {
  onCommand(command) {
    const log = getCurrentLog();
    if (!log || !isRecord(command)) return undefined;
    const startTime = performance.now();
    log.write("command", { message: selectProtocolFields(command, true), injected: findInjectedMethod(command) });
    return (response) => {
      const { error, message } = isRecord(response) ? response : { error: undefined, message: undefined };
      const errorText = error && (isRecord(error) ? error.message : [error, message].join(": "));
      log.write("response", {
        // A response can describe other callers' tabs, so it keeps no origin.
        message: selectProtocolFields(response, false),
        error: typeof errorText === "string" ? redactErrorMessage(errorText, log.call.maskSecrets) : undefined,
        durationMs: Math.round(performance.now() - startTime),
      });
    };
  },
  onEvent(event) {
    for (const log of openLogs)
      if (log.isRunning && isRecord(event) && log.ownsEvent(event))
        log.write("event", { message: selectProtocolFields(event, true) });
  },
  onIgnoredError(error) {
    const log = getCurrentLog();
    log?.write("ignored_error", { stack: formatErrorChain(redactError(error, log.call.maskSecrets)) });
  },
  runDetached: (work) => currentLog.run(undefined, work),
};

function closeLog(log: CallLog): void {
  openLogs.delete(log);
  if (openLogs.size > 0) return;
  diagnostics.observer = undefined;
  // Async context tracking slows every promise of the process, including those of callers without a log.
  currentLog.disable();
}

/** Runs `work`, and logs it with its protocol traffic, its ignored errors and its outcome. */
export async function runWithCallLog<T>(call: LoggedCall, work: () => Promise<T>): Promise<T> {
  const log = new CallLog(call);
  log.writeStart();
  openLogs.add(log);
  diagnostics.observer = observer;
  const startTime = performance.now();
  const writeOutcome = (type: string, fields: object): void => {
    const { product, transport } = call.getBrowserInfo() ?? {};
    log.write(type, { durationMs: Math.round(performance.now() - startTime), product, transport, ...fields });
  };
  try {
    const result = await currentLog.run(log, work);
    writeOutcome("result", {});
    return result;
  } catch (error) {
    // The dispatcher has already replaced `cause` with a redacted copy of the original error.
    const { code, mayHaveHappened, cause } = TabwireError.from(error);
    writeOutcome("error", {
      code,
      mayHaveHappened,
      stack: cause instanceof Error ? formatErrorChain(cause) : undefined,
    });
    throw error;
  } finally {
    log.isRunning = false;
    log.flush();
    setTimeout(() => closeLog(log), CLEANUP_PERIOD_MS).unref();
  }
}
