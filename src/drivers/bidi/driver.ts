import { EventEmitter } from "node:events";
import type { BidiClient } from "../../../generated/bidi/client.ts";
import type * as Bidi from "../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError, raceWithTimeout } from "../../utils/async.ts";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import { getCapabilities } from "../api/capabilities.ts";
import type {
  RequestPredicate,
  RequestGate,
  BrowserInfo,
  Driver,
  DriverEvents,
  OpenTabOptions,
  TargetInfo,
} from "../api/browser-driver.ts";
import { createPageClosedError } from "../api/errors.ts";
import type { TabDriver } from "../api/tab-driver.ts";
import { type BidiConnection, isBidiError } from "./connection.ts";
import { createTab } from "./targets/create-tab.ts";
import { DOWNLOAD_EVENTS, watchDownloads } from "./network/downloads.ts";
import { createSharedChannel } from "./raw-channel.ts";
import { BidiTab } from "./tab.ts";
import { TargetList } from "./targets/target-list.ts";

/** Firefox acknowledges some commands only after other tabs have responded, which an unresponsive tab never does. */
const OTHER_TABS_TIMEOUT_MS = 2000;

export class BidiDriver implements Driver {
  readonly info: BrowserInfo;
  readonly capabilities = getCapabilities({ browser: "firefox" });
  readonly events = new EventEmitter<DriverEvents>().setMaxListeners(0);
  readonly channel: ProtocolChannel;
  readonly extensions = new Map<string, string>();
  readonly #connection: BidiConnection;
  readonly #bidi: BidiClient;
  readonly #targets: TargetList;
  readonly #tabs = new Set<BidiTab>();
  readonly #userContexts = new Map<string, Promise<string>>();
  /** By frame id. Tracked for every tab, because a popup can open a dialog before it is attached. */
  readonly #openDialogs = new Map<string, Bidi.BrowsingContext.UserPromptOpenedParameters>();
  readonly #release: () => Promise<void>;
  #closePromise: Promise<void> | undefined;

