// The messages on the hub's socket. `hello`, `status` and `stop` must keep their shape, so that any version can stop
// any other.
import type { Chunk } from "../../isomorphic/chunks.ts";
import type { ErrorData } from "../../utils/errors.ts";
import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import type { CallerInfo, CallOptions, EngineStatus } from "../../engine/types.ts";

export type HubRequest =
  | { type: "hello"; token: string }
  | { type: "status" }
  | { type: "stop" }
  | ({ type: "call"; tool: string; input: unknown; canConfirm: boolean; spentMs?: number } & Pick<
      CallOptions,
      "form" | "isDirectToolCall"
    >)
  | { type: "send"; pageId: string; method: string; params: object | undefined; timeoutMs: number | undefined }
  /** Events carry the id of this request, and cancelling it ends them. */
  | { type: "subscribe"; pageId: string; event: string }
  /** The proxy's address is sent as an event. The response is sent only when the proxy stops. */
  | { type: "proxy"; port: number }
  | { type: "leave" };

export type HubNotification =
  | { type: "join"; choice: BrowserOptions; caller: CallerInfo }
  | { type: "roots"; roots: string[] }
  | { type: "cancel"; id: number }
  | { type: "answer"; question: number; yes: boolean }
  | { type: "ping" };

export type ClientMessage = (HubRequest & { id: number }) | HubNotification;

export type ServerMessage =
  | { type: "result"; id: number; value?: unknown }
  /** A large value is sent as chunks, and then a `result` without `value`. */
  | { type: "chunk"; id: number; chunk: Chunk }
  | { type: "error"; id: number; error: ErrorData }
  | { type: "progress"; id: number; message: string }
  | { type: "confirm"; id: number; question: number; text: string }
  | { type: "event"; id: number; params: unknown }
  | { type: "pong" };

export interface HandshakeResponse {
  /** Proves that the server is the hub that wrote the record. */
  proof: string;
  version: string;
}

export interface HubStatus extends EngineStatus {
  uptimeMs: number;
  residentBytes: number;
}
