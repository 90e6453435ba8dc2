import type { BidiClient } from "../../../../generated/bidi/client.ts";
import { raceWithSignal, noop } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import { BidiError, isBidiError } from "../connection.ts";
import type { FrameTree } from "./frame-tree.ts";
import type { NavigationTracker } from "./navigation-tracker.ts";
import { NAVIGATION_ABORTED_PATTERN } from "./pending-navigations.ts";

/** Starts the navigations of a tab's top frame. */
export class FrameNavigator {
  readonly #bidi: BidiClient;
  readonly #frames: FrameTree;
  readonly #tracker: NavigationTracker;

  constructor(bidi: BidiClient, frames: FrameTree, tracker: NavigationTracker) {
    this.#bidi = bidi;
    this.#frames = frames;
    this.#tracker = tracker;
  }

  navigate(url: string, signal: AbortSignal): Promise<void> {
    const context = this.#frames.mainFrameId;
    return this.#startNavigation(url, () =>
      this.#bidi.browsingContext.navigate({ context, url, wait: "none" }, { signal }),
    );
  }

  async reload(ignoreCache: boolean, signal: AbortSignal): Promise<void> {
    const context = this.#frames.mainFrameId;
    const { browsingContext, network } = this.#bidi;
    const url = this.#frames.get(context)?.url ?? "about:blank";
    // Firefox would reload its crash page instead of the crashed URL.
    if (this.#tracker.crashed) return this.navigate(url, signal);
    if (!ignoreCache)
      return this.#startNavigation(url, () => browsingContext.reload({ context, wait: "none" }, { signal }));
    // Firefox rejects the command's `ignoreCache` parameter.
    await network.setCacheBehavior({ cacheBehavior: "bypass", contexts: [context] }, { signal });
    const committed = this.#tracker.waitForNextCommit();
    const loaded = this.#startNavigation(url, () => browsingContext.reload({ context, wait: "complete" })).finally(() =>
      network.setCacheBehavior({ cacheBehavior: "default", contexts: [context] }).catch(noop),
    );
    await raceWithSignal(Promise.race([committed, loaded]), signal);
  }

  async traverseHistory(delta: number, signal: AbortSignal): Promise<boolean> {
    const emitCommitIfUnreported = this.#tracker.expectTraversal();
    try {
      const params = { context: this.#frames.mainFrameId, delta };
      await this.#tracker.trackCommand(this.#bidi.browsingContext.traverseHistory(params, { signal }));
    } catch (error) {
      if (isBidiError(error, "no such history entry")) return false;
      throw error;
    }
    emitCommitIfUnreported();
    return true;
  }

  async #startNavigation(url: string, send: () => Promise<unknown>): Promise<void> {
    try {
      await this.#tracker.trackCommand(send());
    } catch (error) {
      if (!(error instanceof BidiError)) throw error;
      if (error.code === "unsupported") {
        throw new TabwireError("unsupported", `Firefox does not let automation open ${url}. Use a web or file URL.`);
      }
      if (NAVIGATION_ABORTED_PATTERN.test(error.detail)) return;
      const cause = error.detail.replace(/^Error: /, "");
      throw new TabwireError(
        "navigation_failed",
        `${url} could not be loaded (${cause}). Check the URL and its server.`,
      );
    }
  }
}
