import { connectDriver } from "../../src/drivers/connect.ts";
import { createOpenOptions, createTimeoutSignal } from "../drivers/contract/fixture.ts";
import { waitUntil, type Sandbox } from "../support/index.ts";
import { type Display, WINDOW_ARGS } from "../support/x11-display.ts";

/**
 * Starts a headed Chromium with the built extension, set up as `tabwire extension` instructs. A second CDP connection
 * simulates the user.
 */
export async function startExtensionBrowser(sandbox: Sandbox, display: Display) {
  const { folder: extensionDirectory, token } = JSON.parse(
    (await sandbox.runCli(["extension", "--output", "json"])).stdout,
  );
  const args = [...WINDOW_ARGS, `--load-extension=${extensionDirectory}`];
  const browser = await sandbox.startBrowser({ headless: false, env: display.env, args });
  const userDriver = await sandbox.closeOnTeardown(
    connectDriver({ browserUrl: browser.browserUrl }, createOpenOptions(sandbox.env)),
  );
  const worker = await waitUntil("the extension", async () =>
    (await userDriver.listTargets(createTimeoutSignal())).find(({ url }) =>
      /^chrome-extension:.*\/worker\.js$/.test(url),
    ),
  );
  const foregroundTabId = (await userDriver.listTargets(createTimeoutSignal())).find(({ type }) => type === "page")!.id;

  const attachAndNavigate = async (targetId: string, url: string) => {
    const tab = await userDriver.attach(targetId, "", createTimeoutSignal());
    const evaluate = (source: string): Promise<any> =>
      tab.evaluate(targetId, { source, args: [], userGesture: true }, createTimeoutSignal());
    await tab.navigate(url, createTimeoutSignal());
    await waitUntil(url, () =>
      evaluate(`location.href === "${url}" && document.readyState === "complete"`).catch(() => false),
    );
    return { tab, evaluate };
  };
  const popupUrl = worker.url.replace("worker.js", "popup.html");
  const { evaluate: evaluateInPopup } = await attachAndNavigate(
    await userDriver.openTab({ owner: "person" }, createTimeoutSignal()),
    popupUrl,
  );
  return {
    token: token as string,
    userDriver,
    /** Evaluates a script in the extension popup, which is open in a background tab. */
    evaluateInPopup,
    waitForStatus: (label: string) =>
      waitUntil(
        `the status ${label}`,
        async () => (await evaluateInPopup(`document.getElementById("status").textContent`)) === label,
      ),
    clickButton: (label: string) =>
      waitUntil(`the button ${label}`, () =>
        evaluateInPopup(`() => {
          const button = [...document.querySelectorAll("button")].find((one) => one.textContent === "${label}");
          return button.checkVisibility() && (button.click(), true);
        }`),
      ),
    async pair(text: string) {
      await evaluateInPopup(`token.value = ${JSON.stringify(text)}; token.dispatchEvent(new Event("input"))`);
      await this.clickButton("Pair");
    },
    /** Navigates the foreground tab to `url`, as the user would. */
    openUserPage: async (url: string) => (await attachAndNavigate(foregroundTabId, url)).tab.detach(),
  };
}
