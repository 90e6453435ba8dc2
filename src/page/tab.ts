import { EventEmitter } from "node:events";
import { ignoreError, createCleanupSignal } from "../utils/async.ts";
import type { TabwireError } from "../utils/errors.ts";
import { Stateful } from "../utils/state-slots.ts";
import type { Driver } from "../drivers/api/browser-driver.ts";
import type { Dialog, TabDriver } from "../drivers/api/tab-driver.ts";
import { FrameOwnerRegistry } from "./frames/frame-owners.ts";
import { UnresponsiveFrames } from "./health/unresponsive-frames.ts";
import { TabLogs } from "./logs/tab-logs.ts";
import { Submission } from "./forms/submission.ts";
import type { UidRegistry } from "./snapshot/uid-registry.ts";
import { WarmUp } from "./snapshot/warm-up.ts";
import { RequestTracker } from "./settle/request-tracker.ts";
import { UnfinishedWork } from "./settle/unfinished-work.ts";

/** The browser acknowledges input slightly before the injected script's report of it arrives. */
const INPUT_REPORT_DELAY_MS = 150;

interface TabStateEvents {
  /** A dialog opened, and no call had set an answer for it. */
  blocked: [dialog: Dialog];
  answered: [dialog: Dialog, accepted: boolean];
  /** A tab that this tab opened. */
  popup: [page: { id: string; url: string }];
  /** A caller's origin policy blocked a request. `isPage`: it was a main-frame navigation. */
  refused: [url: string, isPage: boolean];
  /** A download was added to `logs.downloads`. */
  download: [];
  gone: [reason: TabwireError];
}

/** The state of an attached tab, which persists between calls. */
export class Tab extends Stateful {
  readonly id: string;
  readonly driver: TabDriver;
  readonly browser: Driver;
  readonly uids: UidRegistry;
  readonly logs: TabLogs;
  readonly submission: Submission;
  readonly events = new EventEmitter<TabStateEvents>().setMaxListeners(0);
  readonly attachedAt = Date.now();
  readonly frameOwners: FrameOwnerRegistry;
  readonly warmUp: WarmUp = new WarmUp(this);
  readonly requests: RequestTracker;
  readonly unfinishedWork: UnfinishedWork;
  readonly unresponsiveFrames: UnresponsiveFrames = new UnresponsiveFrames(this);

  dialog: Dialog | undefined;
  dialogAnswer: "accept" | "dismiss" | undefined;
  crashed = false;
  navigating = false;
  /** tabwire is closing the tab, so an action must not report that as its own effect. */
  isBeingClosed = false;
  /** The tab had a document before tabwire attached, and has not responded since. */
  isAwaitingFirstResponse: boolean;
  focusEmulated = true;
  /** Input was sent since the top frame last loaded a document. */
  hasHadInput = false;
  /** When the user last clicked, typed or scrolled in this tab. */
  lastUserInputTime: number | undefined;

  private automatedInputCount = 0;
  private automatedInputEndTime = 0;

  constructor(id: string, driver: TabDriver, browser: Driver, uids: UidRegistry) {
    super();
    this.id = id;
    this.driver = driver;
    this.browser = browser;
    this.uids = uids;
    this.isAwaitingFirstResponse = !/^(about:blank)?$/.test(driver.getFrames()[0]?.url ?? "");
    const markResponded = (): boolean => (this.isAwaitingFirstResponse = false);
    if (this.isAwaitingFirstResponse) driver.ping(new AbortController().signal).then(markResponded, markResponded);
    const { events } = driver;
    events.setMaxListeners(0);
    this.logs = new TabLogs(driver);
    this.requests = new RequestTracker(driver);
    this.unfinishedWork = new UnfinishedWork(driver, this.requests);
    this.submission = new Submission(driver);
    this.frameOwners = new FrameOwnerRegistry(driver);
    events.on("dialogOpened", (dialog) => this.onDialog(dialog));
    events.on("dialogClosed", () => (this.dialog = undefined));
    events.on("crashed", () => {
      this.crashed = true;
      this.navigating = false;
    });
    events.on("detached", (reason) => this.events.emit("gone", reason));
    events.on("navigationRequested", ({ frameId }) => (this.navigating ||= frameId === driver.mainFrameId));
    events.on("navigationAborted", ({ frameId }) => (this.navigating &&= frameId !== driver.mainFrameId));
    events.on("navigationCommitted", ({ frameId, sameDocument }) => {
      if (frameId !== driver.mainFrameId) return;
      this.navigating = false;
      if (sameDocument) return;
      this.crashed = this.hasHadInput = false;
      this.dialog = undefined;
    });
    events.on("injectedMessage", (message) => {
      if (message.startsWith("secret ")) return this.logs.addSecretField(message.slice("secret ".length));
      if (message.startsWith("submitted ")) return this.submission.record(message.slice("submitted ".length));
      if (message !== "input") return;
      if (this.automatedInputCount === 0 && Date.now() - this.automatedInputEndTime > INPUT_REPORT_DELAY_MS)
        this.lastUserInputTime = Date.now();
    });
  }

  /** Until the returned function is called, reported input is attributed to tabwire and not to the user. */
  beginAutomatedInput(): () => void {
    this.automatedInputCount++;
    this.hasHadInput = true;
    return () => {
      this.automatedInputCount--;
      this.automatedInputEndTime = Date.now();
    };
  }

  private onDialog(dialog: Dialog): void {
    const answer = this.dialogAnswer;
    // The answer applies to one dialog only.
    this.dialogAnswer = undefined;
    if (answer) {
      this.events.emit("answered", dialog, answer === "accept");
      this.driver.handleDialog(answer === "accept", dialog.defaultValue, createCleanupSignal()).catch(ignoreError);
    } else {
      this.dialog = dialog;
      this.events.emit("blocked", dialog);
    }
  }
}
