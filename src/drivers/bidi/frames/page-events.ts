import { type EventEmitter, once } from "node:events";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { ignoreError } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import { isBidiError } from "../connection.ts";
import type { FrameTree } from "./frame-tree.ts";
import { toNodeHandle } from "../runtime/serializer.ts";

/** A blank popup never navigates to a URL. */
const EVENT_TIMEOUT_MS = { dialogOpened: 3000, popupRequested: 300 };

type Prompt = Bidi.BrowsingContext.UserPromptOpenedParameters;

/** Reports a tab's dialogs, file choosers and popups. */
export class PageEvents {
  reportsFileChoosers = false;
  /**
   * Scripts keep running while Firefox opens a dialog, so an injected call could return before the dialog is reported.
   */
  possibleDialog: "after input" | "after dialog" | undefined;
  readonly #bidi: BidiClient;
  readonly #frames: FrameTree;
  readonly #events: EventEmitter<TabEvents>;
  #openDialog: Prompt | undefined;
  #expectedEvent: Promise<unknown> | undefined;

  constructor(bidi: BidiClient, frames: FrameTree, events: EventEmitter<TabEvents>) {
    this.#bidi = bidi;
    this.#frames = frames;
    this.#events = events;
  }

  /** Returns functions that remove the listeners. */
  listen(): (() => void)[] {
    const { browsingContext, input } = this.#bidi;
    // A popup is created blank, and only its first navigation has its URL. The two events arrive in either order.
    let latestNavigation: { context: string; url: string } | undefined;
    let popupContext: string | undefined;
    const reportPopup = (): void => {
      if (!latestNavigation || latestNavigation.context !== popupContext) return;
      popupContext = undefined;
      this.#events.emit("popupRequested", latestNavigation.url);
    };
    return [
      browsingContext.on("contextCreated", ({ parent, originalOpener, context }) => {
        if (parent || !this.#frames.has(originalOpener)) return;
        popupContext = context;
        this.expectEvent("popupRequested");
        reportPopup();
      }),
      browsingContext.on("navigationStarted", (navigation) => {
        latestNavigation = navigation;
        reportPopup();
      }),
      browsingContext.on("userPromptOpened", (prompt) => this.handleDialogOpened(prompt)),
      browsingContext.on("userPromptClosed", ({ context }) => {
        if (!this.#openDialog || (context !== this.#openDialog.context && !this.#frames.has(context))) return;
        this.#openDialog = undefined;
        this.#events.emit("dialogClosed");
      }),
      input.on("fileDialogOpened", ({ context: frameId, element, multiple }) => {
        const node = element && toNodeHandle({ type: "node", sharedId: element.sharedId });
        if (!this.reportsFileChoosers || !node || !this.#frames.has(frameId)) return;
        this.#events.emit("fileChooser", { frameId, node, multiple });
      }),
    ];
  }

  /** Records that the page has triggered `event`, which Firefox reports after a delay. */
  expectEvent(event: keyof typeof EVENT_TIMEOUT_MS): void {
    const reported = once(this.#events as EventEmitter, event, {
      signal: AbortSignal.timeout(EVENT_TIMEOUT_MS[event]),
    });
    this.#expectedEvent = reported.catch(ignoreError);
  }

  /**
   * Call after an injected call that waited for any dialog to close. Resolves once the expected event has been emitted
   * or has timed out.
   */
  async waitForExpectedEvent(): Promise<void> {
    this.possibleDialog = undefined;
    await this.#expectedEvent;
  }

  handleDialogOpened(prompt: Prompt): void {
    if (!this.#frames.has(prompt.context)) return;
    this.#openDialog = prompt;
    const { type, message, defaultValue } = prompt;
    this.#events.emit("dialogOpened", { type, message, ...(type === "prompt" ? { defaultValue } : {}) });
  }

  async handleDialog(accept: boolean, promptText: string | undefined, signal: AbortSignal): Promise<void> {
    this.possibleDialog = "after dialog";
    // Without `userText`, Firefox would clear the prompt's default value.
    const userText = promptText ?? this.#openDialog?.defaultValue ?? "";
    try {
      await this.#bidi.browsingContext.handleUserPrompt(
        { context: this.#frames.mainFrameId, accept, userText },
        { signal },
      );
    } catch (error) {
      throw isBidiError(error, "no such alert")
        ? new TabwireError("not_found", "No dialog is open in this tab.", false, { cause: error })
        : error;
    }
  }
}
