export type ErrorCode =
  | "ambiguous"
  | "assertion_failed"
  | "browser_gone"
  | "browser_not_found"
  | "cancelled"
  | "connection_failed"
  | "covered"
  | "denied"
  | "dialog_open"
  | "disabled"
  | "extraction_failed"
  | "hub_gone"
  | "internal"
  | "invalid_input"
  | "launch_failed"
  | "leased"
  | "missed"
  | "navigation_failed"
  | "no_page"
  | "not_editable"
  | "not_found"
  | "not_visible"
  | "page_closed"
  | "page_crashed"
  | "page_unresponsive"
  | "protocol_error"
  | "script_error"
  | "stale_uid"
  | "timeout"
  | "too_large"
  | "unknown_tool"
  | "unsupported"
  | "value_rejected"
  | "version_mismatch";

export interface ErrorData {
  code: ErrorCode;
  /** States the cause, then how to fix it. */
  message: string;
  mayHaveHappened: boolean;
}

/** The only error class that is exposed to users. */
export class TabwireError extends Error implements ErrorData {
  override readonly name: string = "TabwireError";
  readonly code: ErrorCode;
  readonly mayHaveHappened: boolean;

  constructor(code: ErrorCode, message: string, mayHaveHappened: boolean = false, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.mayHaveHappened = mayHaveHappened;
  }

  static from(error: unknown): TabwireError {
    return error instanceof TabwireError
      ? error
      : new TabwireError("internal", getErrorMessage(error), false, { cause: error });
  }

  static fromData({ code, message, mayHaveHappened }: ErrorData): TabwireError {
    return new TabwireError(code, message, mayHaveHappened);
  }

  toJSON(): ErrorData {
    return { code: this.code, message: this.message, mayHaveHappened: this.mayHaveHappened };
  }

  /** Formats the error for MCP and CLI output. */
  toText(): string {
    const sideEffectWarning = this.mayHaveHappened
      ? "\nThe action may already have happened: check before repeating it."
      : "";
    return `${this.code}: ${this.message}${sideEffectWarning}`;
  }
}

/**
 * An error whose `mayHaveHappened` is final, even if the call has sent input: the operation had no effect, or the
 * message states its effect.
 */
export class KnownOutcomeError extends TabwireError {
  static override from(cause: unknown): KnownOutcomeError {
    const { code, message, mayHaveHappened } = TabwireError.from(cause);
    return new KnownOutcomeError(code, message, mayHaveHappened, { cause });
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasErrorCode(error: unknown, ...codes: ErrorCode[]): error is TabwireError {
  return error instanceof TabwireError && codes.includes(error.code);
}

/** Returns the error for an aborted call: `signal.reason` if it is a TabwireError, otherwise a `cancelled` error. */
export function createCancellationError(signal?: AbortSignal): TabwireError {
  const reason: unknown = signal?.reason;
  return reason instanceof TabwireError ? reason : new TabwireError("cancelled", "The caller cancelled the call.");
}

export function createConnectionClosedError(): TabwireError {
  return new TabwireError("cancelled", "This connection to the browser has been closed. Open a new one.");
}
