import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { noop } from "../../src/utils/async.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { killProcess } from "../../src/utils/processes.ts";
import { getHubLogPath } from "../../src/hub/discovery-file.ts";
import { waitUntil, type Sandbox } from "../../test/support/index.ts";
import { runPhase, type ProcessFault } from "./phase.ts";
import { SoakClient, type SoakContext } from "./client.ts";
import { SoakMetrics } from "./metrics.ts";
import { findSandboxProcesses } from "./processes.ts";
import { SeededRandom } from "./seeded-random.ts";
import { startSoakServer } from "./fixture-server.ts";
import { TAB_FAULTS } from "./faults/tab-faults.ts";
import {
  createRendererCrashFault,
  createBrowserKillFault,
  createHubKillFault,
  openTunnel,
} from "./faults/process-faults.ts";
import { startHubWithMemoryProbe } from "./hub-memory-probe.ts";

export const PHASES = ["steady", "kills", "tunnel", "isolated"] as const;
const HEAP_SAMPLE_COUNT = 4;

export interface SoakOptions {
  seed: string;
  clientCount: number;
  callCount: number;
  callTimeoutMs: number;
  phases: readonly (typeof PHASES)[number][];
  onProgress?: (message: string) => void;
}

/** Runs the phases against the sandbox's browser, then terminates everything that they started. */
export async function runSoakTest(sandbox: Sandbox, options: SoakOptions): Promise<SoakMetrics> {
  const sandboxDirectory = dirname(sandbox.userHome);
  const temporaryDirectory = (sandbox.env.TMPDIR = join(sandboxDirectory, "tmp"));
  mkdirSync(temporaryDirectory);
  const [metrics, random, server] = [new SoakMetrics(), new SeededRandom(options.seed), await startSoakServer(sandbox)];
  const context: SoakContext = {
    seed: options.seed,
    browser: sandbox.browser,
    callTimeoutMs: options.callTimeoutMs,
    server,
    metrics,
  };
  const openResources: { close(): Promise<void> }[] = [];
  let lastClientId = 0;

  async function startClients(clientCount: number, args: string[] = []): Promise<SoakClient[]> {
    const mcpClients = await Promise.all(
      Array.from({ length: clientCount }, (_, index) => sandbox.startMcp({ args, era: index % 2 ? "2025" : "2026" })),
    );
    openResources.push(...mcpClients);
    return mcpClients.map((mcpClient) => new SoakClient(`caller${++lastClientId}`, mcpClient, context));
  }
  const runPhaseWith = (
    clients: SoakClient[],
    callFraction: number,
    tabFaults: string[],
    processFaults: ProcessFault[],
  ): Promise<void> =>
    runPhase({ clients, callCount: options.callCount * callFraction, tabFaults, processFaults, random, metrics });

  let sharedClients: SoakClient[] | undefined;
  const closeResources = async (): Promise<void> => {
    // A filled field would keep the launched browser running.
    await Promise.all((sharedClients ?? []).map((client) => client.loadPage().catch(noop)));
    sharedClients = undefined;
    await Promise.all(openResources.splice(0).map((resource) => resource.close()));
  };
  const phaseRunners = {
    /** Uses one hub and one browser throughout, so that a leak accumulates. */
    async steady() {
      const measureHeap = await startHubWithMemoryProbe(sandbox);
      sharedClients = await startClients(options.clientCount);
      const faults = random.shuffle(Object.keys(TAB_FAULTS));
      for (let sampleIndex = 0; sampleIndex < HEAP_SAMPLE_COUNT; sampleIndex++) {
        // The first interval injects every fault, so that all code is loaded before the first heap sample.
        const selectedFaults =
          sampleIndex === 0 ? faults : faults.filter((_, index) => index % (HEAP_SAMPLE_COUNT - 1) === sampleIndex - 1);
        await runPhaseWith(sharedClients, 0.75 / HEAP_SAMPLE_COUNT, selectedFaults, [
          createRendererCrashFault(sandbox, random),
        ]);
        // Recorded steps and request logs are bounded, but would mask a leak while they grow, so clear them. A blank
        // tab keeps the browser open.
        await Promise.all(sharedClients.map((client) => client.call("save_flow", { restart: true })));
        await sharedClients[0]!.call("claim_page", { url: "about:blank" });
        await Promise.all(sharedClients.map((client) => client.call("close_page", {})));
        metrics.heapSamples.push({ calls: metrics.callCount, bytes: await measureHeap() });
      }
    },
    async kills() {
      sharedClients ??= await startClients(options.clientCount);
      const processFaults = [createBrowserKillFault(sandbox), createHubKillFault(sandbox, true)];
      await runPhaseWith(sharedClients, 0.18, Object.keys(TAB_FAULTS), processFaults);
    },
    /** Connects to the browser through a relay. */
    async tunnel() {
      await closeResources();
      const tunnel = await openTunnel(sandbox);
      openResources.push(tunnel);
      await runPhaseWith(await startClients(options.clientCount, tunnel.flags), 0.06, [], [tunnel.halfOpenFault]);
    },
    /** Only an isolated browser has a temporary profile. */
    async isolated() {
      await closeResources();
      await sandbox.stopHubs();
      await runPhaseWith(await startClients(1, ["--isolated"]), 0.01, [], [createHubKillFault(sandbox, false)]);
    },
  };
  try {
    for (const phase of options.phases) {
      await phaseRunners[phase]();
      options.onProgress?.(`${sandbox.browser}: ${phase} ended after ${metrics.callCount} calls`);
    }
  } catch (error) {
    metrics.unexpectedErrors.push(getErrorMessage(error));
  }
  await closeResources();

  const listTemporaryProfiles = (): string[] =>
    readdirSync(temporaryDirectory).filter((name) => name.startsWith("tabwire-profile-"));
  await waitUntil(
    "all processes to exit and profiles to be removed",
    () => findSandboxProcesses(sandboxDirectory).length + listTemporaryProfiles().length === 0,
  ).catch(noop);
  const leakedProcesses = findSandboxProcesses(sandboxDirectory);
  metrics.leakedResources.push(
    ...leakedProcesses.map(({ command }) => command.slice(0, 200)),
    ...listTemporaryProfiles(),
  );
  for (const { pid } of leakedProcesses) killProcess(pid);
  const log = existsSync(getHubLogPath(sandbox.env)) ? readFileSync(getHubLogPath(sandbox.env), "utf8") : "";
  if (log) metrics.unexpectedErrors.push(`The hub logged: ${log.slice(0, 2000)}`);
  metrics.verifyActions(server.executionCounts);
  return metrics;
}
