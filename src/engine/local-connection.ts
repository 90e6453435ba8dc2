import { runCall } from "./dispatch/run-call.ts";
import { DEFAULT_TIMEOUT_MS } from "../tool-api/define-tool.ts";
import type { ProtocolChannel, SendOptions } from "../protocol/channel.ts";
import { createConnectionClosedError } from "../utils/errors.ts";
import { ToolCall } from "./dispatch/tool-call.ts";
import type { Caller } from "./callers/caller.ts";
import type { CallerRegistry } from "./callers/caller-registry.ts";
import type { CallerInfo, CallOptions, EngineConnection, ProxyCallOptions, ToolResponse } from "./types.ts";
import { dispatchCall, type DispatchHost } from "./dispatch/dispatcher.ts";
import { acquirePage } from "./targets/acquire-page.ts";
import { findRecordByTarget } from "./targets/resolve-target.ts";
import { requireAllowed } from "./policy/tool-policy.ts";
import { RAW_COMMAND_TOOL } from "../tool-api/policy.ts";

/** A connection to an engine in this process. */
export class LocalEngineConnection implements EngineConnection {
  private readonly host: DispatchHost;
  private readonly callers: CallerRegistry;
  private readonly caller: Caller;
  private info: CallerInfo;
  private readonly runningCalls = new Set<ToolCall>();
  private readonly subscriptions = new Set<() => void>();
  private isClosed = false;

  constructor(host: DispatchHost, callers: CallerRegistry, info: CallerInfo) {
    this.host = host;
    this.callers = callers;
    this.info = info;
    this.caller = callers.addConnection(info);
  }

  call(tool: string, input: unknown, options: CallOptions): Promise<ToolResponse> {
    return dispatchCall(this.host, this.createCall(options), tool, input);
  }

  send(pageId: string, method: string, params: object | undefined, options: SendOptions = {}): Promise<unknown> {
    return this.runWithChannel(pageId, method, options, (channel, call) => {
      requireAllowed(RAW_COMMAND_TOOL, call.info.policy, "A raw command");
      call.markSideEffect();
      return channel.send(method, params, { signal: call.signal });
    });
  }

  subscribe(pageId: string, event: string, listener: (params: unknown) => void): Promise<() => void> {
    return this.runWithChannel(pageId, event, {}, (channel) => {
      const removeListener = channel.on(event, listener);
      const unsubscribe = (): void => void (this.subscriptions.delete(unsubscribe) && removeListener());
      this.subscriptions.add(unsubscribe);
      return unsubscribe;
    });
  }

  serveProxy(port: number, { onListening, ...options }: ProxyCallOptions): Promise<void> {
    const call = this.createCall({ form: "value", ...options });
    return runCall(this.host, call, { name: "proxy", input: undefined }, async () => {
      requireAllowed(RAW_COMMAND_TOOL, call.info.policy, "The proxy");
      const [{ driver }, proxy] = await Promise.all([this.host.ensureBrowser(call), import("../proxy/server.ts")]);
      await proxy.serveProxy(driver, { port, signal: call.signal, onListening });
    });
  }

  setRoots(roots: string[]): void {
    this.info = { ...this.info, roots };
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const call of this.runningCalls) call.fail(createConnectionClosedError());
    for (const unsubscribe of this.subscriptions) unsubscribe();
    await this.callers.removeConnection(this.caller);
  }

  private createCall(options: CallOptions): ToolCall {
    const call = new ToolCall(this.caller, (this.caller.info = this.info), options, this.host.secrets);
    if (this.isClosed) call.fail(createConnectionClosedError());
    this.runningCalls.add(call);
    call.onEnd(() => this.runningCalls.delete(call));
    return call;
  }

  private runWithChannel<T>(
    pageId: string,
    name: string,
    { signal, timeoutMs }: SendOptions,
    work: (channel: ProtocolChannel, call: ToolCall) => Promise<T> | T,
  ): Promise<T> {
    const call = this.createCall({ form: "value", signal });
    return runCall(this.host, call, { name, input: undefined }, async () => {
      call.startTimeout(name, timeoutMs ?? DEFAULT_TIMEOUT_MS);
      const browser = await this.host.ensureBrowser(call);
      const record = await findRecordByTarget(browser, call, pageId);
      const token = record.lease?.holder === call.caller ? record.lease.token : undefined;
      const page = await acquirePage(
        browser,
        record,
        call,
        { effect: "script", skipsQueue: true, worksWhenBlocked: true, worksOnWorkers: true },
        token,
      );
      return work(page.driver.channel, call);
    });
  }
}
