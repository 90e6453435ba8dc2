import { hasErrorCode, TabwireError } from "../../../utils/errors.ts";
import { isOwnListener } from "../../../launch/port-owner.ts";
import { findRunningBrowsers, type RunningBrowser } from "../../../launch/running-chromium.ts";
import type { Transport } from "../../../transport/transport.ts";
import { HandshakeRejectedError, openWebSocket } from "../../../transport/websocket.ts";
import type { BrowserOptions } from "../../api/browser-options.ts";
import type { Driver, OpenOptions } from "../../api/browser-driver.ts";
import { CdpDriver } from "../driver.ts";
import { connectToEndpoint } from "./endpoint.ts";
import { isLoopbackHost } from "../../../utils/origin-patterns.ts";

const APPROVAL_TIMEOUT_MS = 90_000;
const PROGRESS_INTERVAL_MS = 5000;
const DEFAULT_CANDIDATES = ["127.0.0.1:9222"];

/** Browser instances whose user denied approval. A retry must not show the prompt again. */
const deniedInstances = new Set<string>();

/** `--auto-connect`: connects to the user's running browser, and never falls back to launching one. */
export async function autoConnectToBrowser(browserOptions: BrowserOptions, options: OpenOptions): Promise<Driver> {
  const [browser, ...otherBrowsers] = await findRunningBrowsers(browserOptions, options.env);
  if (browser && otherBrowsers.length > 0) {
    const list = [browser, ...otherBrowsers].map(({ flag, dataDir }) => `\n  ${flag} (${dataDir})`).join("");
    throw new TabwireError("ambiguous", `Several browsers have remote debugging on. Choose one:${list}`);
  }
  if (browser) return connectToRunningBrowser(browser, browserOptions, options);

  for (const url of getCandidateUrls(browserOptions)) {
    if ((await isOwnListener(Number(url.port), undefined)) === false) continue;
    try {
      return await connectToEndpoint({ ...browserOptions, browserUrl: url.href }, options);
    } catch (error) {
      if (!hasErrorCode(error, "connection_failed")) throw error;
    }
  }
  const profileDescription = browserOptions.userDataDir ? ` with the profile ${browserOptions.userDataDir}` : "";
  throw new TabwireError(
    "browser_not_found",
    `No running ${browserOptions.channel ?? "Chrome"} browser${profileDescription} has remote debugging on. Start it, open ` +
      "chrome://inspect/#remote-debugging and turn it on there; or use --extension.",
  );
}

/** Returns the URLs to try when no profile has remote debugging enabled. */
export function getCandidateUrls({ userDataDir, channel, autoConnectCandidates }: BrowserOptions): URL[] {
  return userDataDir || channel ? [] : (autoConnectCandidates ?? DEFAULT_CANDIDATES).map(parseCandidateUrl);
}

function parseCandidateUrl(candidate: string): URL {
  const url = URL.parse(`http://${candidate}`);
  if (url?.port && isLoopbackHost(url.hostname)) return url;
  const advice = "Use --browser-url for another computer.";
  throw new TabwireError(
    "invalid_input",
    `--auto-connect tries only loopback host:port pairs, not ${candidate}. ${advice}`,
  );
}

async function connectToRunningBrowser(
  browser: RunningBrowser,
  browserOptions: BrowserOptions,
  options: OpenOptions,
): Promise<Driver> {
  const { requiresApproval, dataDir, pid } = browser;
  if (requiresApproval && options.unattended) {
    const advice = "Connect once without it and click Allow, or use --extension.";
    throw new TabwireError(
      "denied",
      `Chrome would ask for approval, and --unattended never causes a prompt. ${advice}`,
    );
  }
  const { transport, wasPrompted } = await waitForApproval(browser, options);
  const reason = `Connected to your running browser (${dataDir}).`;
  const info = { transport: wasPrompted ? "approval" : "websocket", reason, launched: false, pid } as const;
  return CdpDriver.connect({ transport, info }, browserOptions, options.signal);
}

/**
 * Chrome blocks the handshake until the user responds. It saves its setting late, so a slow handshake also indicates a
 * prompt.
 */
async function waitForApproval(
  { endpoint, requiresApproval, pid }: RunningBrowser,
  options: OpenOptions,
): Promise<{ transport: Transport; wasPrompted: boolean }> {
  const instanceKey = `${pid} ${endpoint}`;
  if (deniedInstances.has(instanceKey)) throw createApprovalDeniedError();
  const startTime = performance.now();
  const reportProgress = (): void => {
    const remainingSeconds = Math.round((APPROVAL_TIMEOUT_MS - (performance.now() - startTime)) / 1000);
    options.onProgress(`Chrome is asking whether to allow remote debugging. Click Allow (${remainingSeconds} s left).`);
  };
  const timeoutSignal = AbortSignal.timeout(APPROVAL_TIMEOUT_MS);
  const progressTimer = setInterval(reportProgress, PROGRESS_INTERVAL_MS);
  if (requiresApproval) reportProgress();
  try {
    const signal = AbortSignal.any([options.signal, timeoutSignal]);
    const transport = await openWebSocket(endpoint, {
      signal,
      handshakeTimeoutMs: 2 * APPROVAL_TIMEOUT_MS,
      isLocalProcess: true,
    });
    return { transport, wasPrompted: requiresApproval || performance.now() - startTime > 1000 };
  } catch (error) {
    if (timeoutSignal.aborted) {
      const advice = "Call again when someone can click Allow, or use --extension, which never asks.";
      throw new TabwireError(
        "timeout",
        `Chrome's prompt was not answered within ${APPROVAL_TIMEOUT_MS / 1000} s. ${advice}`,
        false,
        { cause: error },
      );
    }
    if (!(error instanceof HandshakeRejectedError && error.status === 403)) throw error;
    deniedInstances.add(instanceKey);
    throw createApprovalDeniedError();
  } finally {
    clearInterval(progressTimer);
  }
}

function createApprovalDeniedError(): TabwireError {
  return new TabwireError(
    "denied",
    "The user refused remote debugging, so tabwire will not ask again. " +
      "To be prompted again, the user can run `tabwire stop --auto-connect` and repeat the call.",
  );
}
