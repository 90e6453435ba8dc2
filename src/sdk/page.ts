import { type BidiClient, createBidiClient } from "../../generated/bidi/client.ts";
import { type CdpClient, createCdpClient } from "../../generated/cdp/client.ts";
import { PageTools, type ToolCallOptions } from "../../generated/tools/sdk.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import { ignoreError } from "../utils/async.ts";
import type { ProtocolChannel } from "../protocol/channel.ts";
import { hasErrorCode } from "../utils/errors.ts";
import type { Session } from "./session.ts";

/** One tab, with every page tool as a method. */
export class Page extends PageTools implements AsyncDisposable {
  readonly id: string;
  /** Chromium's protocol, on this tab. */
  readonly cdp: CdpClient = createCdpClient(this.createChannel("cdp"));
  /** Firefox's protocol. */
  readonly bidi: BidiClient = createBidiClient(this.createChannel("bidi"));
  readonly #session: Session;
  readonly #target: string;
  /** Calls that follow an `on` wait for its subscription, so that no event is missed. */
  #pendingSubscriptions: Promise<unknown> | undefined;

  /** @internal */
  constructor(session: Session, id: string, target: string = id) {
    super();
    this.id = id;
    this.#session = session;
    this.#target = target;
  }

  /** Closes the tab without running `beforeunload`. Does not throw if the tab is already closed. */
  async close(options?: ToolCallOptions): Promise<void> {
    try {
      if (!this.#session.isClosed) await this.closePage({ force: true }, options);
    } catch (error) {
      if (!hasErrorCode(error, "page_closed", "no_page", "not_found", "browser_gone")) throw error;
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  protected async call(tool: ToolName, input: object, options?: ToolCallOptions): Promise<unknown> {
    await this.waitForSubscriptions();
    return this.#session.call(tool, { ...input, target: this.#target }, options);
  }

  /** A failed subscription rejects the next call, because `on` is synchronous and cannot report it. */
  private async waitForSubscriptions(): Promise<void> {
    const subscriptions = this.#pendingSubscriptions;
    try {
      await subscriptions;
    } finally {
      if (this.#pendingSubscriptions === subscriptions) this.#pendingSubscriptions = undefined;
    }
  }

  private createChannel(protocol: "cdp" | "bidi"): ProtocolChannel {
    return {
      send: async (method, params, options) => {
        await this.waitForSubscriptions();
        return this.#session.getProtocolConnection(protocol).send(this.id, method, params, options);
      },
      on: (event, listener) => {
        let isSubscribed = true;
        const subscription = this.#session
          .getProtocolConnection(protocol)
          .subscribe(this.id, event, (params) => isSubscribed && listener(params));
        this.#pendingSubscriptions = Promise.all([this.#pendingSubscriptions, subscription]);
        this.#pendingSubscriptions.catch(ignoreError);
        return () => {
          isSubscribed = false;
          subscription.then((unsubscribe) => unsubscribe(), ignoreError);
        };
      },
    };
  }
}
