import type { EventEmitter } from "node:events";
import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { FrameSession } from "./frame-session.ts";

/** How long a page-requested navigation may take to start before checking whether it was cancelled. */
const NAVIGATION_START_TIMEOUT_MS = 100;
/** How long an uncommitted response may take to become a download. */
const DOWNLOAD_START_TIMEOUT_MS = 1000;
const LIFECYCLE_STATES = ["domcontentloaded", "load"] as const;

interface PendingNavigation {
  /** Absent until the browser has started it. */
  loaderId?: string;
  status?: number;
  error?: string;
  awaitsDownload?: boolean;
  /** A back-forward cache restore commits after `frameStoppedLoading`. */
  mayRestore?: boolean;
}

/** Converts CDP Page and Network events into the navigation events of `TabEvents`. */
export class NavigationTracker {
  readonly #events: EventEmitter<TabEvents>;
  readonly #pendingNavigations = new Map<string, PendingNavigation>();
  /** The lifecycle states that each frame's document has yet to report. */
  readonly #pendingLifecycleEvents = new Map<
    string,
    { loaderId: string; states: (typeof LIFECYCLE_STATES)[number][] }
  >();

  constructor(events: EventEmitter<TabEvents>) {
    this.#events = events;
    events.on("frameDetached", (frameId) => {
      this.#pendingNavigations.delete(frameId);
      this.#pendingLifecycleEvents.delete(frameId);
    });
  }

  /** Chromium defers the frame's commands while this is true. */
  isNavigating(frameId: string): boolean {
    return this.#pendingNavigations.get(frameId)?.loaderId !== undefined;
  }

  /** Discards the pending navigation, so that its end is not attributed to the navigation that is starting. */
  supersede(frameId: string): void {
    this.#pendingNavigations.delete(frameId);
  }

  /** Handles a navigation that `Page.navigate` reports as aborted. */
  handleAborted(frameId: string, loaderId: string | undefined): void {
    const pending = this.#pendingNavigations.get(frameId);
    if (pending && (!loaderId || pending.loaderId === loaderId)) this.#abortUnlessDownload(frameId, pending);
  }

