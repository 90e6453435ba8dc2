// A direct browser WebSocket connection that uses only the generated protocol clients.
import { createBidiClient, type BidiClient } from "../../../../generated/bidi/client.ts";
import { type CdpClient, createCdpClient } from "../../../../generated/cdp/client.ts";
import { noop } from "../../../../src/utils/async.ts";
import type { ProtocolChannel } from "../../../../src/protocol/channel.ts";
import { Connection } from "../../../../src/transport/connection.ts";
import { Listeners } from "../../../../src/transport/listeners.ts";
import { openWebSocket } from "../../../../src/transport/websocket.ts";
import type { StartedBrowser } from "../../../../test/support/browser.ts";
import { CALL_TIMEOUT_MS } from "../../mcp-client.ts";

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

export interface Socket<Client> {
  createClient(sessionId?: string): Client;
  /** Resolves with the params of the next `event` from any session. */
  waitForEvent<Params>(event: string): Promise<Params>;
  close(): void;
}

async function connectSocket<Client>(
  { wsEndpoint }: StartedBrowser,
  clientFactory: (channel: ProtocolChannel) => Client,
  acknowledge: boolean,
): Promise<Socket<Client>> {
  const listeners = new Listeners();
  const transport = await openWebSocket(wsEndpoint, { signal: AbortSignal.timeout(CALL_TIMEOUT_MS), acknowledge });
  const connection = new Connection<Message>(transport, {
    event: ({ method = "", params }) => listeners.emit(method, params),
    closed: noop,
  });
  return {
    createClient: (sessionId) =>
      clientFactory({
        async send(method, params = {}) {
          const reply = await connection.request({ method, params, sessionId });
          if (reply.error) throw new Error(`${method}: ${JSON.stringify(reply)}`);
          return reply.result;
        },
        on: (event, listener) => listeners.on(event, listener),
      }),
    waitForEvent: <Params>(event: string) =>
      new Promise<Params>((resolve) => {
        const removeListener = listeners.on(event, (params) => {
          removeListener();
          resolve(params as Params);
        });
      }),
    close: () => connection.close(),
  };
}

export function connectCdp(browser: StartedBrowser): Promise<Socket<CdpClient>> {
  return connectSocket(browser, createCdpClient, false);
}

/** Enables `acknowledge` as tabwire does, since Firefox's responses otherwise stall for 40 ms. */
export function connectBidi(browser: StartedBrowser): Promise<Socket<BidiClient>> {
  return connectSocket(browser, createBidiClient, true);
}
