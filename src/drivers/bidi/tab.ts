import { EventEmitter, setMaxListeners } from "node:events";
import runDueTimersSource from "injected:functions/bidi#runDueTimers";
import stopLoadingSource from "injected:functions/bidi#stopLoading";
import type { BidiClient } from "../../../generated/bidi/client.ts";
import type * as Bidi from "../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError, noop, raceWithTimeout } from "../../utils/async.ts";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import { hasErrorCode, TabwireError } from "../../utils/errors.ts";
import { getUnsupportedReason } from "../api/capabilities.ts";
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
import { ExecutionContextDestroyedError, ignoreContextDestroyed } from "../api/errors.ts";
import { mirrorOpenRequests } from "../common/open-requests.ts";
import { trackInflightRequests } from "./network/inflight-requests.ts";
import { captureScreenshot } from "./features/screenshot.ts";
import type { BidiConnection } from "./connection.ts";
import { MESSAGE_CHANNEL, ExecutionContexts, isContextDestroyedError } from "./runtime/execution-contexts.ts";
import { createBidiFeatureLoader } from "./features/index.ts";
import { FrameTree } from "./frames/frame-tree.ts";
import { InputDispatcher } from "./input/input.ts";
import { buildPreloadSource, registerPreloadScript, type PreloadRegistration } from "./runtime/preload-script.ts";
import { NavigationTracker } from "./frames/navigation-tracker.ts";
import { FrameNavigator } from "./frames/navigation.ts";
import { PageEvents } from "./frames/page-events.ts";
import { createTabChannel } from "./raw-channel.ts";
import { recordNetwork } from "./network/network-recorder.ts";
import { toPrimitive, toSharedReference } from "./runtime/serializer.ts";
import { waitForResponsiveBrowser } from "./runtime/responsiveness.ts";
import { InputRouter } from "./input/input-routing.ts";
import { requireNodeHandle, InjectedCalls } from "./runtime/injected-calls.ts";
import { CommandQueue } from "./input/command-queue.ts";
import { recordConsole } from "./runtime/console.ts";

/** Firefox acknowledges a subscription only after every frame of the tab has. */
const SUBSCRIBE_TIMEOUT_MS = 5000;

interface TabOptions {
  injectedSource: string;
  /** Whether this Firefox throttles the timers of background tabs. */
  throttled: boolean;
}

/**
 * An optional feature is a separate class, like `InputDispatcher` and `PageEvents`, constructed from the client and the
 * frame tree.
 */
export class BidiTab implements TabDriver {
  readonly events = new EventEmitter<TabEvents>().setMaxListeners(0);
  readonly openRequests: TabDriver["openRequests"] = mirrorOpenRequests(this.events);
  readonly channel: ProtocolChannel;
  readonly mainFrameId: string;
  readonly pageEvents: PageEvents;
  readonly loadFeature: FeatureLoader;
  readonly #bidi: BidiClient;
  readonly #frames: FrameTree;
  readonly #executionContexts: ExecutionContexts;
  readonly #navigator: FrameNavigator;
  readonly #input: InputDispatcher;
  readonly #ended = new AbortController();
  readonly #disposers: (() => void)[];
  readonly #preloadRegistration: PreloadRegistration;
  readonly #subscribed: Promise<unknown>;
  readonly #commandQueue: CommandQueue;
  readonly #injectedCalls: InjectedCalls;

