import assert from "node:assert/strict";
import { dirname } from "node:path";
import { describe, it } from "node:test";
import { isBrowser, findSandboxProcesses } from "../../scripts/soak/processes.ts";
import { useSandbox } from "../support/index.ts";

/** Longer than the 5 s after which a half-open loopback connection is closed. */
const PAUSE_MS = 7000;

describe("a paused browser keeps its tabs", { concurrency: true }, () => {
  for (const browser of ["chrome", "firefox"] as const) {
    for (const mode of ["launched", "attached"]) {
      const sandbox = useSandbox({ browser });
      it(`${mode} ${browser}`, async () => {
        const site = await sandbox.startServer({ routes: { "/": "<input id=field>" } });
        const client = await sandbox.startMcp({
          args: mode === "attached" ? (await sandbox.startBrowser()).flags : [],
        });
        await client.callOk("navigate_page", { url: site.url });
        await client.callOk("fill", { selector: "#field", value: "Draft" });
        const pids = findSandboxProcesses(dirname(sandbox.userHome))
          .filter(isBrowser)
          .map(({ pid }) => pid);
        assert.notEqual(pids.length, 0);
        for (const pid of pids) process.kill(pid, "SIGSTOP");
        try {
          const error = await client.callExpectingError("list_pages", { timeoutMs: PAUSE_MS });
          assert.match(error, /^timeout: The browser has not responded/);
          assert.match(
            await client.callExpectingError("take_snapshot", { timeoutMs: 500 }),
            /^timeout: The browser has not/,
          );
        } finally {
          for (const pid of pids) process.kill(pid, "SIGCONT");
        }
        assert.equal(await client.callOk("evaluate_script", { expression: "field.value" }), '"Draft"');
      });
    }
  }
});
