// Runs an action: watches the tab's events, sends the input, and reports the effects.
import type * as z from "zod";
import { getRemainingBudgetMs } from "../call-context.ts";
import type { actionResult } from "../../tool-api/schemas.ts";
import { ignoreError, raceWithTimeout, createCleanupSignal } from "../../utils/async.ts";
import { hasErrorCode, TabwireError, KnownOutcomeError } from "../../utils/errors.ts";
import { scaleTimeoutForCpuLoad } from "../../utils/timeouts.ts";
import { quoteString } from "../../isomorphic/strings.ts";
import { DEFAULT_MAX_TOKENS } from "../../utils/token-estimate.ts";
import { ExecutionContextDestroyedError } from "../../drivers/api/errors.ts";
import type { ElementInfo, HitTargetResult } from "../../injected/protocol.ts";
import { SnapshotDiff } from "../snapshot/diff.ts";
import { PageEventWatcher } from "./page-event-watcher.ts";
import { CHILD_FRAME_TIMEOUT_MS, formatElement } from "./element-resolver.ts";
import { waitForNavigation, DOWNLOAD_EVENT_TIMEOUT_MS } from "../navigation/navigate.ts";
import { peekNextSerial } from "../logs/bounded-log.ts";
import type { PageSession } from "../page-session.ts";
import { takeSnapshot } from "../snapshot/take-snapshot.ts";
import { formatPendingWork, SettleWatcher } from "../settle/settle-watcher.ts";

const REACTION_TIMEOUT_MS = 1000;
const POPUP_TIMEOUT_MS = 2000;

export type ActionResult = z.output<typeof actionResult>;
interface ActionOptions {
  snapshot: "changes" | "full" | "none";
  dialog?: "accept" | "dismiss" | undefined;
}

export class Action {
  readonly page: PageSession;
  readonly watcher: PageEventWatcher;
  /** Set before the input is sent, because a dialog can interrupt the action at that point. */
  description = "";
  uid: string | undefined;
  readonly notes: string[] = [];
  /** Frames that received input. */
  readonly targetFrameIds = new Set<string>();
  /** Frames in which an input interceptor may be installed. */
  readonly interceptingFrameIds = new Set<string>();
  readonly changes: SnapshotDiff;
  hasSentInput = false;
  /** Log entries from this serial on follow the first input. */
  firstLogSerial = Infinity;
  /** While set, each field that is read is tracked, so that a later change to its value blocks a submission. */
  isFilling = false;
  private readonly settleWatcher: SettleWatcher;
  private readonly reportsChanges: boolean;
  private hasCollectedResults = false;

  constructor(page: PageSession, options: ActionOptions) {
    this.page = page;
    this.watcher = new PageEventWatcher(page, options.dialog);
    this.settleWatcher = new SettleWatcher(page, this.watcher);
    this.changes = new SnapshotDiff(page);
    this.reportsChanges = options.snapshot === "changes";
  }

  /** Records the element that is about to receive the input. */
  setTarget(verb: string, element: ElementInfo & { frameId: string }): void {
    this.description = `${verb} ${formatElement(element)}`;
    this.uid = element.uid;
    this.targetFrameIds.add(element.frameId);
    if (element.note && !this.notes.includes(element.note)) this.notes.push(element.note);
  }

  /** Sends input. Every operation with a side effect on the page must use this method. */
  send<T>(input: () => Promise<T>): Promise<T> {
    const { call } = this.page;
    if (!this.hasSentInput) this.watcher.resetCommittedNavigations();
    this.hasSentInput = true;
    this.settleWatcher.markInput();
    this.firstLogSerial = Math.min(this.firstLogSerial, peekNextSerial());
    call.markSideEffect();
    call.setAbortOn("dialog", false);
    call.setAbortOn("tabClose", false);
    this.hasCollectedResults = false;
    return input();
  }

  /** Like `send`, for an injected call that has no side effect when it throws. */
  async sendAtomic<T>(input: () => Promise<T>): Promise<T> {
    const { call } = this.page;
    const discardSideEffects = call.createSideEffectCheckpoint();
    try {
      return await this.send(input);
    } catch (error) {
      if (!call.signal.aborted) discardSideEffects();
      throw error;
    }
  }

