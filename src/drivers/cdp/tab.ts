import { EventEmitter } from "node:events";
import type { CdpClient } from "../../../generated/cdp/client.ts";
import { raceWithSignal, ignoreError, noop, raceWithTimeout } from "../../utils/async.ts";
import type { FeatureLoader } from "../api/features.ts";
import type {
  CaptureOptions,
  FrameInfo,
  KeyAction,
  Modifier,
  MouseAction,
  ScriptCall,
  TabDriver,
  TabEvents,
} from "../api/tab-driver.ts";
import type { NodeHandle, Viewport } from "../api/types.ts";
import { ExecutionContextDestroyedError } from "../api/errors.ts";
import { InjectedCalls } from "./runtime/injected-calls.ts";
import { ScreenshotCapturer } from "./features/screenshot.ts";
import { evaluateScript } from "./runtime/evaluate.ts";
import { createCdpFeatureLoader } from "./features/index.ts";
import { FirstPaintBarrier } from "./input/first-paint-barrier.ts";
import { FrameTree } from "./frames/frame-tree.ts";
import { buildKeyEvent, Mouse } from "./input/input.ts";
import { NavigationTracker } from "./frames/navigation-tracker.ts";
import { FrameNavigator } from "./frames/navigation.ts";
import { forwardPageEvents } from "./frames/page-events.ts";
import { recordNetwork } from "./network/network-recorder.ts";
import { recordConsole } from "./runtime/console.ts";
import { mirrorOpenRequests } from "../common/open-requests.ts";
import { trackInflightRequests } from "./network/inflight-requests.ts";
import { pingRenderer, probeScript, stopScript } from "./runtime/responsiveness.ts";
import type { CdpSession } from "./session.ts";
import { findClosedShadowRoots, getSearchState } from "./runtime/closed-shadow-roots.ts";
import { FRAME_RESPONSE_TIMEOUT_MS, SessionManager } from "./frames/session-manager.ts";
import { ExecutionContexts } from "./runtime/execution-contexts.ts";

interface TabOptions {
  root: CdpSession;
  session: CdpSession;
  target: { targetId: string; url: string };
  injectedSource: string;
  isMac: boolean;
  dropsEarlyInput: boolean;
  beforeInput(): void;
  detach(): Promise<void>;
}

export class CdpTab implements TabDriver {
  readonly events = new EventEmitter<TabEvents>().setMaxListeners(0);
  readonly openRequests: TabDriver["openRequests"] = mirrorOpenRequests(this.events);
  readonly channel: CdpSession;
  readonly mainFrameId: string;
  /** Features use `sessions.forEachSession` to reach every current and future frame of the tab. */
  readonly sessions: SessionManager;
  readonly capturer: ScreenshotCapturer;
  readonly loadFeature: FeatureLoader;
  readonly #options: TabOptions;
  readonly #cdp: CdpClient;
  readonly #tree: FrameTree;
  readonly #executionContexts: ExecutionContexts;
  readonly #injectedCalls: InjectedCalls;
  readonly #navigationTracker = new NavigationTracker(this.events);
  readonly #navigator: FrameNavigator;
  readonly #firstPaintBarrier: FirstPaintBarrier | undefined;
  readonly #mouse = new Mouse();
  #stopIntercepting: (() => void) | undefined;

