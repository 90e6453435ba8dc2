import { randomUUID } from "node:crypto";
import type { Protocol } from "devtools-protocol";
import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import { MAX_BODY_BYTES } from "../../api/recorded-events.ts";
import { NOTIFY_BINDING } from "../../api/tab-driver.ts";
import { FrameSession } from "./frame-session.ts";
import type { FrameTree } from "./frame-tree.ts";
import type { CdpSession } from "../session.ts";

/** Per-renderer buffer sizes for response bodies, and the maximum request body size in an event. */
const NETWORK_BUFFERS = {
  maxTotalBufferSize: 32 * 2 ** 20,
  maxResourceBufferSize: MAX_BODY_BYTES,
  maxPostDataSize: 2 ** 16,
};
/** How long an unresponsive cross-site frame can delay the initial frame discovery of its tab. */
const FRAME_DISCOVERY_TIMEOUT_MS = 2000;

// No filter: Chromium would pause the workers that it excluded, and nothing could resume them.
const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

type WorkerSetup = (session: CdpSession, url: string) => void;
/** How long an unresponsive frame may delay a command that does not depend on it. */
export const FRAME_RESPONSE_TIMEOUT_MS = 2000;

type SessionSetup = (frameSession: FrameSession) => void;

/** Attaches to a tab's cross-site frames at any depth, and initializes each session before its frame runs. */
export class SessionManager {
  /** A unique name separates this injected script from one that an earlier attachment left in the page. */
  readonly isolatedWorldName = `tabwire-${randomUUID().slice(0, 8)}`;
  readonly injectedSource: string;
  readonly top: FrameSession;
  /** Runs before a service worker that the tab registers is resumed. */
  prepareServiceWorker: ((session: CdpSession) => void) | undefined;
  readonly #tree: FrameTree;
  readonly #frameSessions = new Set<FrameSession>();
  readonly #setups = new Set<SessionSetup>();
  readonly #workers = new Map<CdpSession, string>();
  readonly #workerSetups = new Set<WorkerSetup>();
  readonly #discoveries = new Set<Promise<unknown>>();
  readonly #runtimeEnablePromises = new WeakMap<FrameSession, Promise<unknown>>();

  constructor(session: CdpSession, target: { targetId: string; url: string }, injectedSource: string, tree: FrameTree) {
    this.injectedSource = injectedSource;
    this.#tree = tree;
    this.top = this.#addFrameSession(session, target, undefined, true);
  }