  /**
   * Calls `read` after each DOM mutation until `predicate` holds or REACTION_TIMEOUT_MS elapses. Returns the last
   * value.
   */
  async pollUntil<T>(read: () => Promise<T>, predicate: (value: T) => boolean): Promise<T> {
    const deadline = Date.now() + Math.min(REACTION_TIMEOUT_MS, getRemainingBudgetMs(this.page.call));
    for (;;) {
      const value = await read();
      if (predicate(value) || Date.now() >= deadline) return value;
      await this.raceWithNavigation(this.page.callInjected(this.page.frameId, "waitForMutation", undefined));
      this.hasCollectedResults = false;
    }
  }

  /** Whether a cross-document navigation has started in the main frame or in a target frame. */
  get isNavigating(): boolean {
    return [this.page.driver.mainFrameId, ...this.targetFrameIds].some((frameId) => {
      const navigation = this.watcher.navigations.get(frameId);
      return navigation !== undefined && !navigation.sameDocument;
    });
  }

  /** Resolves with the result of `request`, or with `undefined` if a navigation or a dialog comes first. */
  raceWithNavigation<T>(request: Promise<T>): Promise<T | undefined> {
    const response = request.catch(async (error: unknown) => {
      if (!(error instanceof ExecutionContextDestroyedError)) throw error;
      // A renderer crash also destroys the execution context, and does not show that the input was delivered.
      const { watcher, page } = this;
      const hasKnownCause = (): boolean =>
        watcher.navigations.size > 0 || watcher.hasDetachedFrame || watcher.isBlocked;
      if (
        await watcher.waitUntil(
          hasKnownCause,
          Math.min(scaleTimeoutForCpuLoad(REACTION_TIMEOUT_MS), getRemainingBudgetMs(page.call)),
        )
      )
        return undefined;
      throw error;
    });
    return this.watcher.raceWithDialog(response, () => this.isNavigating);
  }

  /**
   * Waits for the page's input handlers, removes the interceptors and collects the changed lines. A detached frame has
   * no result.
   */
  async collectInputResults(): Promise<Map<string, HitTargetResult>> {
    const { page } = this;
    const hitResults = new Map<string, HitTargetResult>();
    const frameIds = new Set([...this.targetFrameIds, ...this.interceptingFrameIds, page.driver.mainFrameId]);
    this.interceptingFrameIds.clear();
    const collectFromFrame = async (frameId: string): Promise<void> => {
      if (!page.getFrame(frameId)) return;
      const reply = await this.raceWithNavigation(
        page.callInjected(frameId, "collectInputResult", {
          withChanges: this.reportsChanges,
          isFilling: this.isFilling,
        }),
      );
      if (reply?.blockedSubmit) {
        throw new KnownOutcomeError("value_rejected", reply.blockedSubmit);
      }
      if (reply) hitResults.set(frameId, reply.hitResult);
      if (reply?.activity) this.settleWatcher.addInputReport(frameId, reply.activity);
      if (reply?.validationMessage) this.notes.push(reply.validationMessage);
      if (reply?.changes) this.changes.add(frameId, reply.changes);
    };
    await Promise.all(
      [...frameIds].map((id) =>
        this.targetFrameIds.has(id)
          ? collectFromFrame(id)
          : raceWithTimeout(CHILD_FRAME_TIMEOUT_MS, collectFromFrame(id).catch(ignoreUnresponsiveError)),
      ),
    );
    this.hasCollectedResults = true;
    return hitResults;
  }

  /** Waits until the page has settled after the input so far, and collects the changed lines. */
  async waitUntilSettled(): Promise<void> {
    if (!this.hasCollectedResults) await this.collectInputResults();
    if (this.isNavigating || !this.settleWatcher.hasPendingWork) return;
    await this.settleWatcher.waitUntilSettled();
    if (!this.isNavigating && !this.watcher.isBlocked && !this.settleWatcher.isPageBusy)
      await this.collectInputResults();
  }

