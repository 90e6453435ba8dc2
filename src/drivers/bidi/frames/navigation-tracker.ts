import type { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import getLoadStateSource from "injected:functions/bidi#getLoadState";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { noop, raceWithTimeout } from "../../../utils/async.ts";
import { createPageCrashedError } from "../../api/errors.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { ExecutionContexts } from "../runtime/execution-contexts.ts";
import type { FrameTree } from "./frame-tree.ts";
import { type PendingNavigation, PendingNavigations } from "./pending-navigations.ts";
import { toPrimitiveArray, SANDBOX } from "../runtime/serializer.ts";
import { formatCall } from "../../common/evaluate-source.ts";

/** In addition to the events that the driver subscribes to for all tabs. */
export const NAVIGATION_EVENTS = [
  "browsingContext.navigationCommitted",
  "browsingContext.navigationFailed",
  "browsingContext.historyUpdated",
  "browsingContext.domContentLoaded",
  "browsingContext.load",
  "browsingContext.downloadWillBegin",
  "network.beforeRequestSent",
  "network.responseStarted",
  "network.fetchError",
] as const;

const ERROR_PAGE_PATTERN = /^about:(neterror|certerror|blocked|httpsonlyerror)\?/;
const RESTORE_POLL_INTERVAL_MS = 25;
const MAX_RESTORE_POLLS = 200;
const TRAVERSAL_EVENT_TIMEOUT_MS = 500;

/** Maintains a tab's frame tree, and converts Firefox's events into the navigation events of `TabEvents`. */
export class NavigationTracker {
  readonly #bidi: BidiClient;
  readonly #frames: FrameTree;
  readonly #events: EventEmitter<TabEvents>;
  readonly #executionContexts: ExecutionContexts;
  readonly #pendingNavigations: PendingNavigations;
  /** The number of navigation events that the top frame has reported. */
  #mainFrameEventCount = 0;

  constructor(
    bidi: BidiClient,
    frames: FrameTree,
    executionContexts: ExecutionContexts,
    events: EventEmitter<TabEvents>,
  ) {
    this.#bidi = bidi;
    this.#frames = frames;
    this.#events = events;
    this.#executionContexts = executionContexts;
    this.#pendingNavigations = new PendingNavigations({
      flushEvents: (context) =>
        bidi.script.evaluate({ expression: "0", target: { context, sandbox: SANDBOX }, awaitPromise: false }),
      onAborted: (frameId) => events.emit("navigationAborted", { frameId }),
    });
  }

  /** Returns functions that remove the listeners. */
  listen(): (() => void)[] {
    const { browsingContext: contexts, network } = this.#bidi;
    const navigations = this.#pendingNavigations;
    const filterToTab =
      <Event extends { context: string }>(handler: (event: Event) => void) =>
      (event: Event): void => {
        if (event.context === this.#frames.mainFrameId) this.#mainFrameEventCount++;
        if (this.#frames.has(event.context)) handler(event);
      };
    const filterToDocumentRequests =
      <Event extends Bidi.Network.BaseParameters>(handler: (frameId: string, event: Event) => void) =>
      (event: Event): void => {
        if (event.navigation !== null && this.#frames.has(event.context)) handler(event.context, event);
      };
    const onSameDocumentNavigation = filterToTab(({ context: frameId, url }: { context: string; url: string }) => {
      this.#frames.update(frameId, { url });
      this.#events.emit("navigationCommitted", { frameId, url, sameDocument: true });
    });
    const createLifecycleHandler = (
      state: "domcontentloaded" | "load",
    ): ((info: Bidi.BrowsingContext.NavigationInfo) => void) =>
      filterToTab(({ context: frameId, url }) => {
        // An error page reports its load late or never.
        const states = !ERROR_PAGE_PATTERN.test(url) ? [state] : state === "load" ? [] : ([state, "load"] as const);
        for (const lifecycleState of states) this.#events.emit("lifecycle", { frameId, state: lifecycleState });
      });
    return [
      contexts.on("contextCreated", (frame) => this.#frames.has(frame.parent) && this.#frames.add(frame, frame.parent)),
      contexts.on("contextDestroyed", ({ context, parent }) => parent && this.#removeFrame(context)),
      contexts.on("navigationStarted", filterToTab(this.#startNavigation)),
      contexts.on("navigationCommitted", filterToTab(this.#commitNavigation)),
      contexts.on("navigationFailed", ({ context, navigation }) =>
        navigations.handleNavigationFailed(context, navigation),
      ),
      contexts.on("downloadWillBegin", filterToTab(this.#handleDownload)),
      contexts.on("fragmentNavigated", onSameDocumentNavigation),
      contexts.on("historyUpdated", onSameDocumentNavigation),
      contexts.on("domContentLoaded", createLifecycleHandler("domcontentloaded")),
      contexts.on("load", createLifecycleHandler("load")),
      network.on(
        "beforeRequestSent",
        filterToDocumentRequests((frameId, { request }) => navigations.handleRequest(frameId, request)),
      ),
      network.on(
        "responseStarted",
        filterToDocumentRequests((frameId, { request, response }) =>
          navigations.handleResponse(frameId, request.request, response.status),
        ),
      ),
      network.on(
        "fetchError",
        filterToDocumentRequests((frameId, { request, errorText }) =>
          navigations.handleFetchError(frameId, request.request, errorText),
        ),
      ),
    ];
  }

  get crashed(): boolean {
    return this.#executionContexts.hasCrashed;
  }

  /** Registers a command that navigates the top frame, so that the navigation it replaces is not reported as aborted. */
  trackCommand<T>(command: Promise<T>): Promise<T> {
    this.#pendingNavigations.trackCommand(this.#frames.mainFrameId, command);
    return command;
  }

  waitForNextCommit(): Promise<void> {
    return new Promise((resolve) => this.#events.once("navigationCommitted", () => resolve()));
  }

  /**
   * Firefox emits no event for a traversal between entries with the same URL, or one that navigates only a subframe.
   * Returns a function to call once Firefox has acknowledged the traversal; it emits the missing commit.
   */
  expectTraversal(): () => void {
    const previousEventCount = this.#mainFrameEventCount;
    const emitCommitIfUnreported = (): void => {
      const frame = this.#frames.get(this.#frames.mainFrameId);
      if (this.#mainFrameEventCount !== previousEventCount || !frame) return;
      this.#events.emit("navigationCommitted", { frameId: frame.id, url: frame.url, sameDocument: true });
    };
    return () => void setTimeout(emitCommitIfUnreported, TRAVERSAL_EVENT_TIMEOUT_MS).unref();
  }

  #removeFrame(frameId: string): void {
    for (const id of this.#frames.remove(frameId)) {
      this.#pendingNavigations.removeFrame(id);
      this.#executionContexts.removeDocument(id);
      this.#events.emit("frameDetached", id);
    }
  }

  readonly #startNavigation = ({
    context: frameId,
    navigation: id,
    url,
  }: Bidi.BrowsingContext.NavigationInfo): void => {
    const pending = this.#pendingNavigations.start(frameId, id, url);
    this.#events.emit("navigationRequested", { frameId, url });
    if (frameId === this.#frames.mainFrameId) void this.#watchForRestore(pending).catch(noop);
  };

  readonly #handleDownload = (event: Bidi.BrowsingContext.DownloadWillBeginParams): void => {
    this.#events.emit("downloadStarted", { url: event.url, filename: event.suggestedFilename });
    this.#pendingNavigations.abort(event.context, event.navigation);
  };

  readonly #commitNavigation = (
    event: Pick<Bidi.BrowsingContext.NavigationInfo, "context" | "navigation" | "url">,
  ): void => {
    const { context: frameId } = event;
    const isExpected = this.#pendingNavigations.get(frameId)?.id === event.navigation;
    if (frameId === this.#frames.mainFrameId && this.#detectCrash(event.url, isExpected)) return;
    const errorParams = ERROR_PAGE_PATTERN.test(event.url) ? new URL(event.url).searchParams : undefined;
    const url = errorParams?.get("u") ?? event.url;
    const { status, error } = this.#pendingNavigations.commit(frameId, url);
    const outcome = errorParams
      ? { error: error ?? errorParams.get("e") ?? "blocked" }
      : status && url.startsWith("http")
        ? { status }
        : {};
    this.#frames.update(frameId, { url });
    for (const child of this.#frames.getChildIds(frameId)) this.#removeFrame(child);
    this.#executionContexts.removeDocument(frameId);
    // Initializes the document now, so that the first call takes only one round trip.
    this.#executionContexts.getDocument(frameId);
    this.#events.emit("navigationCommitted", { frameId, url, sameDocument: false, ...outcome });
  };

  /** The only sign of a crash is a commit without a pending navigation: `about:blank` in a background tab. */
  #detectCrash(url: string, isExpected: boolean): boolean {
    const { mainFrameId } = this.#frames;
    const isUnexpectedBlank = url === "about:blank" && !isExpected && this.#frames.get(mainFrameId)?.url !== url;
    const isCrashPage = isUnexpectedBlank || url.startsWith("about:tabcrashed");
    const isNewCrash = isCrashPage && !this.crashed;
    this.#executionContexts.hasCrashed = isCrashPage;
    if (isNewCrash) {
      this.#executionContexts.removeDocument(mainFrameId, createPageCrashedError());
      for (const child of this.#frames.getChildIds(mainFrameId)) this.#removeFrame(child);
      this.#events.emit("crashed");
    }
    return isCrashPage;
  }

  /**
   * Polls for a back-forward cache restore, which starts a navigation but sends no request and emits no further event.
   */
  async #watchForRestore(pending: PendingNavigation): Promise<void> {
    const context = this.#frames.mainFrameId;
    const isPendingWithoutRequest = (): boolean =>
      this.#pendingNavigations.get(context) === pending && !this.#pendingNavigations.hasRequest(context);
    const expression = formatCall(getLoadStateSource);
    const target = { context, sandbox: SANDBOX };
    const previousDocumentId = await this.#executionContexts.getDocument(context).id;
    for (let pollCount = 0; pollCount < MAX_RESTORE_POLLS; pollCount++) {
      await sleep(RESTORE_POLL_INTERVAL_MS);
      if (!isPendingWithoutRequest()) return;
      // An evaluation in the document that is unloading never gets a response.
      const reply = await raceWithTimeout(250, this.#bidi.script.evaluate({ expression, target, awaitPromise: false }));
      const [id, url, state] = reply?.type === "success" ? toPrimitiveArray(reply.result) : [];
      if (id === previousDocumentId || typeof url !== "string" || state !== "complete" || !isPendingWithoutRequest())
        continue;
      const { contexts } = await this.#bidi.browsingContext.getTree({ root: context });
      if (!isPendingWithoutRequest()) return;
      this.#commitNavigation({ context, navigation: pending.id, url });
      for (const child of contexts[0]?.children ?? []) this.#frames.add(child, context);
      for (const lifecycleState of ["domcontentloaded", "load"] as const) {
        this.#events.emit("lifecycle", { frameId: context, state: lifecycleState });
      }
    }
  }
}
