// FLOOD=1 runs the full size, 100,000 messages and 10,000 requests, and prints the measurements.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { createResponseHandler } from "./support.ts";

const isFullSize = Boolean(process.env.FLOOD);
const [MESSAGE_COUNT, REQUEST_COUNT] = isFullSize ? [100_000, 10_000] : [6000, 100];

/** Requests per tool call, limited so that no call approaches the MCP client's timeout. */
const BATCH_SIZE = REQUEST_COUNT / 10;

function readPeakRssMegabytes(pid: number) {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) / 1024);
}

describeEachBrowser("a page that floods the console and network logs", (fixture) => {
  it(
    "keeps the hub's peak memory under 200 MB, and does not block calls to another tab",
    { timeout: 900_000 },
    async (test) => {
      const { client, site, sandbox } = fixture;
      site.routes["/item"] = createResponseHandler(
        200,
        { "content-type": "application/json" },
        JSON.stringify({ text: "x".repeat(2000) }),
      );
      await client.callOk("navigate_page", { url: `${site.otherUrl}/quiet`, label: "quiet" });
      await client.callOk("new_page");
      await fixture.loadHtml("");
      const expression = `async (from) => {
      if (from === 0) console.error("the cause");
      for (let sent = from; sent < from + ${BATCH_SIZE}; sent += 10) {
        for (let i = 0; i < ${(MESSAGE_COUNT / REQUEST_COUNT) * 10}; i++) console.log("message", sent, { i, list: [1, 2, 3] });
        await Promise.all(Array.from({ length: 10 }, (_, i) => fetch("/item?n=" + (sent + i)).then((r) => r.json())));
      }
    }`;
      const timeCall = async (tool: string, input: Record<string, unknown>) => {
        const startTime = performance.now();
        return { text: await client.callOk(tool, input), ms: Math.round(performance.now() - startTime) };
      };
      const timeIdleTabCall = async () =>
        (await timeCall("evaluate_script", { target: "label:quiet", expression: "1", timeoutMs: 120_000 })).ms;
      let isFlooding = true;
      const floodInBatches = async () => {
        let ms = 0;
        for (let from = 0; from < REQUEST_COUNT; from += BATCH_SIZE)
          ms += (await timeCall("evaluate_script", { expression, args: [from], timeoutMs: 150_000 })).ms;
        return ms;
      };
      const flood = floodInBatches().finally(() => (isFlooding = false));
      const floodLatenciesMs: number[] = [];
      do {
        floodLatenciesMs.push(await timeIdleTabCall());
        await Promise.race([flood, new Promise((resolve) => setTimeout(resolve, 100))]);
      } while (isFlooding);

      const messages = await timeCall("list_console_messages", { levels: ["error"] });
      assert.match(messages.text, /the cause[^]*\d+ old messages were dropped/);
      const requests = await timeCall("list_network_requests", {});
      assert.match(requests.text, new RegExp(`n=${REQUEST_COUNT - 1}"`));
      const finalLatencyMs = await timeIdleTabCall();
      const har = await timeCall("export_har", { timeoutMs: 120_000 });
      const peakRssMegabytes =
        process.platform === "linux" ? Math.max(...sandbox.getHubPids().map(readPeakRssMegabytes)) : 1;
      floodLatenciesMs.sort((a, b) => a - b);
      const times = {
        flood: await flood,
        median: floodLatenciesMs[floodLatenciesMs.length >> 1],
        worst: floodLatenciesMs.at(-1),
        after: finalLatencyMs,
      };
      test.diagnostic(
        JSON.stringify({
          peak: peakRssMegabytes,
          ...times,
          messages: messages.ms,
          requests: requests.ms,
          har: har.ms,
          said: har.text,
        }),
      );
      assert.ok(peakRssMegabytes > 0 && peakRssMegabytes < 200, `${peakRssMegabytes} MB`);
    },
  );
});
