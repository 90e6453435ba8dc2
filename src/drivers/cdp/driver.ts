import { EventEmitter } from "node:events";
import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../../generated/cdp/client.ts";
import type { Capability } from "../../tool-api/capability.ts";
import { raceWithSignal, ignoreError, addListener } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { Transport } from "../../transport/transport.ts";
import { getCapabilities } from "../api/capabilities.ts";
import type { BrowserOptions } from "../api/browser-options.ts";
import type {
  RequestPredicate,
  IsWorkerLimited,
  RequestGate,
  BrowserInfo,
  Driver,
  DriverEvents,
  OpenTabOptions,
  TargetInfo,
} from "../api/browser-driver.ts";
import { createPageClosedError } from "../api/errors.ts";
import { findActivePage } from "./targets/active-tab.ts";
import { ForegroundTabRestorer } from "./targets/foreground-restorer.ts";
import { enableDownloadEvents, IsolatedDownloads, watchDownloads } from "./network/downloads.ts";
import { CdpError, CdpSession } from "./session.ts";
import { CdpTab } from "./tab.ts";

const TARGET_TYPES: Record<string, TargetInfo["type"]> = {
  page: "page",
  worker: "worker",
  shared_worker: "worker",
  service_worker: "worker",
};
const TARGET_FILTER = Object.keys(TARGET_TYPES).map((type) => ({ type }));
const HANDSHAKE_TIMEOUT_MS = 60_000;
const DETACH_TIMEOUT_MS = 2000;

/** The parts of a CDP connection that depend on the connection mode. */
export interface CdpConnectionSpec {
  transport: Transport;
  info: Pick<BrowserInfo, "transport" | "reason" | "launched" | "pid"> & { headless?: boolean };
  /** Runs before the connection is closed. */
  dispose?(root: CdpSession): Promise<void>;
}

export class CdpDriver implements Driver {
  readonly info: BrowserInfo;
  readonly capabilities: ReadonlySet<Capability>;
  readonly events = new EventEmitter<DriverEvents>().setMaxListeners(0);
  readonly channel: CdpSession;
  readonly extensions = new Map<string, string>();
  protected readonly cdp: CdpClient;
  readonly #connectionSpec: CdpConnectionSpec;
  readonly #isMac: boolean;
  readonly #foregroundRestorer: ForegroundTabRestorer | undefined;
  /** In discovery order. */
  readonly #targets = new Map<string, TargetInfo>();
  readonly #attachedTabs = new Set<CdpTab>();
  readonly #isolatedDownloads = new IsolatedDownloads();
  readonly #contexts = new Map<string, Promise<string>>();

  /** Closes the transport if the browser does not respond. */
  static async connect(
    connectionSpec: CdpConnectionSpec,
    browserOptions: BrowserOptions,
    signal: AbortSignal,
  ): Promise<CdpDriver> {
    const root = CdpSession.createRoot(connectionSpec.transport);
    const options = { signal, timeoutMs: HANDSHAKE_TIMEOUT_MS };
    try {
      const driver = new this(root, connectionSpec, browserOptions, await root.cdp.Browser.getVersion({}, options));
      await root.cdp.Target.setDiscoverTargets({ discover: true, filter: TARGET_FILTER }, options);
      if (driver.capabilities.has("downloads")) enableDownloadEvents(root.cdp);
      return driver;
    } catch (error) {
      root.end(TabwireError.from(error));
      throw error;
    }
  }

