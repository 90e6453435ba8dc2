import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { formatContextName } from "../../utils/context-names.ts";
import type { Browser } from "../browser.ts";
import type { Page } from "../page.ts";

const CLOSE_TIMEOUT_MS = 5000;
/** Long enough for a disconnected browser to restart, and for a busy one to respond. */
const READY_TIMEOUT_MS = 60_000;

/** One of a pool's tabs, which is replaced when it fails. */
export class Worker {
  readonly browser: Browser;
  /** The index of its browser in the pool's `endpoints`. */
  readonly endpoint: number;
  /** The isolated context of the current tab. */
  isolatedContext: string | undefined;
  private readonly contextName: string | undefined;
  private readonly isolatesItems: boolean;
  private generation = 0;
  private page: Page | undefined;
  private needsNewTab = false;
  /** Whether the tab still shows the previous item's page. */
  private isReusedTab = false;

  constructor(browser: Browser, endpoint: number, contextName: string | undefined, isolatesItems: boolean) {
    this.browser = browser;
    this.endpoint = endpoint;
    this.contextName = contextName;
    this.isolatesItems = isolatesItems;
  }

  /** Returns a usable tab. It is called before an item is taken, so that a dead endpoint fails no item. */
  async ensurePage(signal: AbortSignal): Promise<Page> {
    const { page: previousPage, browser, contextName, isolatesItems } = this;
    if (previousPage && !this.needsNewTab && !isolatesItems) {
      const listed = (await browser.listPages({ timeoutMs: READY_TIMEOUT_MS }, { signal })).pages.find(
        ({ id }) => id === previousPage.id,
      );
      this.isReusedTab = true;
      if (listed && listed.state === undefined) return previousPage;
    }
    const isolatedContext = isolatesItems ? formatContextName(contextName!, ++this.generation) : contextName;
    this.isolatedContext = isolatedContext;
    try {
      this.page = this.acceptStaleBeforeUnload(
        await browser.newPage({ isolatedContext, timeoutMs: READY_TIMEOUT_MS }, { signal }),
      );
      this.needsNewTab = this.isReusedTab = false;
      return this.page;
    } finally {
      // Closed after the new tab has opened, because a browser may exit with its last tab.
      await previousPage?.close().catch(ignoreError);
    }
  }

  /** After a failure the tab may be unresponsive, or the item's code may still be running. */
  invalidatePage(): void {
    this.needsNewTab = true;
  }

  async close(): Promise<void> {
    if (this.page) await raceWithTimeout(CLOSE_TIMEOUT_MS, this.page.close().catch(ignoreError));
  }

  /** The previous item's `beforeunload` dialog must not block the next item's navigation. */
  private acceptStaleBeforeUnload(page: Page): Page {
    const navigate = page.navigatePage.bind(page);
    page.navigatePage = async (input, options): ReturnType<Page["navigatePage"]> => {
      const { isReusedTab } = this;
      this.isReusedTab = false;
      const result = await navigate(input, options);
      if (!isReusedTab || result.dialog?.type !== "beforeunload" || result.dialog.state !== "open") return result;
      await page.handleDialog({ accept: false }, options);
      return navigate({ ...input, dialog: "accept" }, options);
    };
    return page;
  }
}
