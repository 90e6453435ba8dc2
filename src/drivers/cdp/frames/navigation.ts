import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { raceWithSignal, raceWithTimeout } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { NavigationTracker } from "./navigation-tracker.ts";
import { CdpError } from "../session.ts";
import { FRAME_RESPONSE_TIMEOUT_MS, type SessionManager } from "./session-manager.ts";

/** Starts a tab's navigations. `NavigationTracker` reports their progress. */
export class FrameNavigator {
  readonly #sessions: SessionManager;
  readonly #tracker: NavigationTracker;
  readonly #cdp: CdpClient;
  readonly #mainFrameId: string;

  constructor(sessions: SessionManager, tracker: NavigationTracker) {
    this.#sessions = sessions;
    this.#tracker = tracker;
    this.#cdp = sessions.top.session.cdp;
    this.#mainFrameId = sessions.top.rootFrameId;
  }

  /** Waits for session setup, because the commit events are lost if the renderer is replaced before that. */
  async #prepareNavigation(signal: AbortSignal): Promise<void> {
    if (this.#sessions.isDiscovering)
      await raceWithSignal(raceWithTimeout(FRAME_RESPONSE_TIMEOUT_MS, this.#sessions.waitForDiscovery()), signal);
    this.#tracker.supersede(this.#mainFrameId);
  }

  async navigate(url: string, signal: AbortSignal): Promise<void> {
    await this.#prepareNavigation(signal);
    const { errorText, loaderId } = await this.#cdp.Page.navigate({ url }, { signal }).catch((error: unknown) => {
      if (!(error instanceof CdpError)) throw error;
      throw new TabwireError(
        "navigation_failed",
        `Could not open ${url}: ${error.detail.message}. Check the URL.`,
        false,
        { cause: error },
      );
    });
    if (errorText === "net::ERR_ABORTED") return this.#tracker.handleAborted(this.#mainFrameId, loaderId);
    // An error status with an empty body shows the browser's error page, but the server did respond.
    if (!errorText || errorText === "net::ERR_HTTP_RESPONSE_CODE_FAILURE") return;
    const advice = "Check the URL, and that its server can be reached.";
    throw new TabwireError("navigation_failed", `Could not load ${url}: ${errorText}. ${advice}`);
  }

  async reload(ignoreCache: boolean, signal: AbortSignal): Promise<void> {
    await this.#prepareNavigation(signal);
    await this.#cdp.Page.reload({ ignoreCache }, { signal });
  }

  async traverseHistory(delta: number, signal: AbortSignal): Promise<boolean> {
    const { currentIndex, entries } = await this.#cdp.Page.getNavigationHistory({}, { signal });
    const entry = entries[currentIndex + delta];
    if (!entry) return false;
    await this.#prepareNavigation(signal);
    await this.#cdp.Page.navigateToHistoryEntry({ entryId: entry.id }, { signal });
    return true;
  }
}
