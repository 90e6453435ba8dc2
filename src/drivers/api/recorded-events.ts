import { truncate } from "../../isomorphic/strings.ts";
import type { Header } from "../../utils/http-headers.ts";

// The console, network and download records that a driver reports for a tab. Times are in ms.

export type ConsoleLevel = "debug" | "info" | "warn" | "error";

/** `line` and `column` are 1-based. */
export interface StackFrame {
  name: string;
  url: string;
  line: number;
  column: number;
}

export interface ConsoleMessage {
  level: ConsoleLevel;
  /** `console`, `exception`, or the browser's log source, such as `network` or `security`. */
  kind: string;
  text: string;
  time: number;
  /** The URL of the source frame or worker. Absent for the top frame. */
  from?: string | undefined;
  stack: StackFrame[];
  /** The stack of an Error among the arguments. */
  errorStack?: StackFrame[] | undefined;
  /** Returns the logged arguments as JSON data. */
  readArguments?: ((signal: AbortSignal) => Promise<unknown[]>) | undefined;
}

/** HAR timing phases, except that `connect` excludes `ssl`. A phase that did not occur is absent. */
export type Timing = Partial<Record<"blocked" | "dns" | "connect" | "ssl" | "send" | "wait" | "receive", number>>;

export interface ResponseInfo {
  status: number;
  statusText: string;
  mimeType: string;
  protocol: string;
  address?: string | undefined;
  servedBy?: "cache" | "service worker" | undefined;
}

/** A WebSocket frame or a server-sent event. */
export interface StreamMessage {
  direction: "sent" | "received";
  time: number;
  text: string;
  encoding?: "base64" | undefined;
}

/** A request and its response, updated by the driver as events arrive. Each redirect hop is a separate instance. */
export interface HttpRequest {
  /** The browser's request id, shared by all hops of a redirect chain. */
  readonly key: string;
  readonly url: string;
  readonly method: string;
  readonly type: string;
  readonly frameId: string | undefined;
  readonly startedAt: number;
  readonly initiator?: string | undefined;
  readonly redirectedFrom: HttpRequest | undefined;
  readonly response: ResponseInfo | undefined;
  readonly error: string | undefined;
  /** Undefined until the request has finished. */
  readonly durationMs: number | undefined;
  readonly transferredBytes: number | undefined;
  /** The latest messages. Absent where the browser does not report them. */
  readonly stream?: { messages: StreamMessage[]; dropped: number } | undefined;
  getHeaders(messageKind: HttpMessageKind): Header[];
  getTiming(): Timing;
  /** Returns `undefined` if there was no body. Rejects if the browser has evicted it. */
  readBody(messageKind: HttpMessageKind, signal: AbortSignal): Promise<Buffer | undefined>;
  /** Stops tracking the request. The driver retains it in memory until this is called. */
  release(): void;
}

export type HttpMessageKind = "request" | "response";

export interface RecordingEvents {
  console: [message: ConsoleMessage, bytes: number];
  /** Emitted when a request starts, and again whenever its retained size changes by `bytes`. */
  request: [request: HttpRequest, bytes: number];
}

export interface Download {
  frameId: string;
  /** The opener's target id, if the frame is a popup's. */
  openerId: string | undefined;
  url: string;
  filename: string;
  /** The path of the saved file, or `undefined` if the download failed or was cancelled. */
  path: Promise<string | undefined>;
}

const MAX_TEXT_LENGTH = 10_000;
export const MAX_STACK_FRAMES = 30;
export const MAX_BODY_BYTES = 8 * 2 ** 20;

/** Truncates `text` to `maxLength`. Copies it, because a slice would retain the whole string in memory. */
export function truncateCopy(text: string, maxLength: number = MAX_TEXT_LENGTH): string {
  return text.length > maxLength ? Buffer.from(truncate(text, maxLength)).toString() : text;
}

export function truncateUrl(url: string): string {
  return truncateCopy(url, url.startsWith("data:") ? 100 : MAX_TEXT_LENGTH);
}

type CallFrame = { functionName: string; url: string; lineNumber: number; columnNumber: number };

/** Converts the 0-based positions of both protocols to 1-based. */
export function toStackFrames(frames: CallFrame[] = []): StackFrame[] {
  return frames.slice(0, MAX_STACK_FRAMES).map(({ functionName, url, lineNumber, columnNumber }) => ({
    name: truncateCopy(functionName, 200),
    url: truncateUrl(url),
    line: lineNumber + 1,
    column: columnNumber + 1,
  }));
}

/** Estimates the retained size of a message, excluding its arguments. */
export function estimateMessageBytes({ text, stack, errorStack = [] }: ConsoleMessage): number {
  return [...stack, ...errorStack].reduce((sum, { name, url }) => sum + name.length + url.length + 80, text.length);
}

/** Returns `end - start`, or `undefined` if either timestamp was not recorded. */
export function getDuration(start: number, end: number): number | undefined {
  return start >= 0 && end >= start ? end - start : undefined;
}
