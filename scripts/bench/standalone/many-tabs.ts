// Measures the first calls in a browser with many tabs, one in an infinite loop and one showing an alert, and whether
// the calls attach to or activate other tabs. Usage: npm run bench:tabs -- [tabs]
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { CdpSession } from "../../../src/drivers/cdp/session.ts";
import { openWebSocket } from "../../../src/transport/websocket.ts";
import { startBrowser } from "../../../test/support/browser.ts";
import { CLI_PATH } from "../../../test/support/cli.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { startServer } from "../../../test/support/server.ts";

const TAB_COUNT = Number(process.argv[2] ?? 200);
const ROUND_COUNT = 5;
const SETTLE_DELAY_MS = 5000;
const BLOCKING_SCRIPTS = ["for (;;);", "alert('Hello')"];

const directory = mkdtempSync(join(tmpdir(), "tabwire-tabs-"));
const env = { ...process.env, TABWIRE_HOME: directory };
const server = await startServer({ routes: { "/work": "<title>Work</title>" } });
// Without a limit, one process per tab would need more memory than a small machine has.
const args = ["--renderer-process-limit=8", "--host-resolver-rules=MAP *.test 127.0.0.1"];
const browser = await startBrowser(directory, { args, env });

async function measureCliCommand(...command: string[]): Promise<number> {
  const startTime = performance.now();
  await promisify(execFile)(process.execPath, [CLI_PATH, ...command, ...browser.flags], { env });
  return Math.round(performance.now() - startTime);
}

try {
  const { Target } = CdpSession.createRoot(
    await openWebSocket(browser.wsEndpoint, { signal: AbortSignal.timeout(60_000) }),
  ).cdp;
  let loadedCount = 0;
  let visibilityChangeCount = 0;
  server.routes["/loaded"] = (_, response) => response.end(String(++loadedCount));
  server.routes["/shown"] = (_, response) => response.end(String(++visibilityChangeCount));
  const backgroundTargetIds = new Set<string>();
  for (let index = 0; index < TAB_COUNT; index++) {
    const blockingScript = BLOCKING_SCRIPTS[TAB_COUNT - 1 - index];
    server.routes[`/${index}`] = `<script>document.onvisibilitychange = () => fetch("/shown");
      fetch("/loaded").then(() => { ${blockingScript ?? ""} })</script>`;
    // A separate site keeps a blocked tab from sharing a renderer process with the other tabs.
    const origin = blockingScript ? `http://stuck${index}.test:${server.port}` : server.otherUrl;
    backgroundTargetIds.add((await Target.createTarget({ url: `${origin}/${index}`, background: true })).targetId);
    await waitUntil("the tab to load", () => loadedCount > index);
  }
  await sleep(SETTLE_DELAY_MS);

  const attachedTargetIds = new Set<string>();
  Target.on("targetInfoChanged", ({ targetInfo: { attached, targetId } }) => {
    if (attached && backgroundTargetIds.has(targetId)) attachedTargetIds.add(targetId);
  });
  await Target.setDiscoverTargets({ discover: true });
  visibilityChangeCount = 0;
  for (const command of [["list_pages"], ["navigate_page", `${server.url}/work`]]) {
    const durations: number[] = [];
    for (let round = 0; round < ROUND_COUNT; round++) {
      durations.push(await measureCliCommand(...command));
      await measureCliCommand("stop");
    }
    console.log(`${command[0]} from a cold start, ${TAB_COUNT} tabs: ${durations.sort((a, b) => a - b).join(", ")} ms`);
  }
  console.log(
    `Other tabs attached to: ${attachedTargetIds.size}. Other tabs shown or hidden: ${visibilityChangeCount}.`,
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
  rmSync(directory, { recursive: true, force: true, maxRetries: 10 });
}
