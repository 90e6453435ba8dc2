import { setTimeout as sleep } from "node:timers/promises";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError } from "../../../utils/async.ts";
import { hasErrorCode, TabwireError } from "../../../utils/errors.ts";
import { HandshakeRejectedError, openWebSocket, getEndpointOrigin } from "../../../transport/websocket.ts";
import { BidiConnection, isBidiError } from "../connection.ts";
import { formatStartCommand } from "./endpoint.ts";

/** How long to retry while a previous session is still ending. */
const SESSION_RETRY_TIMEOUT_MS = 1500;
const END_TIMEOUT_MS = 3000;

export interface BidiSession {
  connection: BidiConnection;
  product: string;
  headless: boolean;
  pid: number | undefined;
  profile: string | undefined;
}

export async function startSession(
  url: string,
  headers: Record<string, string> | undefined,
  signal: AbortSignal,
  { isLocalProcess = false }: { isLocalProcess?: boolean } = {},
): Promise<BidiSession> {
  const transport = await openWebSocket(url, { signal, headers, acknowledge: true, isLocalProcess }).catch(
    (error: unknown) => {
      throw mapConnectionError(url, error);
    },
  );
  const connection = new BidiConnection(transport);
  // Firefox creates the session even if the request is aborted, so the request outlives `signal`.
  const sessionPromise = createSession(connection, url, signal);
  try {
    const capabilities = await raceWithSignal(sessionPromise, signal);
    const { "moz:headless": headless, "moz:processID": pid, "moz:profile": profile } = capabilities;
    return {
      connection,
      product: `Firefox/${capabilities.browserVersion}`,
      headless: headless === true,
      pid: typeof pid === "number" ? pid : undefined,
      profile: typeof profile === "string" ? profile : undefined,
    };
  } catch (error) {
    void sessionPromise.then(
      () => endSession(connection),
      () => connection.close(),
    );
    throw error;
  }
}

export async function endSession(connection: BidiConnection): Promise<void> {
  await connection.client.session.end({}, { timeoutMs: END_TIMEOUT_MS }).catch(ignoreError);
  connection.close();
}

async function createSession(
  { client }: BidiConnection,
  url: string,
  signal: AbortSignal,
): Promise<Bidi.Session.NewResult["capabilities"]> {
  const alwaysMatch = { unhandledPromptBehavior: { default: "ignore", beforeUnload: "ignore" } } as const;
  const deadline = performance.now() + SESSION_RETRY_TIMEOUT_MS;
  for (;;) {
    try {
      return (await client.session.new({ capabilities: { alwaysMatch } }, { timeoutMs: 120_000 })).capabilities;
    } catch (error) {
      if (!isBidiError(error, "session not created")) throw error;
      if (signal.aborted || performance.now() > deadline) throw createSessionBusyError(url, error.detail);
      await sleep(100);
    }
  }
}

function createSessionBusyError(url: string, detail: string): TabwireError {
  return new TabwireError(
    "connection_failed",
    `Firefox at ${getEndpointOrigin(url)} allows one automation session, and would not start another (${detail}). ` +
      "If another tool is using it, close that tool. If that tool or tabwire was killed, quit Firefox and start it " +
      `with \`${formatStartCommand(url)}\`: with --marionette, a killed tabwire frees the session.`,
  );
}

function mapConnectionError(url: string, error: unknown): unknown {
  if (!hasErrorCode(error, "connection_failed")) return error;
  const cause =
    error instanceof HandshakeRejectedError
      ? `${getEndpointOrigin(url)} answered with HTTP ${error.status}, so it is not Firefox's debugging port, or Firefox ` +
        "does not accept that host name (see --remote-allow-hosts)"
      : `Nothing answers at ${getEndpointOrigin(url)}`;
  return new TabwireError(
    "connection_failed",
    `${cause}. Quit Firefox, then start it with \`${formatStartCommand(url)}\`.`,
    false,
    { cause: error },
  );
}
