import { fileURLToPath } from "node:url";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  inputResponse,
  type RequestId,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ignoreError, noop } from "../utils/async.ts";
import { hasErrorCode } from "../utils/errors.ts";
import { searchTools } from "../catalogue/search-tools.ts";
import type { EngineConnection } from "../engine/types.ts";
import { RemoteEngineConnection } from "../hub/client/remote-connection.ts";
import { createCallerInfo } from "../settings/caller.ts";
import type { Settings } from "../settings/resolve.ts";
import {
  InterruptibleCalls,
  isConfirmed,
  type McpCallContext,
  type CallOutcome,
  createConfirmationForm,
} from "./questions.ts";
import { resolveCall, type ResolvedToolCall } from "./resolve-call.ts";
import { toErrorResult, toCallToolResult } from "./results.ts";

const ROOTS_TIMEOUT_MS = 3000;
const ELICITATION_TIMEOUT_MS = 3_600_000;

/** One stdio connection or one HTTP token. Its first call creates the connection to the hub. */
export class McpCaller {
  private readonly settings: Settings;
  private readonly usesRoots: boolean;
  private readonly calls = new InterruptibleCalls();
  private readonly runningRequests = new Map<AbortController, RequestId>();
  private connection: EngineConnection | undefined;
  private rootsLoaded: Promise<void> | undefined;

  constructor(settings: Settings, { usesRoots }: { usesRoots: boolean }) {
    this.settings = settings;
    this.usesRoots = usesRoots;
  }

  async call(
    name: string,
    input: Record<string, unknown>,
    server: Server,
    context: ServerContext,
  ): Promise<CallOutcome> {
    try {
      const resumed = this.calls.resume(context);
      if (resumed) return await resumed;
      const call = resolveCall(name, input);
      if (call.name === "search_tools") return toCallToolResult({ text: await searchTools(call.input, this.settings) });

      const { isModern, client, capabilities } = getClientInfo(server, context);
      this.connection ??= new RemoteEngineConnection(
        this.settings.browserOptions,
        createCallerInfo("mcp", client?.name.slice(0, 100) ?? "MCP client", this.settings),
      );
      const { connection } = this;
      if (this.usesRoots && capabilities?.roots) {
        if (!isModern) await (this.rootsLoaded ??= this.fetchRoots(server));
        else if (context.mcpReq.inputResponses) this.applyRootsResponse(context);
        else if (!this.rootsLoaded) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      }
      const { elicitation } = capabilities ?? {};
      const canElicit = Boolean(elicitation && (elicitation.form || !elicitation.url));
      const runCall = (callContext: McpCallContext): Promise<CallToolResult> =>
        this.executeCall(connection, call, callContext, canElicit, call.name === name);
      return await (isModern && canElicit
        ? this.calls.start(context, runCall)
        : this.runInSingleRequest(context, runCall));
    } catch (error) {
      return toErrorResult(error);
    }
  }

  /** Clients that share a token may use the same request `id`. An ambiguous `id` cancels nothing. */
  cancel(id: RequestId | undefined): void {
    const [first, second] = [...this.runningRequests].filter(([, requestId]) => requestId === id);
    if (!second) first?.[0].abort();
  }

  invalidateRoots(): void {
    this.rootsLoaded = undefined;
  }

  async close(): Promise<void> {
    await this.connection?.close();
  }

  /** Runs a call that completes within one MCP request. */
  private async runInSingleRequest(
    context: ServerContext,
    run: (callContext: McpCallContext) => Promise<CallToolResult>,
  ): Promise<CallToolResult> {
    const { id, signal: requestSignal, send } = context.mcpReq;
    const controller = new AbortController();
    const { signal } = controller;
    if (requestSignal.aborted) controller.abort();
    requestSignal.addEventListener("abort", () => controller.abort());
    const requestConfirmation = async (question: string): Promise<boolean> =>
      isConfirmed(
        // `elicitInput` would throw for an empty form, which here counts as a decline.
        await send(
          { method: "elicitation/create", params: createConfirmationForm(question) },
          { signal, timeout: ELICITATION_TIMEOUT_MS },
        ),
      );
    this.runningRequests.set(controller, id);
    try {
      return await run({ signal, getRequestContext: () => context, confirm: requestConfirmation });
    } finally {
      this.runningRequests.delete(controller);
    }
  }

  private async executeCall(
    connection: EngineConnection,
    { name, input }: ResolvedToolCall,
    callContext: McpCallContext,
    canElicit: boolean,
    isDirectToolCall: boolean,
  ): Promise<CallToolResult> {
    let progress = 0;
    const onProgress = (message: string): void => {
      const { _meta, notify } = callContext.getRequestContext().mcpReq;
      const progressToken = _meta?.progressToken;
      if (progressToken === undefined) return;
      notify({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }).catch(
        noop,
      );
    };
    try {
      const confirm = canElicit ? callContext.confirm : undefined;
      return toCallToolResult(
        await connection.call(name, input, {
          form: "text",
          isDirectToolCall,
          signal: callContext.signal,
          onProgress,
          confirm,
        }),
      );
    } catch (error) {
      // A 2026 client never announces new roots, so they are requested again after a `denied` error.
      if (hasErrorCode(error, "denied")) this.invalidateRoots();
      return toErrorResult(error);
    }
  }

  private async fetchRoots(server: Server): Promise<void> {
    const response = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(ignoreError);
    this.setRoots(response?.roots ?? []);
  }

  private applyRootsResponse(context: ServerContext): void {
    const response = inputResponse(context.mcpReq.inputResponses, "roots");
    this.setRoots(response.kind === "roots" ? response.roots : []);
    this.rootsLoaded = Promise.resolve();
  }

  private setRoots(roots: Root[]): void {
    this.connection?.setRoots(roots.flatMap(({ uri }) => toLocalPath(uri) ?? []));
  }
}

function toLocalPath(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

interface ClientInfo {
  isModern: boolean;
  client: Implementation | undefined;
  capabilities: ClientCapabilities | undefined;
}

/** A 2025 client describes itself once, and a 2026 client in every request. */
function getClientInfo(server: Server, { mcpReq }: ServerContext): ClientInfo {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  return capabilities
    ? { isModern: true, client: envelope[CLIENT_INFO_META_KEY] as Implementation | undefined, capabilities }
    : { isModern: false, client: server.getClientVersion(), capabilities: server.getClientCapabilities() };
}
