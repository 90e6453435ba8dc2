import { hasErrorCode } from "../../utils/errors.ts";
import { formatErrorChain, redactError } from "../../engine/redaction/error-redaction.ts";

/** Writes the stack of `error` to the hub's stderr, which is hub.log. */
export function logError(error: unknown): void {
  // The stack of an `internal` error shows only where it was wrapped.
  const source = hasErrorCode(error, "internal") ? (error.cause ?? error) : error;
  console.error(new Date().toISOString(), `hub ${process.pid}:`, formatErrorChain(redactError(source)));
}
