import { setMaxListeners } from "node:events";
import type { TabDriver } from "../../drivers/api/tab-driver.ts";
import { createCancellationError, KnownOutcomeError, TabwireError } from "../../utils/errors.ts";
import { createPacer } from "../../utils/large-values.ts";
import { isCookieDomainAllowed } from "../../utils/origin-patterns.ts";
import { REDACTED } from "../../isomorphic/strings.ts";
import type { AbortEvent, CallContext, TimeoutReason } from "../../page/call-context.ts";
import type { SecretFields } from "../../page/logs/tab-logs.ts";
import type { Caller } from "../callers/caller.ts";
import type { CallerInfo, CallOptions } from "../types.ts";
import { checkUrl } from "../policy/url-access.ts";
import { getSegmentSizes, maskValue } from "../redaction/incremental-redaction.ts";
import type { SecretRedactor } from "../redaction/secret-redactor.ts";

const DEFAULT_SETTLE_TIMEOUT_MS = 2000;
const CALL_ENDED_ERROR = new TabwireError("cancelled", "The call has ended.");

/** Receives the current timeout reason, and returns the error to report at the deadline if it knows the cause. */
type TimeoutDiagnosis = (reason: TabwireError | undefined) => TabwireError | undefined;
type ErrorWrapper = (error: TabwireError) => TabwireError;
type NavigationHook = (url: string) => Promise<void> | undefined;

/** The deadline, cancellation and notes of one tool call. */
export class ToolCall implements CallContext {
  readonly caller: Caller;
  /** The info of the connection that made the call. Within a session it can differ between calls. */
  readonly info: CallerInfo;
  readonly options: CallOptions;
  readonly notes: string[] = [];
  /** The tabs that the call has acquired. */
  readonly tabDrivers = new Set<TabDriver>();

  private readonly secrets: SecretRedactor;
  private readonly controller = new AbortController();
  private readonly createdAt = Date.now();
  private deadline = Infinity;
  private timer: NodeJS.Timeout | undefined;
  private isTimeoutExplicit = false;
  private readonly timeoutReasons: TimeoutReason[] = [];
  private readonly timeoutDiagnoses: { browser?: TimeoutDiagnosis; page?: TimeoutDiagnosis } = {};
  private readonly abortEvents: Record<AbortEvent, boolean> = { dialog: true, tabClose: true };
  private hasSideEffect = false;
  private errorWrapper: ErrorWrapper | undefined;
  private readonly responseChecks: (() => Promise<unknown>)[] = [];
  private navigationHook: NavigationHook | undefined;
  private isRevealEnabled = false;
  private tabSecretFields: SecretFields | undefined;
  private selectors: CallContext["generatedSelectors"];

  constructor(caller: Caller, info: CallerInfo, options: CallOptions, secrets: SecretRedactor) {
    this.caller = caller;
    this.info = info;
    this.options = options;
    this.secrets = secrets;
    setMaxListeners(0, this.signal);
    const { signal } = options;
    const cancel = (): void => this.fail(createCancellationError(signal));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel, { once: true });
    this.onEnd(() => signal?.removeEventListener("abort", cancel));
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  get callerId(): string {
    return this.caller.id;
  }

  get failsFast(): boolean {
    return this.info.face === "mcp" && !this.options.isFromProgram && !this.hasExplicitTimeout;
  }

  get settleTimeoutMs(): number {
    return this.info.policy.settleTimeoutMs ?? DEFAULT_SETTLE_TIMEOUT_MS;
  }

  get hasExplicitTimeout(): boolean {
    return this.isTimeoutExplicit;
  }

  /** Whether the input has `reveal: true`, which turns off credential masking. */
  get reveal(): boolean {
    return this.isRevealEnabled;
  }

  /** The field names that are known to contain secrets in the call's tab. */
  get secretFields(): SecretFields | undefined {
    return this.tabSecretFields;
  }

  get generatedSelectors(): CallContext["generatedSelectors"] {
    return this.selectors;
  }

  enableReveal(): void {
    this.isRevealEnabled = true;
  }

  setSecretFields(fields: SecretFields): void {
    this.tabSecretFields = fields;
  }

  collectSelectors(selectors: NonNullable<CallContext["generatedSelectors"]>): void {
    this.selectors = selectors;
  }

  /** Starts the caller's own `timeoutMs`, which includes the time that the call has already taken. */
  startExplicitTimeout(name: string, timeoutMs: number): void {
    this.isTimeoutExplicit = true;
    this.startTimeout(name, timeoutMs);
  }

  /** Has no effect if a timeout is already running. */
  startTimeout(name: string, timeoutMs: number): void {
    if (this.timer || this.signal.aborted) return;
    const remainingMs =
      timeoutMs - (this.isTimeoutExplicit ? Date.now() - this.createdAt + (this.options.spentMs ?? 0) : 0);
    this.deadline = Date.now() + remainingMs;
    this.timer = setTimeout(() => this.fail(this.createTimeoutError(name, timeoutMs)), remainingMs);
  }

