// The transports through which tabwire connects to a browser.
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { noop } from "../../../src/utils/async.ts";
import { CHROMIUM_ARGS } from "../../../test/support/browser.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { repoRoot } from "../../repo-root.ts";
import { type BrowserName, BENCH_CHROMIUM_ARGS, type Workspace, type ProcessOptions } from "../adapter.ts";
import { runProgram } from "../processes.ts";
import { connectCdp } from "./baseline/socket.ts";

export const CLI_ENTRY_PATH: string = join(repoRoot, manifest.bin.tabwire);

export function runCli(args: string[], workspace: ProcessOptions): Promise<string> {
  return runProgram(process.execPath, [CLI_ENTRY_PATH, ...args], workspace);
}

interface Transport {
  name: string;
  heading: string;
  browser: BrowserName;
  /** Competitors connect to their browsers the same way. */
  isSubject?: boolean;
  launchesBrowser?: boolean;
  /** Prepares the browser and returns the environment variables that select it. */
  open: (workspace: Workspace) => Promise<Record<string, string>>;
}

/** Stores the pairing token where the extension's popup would. */
async function pairExtension(workspace: Workspace): Promise<void> {
  const pairing = await runCli(["extension", "--output", "json"], workspace);
  const { folder: extensionDirectory, token } = JSON.parse(pairing) as { folder: string; token: string };
  const socket = await connectCdp(await workspace.startBrowser({ args: [`--load-extension=${extensionDirectory}`] }));
  const { Target } = socket.createClient();
  const { targetId } = await waitUntil("the extension", async () =>
    (await Target.getTargets({})).targetInfos.find(({ url }) => /^chrome-extension:.*\/worker\.js$/.test(url)),
  );
  const { Runtime } = socket.createClient((await Target.attachToTarget({ targetId, flatten: true })).sessionId);
  const expression = `chrome.storage.local.set(${JSON.stringify({ token })})`;
  await waitUntil("the extension's storage", async () => {
    const reply = await Runtime.evaluate({ expression, awaitPromise: true }).catch(noop);
    return reply && !reply.exceptionDetails;
  });
  socket.close();
}

export const TRANSPORTS: Transport[] = [
  {
    name: "attached",
    heading: "Attached",
    browser: "chrome",
    isSubject: true,
    open: async (workspace) => ({ TABWIRE_BROWSER_URL: (await workspace.startBrowser()).browserUrl }),
  },
  {
    name: "launched",
    heading: "Launched",
    launchesBrowser: true,
    browser: "chrome",
    open: async () => ({
      TABWIRE_HEADLESS: "true",
      TABWIRE_BROWSER_ARGS: [...CHROMIUM_ARGS, ...BENCH_CHROMIUM_ARGS].join(" "),
    }),
  },
  {
    name: "extension",
    heading: "Extension",
    browser: "chrome",
    open: (workspace) => pairExtension(workspace).then(() => ({ TABWIRE_EXTENSION: "true" })),
  },
  {
    name: "firefox",
    heading: "Attached",
    browser: "firefox",
    isSubject: true,
    open: async (workspace) => ({
      TABWIRE_BROWSER: "firefox",
      TABWIRE_WS_ENDPOINT: (await workspace.startBrowser()).wsEndpoint,
    }),
  },
];
