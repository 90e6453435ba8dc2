import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "../support/sandbox.ts";

/**
 * Starts and kills a task writer process `killCount` times. Returns the number of kills that occurred during a write.
 */
export async function killTaskWriter(sandbox: Sandbox, wsEndpoint: string, killCount: number) {
  let midWriteCount = 0;
  for (let round = 1; round <= killCount; round++) {
    const args = [join(import.meta.dirname, "task-writer.cjs"), wsEndpoint];
    const child = spawn(process.execPath, args, {
      cwd: sandbox.cwd,
      env: sandbox.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(child, "close");
    let output = "";
    await Promise.race([
      once(
        child.stdout.on("data", (text) => (output += text)),
        "data",
      ),
      closed,
    ]);
    await sleep((round * 7919) % 41);
    child.kill("SIGKILL");
    await closed;

    const acknowledgedCount = Number(output.trim().split("\n").at(-1));
    const taskDirectory = readdirSync(join(sandbox.home, "tasks")).map((name) => join(sandbox.home, "tasks", name))[0]!;
    const { state, notes } = JSON.parse(readFileSync(join(taskDirectory, "count.json"), "utf8"));
    assert.ok(
      state.count === acknowledgedCount || state.count === acknowledgedCount + 1,
      `${state.count} after ${acknowledgedCount}`,
    );
    assert.equal(state.padding, String(state.count % 10).repeat(100_000));
    assert.equal(notes.at(-1).text, `Reached ${state.count}`);
    if (readdirSync(taskDirectory).includes("count.json.lock")) midWriteCount++;
  }
  return midWriteCount;
}