  constructor(connection: BidiConnection, tree: Bidi.BrowsingContext.Info, { injectedSource, throttled }: TabOptions) {
    const bidi = (this.#bidi = connection.client);
    const frames = (this.#frames = new FrameTree(tree));
    const preloadSource = buildPreloadSource(injectedSource, throttled);
    this.mainFrameId = frames.mainFrameId;
    this.channel = createTabChannel(connection, frames);
    this.loadFeature = createBidiFeatureLoader(this, bidi, tree, this.#ended.signal);
    this.pageEvents = new PageEvents(bidi, frames, this.events);
    this.#executionContexts = new ExecutionContexts(bidi, frames, preloadSource);
    const navigationTracker = new NavigationTracker(bidi, frames, this.#executionContexts, this.events);
    this.#navigator = new FrameNavigator(bidi, frames, navigationTracker);
    this.#input = new InputDispatcher(bidi, new InputRouter(frames, this.#executionContexts));
    this.events.on("frameDetached", (id) => this.#input.releaseFrame(id));
    this.#disposers = [
      bidi.script.on("message", (message) => this.#onMessage(message)),
      ...navigationTracker.listen(),
      ...this.pageEvents.listen(),
      ...trackInflightRequests(bidi, frames, this.events),
      ...recordNetwork(bidi, frames, this.events),
      recordConsole(bidi, frames, this.events),
    ];
    this.#preloadRegistration = registerPreloadScript(bidi, this.mainFrameId, preloadSource);
    this.#subscribed = raceWithTimeout(SUBSCRIBE_TIMEOUT_MS, this.#preloadRegistration.confirmed).catch(ignoreError);
    this.#commandQueue = new CommandQueue(this.#subscribed);
    this.#injectedCalls = new InjectedCalls(this.#executionContexts, this.pageEvents, this.#commandQueue);
    setMaxListeners(0, this.#ended.signal);
    for (const { id } of frames.list()) this.#executionContexts.getDocument(id);
  }

  getFrames(): FrameInfo[] {
    return this.#frames.list();
  }

  callInjected(frameId: string, request: string, nodes: NodeHandle[], signal: AbortSignal): Promise<string> {
    return this.#injectedCalls.call(frameId, request, nodes, signal);
  }

  getInjectedNode(frameId: string, request: string, signal: AbortSignal): Promise<NodeHandle> {
    return this.#injectedCalls.getNode(frameId, request, signal);
  }

  async getFrameOwner(frameId: string, signal: AbortSignal): Promise<NodeHandle> {
    const context = this.#frames.get(frameId)?.parentId;
    if (!context) throw new ExecutionContextDestroyedError();
    const locator = { type: "context", value: { context: frameId } } as const;
    const locatePromise = this.#bidi.browsingContext.locateNodes({ context, locator }, { signal });
    const located = await this.#raceWithDetach(locatePromise).catch(rethrowContextError);
    return requireNodeHandle(located.nodes[0]);
  }

  getClosedShadowRoots(frameId: string, signal: AbortSignal): Promise<NodeHandle[]> {
    return this.#injectedCalls.getClosedShadowRoots(frameId, signal);
  }

  evaluate(frameId: string, script: ScriptCall, signal: AbortSignal): Promise<unknown> {
    return this.#injectedCalls.evaluate(frameId, script, signal);
  }

  async ping(signal: AbortSignal): Promise<void> {
    await this.#executionContexts
      .callInternal(this.mainFrameId, { source: "() => 0" }, signal)
      .catch((error: unknown) => {
        // Firefox's internal pages reject scripts, which also counts as a response.
        if (!(error instanceof ExecutionContextDestroyedError) && !hasErrorCode(error, "unsupported")) throw error;
      });
  }

  /**
   * Firefox cannot report what blocks a page, so a script is assumed if the page does not respond while the browser
   * process does.
   */
  async confirmScriptRunning(signal: AbortSignal): Promise<void> {
    let hasResponded = false;
    this.ping(signal).then(() => (hasResponded = true), ignoreError);
    await this.#raceWithDetach(waitForResponsiveBrowser(this.#bidi, signal));
    if (hasResponded) await this.#raceWithDetach(raceWithSignal(new Promise(noop), signal));
  }

  stopScript(): Promise<void> {
    return rejectUnsupported("stopScript");
  }

  setFocusEmulation(): Promise<void> {
    return rejectUnsupported("focusEmulation");
  }

  async navigate(url: string, signal: AbortSignal): Promise<void> {
    await raceWithSignal(this.#subscribed, signal);
    await this.#raceWithDetach(this.#navigator.navigate(url, signal));
  }

  async reload(ignoreCache: boolean, signal: AbortSignal): Promise<void> {
    await raceWithSignal(this.#subscribed, signal);
    await this.#raceWithDetach(this.#navigator.reload(ignoreCache, signal));
  }

  async traverseHistory(delta: number, signal: AbortSignal): Promise<boolean> {
    await raceWithSignal(this.#subscribed, signal);
    return this.#raceWithDetach(this.#navigator.traverseHistory(delta, signal));
  }

  async stopLoading(signal: AbortSignal): Promise<void> {
    await this.#executionContexts
      .callInternal(this.mainFrameId, { source: stopLoadingSource }, signal)
      .catch(ignoreContextDestroyed);
  }

  dispatchMouseActions(actions: MouseAction[], modifiers: Modifier[], signal: AbortSignal): Promise<void> {
    return this.#dispatchInput(signal, () => this.#input.dispatchMouseActions(actions, modifiers, signal));
  }

  dispatchKeyActions(actions: KeyAction[], signal: AbortSignal): Promise<void> {
    return this.#dispatchInput(signal, () => this.#input.dispatchKeyActions(actions, signal));
  }

  async setFiles(context: string, input: NodeHandle, files: string[], signal: AbortSignal): Promise<void> {
    const params = { context, element: toSharedReference(input), files };
    await this.#dispatchInput(signal, () => this.#bidi.input.setFiles(params, { signal })).catch(rethrowContextError);
  }

  interceptFileChooser(enabled: boolean): Promise<void> {
    this.pageEvents.reportsFileChoosers = enabled;
    return Promise.resolve();
  }

  handleDialog(accept: boolean, promptText: string | undefined, signal: AbortSignal): Promise<void> {
    return this.pageEvents.handleDialog(accept, promptText, signal);
  }

  captureScreenshot(options: CaptureOptions, signal: AbortSignal): Promise<string> {
    return this.#raceWithDetach(captureScreenshot(this.#bidi, this.mainFrameId, options, signal));
  }

  async setViewport(viewport: Viewport | undefined, signal: AbortSignal): Promise<void> {
    const size = viewport ? { width: viewport.width, height: viewport.height } : null;
    const params = { context: this.mainFrameId, viewport: size, devicePixelRatio: viewport?.pixelRatio ?? null };
    await this.#raceWithDetach(this.#bidi.browsingContext.setViewport(params, { signal }));
  }

  detach(): Promise<void> {
    this.end(
      new TabwireError("page_closed", "tabwire has detached from this tab. Name it as the target to use it again."),
    );
    return Promise.resolve();
  }

  end(reason: TabwireError): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort(reason);
    this.#executionContexts.end(reason);
    for (const dispose of this.#disposers) dispose();
    this.#preloadRegistration.dispose();
    this.events.emit("detached", reason);
  }

  #raceWithDetach<T>(work: Promise<T>): Promise<T> {
    return raceWithSignal(work, this.#ended.signal);
  }

  #dispatchInput<T>(signal: AbortSignal, send: () => Promise<T>): Promise<T> {
    this.pageEvents.possibleDialog ??= "after input";
    return this.#commandQueue.enqueueInput(() => this.#raceWithDetach(send()), signal);
  }

  /** The preload script, in src/injected/bidi, documents each message type. */
  #onMessage({ channel, data, source: { context } }: Bidi.Script.MessageParameters): void {
    if (channel !== MESSAGE_CHANNEL || !this.#frames.has(context)) return;
    const message = toPrimitive(data);
    const wakeTimers = (): void =>
      void this.#executionContexts
        .callInternal(context, { source: runDueTimersSource }, this.#ended.signal)
        .catch(ignoreError);
    if (typeof message === "string") this.events.emit("injectedMessage", message);
    else if (message === true) this.pageEvents.expectEvent("dialogOpened");
    else setTimeout(wakeTimers, Number(message)).unref();
  }
}

function rethrowContextError(error: unknown): never {
  throw isContextDestroyedError(error) ? new ExecutionContextDestroyedError() : error;
}

function rejectUnsupported(capability: "stopScript" | "focusEmulation"): Promise<never> {
  return Promise.reject(
    new TabwireError("unsupported", getUnsupportedReason({ browser: "firefox" }, capability) ?? ""),
  );
}
