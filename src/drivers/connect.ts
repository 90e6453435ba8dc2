import type { BrowserOptions } from "./api/browser-options.ts";
import type { Driver, OpenOptions } from "./api/browser-driver.ts";

/**
 * Connects to or launches the browser that `browserOptions` selects. Loads only the module for that connection mode.
 */
export async function connectDriver(browserOptions: BrowserOptions, options: OpenOptions): Promise<Driver> {
  if (browserOptions.webdriverUrl)
    return (await import("./webdriver/connect.ts")).connectWebDriver(browserOptions, options);
  if (browserOptions.browser === "firefox")
    return (await import("./bidi/connect/connect.ts")).connectToFirefox(browserOptions, options);
  if (browserOptions.wsEndpoint || browserOptions.browserUrl)
    return (await import("./cdp/connect/endpoint.ts")).connectToEndpoint(browserOptions, options);
  if (browserOptions.extension)
    return (await import("./cdp/connect/extension.ts")).connectToExtension(browserOptions, options);
  if (browserOptions.autoConnect)
    return (await import("./cdp/connect/auto-connect.ts")).autoConnectToBrowser(browserOptions, options);
  return (await import("./cdp/connect/launch.ts")).launchAndConnect(browserOptions, options);
}
