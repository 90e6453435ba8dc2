// No check opens a WebSocket to the user's browser, because that would trigger Chrome's approval prompt.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { getErrorMessage } from "../utils/errors.ts";
import { toBidiUrl, formatStartCommand } from "../drivers/bidi/connect/endpoint.ts";
import { getCandidateUrls } from "../drivers/cdp/connect/auto-connect.ts";
import { connectDriver } from "../drivers/connect.ts";
import { CHANNELS, resolveChannels, getDefaultUserDataDir } from "../launch/chromium-channels.ts";
import { hasDisplay } from "../launch/display.ts";
import { findExecutable } from "../launch/executable.ts";
import { FIREFOX_CHANNELS } from "../launch/firefox-channels.ts";
import { readPairing } from "../launch/pairing.ts";
import { isRemoteDebuggingEnabled, findRunningBrowsers } from "../launch/running-chromium.ts";
import type { Settings } from "../settings/resolve.ts";
import { createNoteResult, createOkResult, createProblemResult, type CheckResult } from "./finding.ts";

export function checkInstalledBrowsers({ env }: Settings): CheckResult {
  const executablePaths = [...CHANNELS, ...Object.values(FIREFOX_CHANNELS)].flatMap(
    (install) => findExecutable([install], env) ?? [],
  );
  if (executablePaths.length > 0) return createOkResult(executablePaths.join(", "));
  return createNoteResult(
    "None was found in the default install locations.",
    "Install Chrome, Chromium, Edge, Brave or Firefox, or use --executable-path.",
  );
}

export function checkDisplay({ browserOptions, env }: Settings): CheckResult {
  if (hasDisplay(env)) return createOkResult("A launched browser can have a window.");
  const fix = "For a window, set DISPLAY or WAYLAND_DISPLAY, in your MCP client's configuration too.";
  return browserOptions.headless === false
    ? createProblemResult("There is none, but headless is turned off.", fix)
    : createNoteResult("There is none, so a launched browser is headless.", fix);
}

export async function checkSelectedBrowser(
  { browserOptions, env }: Settings,
  signal: AbortSignal,
): Promise<CheckResult | CheckResult[]> {
  if (browserOptions.autoConnect || browserOptions.extension) return [];
  const firefoxEndpoint = browserOptions.browser === "firefox" && browserOptions.wsEndpoint;
  const endpoint = firefoxEndpoint
    ? toBidiUrl(firefoxEndpoint)
    : (browserOptions.browserUrl ?? browserOptions.wsEndpoint ?? browserOptions.webdriverUrl);
  if (endpoint !== undefined) {
    const launchCommand = firefoxEndpoint
      ? formatStartCommand(endpoint)
      : "chrome --remote-debugging-port=9222 --user-data-dir=<a new directory>";
    return checkEndpointListening(
      endpoint,
      browserOptions.webdriverUrl ? "Start the WebDriver server." : `Start it like this: ${launchCommand}`,
      signal,
    );
  }
  const probeOptions = { ...browserOptions, userDataDir: undefined, isolated: true, headless: true };
  const driver = await connectDriver(probeOptions, { signal, env, unattended: true, onProgress() {} });
  await driver.close();
  return createOkResult(`${driver.info.product} launches.`);
}

async function checkEndpointListening(endpoint: string, fix: string, signal: AbortSignal): Promise<CheckResult> {
  if (!/^(http|ws)s?:\/\//i.test(endpoint) || !URL.canParse(endpoint)) {
    return createProblemResult("The endpoint is not a URL.", "Write it in full, such as http://127.0.0.1:9222.");
  }
  const { host, hostname, port, protocol } = new URL(endpoint);
  const defaultPort = protocol.endsWith("ss:") || protocol === "https:" ? 443 : 80;
  const socket = connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || defaultPort) });
  try {
    await once(socket, "connect", { signal });
    return createOkResult(`Something listens at ${host}.`);
  } catch (error) {
    return createProblemResult(
      `Nothing answers at ${host} (${(error as NodeJS.ErrnoException).code ?? getErrorMessage(error)}).`,
      fix,
    );
  } finally {
    socket.destroy();
  }
}

export async function checkApprovalMode({ browserOptions, env }: Settings, signal: AbortSignal): Promise<CheckResult> {
  const searchOptions = browserOptions.autoConnect ? browserOptions : {};
  const createFailureResult = browserOptions.autoConnect ? createProblemResult : createNoteResult;
  const [browser, ...otherBrowsers] = await findRunningBrowsers(searchOptions, env);
  if (browser && otherBrowsers.length > 0) {
    const flags = [browser, ...otherBrowsers].map(({ flag }) => flag).join(" or ");
    return createFailureResult("Several browsers have remote debugging on.", `Choose one with ${flags}.`);
  }
  if (browser) return createOkResult(`Remote debugging is on for ${browser.dataDir}, so --auto-connect can join it.`);
  for (const { href } of browserOptions.autoConnect ? getCandidateUrls(browserOptions) : []) {
    const result = await checkEndpointListening(href, "", signal);
    if (result.level === "ok") return result;
  }

  const { userDataDir, channel } = searchOptions;
  for (const dataDirectory of userDataDir
    ? [userDataDir]
    : resolveChannels(channel).map((browserChannel) => getDefaultUserDataDir(browserChannel, env))) {
    if (await isRemoteDebuggingEnabled(dataDirectory))
      return createFailureResult(`It is on for ${dataDirectory}, but that browser is not running.`, "Start it.");
  }
  const installHint = browserOptions.autoConnect ? "" : ", and run `tabwire install --auto-connect`";
  const fix = `To use your own Chrome, turn it on at chrome://inspect/#remote-debugging${installHint}.`;
  return createFailureResult("Remote debugging is off in your browser.", fix);
}

export function checkExtension({ browserOptions, env }: Settings): CheckResult {
  const extensionDirectory = join(import.meta.dirname, "extension");
  const createFailureResult = browserOptions.extension ? createProblemResult : createNoteResult;
  if (!existsSync(join(extensionDirectory, "manifest.json")))
    return createFailureResult(`${extensionDirectory} is missing.`, "Install tabwire again.");
  const pairing = readPairing(env);
  if (!pairing) return createFailureResult("It has not been set up.", "To use it, run `tabwire extension`.");
  return createOkResult(`It has a pairing token, for port ${pairing.port}. Its popup shows whether it is paired.`);
}
