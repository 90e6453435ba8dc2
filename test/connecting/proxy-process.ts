import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { ProxyAddress } from "../../src/proxy/address.ts";
import { CLI_PATH } from "../support/cli.ts";
import type { Sandbox } from "../support/index.ts";

/** Spawns `tabwire proxy`, which runs until `close` is called. */
export async function startProxy(sandbox: Sandbox, flags: string[]) {
  const child = spawn(process.execPath, [CLI_PATH, "proxy", "--output", "json", ...flags], {
    cwd: sandbox.cwd,
    env: sandbox.env,
  });
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const firstOutput = await Promise.race([once(child.stdout, "data"), ended]);
  if (!Array.isArray(firstOutput)) throw new Error(firstOutput.stderr);
  const address: ProxyAddress = JSON.parse(String(firstOutput[0]));
  return { ...address, ended, close: () => (child.kill(), ended) };
}