  async withTimeoutReason<T>(reason: TimeoutReason, work: () => Promise<T>): Promise<T> {
    this.timeoutReasons.push(reason);
    try {
      return await work();
    } finally {
      // Concurrent scopes can end in any order.
      this.timeoutReasons.splice(this.timeoutReasons.lastIndexOf(reason), 1);
    }
  }

  /** Replaces the diagnosis of `level`. At the deadline, "browser" precedes "page", which precedes the reason. */
  setTimeoutDiagnosis(level: "browser" | "page", diagnose: TimeoutDiagnosis): void {
    this.timeoutDiagnoses[level] = diagnose;
  }

  private createTimeoutError(name: string, timeoutMs: number): TabwireError {
    const reason = this.timeoutReasons
      .map((entry) => (typeof entry === "function" ? entry() : entry))
      .findLast((error) => error !== undefined);
    const { browser, page } = this.timeoutDiagnoses;
    const advice = "Check the page with take_snapshot, or raise timeoutMs.";
    return (
      browser?.(reason) ??
      page?.(reason) ??
      reason ??
      new TabwireError("timeout", `${name} did not finish in ${timeoutMs} ms. ${advice}`)
    );
  }

  markSideEffect(): void {
    this.hasSideEffect = true;
  }

  createSideEffectCheckpoint(): () => void {
    const { hasSideEffect } = this;
    return () => void (this.hasSideEffect = hasSideEffect);
  }

  /** Whether the call may have had an unreported effect, given that it ends with `error`. */
  mayHaveHappened(error: TabwireError): boolean {
    return error.mayHaveHappened || (this.hasSideEffect && !(error instanceof KnownOutcomeError));
  }

  setAbortOn(event: AbortEvent, enabled: boolean): void {
    this.abortEvents[event] = enabled;
  }

  abortsOn(event: AbortEvent): boolean {
    return this.abortEvents[event];
  }

  /**
   * Runs `work`. If it throws, or the call is aborted meanwhile, `wrap` adds context such as the progress so far to
   * the call's error.
   */
  async withErrorContext<T>(wrap: ErrorWrapper, work: () => Promise<T>): Promise<T> {
    const outerWrapper = this.errorWrapper;
    this.errorWrapper = wrap;
    const result = await work();
    // After a failure `wrap` stays in place for `resolveError`, so that callers in between see the original error.
    if (!this.signal.aborted) this.errorWrapper = outerWrapper;
    return result;
  }

  /** Returns `cause` with the call's error context and its final `mayHaveHappened`. */
  resolveError(cause: TabwireError): TabwireError {
    const error = new TabwireError(cause.code, cause.message, this.mayHaveHappened(cause), { cause });
    const wrapped = this.errorWrapper?.(error);
    if (!wrapped || wrapped instanceof KnownOutcomeError) return wrapped ?? error;
    return new TabwireError(wrapped.code, wrapped.message, wrapped.mayHaveHappened || error.mayHaveHappened, { cause });
  }

  getRemainingMs(): number {
    return this.deadline - Date.now();
  }

  reportProgress(message: string): void {
    this.options.onProgress?.(message);
  }

  /** Sets the hook that prepares the call's tab for a URL that has passed `checkUrl`. */
  onBeforeNavigation(hook: NavigationHook): void {
    this.navigationHook = hook;
  }

  async checkUrl(url: string): Promise<void> {
    if (url.includes(encodeURIComponent(REDACTED))) {
      const advice = "Click the link instead, or read the URL again with reveal: true.";
      throw new TabwireError("invalid_input", `That URL contains ${REDACTED} in place of a token. ${advice}`);
    }
    await checkUrl(url, this.info);
    await this.navigationHook?.(url);
  }

  allowsCookie(domain: string): boolean {
    return isCookieDomainAllowed(this.info.policy, domain);
  }

  maskText(text: string): Promise<string> {
    const mask = (part: string): string => this.secrets.redactResponseText(part, this.reveal);
    return maskValue(text, mask, createPacer(this.signal), getSegmentSizes(this.secrets.maxLength));
  }

  resolveSecret(name: string, origin: string): string {
    return this.secrets.resolveSecret(this.info.policy, name, origin);
  }

  /** Adds a check that must pass before the handler's result or error is returned to the caller. */
  addResponseCheck(check: () => Promise<unknown>): void {
    this.responseChecks.push(check);
  }

  async runResponseChecks(): Promise<void> {
    await Promise.all(this.responseChecks.map((check) => check()));
    this.signal.throwIfAborted();
  }

  onEnd(cleanup: () => void): void {
    if (this.signal.aborted) cleanup();
    else this.signal.addEventListener("abort", cleanup, { once: true });
  }

  /** Aborts the call's signal with `reason`, so its handler can send no further commands. */
  fail(reason: TabwireError): void {
    clearTimeout(this.timer);
    this.controller.abort(reason);
  }

  end(): void {
    this.fail(CALL_ENDED_ERROR);
  }
}
