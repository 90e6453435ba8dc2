import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import type { CdpSession } from "../session.ts";

/** How long after tabwire's input a popup is attributed to it. Equals Chromium's user activation lifetime. */
const USER_ACTIVATION_TIMEOUT_MS = 5000;

type TabInfos = Protocol.Target.TargetInfo[];

/** Reactivates the user's tab after a popup opens. Chromium activates a popup even if a background tab opened it. */
export class ForegroundTabRestorer {
  readonly #root: CdpSession;
  readonly #getTargetUrl: (targetId: string) => string | undefined;
  /** The tab list at the time of the latest input to each page, by target id. */
  readonly #tabsBeforeInput = new Map<string, { tabs: Promise<TabInfos>; expiryTimer: NodeJS.Timeout }>();

  constructor(root: CdpSession, getTargetUrl: (targetId: string) => string | undefined) {
    this.#root = root;
    this.#getTargetUrl = getTargetUrl;
    // A popup is reported before it is shown, and again when it starts to load.
    const onTargetChanged = ({ targetInfo: { openerId } }: { targetInfo: Protocol.Target.TargetInfo }): void => {
      if (openerId) this.#restoreForeground(openerId).catch(ignoreError);
    };
    root.cdp.Target.on("targetCreated", onTargetChanged);
    root.cdp.Target.on("targetInfoChanged", onTargetChanged);
  }

  /** Call immediately before dispatching input. Does not delay the input. */
  recordInput(targetId: string): void {
    clearTimeout(this.#tabsBeforeInput.get(targetId)?.expiryTimer);
    const expiryTimer = setTimeout(() => this.#tabsBeforeInput.delete(targetId), USER_ACTIVATION_TIMEOUT_MS).unref();
    this.#tabsBeforeInput.set(targetId, { tabs: this.#getTabs().catch(() => []), expiryTimer });
  }

  async #getTabs(): Promise<TabInfos> {
    return (await this.#root.cdp.Target.getTargets({ filter: [{ type: "tab" }] })).targetInfos;
  }

  async #restoreForeground(openerId: string): Promise<void> {
    const entry = this.#tabsBeforeInput.get(openerId);
    if (!entry) return;
    const [previousTabs, currentTabs] = await Promise.all([entry.tabs, this.#getTabs()]);
    const filterActive = (tabs: TabInfos): TabInfos => tabs.filter((tab) => tab.embedderData?.tabActive);
    const includesTab = (tabs: TabInfos, { targetId }: TabInfos[number]): boolean =>
      tabs.some((tab) => tab.targetId === targetId);
    const displacedTab = filterActive(previousTabs).find((tab) => !includesTab(filterActive(currentTabs), tab));
    const isNewTabActive = filterActive(currentTabs).some((tab) => !includesTab(previousTabs, tab));
    // A user who is viewing the opener expects to see its popup.
    if (!displacedTab || !isNewTabActive || displacedTab.url === this.#getTargetUrl(openerId)) return;
    if (this.#tabsBeforeInput.get(openerId) === entry) this.#tabsBeforeInput.delete(openerId);
    clearTimeout(entry.expiryTimer);
    await this.#root.cdp.Target.activateTarget({ targetId: displacedTab.targetId });
  }
}
