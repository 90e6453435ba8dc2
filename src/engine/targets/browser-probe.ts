import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { Driver } from "../../drivers/api/browser-driver.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";

const FIRST_PROBE_DELAY_MS = 500;
const PROBE_INTERVAL_MS = 1000;

/**
 * Probes the browser process during a slow call. Without this, a timeout in a paused browser is reported as an
 * unresponsive page, and the advice for that (reload or close) discards the page's input.
 */
export function monitorBrowser({ channel, info }: Driver, call: ToolCall): void {
  const startedAt = Date.now();
  let sentAt: number | undefined;
  let timer = setTimeout(sendProbe, Math.min(FIRST_PROBE_DELAY_MS, Math.max(1, call.getRemainingMs() / 4)));
  function sendProbe(): void {
    sentAt = Date.now();
    const method = info.protocol === "cdp" ? "Browser.getVersion" : "session.status";
    void channel
      .send(method, {}, { signal: call.signal })
      .catch(ignoreError)
      .then(() => {
        sentAt = undefined;
        if (!call.signal.aborted) timer = setTimeout(sendProbe, PROBE_INTERVAL_MS);
      });
  }
  call.onEnd(() => clearTimeout(timer));
  call.setTimeoutDiagnosis("browser", () => {
    const now = Date.now();
    if (sentAt === undefined || now - sentAt < Math.min(PROBE_INTERVAL_MS, (now - startedAt) / 2)) return undefined;
    return new TabwireError(
      "timeout",
      `The browser has not responded for ${now - sentAt} ms: it is paused, overloaded or unreachable. No tab was closed. Try again later.`,
    );
  });
}
