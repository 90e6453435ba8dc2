// Measures the latency of one caller's small calls while another caller of the same hub reads a very large result.
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorMessage } from "../../../src/utils/errors.ts";
import { CLI_PATH } from "../../../test/support/cli.ts";
import { openSandbox } from "../../../test/support/sandbox.ts";

const TARGET_MS = 250;
const PROBE_INTERVAL_MS = 10;
const BASELINE_MS = 2000;
const CALL_TIMEOUT_MS = 55_000;
/** 39 characters. Query parameters are the most expensive text to mask. */
const LOG_LINE = "GET /c?a=1&b=2&c=3&d=%2F&e=5&f=6&g=%20\n";
const LOG_EXPRESSION = `${JSON.stringify(LOG_LINE)}.repeat(770_000)`;
const ROWS_EXPRESSION = `Array.from({ length: 300_000 }, (_, id) => ({ id, name: "Row " + id, tags: ["a", "b"] }))`;

const [browserName, nameFilter = ""] = process.argv.slice(2);
const sandbox = openSandbox({ browser: browserName === "firefox" ? "firefox" : "chrome" });

try {
  const site = await sandbox.startServer({
    routes: {
      "/small": "<input id=draft value=unsaved>",
      "/log": `<h1>Log</h1><script type=text/plain>${LOG_LINE.repeat(1_000_000)}</script>`,
      "/article": `<style>p { content-visibility: auto }</style>${`<p>${"Some words. ".repeat(325)}</p>`.repeat(10_000)}`,
      "/body": (_, response) => response.setHeader("content-type", "text/plain").end(LOG_LINE.repeat(100_000)),
    },
  });
  const [reader, probeClient] = [await sandbox.startMcp(), await sandbox.startMcp()];
  await probeClient.callOk("navigate_page", { url: `${site.otherUrl}/small` });

  const callTool = (tool: string, input: object) => (): Promise<unknown> =>
    reader.callOk(tool, { ...input, timeoutMs: CALL_TIMEOUT_MS });
  const readValue = (expression: string) => async (): Promise<void> => {
    const script = `const { connect } = require(process.argv[1]);
      connect().then(async (browser) => {
        const page = await browser.newPage();
        await page.evaluateScript({ expression: process.argv[2], timeoutMs: ${CALL_TIMEOUT_MS} });
        await browser.close();
      });`;
    const { stderr } = await sandbox.runNode(["-e", script, CLI_PATH.replace(/cli\.cjs$/, "sdk.cjs"), expression]);
    if (stderr) throw new Error(stderr);
  };
  const scenarios: [name: string, path: string, run: () => Promise<unknown>][] = [
    ["no large call", "/small", () => sleep(BASELINE_MS)],
    ["get_text, 39 MB of HTML", "/log", callTool("get_text", { format: "html" })],
    ["get_text, 39 MB to savePath", "/log", callTool("get_text", { format: "html", savePath: "log.html" })],
    ["take_snapshot, 39 MB with query", "/article", callTool("take_snapshot", { query: "words" })],
    ["take_snapshot, 39 MB to savePath", "/article", callTool("take_snapshot", { savePath: "snapshot.txt" })],
    ["evaluate_script, 30M characters", "/small", callTool("evaluate_script", { expression: LOG_EXPRESSION })],
    [
      "evaluate_script, 1.8M values to savePath",
      "/small",
      callTool("evaluate_script", { expression: ROWS_EXPRESSION, savePath: "rows.json" }),
    ],
    ["SDK value, 30M characters", "/small", readValue(LOG_EXPRESSION)],
    [
      "export_har, 4 bodies of 3.9 MB",
      "/small",
      async () => {
        await callTool("evaluate_script", {
          expression: `for (let n = 0; n < 4; n++) await (await fetch("/body?" + n)).text(); 0`,
        })();
        await callTool("export_har", { filterUrl: "/body", bodies: true })();
      },
    ],
  ];

  let currentPath = "";
  for (const [name, path, run] of scenarios.filter(([scenarioName]) => scenarioName.includes(nameFilter))) {
    if (path !== currentPath)
      await callTool("navigate_page", { url: site.url + (currentPath = path), snapshot: "none" })();
    const startedAt = performance.now();
    let outcome: string | undefined;
    void run().then(
      () => (outcome = `${Math.round(performance.now() - startedAt)} ms`),
      (error: unknown) => (outcome = `FAILED (${getErrorMessage(error).slice(0, 300)})`),
    );
    const latencies: number[] = [];
    while (outcome === undefined) {
      const sentAt = performance.now();
      await probeClient.callOk("evaluate_script", { expression: "draft.value" });
      latencies.push(Math.round(performance.now() - sentAt));
      await sleep(PROBE_INTERVAL_MS);
    }
    latencies.sort((a, b) => a - b);
    const [medianMs, maxMs] = [latencies[latencies.length >> 1], latencies.at(-1)!];
    if (maxMs >= TARGET_MS || outcome.startsWith("FAILED")) process.exitCode = 1;
    console.log(`${name}: ${outcome}. Other caller: ${latencies.length} calls, median ${medianMs} ms, max ${maxMs} ms`);
  }
} finally {
  await sandbox.close();
}
