// Full-size versions of the flow and pool tests, and the pool benchmark. `npm test` does not run them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, test } from "node:test";
import { getResidentMegabytes } from "../../scripts/bench/processes.ts";
import { repoRoot } from "../../scripts/repo-root.ts";
import { useSandbox } from "../support/index.ts";
import { killTaskWriter } from "./kill-writer.ts";
import { runPoolWithEndpointFailure } from "./endpoint-failure.ts";
import { EXPECTED_ORDER, PASSWORD, placeOrder, createShop } from "./shop.ts";

const PAGE_COUNT = Number(process.env.PAGES ?? 1000);
const TAB_COUNT = process.env.TABS ?? "4";

void describe("replay", () => {
  const sandbox = useSandbox();
  test("a flow saved on Chromium replays 50 times on each browser", async (t) => {
    const { orders, routes } = createShop();
    const client = await sandbox.startMcp({ args: ["--isolated"] });
    await placeOrder(client, (await sandbox.startServer({ routes })).url);
    await client.callOk("save_flow", { savePath: "order.json", variables: { city: "Lisbon" } });
    await client.close();
    const cities = Array.from({ length: 50 }, (_, index) => `Town ${index}`);
    writeFileSync(join(sandbox.cwd, "rows.csv"), ["city", ...cities].join("\n"));
    for (const browser of ["chrome", "firefox"]) {
      orders.length = 0;
      const args = [
        "run",
        "order.json",
        "--each",
        "rows.csv",
        "--concurrency",
        "1",
        "--isolated",
        "--browser",
        browser,
      ];
      const { stderr } = await sandbox.runCli(args, { env: { TABWIRE_VAR_PASSWORD: PASSWORD }, timeout: 900_000 });
      assert.deepEqual(
        orders,
        cities.map((shipping) => ({ ...EXPECTED_ORDER, shipping })),
        stderr,
      );
      t.diagnostic(`${browser}: ${stderr.trim().split("\n").at(-1)}`);
    }
    assert.doesNotMatch(readFileSync(join(sandbox.cwd, "order.json"), "utf8"), /tr0ub4dor/);
  });
});

void describe("SIGKILL", () => {
  const sandbox = useSandbox();
  test("a task file stays intact when its writer is killed 200 times", async (t) => {
    const { wsEndpoint } = await sandbox.startBrowser();
    t.diagnostic(`${await killTaskWriter(sandbox, wsEndpoint, 200)} kills occurred while the writer held the lock`);
  });
});

void describe("endpoints", () => {
  const sandbox = useSandbox();
  test("the pool reports each item once when one of three endpoints is killed", async (t) =>
    t.diagnostic(JSON.stringify(await runPoolWithEndpointFailure(sandbox, PAGE_COUNT, 2))));
});

void describe("throughput", () => {
  const sandbox = useSandbox();
  test("measures the pool and Playwright on the same job", async (t) => {
    const rows = '<tr><td><a href="/item">A link</a><td>Some text<td><button>Add</button>'.repeat(50);
    const site = await sandbox.startServer({
      routes: {
        "/item": (request, response) =>
          void response
            .setHeader("content-type", "text/html")
            .end(
              `<!doctype html><link rel="icon" href="data:,"><h1>Item ${request.url!.split("?")[1]}</h1><table>${rows}</table>`,
            ),
      },
    });
    const measureThroughput = async (library: string) => {
      const startTime = performance.now();
      const args = [
        "--expose-gc",
        join(repoRoot, "scripts/bench/standalone/pool-job.cjs"),
        library,
        `${site.url}/item?`,
        String(PAGE_COUNT),
        TAB_COUNT,
      ];
      const child = spawn(process.execPath, args, { env: sandbox.env, stdio: ["ignore", "pipe", "inherit"] });
      const exited = once(child, "exit");
      const [heapSamples, rssSamples]: number[][] = [[], []];
      for await (const line of createInterface(child.stdout)) {
        heapSamples!.push(Math.round(Number(line)));
        rssSamples!.push(Math.round(await getResidentMegabytes([child.pid!])));
      }
      assert.deepEqual(await exited, [0, null]);
      const pagesPerSecond = (PAGE_COUNT / (performance.now() - startTime)) * 1000;
      t.diagnostic(
        `${library}: ${pagesPerSecond.toFixed(1)} pages/s; heap ${heapSamples!.join(" ")} MB; with its browser ${rssSamples!.join(" ")} MB`,
      );
    };
    for (const library of ["tabwire", "playwright"]) await measureThroughput(library);
  });
});
