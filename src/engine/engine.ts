import { join } from "node:path";
import { raceWithSignal, ignoreError, noop } from "../utils/async.ts";
import { PersistentCounter } from "../utils/persistent-counter.ts";
import { TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { getCapabilities } from "../drivers/api/capabilities.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import { connectDriver } from "../drivers/connect.ts";
import { TargetManager } from "./targets/target-manager.ts";
import { monitorBrowser } from "./targets/browser-probe.ts";
import type { ToolCall } from "./dispatch/tool-call.ts";
import type { Caller } from "./callers/caller.ts";
import { CallerRegistry } from "./callers/caller-registry.ts";
import type { CallerInfo, Engine, EngineConnection, EngineStatus } from "./types.ts";
import type { DispatchHost } from "./dispatch/dispatcher.ts";
import { LocalEngineConnection } from "./local-connection.ts";
import { closeOrphanedTabs, releaseCallerResources } from "./targets/ownership.ts";
import type { TargetRecord } from "./targets/target-record.ts";
import { SecretRedactor } from "./redaction/secret-redactor.ts";
import { findRetainedTabs } from "./targets/retention.ts";
import type { CallHooks } from "./dispatch/call-hooks.ts";

/** Long enough for a restarted client to find its tab again. */
const DEFAULT_TAB_GRACE_MS = 30_000;

const USER_BROWSER_HINT =
  "It has none of the user's logins. For their own Chrome, use --auto-connect or --extension, or run `tabwire install`.";

/** With `isEmbedded`, the engine runs in its only caller's process and closes with that caller. */
export function createEngine(
  browserOptions: BrowserOptions,
  hooks: CallHooks,
  { isEmbedded = false }: { isEmbedded?: boolean } = {},
): Engine {
  return new LocalEngine(browserOptions, hooks, isEmbedded);
}

class LocalEngine implements Engine, DispatchHost {
  readonly browserOptions: BrowserOptions;
  readonly hooks: CallHooks;
  readonly secrets = new SecretRedactor();
  browser: TargetManager | undefined;

  private readonly callers = new CallerRegistry((caller, isExpired) => this.onCallerRemoved(caller, isExpired));
  private readonly closeController = new AbortController();
  private pendingBrowser: Promise<TargetManager> | undefined;
  private readonly callsAwaitingBrowser = new Set<ToolCall>();
  private readonly pendingTabCloseTimers = new Map<NodeJS.Timeout, () => Promise<unknown>>();
  private pendingRemovalCount = 0;
  /** No later caller can reach this engine, so it retains no tab. */
  private isPrivate: boolean;
  /** The tabs that kept the engine running at the latest idle check. */
  private retainedTabs: TargetRecord[] = [];
  private lastRemovedCaller: Caller | undefined;
  private idleCheckCount = 0;
  private idleListener: () => void = noop;

  constructor(browserOptions: BrowserOptions, hooks: CallHooks, isEmbedded: boolean) {
    this.hooks = hooks;
    this.browserOptions = browserOptions;
    this.isPrivate = isEmbedded || isIsolated(browserOptions);
  }

  createConnection(info: CallerInfo): EngineConnection {
    return new LocalEngineConnection(this, this.callers, info);
  }

  getStatus(): EngineStatus {
    const records = this.browser?.listRecords() ?? [];
    return {
      browser: this.browser?.driver.info,
      capabilities: [...(this.browser?.driver.capabilities ?? getCapabilities(this.browserOptions))],
      callers: this.callers.list().map((caller) => ({
        name: caller.name,
        face: caller.face,
        pages: records.filter((record) => record.owner === caller || record.callers.has(caller)).map(({ id }) => id),
      })),
      isPrivate: this.isPrivate,
      retainedPages: this.getRetainedIds(),
    };
  }

  onIdle(listener: () => void): void {
    this.idleListener = listener;
  }

  async ensureBrowser(call: ToolCall): Promise<TargetManager> {
    this.closeController.signal.throwIfAborted();
    let { browser } = this;
    if (!browser) {
      this.callsAwaitingBrowser.add(call);
      call.onEnd(() => this.callsAwaitingBrowser.delete(call));
      const timeoutError = new TabwireError(
        "timeout",
        "The browser was not ready by the deadline. It is still being opened: try again.",
      );
      browser = await call.withTimeoutReason(timeoutError, () =>
        raceWithSignal(
          (this.pendingBrowser ??= this.connectBrowser(call.info).finally(() => (this.pendingBrowser = undefined))),
          call.signal,
        ),
      );
    }
    this.queueBrowserNotes(browser, call);
    monitorBrowser(browser.driver, call);
    return browser;
  }

  async close(): Promise<void> {
    this.closeController.abort(new TabwireError("browser_gone", "tabwire was stopped. The next call starts it again."));
    await this.pendingBrowser?.catch(ignoreError);
    await this.callers.removeAll();
    await Promise.all([...this.pendingTabCloseTimers.values()].map((closeTabs) => closeTabs()));
    await this.browser?.driver.close();
  }

  private async connectBrowser({ env, policy }: CallerInfo): Promise<TargetManager> {
    const driver = await connectDriver(this.browserOptions, {
      signal: this.closeController.signal,
      onProgress: (message) => this.callsAwaitingBrowser.forEach((call) => call.reportProgress(message)),
      unattended: policy.unattended ?? false,
      webmcp: policy.webmcp,
      env,
    });
    const createCounter = (name: string): PersistentCounter =>
      new PersistentCounter(join(getHomeDirectory(env), "counters", name));
    const browser = new TargetManager(driver, { pages: createCounter("pages"), prefixes: createCounter("uids") });
    driver.events.once("closed", () => {
      if (this.browser === browser) this.browser = undefined;
      void this.checkIdle();
    });
    driver.events.on("targetDestroyed", () => this.retainedTabs.length > 0 && void this.checkIdle());
    return (this.browser = browser);
  }

  /** Queues a note, once for each browser, if the caller did not choose this browser or was using a different one. */
  private queueBrowserNotes(browser: TargetManager, { caller }: ToolCall): void {
    const notes = caller.pendingNotes;
    if (caller.knownBrowser === browser) return;
    const { isolated, userDataDir } = this.browserOptions;
    const { launched, reason } = browser.driver.info;
    if (caller.knownBrowser)
      notes.push("The browser closed or restarted, so earlier page ids and uids no longer work.");
    else if (launched && !isolated && !userDataDir) notes.push(`${reason} ${USER_BROWSER_HINT}`);
    const retainedIds = this.getRetainedIds();
    if (retainedIds.length > 0)
      notes.push(`An earlier caller left ${retainedIds.join(", ")} open, possibly with unsaved input. See list_pages.`);
    caller.knownBrowser = browser;
  }

  private getRetainedIds(): string[] {
    return this.retainedTabs
      .filter(({ closeReason, callers }) => !closeReason && callers.size === 0)
      .map(({ id }) => id);
  }

  private async onCallerRemoved(caller: Caller, isExpired: boolean): Promise<void> {
    const { browser } = this;
    this.lastRemovedCaller = caller;
    // An expired session did not release its isolated browser, and its next command reaches this engine again.
    if (isExpired) this.isPrivate = false;
    this.pendingRemovalCount++;
    const pendingTabs = [...caller.pendingTabs];
    const orphanedTabs = await releaseCallerResources(browser, caller);
    if (pendingTabs.length > 0) {
      await raceWithSignal(Promise.allSettled(pendingTabs), this.closeController.signal).catch(ignoreError);
      orphanedTabs.push(...(await releaseCallerResources(browser, caller)));
    }
    if (browser && orphanedTabs.length > 0) {
      const closeTabs = async (): Promise<void> => {
        clearTimeout(timer);
        // A launched browser is about to close with all its tabs.
        if (!browser.driver.info.launched || !this.closeController.signal.aborted)
          await closeOrphanedTabs(browser, orphanedTabs, caller);
        this.pendingTabCloseTimers.delete(timer);
        await this.checkIdle();
      };
      const timer = setTimeout(() => void closeTabs(), caller.info.policy.tabGraceMs ?? DEFAULT_TAB_GRACE_MS);
      this.pendingTabCloseTimers.set(timer, closeTabs);
    }
    this.pendingRemovalCount--;
    await this.checkIdle();
  }

  private async checkIdle(): Promise<void> {
    const checkIndex = ++this.idleCheckCount;
    if (!this.isUnused()) return;
    const { browser, lastRemovedCaller } = this;
    const canRetain = browser && lastRemovedCaller && !this.isPrivate && !this.closeController.signal.aborted;
    const retainedTabs = canRetain ? await findRetainedTabs(browser, lastRemovedCaller) : [];
    // A caller may have joined, or joined and left, during the check.
    if (checkIndex !== this.idleCheckCount || !this.isUnused()) return;
    this.retainedTabs = retainedTabs;
    if (retainedTabs.length === 0) this.idleListener();
  }

  private isUnused(): boolean {
    const info = this.browser?.driver.info;
    const mustStayRunning =
      info?.transport === "approval" || (this.pendingTabCloseTimers.size > 0 && info?.launched === false);
    return this.callers.list().length === 0 && this.pendingRemovalCount === 0 && !mustStayRunning;
  }
}

/** An endpoint, the extension and approval mode take precedence over `isolated`. */
function isIsolated({
  isolated,
  browserUrl,
  wsEndpoint,
  webdriverUrl,
  extension,
  autoConnect,
}: BrowserOptions): boolean {
  return Boolean(isolated && !(browserUrl || wsEndpoint || webdriverUrl || extension || autoConnect));
}
