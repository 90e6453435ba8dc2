// Queries and stops hubs of any version. It never starts one.
import { readFileSync } from "node:fs";
import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { killProcess, IS_POSIX } from "../../utils/processes.ts";
import type { HubConnection } from "./rpc-client.ts";
import type { HubStatus } from "../ipc/messages.ts";
import { connectToHub } from "./connect.ts";
import { listHubIds } from "../discovery-file.ts";

const STATUS_TIMEOUT_MS = 3000;
const POLL_INTERVAL_MS = 100;

/** The report of an unresponsive hub has only `id` and `pid`. */
type HubReport = { id: string; pid: number } & (({ version: string } & HubStatus) | { version?: undefined });

export async function getHubReports(env: NodeJS.ProcessEnv): Promise<HubReport[]> {
  const reports = await Promise.all(listHubIds(env).map((id) => getHubReport(id, env)));
  return reports.filter((report) => report !== undefined);
}

async function getHubReport(id: string, env: NodeJS.ProcessEnv): Promise<HubReport | undefined> {
  let connected: { connection: HubConnection; pid: number } | undefined;
  const requestReport = async (): Promise<HubReport | undefined> => {
    const hub = await connectToHub(id, env, (connection, pid) => (connected = { connection, pid }));
    const status = (await hub?.connection.request({ type: "status" }).catch(ignoreError)) as HubStatus | undefined;
    return hub && status && { id, pid: hub.pid, version: hub.version, ...status };
  };
  try {
    const report = await raceWithTimeout(STATUS_TIMEOUT_MS, requestReport());
    return report ?? (connected?.connection.isOpen ? { id, pid: connected.pid } : undefined);
  } finally {
    connected?.connection.close();
  }
}

/** Resolves to the hub's process id once it has ended, or to `undefined` if it was not running. A hung hub is killed. */
export async function stopHub(id: string, env: NodeJS.ProcessEnv): Promise<number | undefined> {
  let pid: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    const hub = await connectToHub(id, env, (connection, hubPid) => {
      pid = hubPid;
      timer = setInterval(() => signalUnresponsiveHub(connection, id, hubPid), POLL_INTERVAL_MS);
    });
    await hub?.connection.request({ type: "stop" }).catch(ignoreError);
    return pid;
  } finally {
    clearInterval(timer);
  }
}

/** SIGCONT comes first, so that a paused hub can close its browser cleanly. */
function signalUnresponsiveHub(connection: HubConnection, id: string, pid: number): void {
  if (connection.isUnresponsive) {
    if (isHubProcess(id, pid)) killProcess(pid);
    connection.close();
  } else if (IS_POSIX && connection.isSuspectedUnresponsive && isHubProcess(id, pid)) resumeProcess(pid);
}

function resumeProcess(pid: number): void {
  try {
    process.kill(pid, "SIGCONT");
  } catch {
    // It has exited already.
  }
}

/** In a container that shares the home directory, the same pid is another process. */
function isHubProcess(id: string, pid: number): boolean {
  try {
    return process.platform !== "linux" || readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(id);
  } catch {
    return false;
  }
}

export function formatHubReports(hubs: HubReport[]): string {
  return hubs.length > 0 ? hubs.map(formatHubReport).join("\n\n") : "Nothing is running.";
}

function formatHubReport(hub: HubReport): string {
  if (hub.version === undefined) return `Hub process ${hub.pid} is not answering. \`tabwire stop --all\` ends it.`;
  const { browser, callers, pid, version, uptimeMs, residentBytes } = hub;
  const traits = browser && [
    browser.launched ? "launched" : "attached",
    ...(browser.headless ? ["headless"] : []),
    browser.transport,
  ];
  return [
    browser ? `${browser.product} (${traits?.join(", ")})\n  ${browser.reason}` : "No browser is connected.",
    `  Hub: process ${pid}, version ${version}, up ${Math.round(uptimeMs / 60_000)} min, ${Math.round(residentBytes / 2 ** 20)} MB`,
    ...callers.map(
      ({ name, face, pages }) => `  Caller ${JSON.stringify(name)} (${face}): ${pages.join(", ") || "no tabs"}`,
    ),
    ...(hub.retainedPages ?? []).map((pageId) => `  Kept running for ${pageId}, which may hold unsaved input.`),
  ].join("\n");
}
