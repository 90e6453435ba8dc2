import type { TabwireError } from "../utils/errors.ts";
import type { GeneratedSelector } from "../isomorphic/recorded-element.ts";

/** An event in the call's tab that aborts the call, unless its handler reports the event itself. */
export type AbortEvent = "dialog" | "tabClose";

/** The error to report instead of a generic timeout, or a function that is asked for it at the deadline. */
export type TimeoutReason = TabwireError | (() => TabwireError | undefined);

/** The part of a tool call that page logic depends on. */
export interface CallContext {
  /** Aborts when the call ends, for whatever reason. */
  readonly signal: AbortSignal;
  readonly callerId: string;
  /** The caller passed `timeoutMs`, so the shorter default retry timeouts do not apply. */
  readonly hasExplicitTimeout: boolean;
  /** A model sent the call, and can choose another element sooner than the deadline would pass. */
  readonly failsFast: boolean;
  /** The longest that the call waits, in total, for the page to settle. */
  readonly settleTimeoutMs: number;
  /** If present, collects a replay selector for each element that the call resolves, with no extra round trip. */
  readonly generatedSelectors: Map<string, GeneratedSelector> | undefined;
  /** Notes appended to the response. */
  readonly notes: string[];
  getRemainingMs(): number;
  /** Call before sending anything with an effect. From then on, the call's error has `mayHaveHappened: true`. */
  markSideEffect(): void;
  /** Returns a function that discards every later `markSideEffect`, for input that is found to have had no effect. */
  createSideEffectCheckpoint(): () => void;
  setAbortOn(event: AbortEvent, enabled: boolean): void;
  /** Runs `work`. If the deadline passes meanwhile, the call fails with `reason`. The innermost reason wins. */
  withTimeoutReason<T>(reason: TimeoutReason, work: () => Promise<T>): Promise<T>;
  reportProgress(message: string): void;
  /** Throws if the caller's policy forbids `url`. */
  checkUrl(url: string): Promise<void>;
  /** Whether the caller's origin policy allows access to the cookies of `domain`. */
  allowsCookie(domain: string): boolean;
  /** Masks secrets in a text as a response would. It must be applied before the text is truncated. */
  maskText(text: string): Promise<string>;
  /** Returns the value of the named secret. Throws unless it may be entered in a document of `origin`. */
  resolveSecret(name: string, origin: string): string;
}

/** The longest that a wait may take while leaving time to send the response before the deadline. */
export function getRemainingBudgetMs(call: CallContext): number {
  const remainingMs = call.getRemainingMs();
  return remainingMs - Math.min(500, remainingMs / 4);
}
