// Faults that a client injects into its own tab. Each ends with the recovery that the error suggests, followed by a
// click.
import { scaleTimeoutForCpuLoad } from "../../../src/utils/timeouts.ts";
import { waitUntil } from "../../../test/support/index.ts";
import type { SoakClient } from "../client.ts";

const getShortTimeoutMs = (): number => Math.round(scaleTimeoutForCpuLoad(500));

const createBlockingScript = (marker: string): string => `{ reportAction("${marker}"); for (;;); }`;
const createPendingPromiseScript = (marker: string): string =>
  `new Promise((resolve) => ((window.keep = resolve), reportAction("${marker}")))`;

function waitForReport({ context }: SoakClient, marker: string): Promise<unknown> {
  return waitUntil(
    `the page to report ${marker}`,
    () => context.server.executionCounts.has(marker),
    context.callTimeoutMs,
  );
}

async function recoverUnresponsivePage(client: SoakClient): Promise<void> {
  if (client.context.browser === "firefox") await client.call("close_page", {});
  await client.loadPage();
}

export const TAB_FAULTS: Record<string, (client: SoakClient) => Promise<void>> = {
  async "unresponsive page"(client) {
    const marker = client.createMarker();
    await client.call("evaluate_script", { expression: `void setTimeout(() => ${createBlockingScript(marker)}, 100)` });
    await waitForReport(client, marker);
    // Firefox keeps responding until the response to the page's report has arrived.
    const probe = { expression: "0", timeoutMs: getShortTimeoutMs() };
    const isUnresponsive = async (): Promise<boolean> =>
      (await client.call("evaluate_script", probe, { codes: ["ok", "page_unresponsive"] })) !== "ok";
    await waitUntil("the page to become unresponsive", isUnresponsive);
    const startTime = performance.now();
    await client.takeSnapshot({ codes: ["page_unresponsive"] });
    client.context.metrics.recordDetectionTime("unresponsive page", performance.now() - startTime);
    await recoverUnresponsivePage(client);
  },

  async "page blocked by the call"(client) {
    const actionId = client.createMarker();
    const input = { expression: createBlockingScript(actionId), timeoutMs: getShortTimeoutMs() };
    await client.call("evaluate_script", input, { codes: ["page_unresponsive", "timeout"], actionId });
    await recoverUnresponsivePage(client);
  },

  async "busy page"(client) {
    const busyLoop = "for (const end = Date.now() + 800; Date.now() < end; );";
    await client.call("evaluate_script", { expression: `void setTimeout(() => { ${busyLoop} })` });
    await client.takeSnapshot();
  },

  async "timed-out navigation"(client) {
    const url = client.context.server.getUrl(client.name, "/never", client.createMarker());
    await client.call("navigate_page", { url, timeoutMs: getShortTimeoutMs() }, { codes: ["timeout"] });
  },

  async "closed tab"(client) {
    const actionId = client.createMarker();
    const input = { expression: createPendingPromiseScript(actionId) };
    const closeTab = async (): Promise<void> => {
      await waitForReport(client, actionId);
      await client.call("close_page", {});
    };
    await waitForBoth(client.call("evaluate_script", input, { codes: ["page_closed"], actionId }), closeTab());
    await client.takeSnapshot({ codes: ["page_closed"] });
    await client.loadPage();
  },

  async "cancelled call"(client) {
    const actionId = client.createMarker();
    const controller = new AbortController();
    const input = { expression: createPendingPromiseScript(actionId) };
    await waitForBoth(
      client.call("evaluate_script", input, { codes: ["cancelled"], actionId, signal: controller.signal }),
      waitForReport(client, actionId).finally(() => controller.abort()),
    );
  },
};

/** Waits for both promises to settle, so that nothing is still running when one rejects. */
async function waitForBoth(first: Promise<unknown>, second: Promise<unknown>): Promise<void> {
  for (const outcome of await Promise.allSettled([first, second]))
    if (outcome.status === "rejected") throw outcome.reason;
}
