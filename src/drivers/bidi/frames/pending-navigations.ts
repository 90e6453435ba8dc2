import type * as Bidi from "../../../../generated/bidi/types.ts";
import { ignoreError, noop, raceWithTimeout } from "../../../utils/async.ts";

/** Matches the errors of a navigation that was aborted and did not fail. */
export const NAVIGATION_ABORTED_PATTERN =
  /NS_BINDING_ABORTED|NS_BINDING_CANCELLED_OLD_LOAD|beforeunload|interrupted|aborted/i;
/** A second navigation to the same URL has no start event, and its request can follow the first request's abort. */
const REPLACEMENT_REQUEST_TIMEOUT_MS = 100;
const ABORT_CONFIRMATION_TIMEOUT_MS = 2000;
const MAX_REQUESTS_PER_FRAME = 16;

export interface PendingNavigation {
  readonly id: string | null;
  readonly url: string;
  /** The URL of the navigation that this one replaced, whose request Firefox may still report. */
  readonly replacedUrl: string | undefined;
}

export interface NavigationOutcome {
  status?: number | undefined;
  error?: string | undefined;
}

interface DocumentRequest extends NavigationOutcome {
  readonly id: string;
  /** The URL after any redirects. */
  url: string;
  isAborted?: boolean;
}

interface PendingNavigationHooks {
  /** Resolves once the events of the frame's current task have been received. */
  flushEvents(frameId: string): Promise<unknown>;
  onAborted(frameId: string): void;
}

/**
 * Tracks each frame's uncommitted navigation, and distinguishes an aborted navigation from a replaced one.
 *
 * Firefox reports the end of a replaced navigation before the start of its replacement, so an abort is confirmed before
 * it is reported. It also labels a request with the id of whichever navigation is current when the request is sent, so
 * requests are matched by request id and URL instead.
 */
export class PendingNavigations {
  readonly #hooks: PendingNavigationHooks;
  readonly #navigationsByFrame = new Map<string, PendingNavigation>();
  readonly #requestsByFrame = new Map<string, DocumentRequest[]>();
  readonly #commandsByFrame = new Map<string, Promise<unknown>>();

  constructor(hooks: PendingNavigationHooks) {
    this.#hooks = hooks;
  }

  get(frameId: string): PendingNavigation | undefined {
    return this.#navigationsByFrame.get(frameId);
  }

  hasRequest(frameId: string): boolean {
    return this.#getRequests(frameId).length > 0;
  }

  /** Postpones the frame's aborts until `command` settles, because the navigation that it starts is reported late. */
  trackCommand(frameId: string, command: Promise<unknown>): void {
    this.#commandsByFrame.set(frameId, command.catch(noop));
  }

  start(frameId: string, id: string | null, url: string): PendingNavigation {
    const previousUrl = this.get(frameId)?.url;
    const navigation = { id, url, replacedUrl: isSameResource(url, previousUrl) ? undefined : previousUrl };
    this.#navigationsByFrame.set(frameId, navigation);
    // A request can precede the start event of its navigation.
    this.#filterRequests(frameId, (request) => isAwaitingResponse(request) && isSameResource(request.url, url));
    return navigation;
  }

  /** Ends the frame's navigation, and returns the outcome of the request that loaded `url`. */
  commit(frameId: string, url: string): NavigationOutcome {
    const answeredRequests = this.#getRequests(frameId).filter(({ status, error }) => status ?? error);
    const request =
      answeredRequests.findLast((candidate) => isSameResource(candidate.url, url)) ??
      (this.get(frameId) && answeredRequests.findLast(({ isAborted }) => !isAborted));
    this.#navigationsByFrame.delete(frameId);
    this.#filterRequests(frameId, (other) => isAwaitingResponse(other) && !isSameResource(other.url, url));
    return { status: request?.status, error: request?.error };
  }

  /** Reports the abort immediately, if navigation `id` is pending. */
  abort(frameId: string, id: string | null): void {
    if (id === null || this.get(frameId)?.id !== id) return;
    this.#navigationsByFrame.delete(frameId);
    this.#requestsByFrame.delete(frameId);
    this.#hooks.onAborted(frameId);
  }

  removeFrame(frameId: string): void {
    this.#navigationsByFrame.delete(frameId);
    this.#requestsByFrame.delete(frameId);
    this.#commandsByFrame.delete(frameId);
  }

  handleNavigationFailed(frameId: string, id: string | null): void {
    if (this.get(frameId)?.id === id) void this.#confirmAbort(frameId, 0, () => true);
  }

  handleRequest(frameId: string, { request: id, url }: Bidi.Network.RequestData): void {
    const requests = this.#getRequests(frameId);
    const otherRequests = requests.filter((request) => request.id !== id);
    const isRedirect = otherRequests.length < requests.length;
    if (!isRedirect && isSameResource(url, this.get(frameId)?.replacedUrl)) return;
    this.#requestsByFrame.set(frameId, [...otherRequests, { id, url }].slice(-MAX_REQUESTS_PER_FRAME));
  }

  handleResponse(frameId: string, requestId: string, status: number): void {
    const request = this.#findRequest(frameId, requestId);
    if (request) request.status = status;
  }

  handleFetchError(frameId: string, requestId: string, errorText: string): void {
    const request = this.#findRequest(frameId, requestId);
    if (!request) return;
    if (!NAVIGATION_ABORTED_PATTERN.test(errorText)) {
      request.error = errorText;
      return;
    }
    // This is the only event for a 204 or a stop.
    request.isAborted = true;
    const areAllRequestsAborted = (): boolean => this.#getRequests(frameId).every(({ isAborted }) => isAborted);
    void this.#confirmAbort(frameId, request.status ? 0 : REPLACEMENT_REQUEST_TIMEOUT_MS, areAllRequestsAborted);
  }

  /** Aborts the pending navigation, unless it commits or is replaced first, or `isAborted` no longer holds. */
  async #confirmAbort(frameId: string, delayMs: number, isAborted: () => boolean): Promise<void> {
    const navigation = this.get(frameId);
    const isStillAborted = (): boolean => this.get(frameId) === navigation && isAborted();
    if (!navigation || !isStillAborted()) return;
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs).unref());
    const waitForReplacement = async (): Promise<void> => {
      let command: Promise<unknown> | undefined;
      do {
        command = this.#commandsByFrame.get(frameId);
        await command;
        if (isStillAborted()) await this.#hooks.flushEvents(frameId).catch(ignoreError);
      } while (isStillAborted() && command !== this.#commandsByFrame.get(frameId));
    };
    await raceWithTimeout(ABORT_CONFIRMATION_TIMEOUT_MS, waitForReplacement());
    if (isStillAborted()) this.abort(frameId, navigation.id);
  }

  #getRequests(frameId: string): DocumentRequest[] {
    return this.#requestsByFrame.get(frameId) ?? [];
  }

  #findRequest(frameId: string, requestId: string): DocumentRequest | undefined {
    return this.#getRequests(frameId).find(({ id }) => id === requestId);
  }

  #filterRequests(frameId: string, predicate: (request: DocumentRequest) => boolean): void {
    this.#requestsByFrame.set(frameId, this.#getRequests(frameId).filter(predicate));
  }
}

function isAwaitingResponse({ status, error, isAborted }: DocumentRequest): boolean {
  return status === undefined && error === undefined && !isAborted;
}

/** Compares two URLs without their fragments. */
function isSameResource(url: string | undefined, otherUrl: string | undefined): boolean {
  // A navigation that starts with a `beforeunload` dialog has no URL.
  return !!url && url.split("#")[0] === otherUrl?.split("#")[0];
}
