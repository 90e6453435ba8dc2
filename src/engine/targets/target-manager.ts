import injectedScriptSource from "injected:injected-script";
import { raceWithSignal, ignoreError, createCleanupSignal } from "../../utils/async.ts";
import type { PersistentCounter } from "../../utils/persistent-counter.ts";
import { TabwireError } from "../../utils/errors.ts";
import { Stateful } from "../../utils/state-slots.ts";
import type { Driver, TargetInfo } from "../../drivers/api/browser-driver.ts";
import type { Download } from "../../drivers/api/recorded-events.ts";
import { Tab } from "../../page/tab.ts";
import { UidRegistry } from "../../page/snapshot/uid-registry.ts";
import type { Caller } from "../callers/caller.ts";
import { IsolatedContextRegistry } from "./isolated-contexts.ts";
import { TargetRecord } from "./target-record.ts";

const ATTACH_TIMEOUT_MS = 30_000;
export const BLANK_PAGE_URL = /^(about:(blank|home|newtab)|chrome:\/\/new-?tab(-page)?\/?|)$/;

interface Counters {
  pages: PersistentCounter;
  prefixes: PersistentCounter;
}

/**
 * One browser connection and its targets. A restarted browser gets a new instance, so page ids never outlive the
 * connection.
 */
export class TargetManager extends Stateful {
  readonly driver: Driver;
  readonly uids: UidRegistry;
  readonly isolatedContexts: IsolatedContextRegistry;
  private readonly pageIds: PersistentCounter;
  private readonly recordsByTargetId = new Map<string, TargetRecord>();
  private readonly recordsById = new Map<string, TargetRecord>();
  private canReuseInitialTab: boolean;

  constructor(driver: Driver, counters: Counters) {
    super();
    this.driver = driver;
    this.isolatedContexts = new IsolatedContextRegistry(driver);
    this.pageIds = counters.pages;
    this.uids = new UidRegistry(counters.prefixes);
    this.canReuseInitialTab = driver.info.launched;
    driver.events.on("targetCreated", (target) => this.onTargetCreated(target));
    driver.events.on("targetDestroyed", (targetId) => {
      const record = this.recordsByTargetId.get(targetId);
      if (record) this.removeRecord(record, createPageClosedError(record));
      this.isolatedContexts.removeUnusedContexts();
    });
    driver.events.on("download", (download) => this.onDownload(download));
    driver.events.on("closed", (reason) => this.listRecords().forEach((record) => this.removeRecord(record, reason)));
  }

  listRecords(): TargetRecord[] {
    return [...this.recordsById.values()];
  }

  getRecord(id: string): TargetRecord | undefined {
    return this.recordsById.get(id);
  }

  getOrCreateRecord({ id: targetId, type }: Pick<TargetInfo, "id" | "type">): TargetRecord {
    let record = this.recordsByTargetId.get(targetId);
    if (!record) {
      record = new TargetRecord(`${type === "page" ? "tab" : "worker"}-${this.pageIds.next()}`, targetId, type);
      this.recordsByTargetId.set(targetId, record);
      this.recordsById.set(record.id, record);
    }
    return record;
  }

  async listTargets(signal: AbortSignal): Promise<{ record: TargetRecord; target: TargetInfo }[]> {
    return (await this.driver.listTargets(signal)).map((target) => ({
      record: this.getOrCreateRecord(target),
      target,
    }));
  }

  /**
   * Opens a tab owned by `caller`. It takes no abort signal, because cancelling midway would leave a tab with no owner.
   */
  openTab(caller: Caller, isolatedContext?: string): Promise<TargetRecord> {
    const opening = this.createTab(caller, isolatedContext).finally(() => caller.pendingTabs.delete(opening));
    caller.pendingTabs.add(opening);
    return opening;
  }

