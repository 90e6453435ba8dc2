// Raw protocol channels for callers. All callers share one session, so none may end it.
import { bidiEvents } from "../../../generated/bidi/methods.ts";
import { ignoreError } from "../../utils/async.ts";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { BidiConnection } from "./connection.ts";

const SESSION_COMMANDS = new Set(["session.new", "session.end", "browser.close"]);

interface TabScope {
  mainFrameId: string;
  has(frameId: string): boolean;
}

interface EventOrigin {
  context?: string | null;
  source?: { context?: string };
}

export function createSharedChannel(connection: BidiConnection): ProtocolChannel {
  return {
    async send(method, params, options) {
      if (!SESSION_COMMANDS.has(method)) return connection.send(method, params, options);
      const advice = "Use release_browser or `tabwire stop` instead.";
      throw new TabwireError("denied", `${method} would end the session that all callers share. ${advice}`);
    },
    on: (event, listener) => connection.on(event, listener),
  };
}

/**
 * As on a CDP session, a listener receives only this tab's events and needs no `session.subscribe`. `getTree` defaults
 * to this tab.
 */
export function createTabChannel(connection: BidiConnection, tab: TabScope): ProtocolChannel {
  const shared = createSharedChannel(connection);
  const { session } = connection.client;
  return {
    send: (method, params, options) =>
      shared.send(
        method,
        method === "browsingContext.getTree" ? { root: tab.mainFrameId, ...params } : params,
        options,
      ),
    on(event, listener) {
      if (!(bidiEvents as readonly string[]).includes(event)) {
        throw new TabwireError("invalid_input", `WebDriver BiDi has no event ${JSON.stringify(event)}.`);
      }
      const subscribed = session.subscribe({ events: [event], contexts: [tab.mainFrameId] });
      subscribed.catch(ignoreError);
      const stopListening = connection.on(event, (params) => {
        const { context, source } = params as EventOrigin;
        if (tab.has(context ?? source?.context ?? "")) listener(params);
      });
      return () => {
        stopListening();
        subscribed
          .then(({ subscription }) => session.unsubscribe({ subscriptions: [subscription] }))
          .catch(ignoreError);
      };
    },
  };
}
