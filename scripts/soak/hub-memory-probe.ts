import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BrowserOptions } from "../../src/drivers/api/browser-options.ts";
import { getHubId } from "../../src/hub/hub-id.ts";
import { getHubLogPath } from "../../src/hub/discovery-file.ts";
import { CLI_PATH } from "../../test/support/cli.ts";
import type { Sandbox } from "../../test/support/index.ts";

const MEMORY_PROBE_SCRIPT = `process.on("message", () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send(heapUsed + external);
});
require(process.argv[1]);`;

/**
 * Starts the built hub under the id that clients will look up, and returns a function that measures its live memory.
 * Resident memory would mostly reflect when the garbage collector last ran.
 */
export async function startHubWithMemoryProbe({ env, home, browser }: Sandbox): Promise<() => Promise<number>> {
  const browserOptions: BrowserOptions = { browser };
  const args = [
    "--expose-gc",
    "-e",
    MEMORY_PROBE_SCRIPT,
    join(dirname(CLI_PATH), "hub.cjs"),
    getHubId(browserOptions, ""),
  ];
  const hub = spawn(process.execPath, args, {
    env,
    cwd: home,
    stdio: ["ignore", "pipe", openSync(getHubLogPath(env), "a"), "ipc"],
  });
  await once(hub.stdout!, "data");
  return async () => {
    hub.send("measure");
    return (await once(hub, "message"))[0] as number;
  };
}
