import type { BrowserOptions } from "../../src/drivers/api/browser-options.ts";
import type { CallerInfo, CallOptions, Engine, ToolResponse } from "../../src/engine/types.ts";
import { getHubId } from "../../src/hub/hub-id.ts";
import { serveHub } from "../../src/hub/server/server.ts";
import type { Sandbox } from "./sandbox.ts";

export interface ScriptedCall extends CallOptions {
  tool: string;
  input: any;
  caller: CallerInfo;
  browserOptions: BrowserOptions;
}

/**
 * Runs the real hub in this process, for the default browser options, with a stub engine whose replies the test
 * supplies.
 */
export async function startScriptedHub(sandbox: Sandbox) {
  const script = {
    handleCall: (call: ScriptedCall): ToolResponse | Promise<ToolResponse> => ({
      text: JSON.stringify(call.input),
      value: call.input,
    }),
    calls: [] as ScriptedCall[],
  };
  const createEngine = (browserOptions: BrowserOptions): Engine => ({
    createConnection: (caller) => ({
      async call(tool, input, options) {
        const call = { ...options, tool, input, caller, browserOptions };
        script.calls.push(call);
        return script.handleCall(call);
      },
      send: async () => ({}),
      subscribe: async () => () => {},
      setRoots: (roots) => void (caller.roots = roots),
      close: async () => {},
    }),
    getStatus: () => ({ capabilities: [], callers: [] }),
    onIdle() {},
    close: async () => {},
  });
  const hub = (await serveHub(getHubId({}, ""), sandbox.env, createEngine, { lingerMs: 600_000 }))!;
  await sandbox.closeOnTeardown(Promise.resolve({ close: () => (hub.stop(), hub.stopped) }));
  return script;
}
