import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { killProcess } from "../../src/utils/processes.ts";
import { getRunDirectory } from "../../src/hub/discovery-file.ts";
import { CLI_PATH } from "../support/cli.ts";
import { waitUntil, isRunning, useSandbox } from "../support/index.ts";

function listProcessTree(rootPid: number) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  const table = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const tree = new Set([rootPid]);
  for (const parent of tree) for (const [pid, parentPid] of table) if (parentPid === parent) tree.add(pid!);
  return [...tree];
}

describe("the hub's lifetime", { concurrency: true }, () => {
  describe("after the process that started it exits", { concurrency: 1 }, () => {
    const sandbox = useSandbox();

    test("it survives a client that kills every descendant, and exits with its last caller", async () => {
      const site = await sandbox.startServer({ routes: { "/": "<title>Kept</title>" } });
      const starter = await sandbox.startMcp();
      await starter.callOk("list_pages");
      const other = await sandbox.startMcp();
      await other.callOk("navigate_page", { url: site.url });
      const [hubPid] = sandbox.getHubPids();
      const tree = listProcessTree(starter.pid);
      for (const pid of tree) killProcess(pid);
      await waitUntil("the starter to exit", () => !tree.some(isRunning));
      assert.equal(await other.callOk("evaluate_script", { expression: "document.title" }), '"Kept"');
      assert.deepEqual(sandbox.getHubPids(), [hubPid]);
      await other.close();
      await waitUntil("the hub to exit", () => !isRunning(hubPid!));
    });

    test("the launcher exits and leaves a hub, which stop ends cleanly even when it is paused", async () => {
      const launcher = await sandbox.runNode([join(dirname(CLI_PATH), "hub-launcher.cjs"), "launched"]);
      assert.equal(launcher.stdout, "ready\n");
      const [hubPid] = sandbox.getHubPids();
      process.kill(hubPid!, "SIGSTOP");
      assert.match((await sandbox.runCli(["stop", "--all"])).stdout, new RegExp(`Stopped hub process ${hubPid}`));
      assert.deepEqual(readdirSync(getRunDirectory(sandbox.env)), []);
    });
  });

  describe("when hung", () => {
    const sandbox = useSandbox();

    test("stop kills a hub whose event loop is blocked", async (t) => {
      const script = `process.on("message", () => {
        process.send("blocked");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      });
      require(process.argv[1]);`;
      const args = ["-e", script, join(dirname(CLI_PATH), "hub.cjs"), "hung"];
      const hub = spawn(process.execPath, args, { env: sandbox.env, stdio: ["ignore", "pipe", "ignore", "ipc"] });
      t.after(() => hub.kill("SIGKILL"));
      await once(hub.stdout!, "data");
      hub.send("block");
      await once(hub, "message");
      const [[, signal], { stdout }] = await Promise.all([once(hub, "exit"), sandbox.runCli(["stop", "--all"])]);
      assert.equal(signal, "SIGKILL");
      assert.match(stdout, new RegExp(`Stopped hub process ${hub.pid}`));
    });
  });
});