  /**
   * Runs `setup` for each current and future frame session. Commands that it sends synchronously take effect before a
   * new frame's first script. Returns a function that unregisters `setup`.
   */
  forEachSession(setup: SessionSetup): () => void {
    this.#setups.add(setup);
    for (const frameSession of this.#frameSessions) setup(frameSession);
    return () => void this.#setups.delete(setup);
  }

  /** Like `forEachSession`, for the tab's dedicated workers. */
  forEachWorker(setup: WorkerSetup): void {
    this.#workerSetups.add(setup);
    for (const [session, url] of this.#workers) setup(session, url);
  }

  getWorkerSessions(): CdpSession[] {
    return [...this.#workers.keys()];
  }

  getFrameSessions(): FrameSession[] {
    return [...this.#frameSessions];
  }

  /** Resolves once the session has replayed its existing contexts, console messages and exceptions. */
  async waitForReplay(frameSession: FrameSession): Promise<void> {
    await this.#runtimeEnablePromises.get(frameSession);
  }

  get isDiscovering(): boolean {
    return this.#discoveries.size > 0;
  }

  /** Resolves once the frames that existed before attaching are known and initialized. */
  async waitForDiscovery(): Promise<void> {
    for (const discovery of this.#discoveries) await discovery;
  }

  #trackDiscovery(work: Promise<unknown>, frameSession: FrameSession): void {
    const settled = work.catch(ignoreError);
    const discovery = frameSession.parent ? raceWithTimeout(FRAME_DISCOVERY_TIMEOUT_MS, settled) : settled;
    this.#discoveries.add(discovery);
    void discovery.then(() => this.#discoveries.delete(discovery));
  }

  #watchChildTargets(session: CdpSession, frameSession: FrameSession): void {
    const { Target } = session.cdp;
    Target.on("attachedToTarget", ({ sessionId, targetInfo, waitingForDebugger }) => {
      const child = session.getChildSession(sessionId);
      const { type, url } = targetInfo;
      if (type === "iframe") this.#addFrameSession(child, targetInfo, frameSession, !waitingForDebugger);
      if (type === "worker") this.#addWorkerSession(child, url, frameSession);
      if (type === "service_worker") this.prepareServiceWorker?.(child);
      const resumed = child.cdp.Runtime.runIfWaitingForDebugger().catch(ignoreError);
      // A session would keep a service worker from ever stopping.
      if (type !== "iframe" && type !== "worker")
        resumed.then(() => Target.detachFromTarget({ sessionId })).catch(ignoreError);
    });
  }

  #addWorkerSession(session: CdpSession, url: string, frameSession: FrameSession): void {
    const { Network, Runtime, Target } = session.cdp;
    this.#workers.set(session, url);
    session.onEnd(() => this.#workers.delete(session));
    this.#watchChildTargets(session, frameSession);
    void Promise.allSettled([Runtime.enable(), Network.enable(NETWORK_BUFFERS), Target.setAutoAttach(AUTO_ATTACH)]);
    for (const setup of this.#workerSetups) setup(session, url);
  }

  #addFrameSession(
    session: CdpSession,
    target: Pick<Protocol.Target.TargetInfo, "targetId" | "url" | "parentFrameId">,
    parent: FrameSession | undefined,
    isRunning: boolean,
  ): FrameSession {
    const frameSession = new FrameSession(session, target.targetId, parent, this.isolatedWorldName);
    const { Inspector, Network, Page, Runtime, Target, Emulation } = session.cdp;
    this.#frameSessions.add(frameSession);
    session.onEnd(() => this.#frameSessions.delete(frameSession));
    this.#tree.watch(frameSession, target);
    this.#watchChildTargets(session, frameSession);
    Page.on("frameNavigated", ({ type }) => {
      if (type !== "BackForwardCacheRestore") return;
      for (const other of this.#frameSessions) this.#trackDiscovery(this.#tree.load(other), other);
    });

    // No timeout: an unresponsive tab responds to these when it recovers. A worker rejects most of them.
    const noTimeout = { signal: session.ended };
    const injectedScript = { source: this.injectedSource, worldName: this.isolatedWorldName, runImmediately: true };
    const discoveryCommands = [
      Page.enable({}, noTimeout),
      this.#tree.load(frameSession),
      Target.setAutoAttach(AUTO_ATTACH, noTimeout),
    ];
    this.#runtimeEnablePromises.set(frameSession, Runtime.enable({}, noTimeout).catch(ignoreError));
    const prepared = Promise.allSettled([
      Inspector.enable({}, noTimeout),
      Page.setLifecycleEventsEnabled({ enabled: true }, noTimeout),
      Runtime.addBinding({ name: NOTIFY_BINDING, executionContextName: this.isolatedWorldName }, noTimeout),
      Page.addScriptToEvaluateOnNewDocument(injectedScript, noTimeout),
      // Durable bodies survive a navigation. configureDurableMessages would lose those from mocks and service workers.
      Network.enable({ ...NETWORK_BUFFERS, enableDurableMessages: !parent }, noTimeout),
      parent ? undefined : Emulation.setFocusEmulationEnabled({ enabled: true }, noTimeout),
    ]);
    const framesDiscovered = Promise.allSettled(discoveryCommands);
    if (isRunning) this.#trackDiscovery(Promise.all([framesDiscovered, prepared]), frameSession);
    for (const setup of this.#setups) setup(frameSession);
    return frameSession;
  }
}
