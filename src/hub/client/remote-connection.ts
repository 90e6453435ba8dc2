import { raceWithSignal, ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { createConnectionClosedError, TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { VERSION } from "../../version.ts";
import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import type { CallerInfo, CallOptions, EngineConnection, ToolResponse } from "../../engine/types.ts";
import { createAbortError, type HubConnection, type RequestOptions } from "./rpc-client.ts";
import { getHubId } from "../hub-id.ts";
import type { HubRequest } from "../ipc/messages.ts";
import { connectToHub } from "./connect.ts";
import { getHubLogPath } from "../discovery-file.ts";

const MAX_START_ATTEMPTS = 5;
const LEAVE_TIMEOUT_MS = 2000;
/** How long after a deadline to wait for the engine's own, more specific error. */
const DEADLINE_GRACE_MS = 100;
/** Below every tool's default timeout. */
const DEFAULT_RESPONSE_TIMEOUT_MS = 9000;
const UNRESPONSIVE_HUB_MESSAGE =
  "tabwire's background process is not answering: it is paused, busy or hung. It was left running, with its tabs. Try again, or run `tabwire stop` to end it for all callers.";
const STARTING_HUB_MESSAGE = "tabwire's background process was still starting at the deadline. Try again.";
const RESTART_NOTE = "tabwire's background process was restarted, so earlier page ids and uids no longer work.";

/**
 * A connection to the engine in the hub. Connects on first use, starting the hub if necessary, and reconnects after the
 * hub exits.
 */
export class RemoteEngineConnection implements EngineConnection {
  private readonly id: string;
  private readonly browserOptions: BrowserOptions;
  private readonly caller: CallerInfo;
  private connection: HubConnection | undefined;
  /** The connection that returned the last result. */
  private lastConnection: HubConnection | undefined;
  private pendingConnection: Promise<HubConnection> | undefined;
  private isClosed = false;

  constructor(browserOptions: BrowserOptions, caller: CallerInfo) {
    this.id = getHubId(browserOptions, caller.session ?? `${process.pid} ${Math.random()}`);
    this.browserOptions = browserOptions;
    this.caller = { ...caller };
  }

  async call(tool: string, input: unknown, options: CallOptions): Promise<ToolResponse> {
    const { form, isDirectToolCall } = options;
    const request = {
      type: "call",
      tool,
      input,
      form,
      isDirectToolCall,
      canConfirm: Boolean(options.confirm),
    } as const;
    const reply = (await this.sendRequest(
      request,
      options,
      isRecord(input) ? input.timeoutMs : undefined,
    )) as ToolResponse;
    const isNewHub = this.lastConnection !== undefined && this.lastConnection !== this.connection;
    this.lastConnection = this.connection;
    return isNewHub ? { ...reply, notes: [RESTART_NOTE, ...(reply.notes ?? [])] } : reply;
  }

  send(...[pageId, method, params, options = {}]: Parameters<EngineConnection["send"]>): Promise<unknown> {
    const { timeoutMs } = options;
    return this.sendRequest({ type: "send", pageId, method, params, timeoutMs }, options, timeoutMs);
  }

  async subscribe(pageId: string, event: string, listener: (params: unknown) => void): Promise<() => void> {
    return this.runWithDeadline(undefined, undefined, (connection, signal) =>
      connection.subscribe(pageId, event, listener, signal),
    );
  }

  async serveProxy(...[port, { onListening, ...options }]: Parameters<EngineConnection["serveProxy"]>): Promise<void> {
    const onEvent = onListening as RequestOptions["onEvent"];
    // The proxy has no deadline once it runs, so it outlasts a pause of the hub.
    const connection = await this.runWithDeadline(undefined, options.signal, async (openConnection) => openConnection);
    await connection.request({ type: "proxy", port }, { ...options, onEvent });
  }

  setRoots(roots: string[]): void {
    this.caller.roots = roots;
    if (!this.pendingConnection) this.connection?.notify({ type: "roots", roots });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const { connection } = this;
    if (connection && !this.pendingConnection)
      await raceWithTimeout(LEAVE_TIMEOUT_MS, connection.request({ type: "leave" })).catch(ignoreError);
    this.disconnect();
  }

  /** Closes the socket without waiting for the engine to remove the caller. */
  disconnect(): void {
    this.isClosed = true;
    this.connection?.close();
  }

  private sendRequest(request: HubRequest, options: RequestOptions, timeoutMs: unknown): Promise<unknown> {
    const startedAt = Date.now();
    return this.runWithDeadline(
      typeof timeoutMs === "number" ? timeoutMs : undefined,
      options.signal,
      (connection, signal) => {
        const timedRequest = request.type === "call" ? { ...request, spentMs: Date.now() - startedAt } : request;
        return connection.request(timedRequest, { ...options, signal });
      },
    );
  }

  /**
   * The engine enforces deadlines. This aborts `work` if the hub cannot, because it is unresponsive or still starting.
   */
  private async runWithDeadline<T>(
    timeoutMs: number | undefined,
    callerSignal: AbortSignal | undefined,
    work: (connection: HubConnection, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const controller = new AbortController();
    const { signal } = controller;
    const checkHub = (): void => {
      const message = this.getTimeoutMessage(timeoutMs !== undefined);
      if (message) controller.abort(new TabwireError("timeout", message));
      else timer = setTimeout(checkHub, DEADLINE_GRACE_MS);
    };
    let timer = setTimeout(
      checkHub,
      Math.min(Math.max(timeoutMs ?? DEFAULT_RESPONSE_TIMEOUT_MS, 0), 2 ** 30) + DEADLINE_GRACE_MS,
    );
    const forwardAbort = (): void => controller.abort(callerSignal?.reason);
    if (callerSignal?.aborted) forwardAbort();
    callerSignal?.addEventListener("abort", forwardAbort);
    try {
      return await work(await raceWithSignal(this.ensureConnection(), signal), signal);
    } catch (error) {
      throw error === signal.reason ? createAbortError(signal, false) : error;
    } finally {
      clearTimeout(timer);
      callerSignal?.removeEventListener("abort", forwardAbort);
    }
  }

  /** Without `timeoutMs` only the engine knows the deadline, so a briefly unresponsive hub does not end the call. */
  private getTimeoutMessage(hasTimeout: boolean): string | undefined {
    const { connection } = this;
    if (connection?.isOpen && (hasTimeout ? connection.isSuspectedUnresponsive : connection.isUnresponsive))
      return UNRESPONSIVE_HUB_MESSAGE;
    return hasTimeout && this.pendingConnection ? STARTING_HUB_MESSAGE : undefined;
  }

  private ensureConnection(): Promise<HubConnection> {
    const { connection } = this;
    if (this.isClosed) return Promise.reject(createConnectionClosedError());
    if (!this.pendingConnection && connection?.isOpen && !connection.isSuspectedUnresponsive)
      return Promise.resolve(connection);
    return (this.pendingConnection ??= this.connect().finally(() => (this.pendingConnection = undefined)));
  }

  /** No call has been sent at this stage, so trying again is safe. */
  private async connect(): Promise<HubConnection> {
    const { id, browserOptions, caller, connection: suspectConnection } = this;
    if (suspectConnection?.isOpen && (await suspectConnection.request({ type: "status" }).catch(ignoreError))) {
      if (caller.roots) suspectConnection.notify({ type: "roots", roots: caller.roots });
      return suspectConnection;
    }
    for (let attempt = 0; ; attempt++) {
      const hub = await connectToHub(id, caller.env, (connection) => (this.connection = connection));
      if (hub && hub.version === VERSION && !this.isClosed) {
        hub.connection.notify({ type: "join", choice: browserOptions, caller });
        return hub.connection;
      }
      hub?.connection.close();
      if (this.isClosed) throw createConnectionClosedError();
      if (hub) {
        const cause = `This is tabwire ${VERSION}, but version ${hub.version} (process ${hub.pid}) holds this browser.`;
        const advice =
          "Use that version, or run `tabwire stop` with the same browser flags once its callers are done. That closes a launched browser, so first save the input in any tab that `tabwire status` lists.";
        throw new TabwireError("version_mismatch", `${cause} ${advice}`);
      }
      if (attempt === MAX_START_ATTEMPTS) {
        throw new TabwireError(
          "hub_gone",
          `tabwire's background process keeps ending. See ${getHubLogPath(caller.env)}.`,
        );
      }
      const { startHub } = await import("./start.ts");
      await startHub(id, caller.env);
    }
  }
}
