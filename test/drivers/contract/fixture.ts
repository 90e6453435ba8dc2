import { before, type TestContext } from "node:test";
import type { Driver } from "../../../src/drivers/api/browser-driver.ts";
import type { BrowserOptions } from "../../../src/drivers/api/browser-options.ts";
import { connectDriver } from "../../../src/drivers/connect.ts";
import type { TabDriver, TabEvents } from "../../../src/drivers/api/tab-driver.ts";
import type { NodeHandle } from "../../../src/drivers/api/types.ts";
import { waitUntil, type FixtureServer, type Sandbox } from "../../support/index.ts";

/**
 * A stub injected script with the operations that these tests call. It avoids `eval`, which a page's CSP could forbid.
 */
const STUB_INJECTED_SCRIPT = `{
  const startedBeforePage = document.documentElement === null || document.scripts.length === 0;
  const operations = {
    text: () => document.documentElement?.textContent ?? "",
    early: () => startedBeforePage,
    describe: (nodes) => nodes.map((node) => node.id || node.textContent),
    frame: () => new Promise((resolve) => requestAnimationFrame(() => resolve("painted"))),
    notify: () => globalThis.tabwireNotify("hello") ?? "sent",
    never: () => (globalThis.kept = new Promise(() => {})),
  };
  globalThis.tabwireInjected = {
    call: async (request, ...nodes) => JSON.stringify(await operations[request](nodes)),
    node: (selector) => document.querySelector(selector),
  };
}`;

const TAB_EVENT_NAMES: (keyof TabEvents)[] = [
  "navigationRequested",
  "navigationCommitted",
  "navigationAborted",
  "lifecycle",
  "frameDetached",
  "injectedMessage",
  "requestStarted",
  "requestEnded",
  "dialogOpened",
  "dialogClosed",
  "popupRequested",
  "downloadStarted",
  "console",
  "fileChooser",
  "crashed",
  "detached",
];

export const createTimeoutSignal = () => AbortSignal.timeout(60_000);
export const createOpenOptions = (env: NodeJS.ProcessEnv) => ({
  signal: createTimeoutSignal(),
  onProgress() {},
  unattended: false,
  env,
});

export type DriverFixture = ReturnType<typeof useDriverFixture>;

/** Starts one browser and one fixture server for a test file. */
export function useDriverFixture(sandbox: Sandbox, createDriver?: () => Promise<Driver>) {
  let pageCount = 0;
  const fixture = {
    browser: sandbox.browser,
    cwd: sandbox.cwd,
    driver: undefined as unknown as Driver,
    site: undefined as unknown as FixtureServer,
    /** Serves `html` and returns its URL on the origin that `site` selects. */
    servePage(html: string, site: "url" | "otherUrl" = "url") {
      fixture.site.routes[`/page${++pageCount}`] = `<!doctype html>${html}`;
      return `${fixture.site[site]}/page${pageCount}`;
    },
    async attach(t: TestContext, targetId: string) {
      t.after(() => fixture.driver.closeTab(targetId, createTimeoutSignal()));
      return createTestTab(
        targetId,
        await fixture.driver.attach(targetId, STUB_INJECTED_SCRIPT, createTimeoutSignal()),
      );
    },
    /** Opens a background tab, loads `html` if given, and closes the tab after the test. */
    async openTab(t: TestContext, html?: string) {
      const tab = await fixture.attach(t, await fixture.driver.openTab({ owner: "test" }, createTimeoutSignal()));
      if (html !== undefined) await tab.navigate(fixture.servePage(html));
      return tab;
    },
    reattach: async (targetId: string) =>
      createTestTab(targetId, await fixture.driver.attach(targetId, STUB_INJECTED_SCRIPT, createTimeoutSignal())),
  };
  before(async () => {
    const browserOptions: BrowserOptions = { browser: sandbox.browser, isolated: true, headless: true };
    fixture.site = await sandbox.startServer();
    fixture.driver = await sandbox.closeOnTeardown(
      createDriver ? createDriver() : connectDriver(browserOptions, createOpenOptions(sandbox.env)),
    );
  });
  return fixture;
}

function createTestTab(targetId: string, tab: TabDriver) {
  const log: { name: keyof TabEvents; data: any }[] = [];
  for (const name of TAB_EVENT_NAMES) tab.events.on(name, (data?: unknown) => log.push({ name, data }));
  const mainFrameId = tab.mainFrameId;
  const testTab = {
    targetId,
    driver: tab,
    mainFrameId,
    log,
    getEvents: (name: keyof TabEvents) => log.filter((event) => event.name === name).map((event) => event.data),
    /**
     * Waits for the first `name` event that matches `predicate` since the log was last cleared, and returns its data.
     */
    async waitForEvent(name: keyof TabEvents, predicate: (data: any) => boolean = () => true) {
      return (await waitUntil(name, () => log.find((event) => event.name === name && predicate(event.data)))).data;
    },
    /** Runs `action`, then waits for the main frame to commit and load a new document. */
    async runAndWaitForLoad(action: () => Promise<unknown>) {
      log.length = 0;
      await action();
      const commit = await testTab.waitForEvent(
        "navigationCommitted",
        (data) => data.frameId === mainFrameId && !data.sameDocument && data.url !== "about:blank",
      );
      const getEventsSinceCommit = () => log.slice(log.findIndex((event) => event.data === commit));
      await waitUntil("load", () =>
        getEventsSinceCommit().some(({ data }) => data?.state === "load" && data.frameId === mainFrameId),
      );
      return commit;
    },
    navigate: (url: string) => testTab.runAndWaitForLoad(() => tab.navigate(url, createTimeoutSignal())),
    callStub: async (request: string, frameId = mainFrameId, nodes: NodeHandle[] = []) =>
      JSON.parse(await tab.callInjected(frameId, request, nodes, createTimeoutSignal())),
    evaluate: (source: string, frameId = mainFrameId): Promise<any> =>
      tab.evaluate(frameId, { source, args: [], userGesture: false }, createTimeoutSignal()),
    waitForFrame: (urlSubstring: string) =>
      waitUntil(`a frame at ${urlSubstring}`, () => tab.getFrames().find((frame) => frame.url.includes(urlSubstring))),
    click: (x: number, y: number) =>
      tab.dispatchMouseActions(
        [
          { type: "move", x, y },
          { type: "down", x, y, button: "left", clickCount: 1 },
          { type: "up", x, y, button: "left", clickCount: 1 },
        ],
        [],
        createTimeoutSignal(),
      ),
  };
  return testTab;
}

/** Positions an element at the top left of the viewport, so that `click(20, 20)` hits it. */
export const TOP_LEFT_STYLE = `style="position:fixed;left:0;top:0;width:200px;height:100px;border:0"`;
