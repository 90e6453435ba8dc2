import type { PageSession } from "../../page/page-session.ts";
import type { TargetManager } from "../targets/target-manager.ts";
import type { ToolCall } from "./tool-call.ts";
import type { Caller } from "../callers/caller.ts";
import type { CallOptions, EngineStatus, ToolResponse } from "../types.ts";
import type { SegmentSizes } from "../redaction/incremental-redaction.ts";
import type { TargetRecord } from "../targets/target-record.ts";
import type { Content, SavedFile } from "../artifacts.ts";
import type { Definition } from "./types.ts";

export interface BrowserToolContext {
  call: ToolCall;
  caller: Caller;
  /** Throws for a `standalone` tool, which must use `openBrowser` instead. */
  browser: TargetManager;
  openBrowser: TargetManager | undefined;
  getStatus: () => EngineStatus;
  /** Acquires a tab for the rest of this call, with the same checks as for a page tool. */
  acquirePage: (record: TargetRecord, lease?: string) => Promise<PageSession>;
  /** Runs another tool for the same caller, with all checks. With its own `signal`, it can outlive this call. */
  runTool: (
    tool: string,
    input: unknown,
    options?: Partial<Pick<CallOptions, "form" | "signal" | "onNewView">>,
  ) => Promise<ToolResponse>;
  /** Runs `read` on a tab as a nested call, with the checks of a read tool. Its failure does not abort this call. */
  readPage: <T>(
    record: TargetRecord,
    options: { lease: string | undefined; timeoutMs: number },
    read: (page: PageSession) => Promise<T>,
  ) => Promise<T>;
  getDefinition: (tool: string) => Promise<Definition>;
  /** Redacts a value that is stored without `save`. */
  redact: <Value>(value: Value) => Value;
  /** Writes to a checked path. Text is redacted first. */
  save: (path: string, data: Content) => Promise<SavedFile>;
  /** Masks credentials in network traffic or markup as in a response, unless the call has `reveal`. */
  redactTraffic: <T>(traffic: T) => T;
  /** Masks `text` as in a response. A handler must apply it before it truncates the text. */
  maskText: (text: string) => string;
  /** For masking a large text or value incrementally. */
  getSegmentSizes: () => SegmentSizes;
}

export interface PageToolContext extends BrowserToolContext {
  record: TargetRecord;
  page: PageSession;
}
