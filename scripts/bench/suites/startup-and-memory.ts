import { getResidentMegabytes } from "../processes.ts";
import { measureDuration, type Benchmark } from "../benchmark.ts";

export const memoryBenchmark: Benchmark = {
  rows: [{ id: "memory", label: "Resident memory without the browser, MB", target: { atMost: 120 } }],
  rounds: 1,
  once: true,
  async run(iteration) {
    const pids = iteration.session.getPids?.();
    // A browser that the adapter launched would be counted as its child process.
    if (pids && !iteration.adapter.launchesBrowser) iteration.recordSample("memory", await getResidentMegabytes(pids));
  },
};

export const startupBenchmark: Benchmark = {
  rows: [
    { id: "listing", label: "Default `tools/list`, bytes", target: { atMost: 5000 } },
    { id: "start", label: "Start to `tools/list`, ms", target: { baselineRatio: 3 } },
  ],
  rounds: 5,
  async run(iteration) {
    const coldStart = iteration.session.coldStart?.bind(iteration.session);
    if (!coldStart) return;
    const server = await measureDuration(iteration, "start", coldStart);
    await server.stop();
    if (server.listing) iteration.recordSample("listing", Buffer.byteLength(server.listing));
  },
};

export const cliCommandBenchmark: Benchmark = {
  rows: [{ id: "command", label: "One CLI command (list the tabs), ms", target: { baselineRatio: 1.7 } }],
  rounds: 9,
  async run(iteration) {
    const { session } = iteration;
    const listTabs = session.runCliCommand?.bind(session);
    if (!listTabs) return;
    const url = `${iteration.baseUrl}/empty.html`;
    await session.navigate(url);
    await measureDuration(iteration, "command", () => listTabs(url));
  },
};