  /** `release` ends the session, and closes the browser if tabwire launched it. */
  constructor(connection: BidiConnection, info: BrowserInfo, release: () => Promise<void>) {
    this.info = info;
    this.channel = createSharedChannel(connection);
    this.#connection = connection;
    this.#bidi = connection.client;
    this.#targets = new TargetList(this.#bidi);
    this.#release = release;
    void connection.closed.then((reason) => {
      for (const tab of this.#tabs) tab.end(reason);
      this.events.emit("closed", reason);
      return this.close();
    });
  }

  async start(signal: AbortSignal): Promise<this> {
    const { browsingContext, session } = this.#bidi;
    browsingContext.on("userPromptOpened", (prompt) => this.#openDialogs.set(prompt.context, prompt));
    browsingContext.on("userPromptClosed", ({ context }) => this.#openDialogs.delete(context));
    browsingContext.on("contextCreated", (context) => {
      if (!context.parent) this.events.emit("targetCreated", this.#targets.upsert(context).info);
    });
    browsingContext.on("contextDestroyed", ({ context, parent }) => {
      this.#openDialogs.delete(context);
      if (parent) return;
      this.#targets.remove(context);
      for (const tab of this.#tabs) if (tab.mainFrameId === context) tab.end(createPageClosedError());
      this.events.emit("targetDestroyed", context);
    });
    watchDownloads(this.#bidi, (download) =>
      this.events.emit("download", { ...download, openerId: this.#targets.getOpenerId(download.frameId) }),
    );
    const subscribed = session.subscribe({
      events: [
        "browsingContext.contextCreated",
        "browsingContext.contextDestroyed",
        "browsingContext.navigationStarted",
        // Firefox never sends this event to a tab-scoped subscription.
        "browsingContext.fragmentNavigated",
        "browsingContext.userPromptOpened",
        "browsingContext.userPromptClosed",
        ...DOWNLOAD_EVENTS,
      ],
    });
    try {
      await Promise.all([this.#targets.refresh(signal), raceWithTimeout(OTHER_TABS_TIMEOUT_MS, subscribed)]);
      return this;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  listTargets(signal: AbortSignal): Promise<TargetInfo[]> {
    return this.#targets.list(signal);
  }

  getActiveTarget(signal: AbortSignal): Promise<string | undefined> {
    return this.#targets.getActiveTarget(signal);
  }

  async openTab({ isolatedContext }: OpenTabOptions, signal: AbortSignal): Promise<string> {
    const userContext = isolatedContext
      ? await raceWithSignal(this.#getOrCreateContext(isolatedContext), signal)
      : "default";
    return createTab(this.#bidi, userContext, signal);
  }

  async closeTab(context: string, signal: AbortSignal): Promise<void> {
    const openTargets = await this.#targets.refresh(signal);
    if (!openTargets.some(({ info }) => info.id === context)) return;
    // Firefox acknowledges a request to close its last tab, and leaves the tab open.
    if (openTargets.length === 1) await this.openTab({ owner: "tabwire" }, signal);
    let stopListening = (): void => {};
    const tabClosed = new Promise<void>((resolve, reject) => {
      stopListening = this.#bidi.browsingContext.on("contextDestroyed", (event) => {
        if (event.context === context) resolve();
      });
      this.#bidi.browsingContext.close({ context }, { signal }).then(
        () => resolve(),
        (error: unknown) => (isBidiError(error, "no such frame") ? resolve() : reject(error)),
      );
    });
    await tabClosed.finally(stopListening);
  }

  async removeEmptyContext(name: string, signal: AbortSignal): Promise<boolean> {
    const userContext = await this.#userContexts.get(name);
    if (userContext === undefined) return true;
    const { contexts } = await this.#bidi.browsingContext.getTree({ maxDepth: 0 }, { signal });
    if (contexts.some((tab) => tab.userContext === userContext)) return false;
    await this.#bidi.browser.removeUserContext({ userContext }, { signal });
    this.#userContexts.delete(name);
    return true;
  }

  async activateTab(context: string, signal: AbortSignal): Promise<void> {
    await raceWithTimeout(OTHER_TABS_TIMEOUT_MS, this.#bidi.browsingContext.activate({ context }, { signal })).catch(
      rethrowTargetError,
    );
  }

  async attach(targetId: string, injectedSource: string, signal: AbortSignal): Promise<TabDriver> {
    let hasNavigated = false;
    const removeListener = this.#bidi.browsingContext.on("navigationCommitted", ({ context }) => {
      hasNavigated ||= context === targetId;
    });
    const { contexts } = await this.#bidi.browsingContext
      .getTree({ root: targetId }, { signal })
      .catch(rethrowTargetError)
      .finally(removeListener);
    // The tree may describe the previous document, and the tab would not receive the commit event.
    if (hasNavigated) return this.attach(targetId, injectedSource, signal);
    if (!contexts[0]) throw createPageClosedError();
    const tab = new BidiTab(this.#connection, contexts[0], { injectedSource, throttled: !this.info.launched });
    this.#tabs.add(tab);
    tab.events.once("detached", () => this.#tabs.delete(tab));
    const prompt = tab.getFrames().flatMap(({ id }) => this.#openDialogs.get(id) ?? [])[0];
    if (prompt) setImmediate(() => tab.pageEvents.handleDialogOpened(prompt));
    return tab;
  }

  async installExtension(path: string, signal: AbortSignal): Promise<string> {
    const { extension } = await this.#bidi.webExtension.install({ extensionData: { type: "path", path } }, { signal });
    this.extensions.set(extension, path);
    return extension;
  }

  async uninstallExtension(extension: string, signal: AbortSignal): Promise<void> {
    await this.#bidi.webExtension.uninstall({ extension }, { signal });
    this.extensions.delete(extension);
  }

  async interceptBrowserRequests(isRequestAllowed: RequestPredicate): Promise<RequestGate> {
    return {
      close: await (
        await import("./network/browser-interception.ts")
      ).startBrowserInterception(this.#bidi, isRequestAllowed),
    };
  }

  close(): Promise<void> {
    return (this.#closePromise ??= this.#removeUserContexts().then(this.#release));
  }

  #getOrCreateContext(name: string): Promise<string> {
    const contextPromise =
      this.#userContexts.get(name) ?? this.#bidi.browser.createUserContext().then(({ userContext }) => userContext);
    this.#userContexts.set(name, contextPromise);
    contextPromise.catch(() => this.#userContexts.delete(name));
    return contextPromise;
  }

  /** Firefox would persist each user context in the profile, as a container with its cookies. */
  async #removeUserContexts(): Promise<void> {
    const removals = [...this.#userContexts.values()].map(async (contextPromise) =>
      this.#bidi.browser.removeUserContext({ userContext: await contextPromise }),
    );
    await raceWithTimeout(OTHER_TABS_TIMEOUT_MS, Promise.all(removals)).catch(ignoreError);
  }
}

function rethrowTargetError(error: unknown): never {
  throw isBidiError(error, "no such frame") ? createPageClosedError() : error;
}