  /** Waits for the requests, popups, navigations and downloads that the action started. */
  async waitForEffects(): Promise<ActionResult["navigation"]> {
    const { page, watcher } = this;
    const mainFrameId = page.driver.mainFrameId;
    await this.waitUntilSettled();
    await watcher.waitUntil(
      () => watcher.newPages.length >= watcher.popupUrls.length,
      Math.min(POPUP_TIMEOUT_MS, getRemainingBudgetMs(page.call)),
    );
    for (const frameId of this.targetFrameIds) {
      const commit =
        frameId !== mainFrameId &&
        !watcher.navigations.has(mainFrameId) &&
        (await waitForNavigation(page, watcher, frameId));
      if (commit) this.notes.push(`Its frame navigated to ${quoteString(commit.url)}.`);
    }
    // A target frame's navigation has postponed the wait.
    if (this.isNavigating) await this.settleWatcher.waitUntilSettled();
    const commit = await waitForNavigation(page, this.watcher, mainFrameId, this.settleWatcher);
    const { pendingWork } = this.settleWatcher;
    if (pendingWork && !commit) this.notes.push(formatPendingWork(pendingWork));
    const pending = watcher.navigations.get(mainFrameId);
    if (!commit && pending && !watcher.isBlocked)
      this.notes.push(`${quoteString(pending.url)} was requested and has not answered yet.`);
    if (watcher.wasNavigationAborted && !commit && !watcher.dialog)
      await watcher.waitUntil(() => watcher.downloads.length > 0, DOWNLOAD_EVENT_TIMEOUT_MS);
    return commit;
  }
}

/** An unresponsive frame that received no input must not fail the action. */
function ignoreUnresponsiveError(error: unknown): void {
  if (!hasErrorCode(error, "page_unresponsive")) throw error;
}

/** `perform` may return extra result fields. A dialog interrupts it without an error. */
export async function runAction<Extra extends object = object>(
  page: PageSession,
  options: ActionOptions,
  perform: (action: Action) => Promise<Extra | void>,
): Promise<ActionResult & Partial<Extra>> {
  const { tab, driver } = page;
  const action = new Action(page, options);
  const { watcher } = action;
  const endAutomatedInput = tab.beginAutomatedInput();
  page.signal.addEventListener("abort", endAutomatedInput, { once: true });
  const needsFocusEmulation = !tab.focusEmulated && !tab.dialog;
  let extra: Extra | void = undefined;
  let navigation: ActionResult["navigation"];
  try {
    if (needsFocusEmulation) await driver.setFocusEmulation(true, page.signal);
    extra = await watcher.raceWithDialog(perform(action));
    if (!watcher.isBlocked) navigation = await action.waitForEffects();
  } catch (error) {
    if (!hasErrorCode(error, "page_closed") || !action.hasSentInput) throw error;
    watcher.closed = true;
  } finally {
    for (const frameId of action.interceptingFrameIds)
      page
        .callInjected(frameId, "collectInputResult", { withChanges: false }, { signal: createCleanupSignal() })
        .catch(ignoreError);
    if (needsFocusEmulation) driver.setFocusEmulation(tab.focusEmulated, createCleanupSignal()).catch(ignoreError);
  }

  if (watcher.closed && tab.isBeingClosed)
    throw new TabwireError("page_closed", `Another call closed ${tab.id} before this one had finished.`);
  // A sign-in popup closes itself on the click that completes it.
  if (watcher.closed) action.notes.push(`${tab.id} then closed.`);
  const omitIfEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  const canRead = !watcher.isBlocked && watcher.hasReached(driver.mainFrameId, "commit");
  const full =
    options.snapshot === "full" && canRead ? await takeSnapshot(page, { maxTokens: DEFAULT_MAX_TOKENS }) : undefined;
  const changes = options.snapshot === "changes" ? await action.changes.report(watcher, action.uid) : undefined;
  const newPages = watcher.newPages.map(({ id, url }, index) => ({
    id,
    url: /^(about:blank)?$/.test(url) ? (watcher.popupUrls[index] ?? url) : url,
  }));
  return {
    done: action.description,
    uid: action.uid,
    ...extra,
    notes: omitIfEmpty(action.notes),
    navigation,
    dialog: watcher.dialog,
    newPages: omitIfEmpty(newPages),
    downloads: omitIfEmpty(watcher.downloads),
    changes,
    snapshot: full?.snapshot,
  } as ActionResult & Partial<Extra>;
}