  constructor(options: TabOptions) {
    const { session, target, injectedSource } = options;
    this.#options = options;
    this.channel = session;
    this.#cdp = session.cdp;
    this.mainFrameId = target.targetId;
    this.#tree = new FrameTree(this.mainFrameId, (frameId) => this.events.emit("frameDetached", frameId));
    this.sessions = new SessionManager(session, target, injectedSource, this.#tree);
    this.#firstPaintBarrier = options.dropsEarlyInput
      ? new FirstPaintBarrier(session, this.sessions.isolatedWorldName)
      : undefined;
    this.#navigator = new FrameNavigator(this.sessions, this.#navigationTracker);
    this.#executionContexts = new ExecutionContexts(this.#tree, this.sessions);
    this.#injectedCalls = new InjectedCalls(this.#executionContexts, injectedSource);
    this.capturer = new ScreenshotCapturer(session);
    const { sessions, capturer } = this;
    this.loadFeature = createCdpFeatureLoader({
      tab: this,
      root: options.root,
      sessions,
      executionContexts: this.#executionContexts,
      capturer,
    });
    recordNetwork(this.sessions, this.events);
    recordConsole(this.sessions, this.#tree, this.events);
    this.sessions.forEachSession(trackInflightRequests(this.events));
    this.sessions.forEachSession((frameSession) => this.#navigationTracker.watch(frameSession));
    this.sessions.forEachSession((frameSession) => forwardPageEvents(frameSession, this.events));
  }

  getFrames(): FrameInfo[] {
    return this.#tree.list();
  }

  async callInjected(frameId: string, request: string, nodes: NodeHandle[], signal: AbortSignal): Promise<string> {
    this.capturer.keepRendering();
    const response = await this.#injectedCalls.call(frameId, request, nodes, signal);
    if (this.sessions.isDiscovering) await raceWithSignal(this.sessions.waitForDiscovery(), signal);
    return response;
  }

  getInjectedNode(frameId: string, request: string, signal: AbortSignal): Promise<NodeHandle> {
    return this.#injectedCalls.getNode(frameId, request, signal);
  }

  async getFrameOwner(frameId: string, signal: AbortSignal): Promise<NodeHandle> {
    const parentId = this.#tree.get(frameId)?.parentId;
    if (!parentId) throw new ExecutionContextDestroyedError();
    return this.#injectedCalls.getFrameOwner(parentId, frameId, signal);
  }

  getClosedShadowRoots(frameId: string, signal: AbortSignal): Promise<NodeHandle[]> {
    return this.#executionContexts.runInContext(frameId, "isolated", signal, (context) =>
      findClosedShadowRoots(this.#executionContexts, context, signal),
    );
  }

  prefetchShadowRootSearch(frameId: string, signal: AbortSignal): Promise<unknown> {
    return this.#executionContexts.runInContext(frameId, "isolated", signal, (context) =>
      getSearchState(context, signal),
    );
  }

  evaluate(frameId: string, script: ScriptCall, signal: AbortSignal): Promise<unknown> {
    this.capturer.keepRendering();
    return this.#executionContexts.runInContext(frameId, "page", signal, (context) =>
      evaluateScript(this.#executionContexts, context, script, signal),
    );
  }

  ping(signal: AbortSignal): Promise<void> {
    return pingRenderer(this.sessions.top, signal);
  }

  async confirmScriptRunning(signal: AbortSignal): Promise<void> {
    await probeScript(this.sessions.top, signal);
    // The probe also succeeds while a navigation is deferring the other commands.
    if (this.#navigationTracker.isNavigating(this.mainFrameId)) await raceWithSignal(new Promise(noop), signal);
  }

  stopScript(signal: AbortSignal): Promise<void> {
    return stopScript(this.sessions.top, signal);
  }

  navigate(url: string, signal: AbortSignal): Promise<void> {
    return this.#navigator.navigate(url, signal);
  }

  reload(ignoreCache: boolean, signal: AbortSignal): Promise<void> {
    return this.#navigator.reload(ignoreCache, signal);
  }

  traverseHistory(delta: number, signal: AbortSignal): Promise<boolean> {
    return this.#navigator.traverseHistory(delta, signal);
  }

  async stopLoading(signal: AbortSignal): Promise<void> {
    await this.#cdp.Page.stopLoading({}, { signal });
  }

  #dispatchInput(signal: AbortSignal, send: () => Promise<unknown>): Promise<unknown> {
    this.#options.beforeInput();
    return this.#firstPaintBarrier?.runAfterPaint(signal, send) ?? send();
  }

  async dispatchMouseActions(actions: MouseAction[], modifiers: Modifier[], signal: AbortSignal): Promise<void> {
    this.capturer.keepRendering();
    await this.#dispatchInput(signal, () =>
      this.#mouse.perform(this.sessions.top.renderer, actions, modifiers, signal),
    );
  }

  async dispatchKeyActions(actions: KeyAction[], signal: AbortSignal): Promise<void> {
    const { Input } = this.sessions.top.renderer;
    const dispatchKey = (action: KeyAction): Promise<void> =>
      Input.dispatchKeyEvent(buildKeyEvent(action, this.#options.isMac), { signal });
    await this.#dispatchInput(signal, () => Promise.all(actions.map(dispatchKey)));
  }

  async insertText(text: string, signal: AbortSignal): Promise<void> {
    await this.#dispatchInput(signal, () => this.sessions.top.renderer.Input.insertText({ text }, { signal }));
  }

  setFiles(frameId: string, { nodeId }: NodeHandle, files: string[], signal: AbortSignal): Promise<void> {
    const input = typeof nodeId === "string" ? { objectId: nodeId } : { backendNodeId: nodeId };
    return this.#executionContexts.runInContext(frameId, "isolated", signal, async ({ frameSession }) => {
      await frameSession.session.cdp.DOM.setFileInputFiles({ files, ...input }, { signal });
    });
  }

  async interceptFileChooser(enabled: boolean, signal: AbortSignal): Promise<void> {
    const setInterception = ({ cdp }: CdpSession): Promise<void> => cdp.Page.setInterceptFileChooserDialog({ enabled });
    this.#stopIntercepting?.();
    const responses: Promise<unknown>[] = [];
    this.#stopIntercepting = this.sessions.forEachSession(
      ({ session }) => void responses.push(setInterception(session).catch(ignoreError)),
    );
    if (!enabled) this.#stopIntercepting();
    await raceWithSignal(raceWithTimeout(FRAME_RESPONSE_TIMEOUT_MS, Promise.all(responses)), signal);
  }

  async handleDialog(accept: boolean, promptText: string | undefined, signal: AbortSignal): Promise<void> {
    await this.#cdp.Page.handleJavaScriptDialog({ accept, promptText }, { signal });
  }

  async setFocusEmulation(enabled: boolean, signal: AbortSignal): Promise<void> {
    await this.sessions.top.renderer.Emulation.setFocusEmulationEnabled({ enabled }, { signal });
  }

  async captureScreenshot(options: CaptureOptions, signal: AbortSignal): Promise<string> {
    if (this.sessions.top.crashed) throw this.sessions.top.createCrashError();
    return this.capturer.capture(options, signal);
  }

  async setViewport(viewport: Viewport | undefined, signal: AbortSignal): Promise<void> {
    const { Emulation } = this.sessions.top.renderer;
    if (!viewport) return Emulation.clearDeviceMetricsOverride({}, { signal });
    const { width, height, pixelRatio: deviceScaleFactor = 0, mobile = false } = viewport;
    const isPortrait = height >= width;
    const orientation = {
      type: isPortrait ? "portraitPrimary" : "landscapePrimary",
      angle: isPortrait ? 0 : 90,
    } as const;
    const metrics = { width, height, deviceScaleFactor, mobile, screenOrientation: mobile ? orientation : undefined };
    await Emulation.setDeviceMetricsOverride(metrics, { signal });
  }

  detach(): Promise<void> {
    return this.#options.detach();
  }
}