  private async createTab(caller: Caller, isolatedContext: string | undefined): Promise<TargetRecord> {
    const signal = AbortSignal.timeout(ATTACH_TIMEOUT_MS);
    const initialTab = isolatedContext === undefined ? await this.takeInitialBlankTab(signal) : undefined;
    const options = {
      isolatedContext: isolatedContext && (await this.isolatedContexts.acquire(caller, isolatedContext)),
      owner: caller.name,
    };
    const record =
      initialTab ?? this.getOrCreateRecord({ id: await this.driver.openTab(options, signal), type: "page" });
    record.openedByAgent = true;
    record.owner = caller;
    record.isolatedContextId = options.isolatedContext;
    return record;
  }

  attach(record: TargetRecord, signal: AbortSignal): Promise<Tab> | Tab {
    if (record.closeReason) throw record.closeReason;
    return record.tab ?? raceWithSignal((record.pendingAttach ??= this.attachTab(record)), signal);
  }

  async detach(record: TargetRecord): Promise<void> {
    const { tab } = record;
    record.tab = undefined;
    await tab?.driver.detach().catch(ignoreError);
  }

  async closeTab(record: TargetRecord, signal: AbortSignal): Promise<void> {
    if (record.tab) record.tab.isBeingClosed = true;
    await this.driver.closeTab(record.targetId, signal);
    this.removeRecord(record, createPageClosedError(record));
  }

  private async attachTab(record: TargetRecord): Promise<Tab> {
    try {
      const driver = await this.driver.attach(
        record.targetId,
        injectedScriptSource,
        AbortSignal.timeout(ATTACH_TIMEOUT_MS),
      );
      const tab = new Tab(record.id, driver, this.driver, this.uids);
      tab.events.once("gone", () => record.tab === tab && (record.tab = undefined));
      return (record.tab = tab);
    } finally {
      record.pendingAttach = undefined;
    }
  }

  private async takeInitialBlankTab(signal: AbortSignal): Promise<TargetRecord | undefined> {
    if (!this.canReuseInitialTab) return undefined;
    this.canReuseInitialTab = false;
    const [first] = (await this.listTargets(signal)).filter(({ target }) => target.type === "page");
    return first && BLANK_PAGE_URL.test(first.target.url) && first.record.callers.size === 0 && !first.record.owner
      ? first.record
      : undefined;
  }

  private onTargetCreated(target: TargetInfo): void {
    const opener = target.type === "page" && target.openerId ? this.recordsByTargetId.get(target.openerId) : undefined;
    const owner = opener?.activeCaller ?? opener?.owner;
    if (!opener || !owner) return;
    const record = this.getOrCreateRecord(target);
    record.openedByAgent = true;
    record.owner = owner;
    record.isolatedContextId = opener.isolatedContextId;
    // Attaches immediately, because a dialog that the popup opens before attachment cannot be handled.
    Promise.resolve(this.attach(record, createCleanupSignal())).catch(ignoreError);
    opener.tab?.events.emit("popup", { id: record.id, url: target.url });
  }

  /**
   * A popup that only starts a download closes immediately, so a download from a blank popup is attributed to its
   * opener.
   */
  private onDownload(download: Download): void {
    const { frameId, openerId = "" } = download;
    const sourceTab = this.listRecords().find(({ tab }) =>
      tab?.driver.getFrames().some(({ id }) => id === frameId),
    )?.tab;
    const hasNavigated = sourceTab && !BLANK_PAGE_URL.test(sourceTab.driver.getFrames()[0]?.url ?? "");
    const tab = hasNavigated ? sourceTab : (this.recordsByTargetId.get(openerId)?.tab ?? sourceTab);
    tab?.logs.addDownload(download);
    tab?.events.emit("download");
  }

  private removeRecord(record: TargetRecord, reason: TabwireError): void {
    record.closeReason ??= reason;
    this.recordsByTargetId.delete(record.targetId);
    this.recordsById.delete(record.id);
    record.tab?.events.emit("gone", reason);
  }
}

function createPageClosedError({ id }: TargetRecord): TabwireError {
  return new TabwireError(
    "page_closed",
    `${id} has been closed. Use list_pages to see the others, or navigate_page to open one.`,
  );
}
