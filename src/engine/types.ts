// The engine's interface to the front ends (MCP, CLI, SDK) and the hub. All fields except functions are serialized over
// the hub's socket.
import type { Capability } from "../tool-api/capability.ts";
import type { BrowserInfo } from "../drivers/api/browser-info.ts";
import type { ProxyAddress } from "../proxy/address.ts";
import type { Policy } from "../tool-api/policy.ts";

export interface CallerInfo {
  face: "mcp" | "cli" | "sdk";
  /** Shown to other callers, such as the MCP client's name. */
  name: string;
  /** Connections with the same `session` share one caller, which outlives them. */
  session?: string | undefined;
  cwd: string;
  /** Directories that an MCP client exposes in addition to `cwd`. */
  roots?: string[] | undefined;
  env: Record<string, string | undefined>;
  policy: Policy;
}

/** A tab in which a call led to a new document or route. */
export interface NewView {
  pageId: string;
  lease?: string | undefined;
  /** The requested URL, if the call has not waited for its document: a popup, or a page that a dialog blocked. */
  loadingUrl?: string | undefined;
  /** With `loadingUrl`: errors from this log serial on have not been reported. */
  firstLogSerial?: number | undefined;
  /** What must precede the snapshot, unless the reply already names the page: its title and URL, or also its tab. */
  header?: "page" | "tab" | undefined;
}

export interface CallOptions {
  /** Which form of the result to send back. */
  form: "text" | "value";
  /** The host called the tool under its own name, and so relied on its annotations. */
  isDirectToolCall?: boolean | undefined;
  /** The result goes to a script, and not into a transcript. Always true of the SDK. */
  isFromProgram?: boolean | undefined;
  /** The part of the caller's `timeoutMs` that elapsed before the call reached the engine. */
  spentMs?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((message: string) => void) | undefined;
  /** Set for a nested call, which then reports each new view instead of taking its snapshot. */
  onNewView?: ((view: NewView) => void) | undefined;
  /** Asks the user a yes-or-no question. Undefined if this caller cannot prompt. */
  confirm?: ((question: string) => Promise<boolean>) | undefined;
}

export interface ProxyCallOptions extends Pick<CallOptions, "signal" | "onProgress"> {
  onListening: (address: ProxyAddress) => void;
}

export interface ToolResponse {
  value?: unknown;
  text?: string;
  /** With the text form only. */
  image?: { data: string; mimeType: string };
  /** Messages that are not part of the result, such as which browser was launched. */
  notes?: string[];
}

export interface EngineStatus {
  /** Undefined until a call has needed the browser, and after the browser disconnects. */
  browser?: BrowserInfo | undefined;
  capabilities: Capability[];
  callers: { name: string; face: CallerInfo["face"]; pages: string[] }[];
  /** No later caller can reach this engine, so its browser closes with its caller even if a tab has unsaved input. */
  isPrivate?: boolean | undefined;
  /** Ids of the tabs that keep the engine running with no caller. */
  retainedPages?: string[] | undefined;
}

/** A connection to an engine, in this process or through the hub. Rejects only with a TabwireError. */
export interface EngineConnection {
  call(tool: string, input: unknown, options: CallOptions): Promise<ToolResponse>;
  /** A raw protocol command on a page, for the SDK. */
  send(
    pageId: string,
    method: string,
    params: object | undefined,
    options?: { signal?: AbortSignal | undefined; timeoutMs?: number | undefined },
  ): Promise<unknown>;
  /** Subscribes to a page's raw protocol events. Resolves to an unsubscribe function. */
  subscribe(pageId: string, event: string, listener: (params: unknown) => void): Promise<() => void>;
  /** Runs a CDP proxy on the browser's connection, until it is cancelled or the browser disconnects. */
  serveProxy(port: number, options: ProxyCallOptions): Promise<void>;
  setRoots(roots: string[]): void;
  /** Cancels this connection's calls, and removes the caller unless it has a session. */
  close(): Promise<void>;
}

/** Created by `createEngine` in `engine.ts`. It opens the browser on the first call that needs one. */
export interface Engine {
  createConnection(caller: CallerInfo): EngineConnection;
  /** Never blocks and never opens a browser. */
  getStatus(): EngineStatus;
  /**
   * Calls `listener` when the last caller has disconnected and no approval, grace period or unsaved input keeps the
   * engine running.
   */
  onIdle(listener: () => void): void;
  close(): Promise<void>;
}
