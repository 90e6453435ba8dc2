// Breaks down a call's latency by process. Usage: npm run bench:timeline
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getHubId } from "../../../src/hub/hub-id.ts";
import { startBrowser } from "../../../test/support/browser.ts";
import { BENCH_CHROMIUM_ARGS, expectText } from "../adapter.ts";
import { createOperations } from "../adapters/tabwire.ts";
import { CLI_ENTRY_PATH } from "../adapters/transports.ts";
import { startMcpServer } from "../mcp-client.ts";
import { SUBMIT_LABEL } from "../fixtures/form.ts";
import { DEBIAN_DOCS_DIRECTORY, startBenchServer } from "../fixtures/server.ts";
import { IDLE_DELAY_MS } from "../benchmark.ts";
import { getMedian } from "../statistics.ts";
import { runFormJob, createOrderValues } from "../suites/form.ts";
import { WAIT_FOR_IDLE_EXPRESSION } from "../suites/snapshots.ts";

type Mark = [role: "server" | "hub", kind: "read" | "write", ms: number];

const ROUND_COUNT = 25;
const STAGES = ["MCP client", "MCP server", "Hub", "Between them", "Browser", "In all"];
const getTimeMs = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Browser time runs from the hub's first message to the browser until the browser's last response. */
function computeStageDurations(allMarks: Mark[], start: number, end: number): number[] {
  const getMarkTimes = (role: Mark[0], kind: Mark[1], before: number): number[] =>
    allMarks
      .filter((mark) => mark[0] === role && mark[1] === kind && mark[2] > start && mark[2] < before)
      .map((mark) => mark[2]);
  const [serverReads, serverWrites] = [getMarkTimes("server", "read", end), getMarkTimes("server", "write", end)];
  const hubWrites = getMarkTimes("hub", "write", serverReads.at(-1)!);
  const hubReads = getMarkTimes("hub", "read", hubWrites.at(-1)!);
  const getActiveMs = (reads: number[], writes: number[]): number => writes.at(-1)! - reads[0]!;
  const getWaitingMs = (reads: number[], writes: number[]): number => Math.max(0, reads.at(-1)! - writes[0]!);
  const [hubWaitMs, browserWaitMs] = [getWaitingMs(serverReads, serverWrites), getWaitingMs(hubReads, hubWrites)];
  const [serverMs, hubMs] = [getActiveMs(serverReads, serverWrites), getActiveMs(hubReads, hubWrites)];
  return [
    end - start - serverMs,
    serverMs - hubWaitMs,
    hubMs - browserWaitMs,
    hubWaitMs - hubMs,
    browserWaitMs,
    end - start,
  ];
}

const directory = mkdtempSync(join(tmpdir(), "tabwire-timeline-"));
const fixtureServer = await startBenchServer(DEBIAN_DOCS_DIRECTORY);
const browser = await startBrowser(directory, { args: BENCH_CHROMIUM_ARGS });
const env = {
  TABWIRE_HOME: join(directory, "home"),
  TABWIRE_BROWSER_URL: browser.browserUrl,
  TIMELINE_FILE: join(directory, "marks"),
};
const hookArgs = ["--require", join(import.meta.dirname, "hook.cjs")];
// Start the hub here, because a hub that the server spawns would not preload the hook.
const id = getHubId({ browserUrl: browser.browserUrl }, "");
const hub = spawn(process.execPath, [...hookArgs, join(dirname(CLI_ENTRY_PATH), "hub.cjs"), id], { env });
await once(hub.stdout, "data");
const server = await startMcpServer([process.execPath, ...hookArgs, CLI_ENTRY_PATH, "mcp"], { directory, env });
const calls = new Map<string, [start: number, end: number][]>();

async function measureCall(label: string, tool: string, input: object = {}): Promise<string> {
  const start = getTimeMs();
  const reply = await server.callForText(tool, input);
  calls.set(label, [...(calls.get(label) ?? []), [start, getTimeMs()]]);
  return reply;
}

async function measureCallAfterPause(label: string, tool: string, input?: object): Promise<string> {
  await sleep(IDLE_DELAY_MS);
  return measureCall(label, tool, input);
}

const formOperations = createOperations((tool, input) => measureCall(`Form job: ${tool}`, tool, input));

try {
  for (let round = 0; round < ROUND_COUNT; round++) {
    await sleep(IDLE_DELAY_MS);
    await runFormJob(formOperations, fixtureServer.url, createOrderValues());
  }
  for (const [path, pageLabel] of [
    ["form", "the form"],
    ["table-form", "50,000 elements"],
  ]) {
    for (let round = 0; round < (path === "form" ? ROUND_COUNT : ROUND_COUNT / 5); round++) {
      await server.callForText("navigate_page", { url: `${fixtureServer.url}/${path}.html`, snapshot: "none" });
      const findElement = formOperations.findElement.bind(
        null,
        await measureCallAfterPause(`Snapshot of ${pageLabel}`, "take_snapshot"),
      );
      await measureCallAfterPause(`Fill, ${pageLabel}`, "fill", { uid: findElement("City"), value: "Lisbon" });
      await measureCallAfterPause(`Click, ${pageLabel}`, "click", { uid: findElement(SUBMIT_LABEL) });
      if (path !== "form") continue;
      await measureCallAfterPause("Evaluate", "evaluate_script", { expression: "6 * 7" });
      await measureCallAfterPause("A call that needs no browser", "list_leases");
    }
  }
  for (let round = 0; round < ROUND_COUNT / 5; round++) {
    await server.callForText("navigate_page", { url: `${fixtureServer.url}/library/stdtypes.html`, snapshot: "none" });
    await server.callForText("evaluate_script", { expression: WAIT_FOR_IDLE_EXPRESSION });
    const snapshot = await measureCallAfterPause("Complete snapshot of stdtypes", "take_snapshot", { maxTokens: 0 });
    expectText(snapshot, "Built-in Types", `the page from ${DEBIAN_DOCS_DIRECTORY}`);
  }
  await server.close();
  hub.kill();
  await once(hub, "exit");
  const lines = readFileSync(env.TIMELINE_FILE, "utf8").trim().split("\n");
  const marks = lines.flatMap((line) => JSON.parse(line) as Mark[]);
  console.log(`| Median ms | ${STAGES.join(" | ")} |\n| --- |${" --: |".repeat(STAGES.length)}`);
  for (const [label, spans] of calls) {
    const stages = spans.map(([start, end]) => computeStageDurations(marks, start, end));
    const cells = STAGES.map((_, stage) => getMedian(stages.map((durations) => durations[stage]!)).toFixed(2));
    console.log(`| ${label} | ${cells.join(" | ")} |`);
  }
} finally {
  hub.kill();
  await Promise.all([server.close(), browser.close(), fixtureServer.close()]);
  rmSync(directory, { recursive: true, force: true, maxRetries: 10 });
}