  watch(frameSession: FrameSession): void {
    const { Network, Page, Runtime } = frameSession.session.cdp;
    Page.on("frameRequestedNavigation", ({ frameId, url, disposition }) => {
      if (disposition === "currentTab") this.#startNavigation(frameId, url);
    });
    Page.on("frameStartedNavigating", ({ frameId, url, loaderId, navigationType }) => {
      if (/sameDocument/i.test(navigationType)) return;
      const pending = this.#pendingNavigations.get(frameId);
      const started = pending && !pending.loaderId ? pending : this.#startNavigation(frameId, url);
      Object.assign(started, { loaderId, mayRestore: navigationType.startsWith("history") });
    });
    // This is the only event after a dismissed `beforeunload` or a cancelled `navigate` event.
    Page.on("frameClearedScheduledNavigation", ({ frameId }) => {
      const pending = this.#pendingNavigations.get(frameId);
      const isAwaitingStart = (): boolean =>
        !!pending && this.#pendingNavigations.get(frameId) === pending && !pending.loaderId;
      const abortIfNotStarted = async (): Promise<void> => {
        if (isAwaitingStart())
          await Runtime.evaluate({ expression: "0" }, { signal: frameSession.session.ended }).catch(ignoreError);
        if (isAwaitingStart()) this.#abortNavigation(frameId);
      };
      if (isAwaitingStart()) setTimeout(() => void abortIfNotStarted(), NAVIGATION_START_TIMEOUT_MS).unref();
    });
    Network.on("responseReceived", ({ requestId, frameId = "", response }) => {
      const pending = this.#pendingNavigations.get(frameId);
      if (pending?.loaderId === requestId) pending.status = response.status;
    });
    Network.on("loadingFailed", ({ requestId, errorText }) => {
      for (const [frameId, pending] of this.#pendingNavigations) {
        if (pending.loaderId !== requestId) continue;
        if (errorText === "net::ERR_ABORTED") this.#abortUnlessDownload(frameId, pending);
        else pending.error = errorText;
      }
    });
    Page.on("downloadWillBegin", ({ frameId, url, suggestedFilename }) => {
      this.#events.emit("downloadStarted", { url, filename: suggestedFilename });
      if (this.#pendingNavigations.get(frameId)?.awaitsDownload) this.#abortNavigation(frameId);
    });
    Page.on("frameNavigated", (event) => this.#commitNavigation(event));
    // A tab that was unresponsive or already navigating can commit before its session reports commits.
    frameSession.onInitialFrame = (frame) => {
      if (this.#pendingNavigations.get(frame.id)?.loaderId === frame.loaderId)
        this.#commitNavigation({ frame, type: "Navigation" });
    };
    Page.on("navigatedWithinDocument", ({ frameId, url }) => {
      this.#events.emit("navigationCommitted", { frameId, url, sameDocument: true });
    });
    Page.on("lifecycleEvent", ({ frameId, loaderId, name }) => {
      const state = LIFECYCLE_STATES.find((candidate) => candidate === name.toLowerCase());
      if (!state) return;
      // The document that was there before attaching may still be loading.
      if (!this.#pendingLifecycleEvents.has(frameId))
        this.#pendingLifecycleEvents.set(frameId, { loaderId, states: [...LIFECYCLE_STATES] });
      if (this.#pendingLifecycleEvents.get(frameId)?.loaderId === loaderId) this.#emitLifecycleUpTo(frameId, state);
    });
    Page.on("frameStoppedLoading", ({ frameId }) => {
      const pending = this.#pendingNavigations.get(frameId);
      if (pending?.loaderId) this.#abortUnlessDownload(frameId, pending);
      // A document whose loading was stopped fires no load event.
      if (!pending) this.#emitLifecycleUpTo(frameId, "load");
    });
  }

  #startNavigation(frameId: string, url: string): PendingNavigation {
    const pending: PendingNavigation = {};
    this.#pendingNavigations.set(frameId, pending);
    this.#events.emit("navigationRequested", { frameId, url });
    return pending;
  }

  /**
   * Chromium reports a download after its navigation ends, but listeners need `downloadStarted` before
   * `navigationAborted`.
   */
  #abortUnlessDownload(frameId: string, pending: PendingNavigation): void {
    if (pending.awaitsDownload) return;
    if ((!pending.status && !pending.mayRestore) || pending.status === 204 || pending.status === 205)
      return this.#abortNavigation(frameId);
    pending.awaitsDownload = true;
    setTimeout(
      () => this.#pendingNavigations.get(frameId) === pending && this.#abortNavigation(frameId),
      DOWNLOAD_START_TIMEOUT_MS,
    ).unref();
  }

  #abortNavigation(frameId: string): void {
    this.#pendingNavigations.delete(frameId);
    this.#events.emit("navigationAborted", { frameId });
  }

  #commitNavigation({ frame, type }: Protocol.Page.FrameNavigatedEvent): void {
    const { id: frameId, loaderId, unreachableUrl } = frame;
    const isRestored = type === "BackForwardCacheRestore";
    const pending = this.#pendingNavigations.get(frameId);
    const matchesPending = isRestored || pending?.loaderId === loaderId || !pending?.loaderId;
    if (matchesPending) this.#pendingNavigations.delete(frameId);
    const { status, error = "The page could not be loaded" } = (matchesPending && pending) || {};
    this.#pendingLifecycleEvents.set(frameId, { loaderId, states: [...LIFECYCLE_STATES] });
    this.#events.emit("navigationCommitted", {
      frameId,
      url: unreachableUrl ?? frame.url + (frame.urlFragment ?? ""),
      sameDocument: false,
      ...(status && { status }),
      ...(unreachableUrl && { error }),
    });
    if (isRestored) this.#emitLifecycleUpTo(frameId, "load");
  }

  #emitLifecycleUpTo(frameId: string, reachedState: (typeof LIFECYCLE_STATES)[number]): void {
    const states = this.#pendingLifecycleEvents.get(frameId)?.states ?? [];
    for (const state of states.splice(0, states.indexOf(reachedState) + 1))
      this.#events.emit("lifecycle", { frameId, state });
  }
}