  constructor(
    root: CdpSession,
    connectionSpec: CdpConnectionSpec,
    browserOptions: BrowserOptions,
    version: Protocol.Browser.GetVersionResponse,
  ) {
    const { product, userAgent } = version;
    this.channel = root;
    this.cdp = root.cdp;
    this.#connectionSpec = connectionSpec;
    this.#isMac = userAgent.includes("Macintosh");
    this.capabilities = getCapabilities(browserOptions);
    this.info = { product, protocol: "cdp", headless: userAgent.includes("Headless"), ...connectionSpec.info };
    // The extension restores the foreground tab itself.
    const shouldRestoreForeground = !this.info.headless && this.info.transport !== "extension";
    this.#foregroundRestorer = shouldRestoreForeground
      ? new ForegroundTabRestorer(root, (id) => this.#targets.get(id)?.url)
      : undefined;
    root.cdp.Target.on("targetCreated", ({ targetInfo }) => this.#updateTarget(targetInfo));
    root.cdp.Target.on("targetInfoChanged", ({ targetInfo }) => this.#updateTarget(targetInfo));
    root.cdp.Target.on("targetDestroyed", ({ targetId }) => {
      if (this.#targets.delete(targetId)) this.events.emit("targetDestroyed", targetId);
    });
    watchDownloads(root.cdp, (download) =>
      this.events.emit("download", { ...download, openerId: this.#targets.get(download.frameId)?.openerId }),
    );
    root.onEnd((reason) => this.events.emit("closed", reason));
  }

  async listTargets(signal: AbortSignal): Promise<TargetInfo[]> {
    // Chromium reports some title changes late, or never.
    const { targetInfos } = await this.cdp.Target.getTargets({ filter: TARGET_FILTER }, { signal });
    for (const target of targetInfos) this.#updateTarget(target);
    const listedIds = new Set(targetInfos.filter(isRegularTarget).map(({ targetId }) => targetId));
    return [...this.#targets.values()].filter(({ id }) => listedIds.has(id));
  }

  getActiveTarget(signal: AbortSignal): Promise<string | undefined> {
    const isAttached = (id: string): boolean => [...this.#attachedTabs].some((tab) => tab.mainFrameId === id);
    return findActivePage(this.channel, isAttached, signal);
  }

  async openTab({ isolatedContext }: OpenTabOptions, signal: AbortSignal): Promise<string> {
    const browserContextId =
      isolatedContext === undefined
        ? undefined
        : await raceWithSignal(this.#getOrCreateContext(isolatedContext), signal);
    const request = { url: "about:blank", background: true, browserContextId };
    return (await this.cdp.Target.createTarget(request, { signal })).targetId;
  }

  async closeTab(targetId: string, signal: AbortSignal): Promise<void> {
    if (!this.#targets.has(targetId)) return;
    const disposers: (() => void)[] = [];
    const tabClosed = new Promise<void>((resolve) => {
      disposers.push(addListener(this.events, "targetDestroyed", (id) => id === targetId && resolve()));
      // Closing the last tab can exit the browser.
      disposers.push(addListener(this.events, "closed", () => resolve()));
    });
    try {
      await Promise.race([tabClosed, this.cdp.Target.closeTarget({ targetId }, { signal })]);
      await raceWithSignal(tabClosed, signal);
    } finally {
      for (const dispose of disposers) dispose();
    }
  }

  async removeEmptyContext(name: string, signal: AbortSignal): Promise<boolean> {
    const browserContextId = await this.#contexts.get(name);
    if (browserContextId === undefined) return true;
    const { targetInfos } = await this.cdp.Target.getTargets({ filter: [{ type: "page" }] }, { signal });
    if (targetInfos.some((target) => target.browserContextId === browserContextId)) return false;
    this.#contexts.delete(name);
    await this.cdp.Target.disposeBrowserContext({ browserContextId }, { signal });
    return true;
  }

  async activateTab(targetId: string, signal: AbortSignal): Promise<void> {
    await this.cdp.Target.activateTarget({ targetId }, { signal }).catch(rethrowTargetError);
  }

  async attach(targetId: string, injectedSource: string, signal: AbortSignal): Promise<CdpTab> {
    const { Target } = this.cdp;
    const detachSession = (sessionId: string): Promise<void> =>
      Target.detachFromTarget({ sessionId }, { timeoutMs: DETACH_TIMEOUT_MS }).catch(ignoreError);
    signal.throwIfAborted();
    const attachPromise = Target.attachToTarget({ targetId, flatten: true }).catch(rethrowTargetError);
    const { sessionId } = await raceWithSignal(attachPromise, signal).catch((error: unknown) => {
      attachPromise.then((attachResult) => detachSession(attachResult.sessionId)).catch(ignoreError);
      throw error;
    });
    const session = this.channel.getChildSession(sessionId);
    const target = { targetId, url: this.#targets.get(targetId)?.url ?? "" };
    const tab = new CdpTab({
      root: this.channel,
      session,
      target,
      injectedSource,
      isMac: this.#isMac,
      // A launched browser runs with --allow-pre-commit-input.
      dropsEarlyInput: !this.info.headless && !this.info.launched,
      beforeInput: () => this.#foregroundRestorer?.recordInput(targetId),
      detach: () => detachSession(sessionId),
    });
    this.#attachedTabs.add(tab);
    session.onEnd(() => this.#attachedTabs.delete(tab));
    return tab;
  }

  async installExtension(path: string, signal: AbortSignal): Promise<string> {
    const { id } = await this.cdp.Extensions.loadUnpacked({ path }, { signal });
    this.extensions.set(id, path);
    return id;
  }

  async uninstallExtension(id: string, signal: AbortSignal): Promise<void> {
    await this.cdp.Extensions.uninstall({ id }, { signal });
    this.extensions.delete(id);
  }

  async startServiceWorkers(matches: (url: string) => boolean, signal: AbortSignal): Promise<void> {
    await (await import("./targets/start-service-workers.ts")).startServiceWorkers(this.channel, matches, signal);
  }

  async interceptBrowserRequests(
    isRequestAllowed: RequestPredicate,
    isWorkerLimited: IsWorkerLimited,
  ): Promise<RequestGate> {
    if (this.info.transport === "extension") {
      throw new TabwireError(
        "unsupported",
        "--allow-origins and --block-origins cannot be enforced with --extension, which cannot stop the requests of popups and of shared or service workers. Use --auto-connect or a launched browser.",
      );
    }
    return (await import("./network/browser-interception.ts")).startBrowserInterception(
      this.channel,
      this.#targets,
      isRequestAllowed,
      isWorkerLimited,
    );
  }

  async close(): Promise<void> {
    await this.#connectionSpec.dispose?.(this.channel);
    if (this.#contexts.size > 0) await this.#isolatedDownloads.discard();
    this.channel.end(new TabwireError("browser_gone", "The connection to the browser was closed."));
  }

  #updateTarget(info: Protocol.Target.TargetInfo): void {
    const { targetId: id, url, title, openerId } = info;
    const type = TARGET_TYPES[info.type];
    if (!type || !isRegularTarget(info)) return;
    const existingTarget = this.#targets.get(id);
    const target = { id, type, url, title, openerId: openerId ?? existingTarget?.openerId };
    this.#targets.set(id, target);
    if (!existingTarget) this.events.emit("targetCreated", target);
  }

  #getOrCreateContext(name: string): Promise<string> {
    let context = this.#contexts.get(name);
    if (!context) {
      context = this.cdp.Target.createBrowserContext({ disposeOnDetach: true }).then(
        (created) => created.browserContextId,
      );
      this.#contexts.set(name, context);
      context.then(
        (id) => this.#isolatedDownloads.accept(this.cdp, id),
        () => this.#contexts.delete(name),
      );
    }
    return context;
  }
}

/** Returns false for a prerendered page or a DevTools window. */
function isRegularTarget({ subtype, url }: Protocol.Target.TargetInfo): boolean {
  return !subtype && !url.startsWith("devtools://");
}

function rethrowTargetError(error: unknown): never {
  if (!(error instanceof CdpError)) throw error;
  if (/No target with given id/.test(error.message)) throw createPageClosedError();
  const advice = "Chrome denies an extension access to its internal pages, its Web Store and other extensions' pages.";
  throw new TabwireError(
    "denied",
    `The browser refused this tab: ${error.detail.message}. ${advice} Use another tab.`,
    false,
    { cause: error },
  );
}
