import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import { launchFirefox } from "../../../launch/firefox.ts";
import { getEndpointOrigin } from "../../../transport/websocket.ts";
import type { BrowserOptions } from "../../api/browser-options.ts";
import type { BrowserInfo, Driver, OpenOptions } from "../../api/browser-driver.ts";
import { BidiDriver } from "../driver.ts";
import { toBidiUrl } from "./endpoint.ts";
import { connectToMarionette } from "./marionette.ts";
import { endSession, type BidiSession, startSession } from "./session.ts";

/** Time for the browser to flush cookies to a persistent profile. */
const EXIT_TIMEOUT_MS = 10_000;
const RELEASE_TIMEOUT_MS = 2000;

export async function connectToFirefox(browserOptions: BrowserOptions, options: OpenOptions): Promise<Driver> {
  const { extension, autoConnect } = browserOptions;
  const flags = { "--extension": extension, "--auto-connect": autoConnect };
  const unsupportedFlag = Object.entries(flags).find(([, value]) => value)?.[0];
  if (unsupportedFlag) {
    throw new TabwireError(
      "unsupported",
      `${unsupportedFlag} works only with Chromium browsers. To use your own Firefox, start it with ` +
        "`firefox --remote-debugging-port 9222 --marionette` and give --ws-endpoint 9222.",
    );
  }
  const endpoint = browserOptions.wsEndpoint ?? browserOptions.browserUrl;
  return endpoint === undefined
    ? launchAndConnect(browserOptions, options)
    : connectToEndpoint(toBidiUrl(endpoint), browserOptions, options);
}

async function launchAndConnect(browserOptions: BrowserOptions, options: OpenOptions): Promise<Driver> {
  const { signal } = options;
  const { process: browser, url, executable, profile } = await launchFirefox(browserOptions, options);
  try {
    const session = await startSession(url, undefined, signal, { isLocalProcess: true });
    const { connection } = session;
    const reason = `Launched ${executable} with ${profile.temporary ? "a temporary profile" : `the profile ${profile.path}`}.`;
    const driver = new BidiDriver(connection, buildBrowserInfo(session, reason, true), async () => {
      if (!profile.temporary) void connection.client.browser.close().catch(ignoreError);
      await browser.stop(profile.temporary ? 0 : EXIT_TIMEOUT_MS);
      connection.close();
    });
    for (const path of browserOptions.loadExtension ?? []) await driver.installExtension(path, signal);
    return await driver.start(signal);
  } catch (error) {
    const hasExited = browser.child.exitCode !== null || browser.child.signalCode !== null;
    await browser.stop(0);
    throw hasExited ? browser.createLaunchError() : error;
  }
}

async function connectToEndpoint(
  url: string,
  browserOptions: BrowserOptions,
  { signal }: OpenOptions,
): Promise<Driver> {
  if (browserOptions.loadExtension?.length) {
    throw new TabwireError("unsupported", "--load-extension works only in a Firefox that tabwire launches.");
  }
  const session = await startSession(url, browserOptions.wsHeaders, signal);
  const marionette = session.profile === undefined ? undefined : await connectToMarionette(url, session.profile);
  const warning = marionette ? "" : " It has no --marionette, so if tabwire is killed, Firefox must be restarted.";
  const info = buildBrowserInfo(
    session,
    `Connected to the Firefox at ${getEndpointOrigin(url)}, as asked.${warning}`,
    false,
  );
  const driver = new BidiDriver(session.connection, info, async () => {
    // Close Marionette first: closing it after the session has ended could end the next client's session.
    marionette?.destroy();
    if (marionette) await raceWithTimeout(RELEASE_TIMEOUT_MS, session.connection.closed);
    await endSession(session.connection);
  });
  return driver.start(signal);
}

function buildBrowserInfo({ product, headless, pid }: BidiSession, reason: string, launched: boolean): BrowserInfo {
  return { product, protocol: "bidi", transport: "websocket", reason, launched, headless, pid };
}
