import { raceWithSignal, addListener, raceWithTimeout } from "../../utils/async.ts";
import { truncate } from "../../isomorphic/strings.ts";
import type { Dialog } from "../../drivers/api/tab-driver.ts";
import { stripUrlHash } from "../navigation/normalize-url.ts";
import type { PageSession } from "../page-session.ts";

const MAX_REPORTED_EVENTS = 5;
const LIFECYCLE_STATES = ["requested", "commit", "domcontentloaded", "load"] as const;
export type LifecycleState = (typeof LIFECYCLE_STATES)[number];

interface NavigationState {
  url: string;
  lifecycleState: LifecycleState;
  sameDocument?: boolean;
  status?: number | undefined;
  error?: string | undefined;
  /** While this one is only requested: the navigation that committed before it during the call. */
  committed?: NavigationState | undefined;
}
export type DialogReport = Dialog & { state: "open" | "accepted" | "dismissed" };

/** Collects a tab's navigations, dialogs, popups, downloads and requests until the call ends. */
export class PageEventWatcher {
  /** By frame id. An aborted navigation gives way to the loaded one before it, or is removed. */
  readonly navigations = new Map<string, NavigationState>();
  readonly newPages: { id: string; url: string }[] = [];
  readonly downloads: { url: string; filename: string }[] = [];
  readonly popupUrls: string[] = [];
  wasNavigationAborted = false;
  hasDetachedFrame = false;
  closed = false;
  crashed = false;
  dialog: DialogReport | undefined;

  private readonly page: PageSession;
  private readonly waiters = new Set<() => void>();

  constructor(page: PageSession, dialogAnswer?: "accept" | "dismiss") {
    this.page = page;
    const { tab, driver } = page;
    const { navigations } = this;
    const withNotification =
      <Args extends unknown[]>(listener: (...args: Args) => unknown) =>
      (...args: Args): void => {
        listener(...args);
        for (const waiter of this.waiters) waiter();
      };
    const pushBounded = <T>(list: T[], entry: T): unknown => list.length < MAX_REPORTED_EVENTS && list.push(entry);
    const disposers = [
      addListener(
        driver.events,
        "navigationRequested",
        withNotification(({ frameId, url }) => {
          const previous = navigations.get(frameId);
          const committed = previous?.lifecycleState === "requested" ? previous.committed : previous;
          navigations.set(frameId, { url, lifecycleState: "requested", committed });
        }),
      ),
      addListener(
        driver.events,
        "navigationCommitted",
        withNotification(({ frameId, url, sameDocument, status, error }) => {
          const previous = navigations.get(frameId);
          if (!sameDocument) navigations.set(frameId, { url, lifecycleState: "commit", status, error });
          else if (previous && previous.lifecycleState !== "requested") previous.url = url;
          // A page can change its URL with the History API while a cross-document navigation is pending.
          else if (!previous || stripUrlHash(previous.url) === stripUrlHash(url))
            navigations.set(frameId, { url, lifecycleState: "load", sameDocument });
        }),
      ),
      addListener(
        driver.events,
        "navigationAborted",
        withNotification(({ frameId }) => {
          const { lifecycleState, committed } = navigations.get(frameId) ?? {};
          if (committed?.lifecycleState === "load") navigations.set(frameId, committed);
          else if (lifecycleState === "requested") navigations.delete(frameId);
          this.wasNavigationAborted ||= frameId === driver.mainFrameId;
        }),
      ),
      addListener(
        driver.events,
        "lifecycle",
        withNotification(({ frameId, state }) => {
          const navigation = navigations.get(frameId);
          if (navigation && navigation.lifecycleState !== "requested" && navigation.lifecycleState !== "load")
            navigation.lifecycleState = state;
        }),
      ),
      addListener(
        driver.events,
        "frameDetached",
        withNotification((frameId) => {
          navigations.delete(frameId);
          this.hasDetachedFrame = true;
        }),
      ),
      addListener(
        driver.events,
        "crashed",
        withNotification(() => (this.crashed = true)),
      ),
      addListener(driver.events, "popupRequested", (url) => pushBounded(this.popupUrls, url)),
      addListener(
        driver.events,
        "downloadStarted",
        withNotification(({ url, filename }) => pushBounded(this.downloads, { url: truncate(url, 500), filename })),
      ),
      addListener(
        tab.events,
        "popup",
        // Firefox announces a link's tab twice.
        withNotification(
          (popup) => this.newPages.some(({ id }) => id === popup.id) || pushBounded(this.newPages, popup),
        ),
      ),
      addListener(
        tab.events,
        "blocked",
        withNotification((dialog) => (this.dialog = createDialogReport(dialog, "open"))),
      ),
      addListener(
        tab.events,
        "gone",
        withNotification(() => (this.closed = true)),
      ),
      addListener(
        tab.events,
        "answered",
        (dialog, accepted) => (this.dialog = createDialogReport(dialog, accepted ? "accepted" : "dismissed")),
      ),
    ];
    if (dialogAnswer) {
      tab.dialogAnswer = dialogAnswer;
      disposers.push(() => (tab.dialogAnswer = undefined));
    }
    page.signal.addEventListener("abort", () => disposers.forEach((dispose) => dispose()), { once: true });
  }

  /** The tab is closed, crashed or blocked by a dialog. */
  get isBlocked(): boolean {
    return this.closed || this.crashed || this.dialog?.state === "open";
  }

  /** Discards navigations that committed before the input was sent, because the action did not cause them. */
  resetCommittedNavigations(): void {
    for (const [frameId, navigation] of this.navigations) {
      if (navigation.lifecycleState === "requested") navigation.committed = undefined;
      else this.navigations.delete(frameId);
    }
    this.wasNavigationAborted = false;
  }

  hasReached(frameId: string, lifecycleState: LifecycleState): boolean {
    const navigation = this.navigations.get(frameId);
    return (
      !navigation || LIFECYCLE_STATES.indexOf(navigation.lifecycleState) >= LIFECYCLE_STATES.indexOf(lifecycleState)
    );
  }

  /** Waits until `condition` holds, the tab is blocked, or `timeoutMs` elapses. Returns the value of `condition`. */
  async waitUntil(condition: () => boolean, timeoutMs: number = Infinity): Promise<boolean> {
    if (condition() || this.isBlocked || timeoutMs <= 0) return condition();
    let check!: () => void;
    const conditionMet = new Promise<void>(
      (resolve) => (check = () => void ((condition() || this.isBlocked) && resolve())),
    );
    this.waiters.add(check);
    try {
      await raceWithSignal(
        timeoutMs === Infinity ? conditionMet : raceWithTimeout(timeoutMs, conditionMet),
        this.page.signal,
      );
    } finally {
      this.waiters.delete(check);
    }
    return condition();
  }

  /**
   * Resolves with the result of `work`, or with `undefined` as soon as the tab is blocked or `abortCondition` holds.
   */
  raceWithDialog<T>(work: Promise<T>, abortCondition: () => boolean = () => false): Promise<T | undefined> {
    return Promise.race([work, this.waitUntil(abortCondition).then(() => undefined)]);
  }
}

export function createDialogReport(dialog: Dialog, state: DialogReport["state"]): DialogReport {
  const defaultValue = dialog.type === "prompt" && dialog.defaultValue ? truncate(dialog.defaultValue, 200) : undefined;
  return { type: dialog.type, message: truncate(dialog.message, 1000), defaultValue, state };
}
