import { listenUntil } from "./events.ts";
import type { EmitEvent } from "./sessions.ts";

const MAX_CLOSED_TAB_IDS = 100;

interface TargetInfo {
  targetId: string;
  type: "page";
  url: string;
  title: string;
  openerId: string | undefined;
}

/** The browser's tabs, as CDP targets. Never calls into a page. */
export class TargetList {
  readonly #emit: EmitEvent;
  readonly #targetIdsByTab = new Map<number, string>();
  /** The opener of each tab. A tab's `openerTabId` is often just the tab that was active. */
  readonly #openers = new Map<number, number>();
  /** The current and previous active tab of each window. */
  readonly #activeTabsByWindow = new Map<number, { currentTabId: number; previousTabId: number | undefined }>();
  /** Chrome still lists a tab for a moment after it has closed. */
  #closedTabIds: number[] = [];

  constructor(emit: EmitEvent, closeSignal: AbortSignal, isInUse: (targetId: string) => boolean) {
    this.#emit = emit;
    const recordActiveTab = ({ tabId, windowId }: { tabId: number; windowId: number }): void =>
      void this.#activeTabsByWindow.set(windowId, {
        currentTabId: tabId,
        previousTabId: this.#activeTabsByWindow.get(windowId)?.currentTabId,
      });
    void chrome.tabs.query({ active: true }).then((tabs) => {
      for (const { id, windowId } of tabs)
        if (id && !this.#activeTabsByWindow.has(windowId)) recordActiveTab({ tabId: id, windowId });
    });
    listenUntil(closeSignal, chrome.tabs.onActivated, recordActiveTab);
    listenUntil(closeSignal, chrome.tabs.onCreated, () => void this.list());
    listenUntil(closeSignal, chrome.tabs.onReplaced, () => void this.list());
    listenUntil(closeSignal, chrome.tabs.onRemoved, (tabId) => {
      this.#closedTabIds = [tabId, ...this.#closedTabIds.slice(0, MAX_CLOSED_TAB_IDS)];
      this.#removeTab(tabId);
    });
    listenUntil(closeSignal, chrome.webNavigation.onCreatedNavigationTarget, ({ tabId, sourceTabId }) => {
      this.#openers.set(tabId, sourceTabId);
      if (isInUse(this.#targetIdsByTab.get(sourceTabId) ?? ""))
        this.#restoreForeground(tabId, sourceTabId).catch(console.warn);
    });
  }

  /** Returns the targets, oldest first, and emits events for the changes since the previous call. */
  async list(): Promise<TargetInfo[]> {
    const tabs = (await chrome.debugger.getTargets())
      .flatMap(({ tabId, ...target }) =>
        tabId !== undefined && target.type === "page" && !this.#closedTabIds.includes(tabId)
          ? [{ tabId, ...target }]
          : [],
      )
      .sort((a, b) => a.tabId - b.tabId);
    const currentTargetIds = new Map(tabs.map(({ tabId, id }) => [tabId, id]));
    for (const [tabId, id] of this.#targetIdsByTab) if (currentTargetIds.get(tabId) !== id) this.#removeTab(tabId);
    return tabs.map(({ tabId, id: targetId, url, title }) => {
      const openerId = currentTargetIds.get(this.#openers.get(tabId) ?? chrome.tabs.TAB_ID_NONE);
      const targetInfo = { targetId, type: "page", url, title, openerId } as const;
      if (!this.#targetIdsByTab.has(tabId)) this.#emit("Target.targetCreated", { targetInfo });
      this.#targetIdsByTab.set(tabId, targetId);
      return targetInfo;
    });
  }

  async getTargetId(tabId: number | undefined): Promise<string | undefined> {
    await this.list();
    return this.#targetIdsByTab.get(tabId ?? chrome.tabs.TAB_ID_NONE);
  }

  getTabId(targetId: string): number {
    for (const [tabId, id] of this.#targetIdsByTab) if (id === targetId) return tabId;
    throw new Error("No target with given id");
  }

  async activate(targetId: string): Promise<void> {
    const tab = await chrome.tabs.update(this.getTabId(targetId), { active: true });
    if (tab) await chrome.windows.update(tab.windowId, { focused: true });
  }

  /** Reactivates the previous tab. Chrome activates a popup even if a background tab opened it. */
  async #restoreForeground(popupId: number, openerId: number): Promise<void> {
    const activeTabs = this.#activeTabsByWindow.get((await chrome.tabs.get(popupId)).windowId);
    if (activeTabs?.currentTabId !== popupId || !activeTabs.previousTabId || activeTabs.previousTabId === openerId)
      return;
    await chrome.tabs.update(activeTabs.previousTabId, { active: true });
  }

  #removeTab(tabId: number): void {
    const targetId = this.#targetIdsByTab.get(tabId);
    this.#openers.delete(tabId);
    if (this.#targetIdsByTab.delete(tabId)) this.#emit("Target.targetDestroyed", { targetId });
  }
}
