import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { ScriptedAgent } from "./agent.ts";
import { startLatencyProxy } from "./latency-proxy.ts";
import type { TaskResult } from "./results.ts";
import type { Captures, RunningApplication, Task } from "./task.ts";
import type { ToolSession } from "./tool-sessions.ts";

/** Longer than the applications' debounce delays, and shorter than any model's turn. */
const MODEL_DELAY_MS = 1200;
const VERIFY_TIMEOUT_MS = 8000;
const VERIFY_INTERVAL_MS = 250;

export interface RunOptions {
  seed: string;
  verbose: boolean;
}

/** Polls, because an application can show a change before it has saved it. */
async function verifyTask<Data>(task: Task<Data>, server: RunningApplication<Data>, captures: Captures): Promise<void> {
  const deadline = performance.now() + VERIFY_TIMEOUT_MS;
  while (!task.verify(await server.readData(), captures)) {
    if (performance.now() > deadline) {
      throw new Error(`The application's data is not as expected. Captured: ${JSON.stringify(captures)}.`);
    }
    await sleep(VERIFY_INTERVAL_MS);
  }
}

export async function measureTask<Data>(
  task: Task<Data>,
  server: RunningApplication<Data>,
  session: ToolSession,
  { seed, verbose }: RunOptions,
): Promise<Omit<TaskResult, "tool" | "taskId" | "taskHash">> {
  // Unmeasured: starts the tool's daemon and closes the previous task's page, which could still write data.
  await session.callTool(session.protocol.buildNavigation("about:blank"));
  await server.resetData();
  // A new port is a new origin, with an empty HTTP cache and storage.
  const proxy = await startLatencyProxy(server.port, `${seed} ${task.id}`);
  const agent = new ScriptedAgent({
    protocol: session.protocol,
    waitForModel: () => proxy.waitForIdle(MODEL_DELAY_MS),
    async callTool(call) {
      const reply = await session.callTool(call);
      const label = `${task.id}, turn ${agent.usage.turnCount}: ${call.name} ${JSON.stringify(call.arguments)}`;
      if (verbose) console.error(`>>> ${label}\n${reply.text}`);
      return reply;
    },
  });
  let error: string | undefined;
  try {
    await agent.runTask(task, `http://127.0.0.1:${proxy.port}`);
    await verifyTask(task, server, agent.captures);
    await proxy.waitForIdle(MODEL_DELAY_MS);
  } catch (cause) {
    error = cause instanceof Error ? cause.message : String(cause);
  } finally {
    await proxy.close();
  }
  return { minimumTurns: task.minimumTurns, ...agent.usage, loadAverage: loadavg()[0]!, error };
}
