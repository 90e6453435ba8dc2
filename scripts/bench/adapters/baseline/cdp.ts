import { readFile, writeFile } from "node:fs/promises";
import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { noop } from "../../../../src/utils/async.ts";
import type { Adapter, ToolImplementations } from "../../adapter.ts";
import { buildElementExpression } from "./page-scripts.ts";
import { createBaselineSession, type MouseStep, type Primitives } from "./session.ts";
import { connectCdp, type Socket } from "./socket.ts";

const MOUSE_EVENTS = { move: "mouseMoved", down: "mousePressed", up: "mouseReleased" } as const;

async function openTab(socket: Socket<CdpClient>): Promise<CdpClient & { targetId: string }> {
  const { Target } = socket.createClient();
  const { targetId } = await Target.createTarget({ url: "about:blank" });
  const page = socket.createClient((await Target.attachToTarget({ targetId, flatten: true })).sessionId);
  await page.Page.enable();
  return Object.assign(page, { targetId });
}

function navigateAndWait(socket: Socket<CdpClient>, { Page }: CdpClient, url: string): Promise<unknown> {
  return Promise.all([socket.waitForEvent("Page.loadEventFired"), Page.navigate({ url })]);
}

function createCdpTools(socket: Socket<CdpClient>, page: CdpClient): ToolImplementations {
  const { Browser, Storage, Target } = socket.createClient();
  const { DOM, Emulation, Fetch, HeapProfiler, Network, Page, Runtime } = page;
  let openedTargetId = "";
  let mockBody = "";
  Fetch.on("requestPaused", ({ requestId }) => {
    Fetch.fulfillRequest({ requestId, responseCode: 200, body: btoa(mockBody) }).catch(noop);
  });
  return {
    list_pages: () => Target.getTargets({}),
    async new_page({ url }) {
      const tab = await openTab(socket);
      openedTargetId = tab.targetId;
      await navigateAndWait(socket, tab, url!);
    },
    close_page: () =>
      Promise.all([socket.waitForEvent("Target.detachedFromTarget"), Target.closeTarget({ targetId: openedTargetId })]),
    async upload_file({ uid, files }) {
      const { result } = await Runtime.evaluate({ expression: buildElementExpression(uid!) });
      await DOM.setFileInputFiles({ objectId: result.objectId, files });
    },
    focus_emulation: ({ enabled }) => Emulation.setFocusEmulationEnabled({ enabled }),
    handle_dialog: ({ accept }) => Page.handleJavaScriptDialog({ accept }),
    list_cookies: () => Network.getCookies({}),
    set_cookie: ({ name, value, url }) => Network.setCookie({ name, value, url }),
    delete_cookies: ({ name, url }) => Network.deleteCookies({ name: name!, url }),
    save_state: async ({ savePath }) => writeFile(savePath!, JSON.stringify(await Storage.getCookies({}))),
    load_state: async ({ path }) =>
      Storage.setCookies(JSON.parse(await readFile(path, "utf8")) as Protocol.Storage.SetCookiesRequest),
    emulate: ({ colorScheme }) =>
      Emulation.setEmulatedMedia({ features: [{ name: "prefers-color-scheme", value: colorScheme ?? "" }] }),
    resize_page: ({ width, height }) =>
      Emulation.setDeviceMetricsOverride({ width, height, deviceScaleFactor: 0, mobile: false }),
    save_pdf: async ({ savePath }) => writeFile(savePath!, (await Page.printToPDF({})).data, "base64"),
    mock_request({ urlPattern, body = "" }) {
      mockBody = body;
      return Fetch.enable({ patterns: [{ urlPattern }] });
    },
    clear_mocks: () => Fetch.disable(),
    grant_permissions: ({ origin }) =>
      Browser.setPermission({ origin, permission: { name: "geolocation" }, setting: "granted" }),
    send_command: () => Page.getFrameTree(),
    async take_heapsnapshot({ savePath }) {
      const chunks: string[] = [];
      const removeListener = HeapProfiler.on("addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
      await HeapProfiler.takeHeapSnapshot({}).finally(removeListener);
      await writeFile(savePath!, chunks);
    },
  };
}

export const cdpBaselineAdapter: Adapter = {
  name: "floor",
  heading: "Baseline",
  browser: "chrome",
  kind: "floor",
  async start(workspace) {
    const socket = await connectCdp(await workspace.startBrowser());
    const page = await openTab(socket);
    const { Input, Page, Target } = page;
    const frames = new Map<string, CdpClient>();
    Target.on("attachedToTarget", ({ sessionId, targetInfo }) => {
      if (targetInfo.type === "iframe") frames.set(sessionId, socket.createClient(sessionId));
    });
    Target.on("detachedFromTarget", ({ sessionId }) => frames.delete(sessionId));
    const filter = [{ type: "iframe" }];
    await Target.setAutoAttach({ autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter });

    async function evaluate(expression: string, { Runtime }: CdpClient = page): Promise<string> {
      return String((await Runtime.evaluate({ expression, returnByValue: true, awaitPromise: true })).result.value);
    }
    const dispatchMouseStep = ({ action, x, y }: MouseStep): Promise<void> =>
      Input.dispatchMouseEvent({
        type: MOUSE_EVENTS[action],
        x,
        y,
        ...(action !== "move" && { button: "left", clickCount: 1 }),
      });
    const pressKey = (key: string): Promise<void>[] => [
      Input.dispatchKeyEvent({ type: "keyDown", key, text: key }),
      Input.dispatchKeyEvent({ type: "keyUp", key }),
    ];
    const primitives: Primitives = {
      navigate: (url) => navigateAndWait(socket, page, url),
      evaluate,
      evaluateInCrossSiteFrames: (expression) =>
        Promise.all([...frames.values()].map((frame) => evaluate(expression, frame))),
      insertText: (text) => Input.insertText({ text }),
      dispatchMouse: (steps) => Promise.all(steps.map(dispatchMouseStep)),
      dispatchWheel: (point, deltaY) => Input.dispatchMouseEvent({ type: "mouseWheel", ...point, deltaX: 0, deltaY }),
      typeText: (text) => Promise.all(text.split("").flatMap(pressKey)),
      screenshot: async () => Buffer.from((await Page.captureScreenshot({ optimizeForSpeed: true })).data, "base64"),
      tools: createCdpTools(socket, page),
      close: async () => socket.close(),
    };
    return createBaselineSession(primitives, workspace);
  },
};
