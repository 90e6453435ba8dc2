// A W3C WebDriver session, used only to acquire and release a browser.
import { spawn } from "node:child_process";
import { raceWithSignal, ignoreError, noop } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { requestJson } from "../../transport/http.ts";

/** A Grid queues a request for up to five minutes by default. */
const CREATE_SESSION_TIMEOUT_MS = 310_000;
const DELETE_SESSION_TIMEOUT_MS = 10_000;
/** A Grid ends a session that has had no command for five minutes. */
const KEEP_ALIVE_INTERVAL_MS = 60_000;

/**
 * Runs in a child process, from its source text, so it must not use this module's scope. Its stdin closes when the
 * parent exits for any reason. Credentials are passed on stdin, not as arguments.
 */
function deleteSessionOnParentExit(timeoutMs: number): void {
  let text = "";
  process.stdin.on("data", (chunk) => (text += chunk.toString()));
  process.stdin.on("close", () => {
    const { url, headers } = JSON.parse(text) as { url: string; headers?: Record<string, string> };
    setTimeout(() => process.exit(), timeoutMs).unref();
    const client = url.startsWith("https")
      ? process.getBuiltinModule("node:https")
      : process.getBuiltinModule("node:http");
    client.request(url, { method: "DELETE", headers }, () => process.exit()).end();
  });
}
const WATCHDOG_SOURCE = `(${String(deleteSessionOnParentExit)})(${DELETE_SESSION_TIMEOUT_MS})`;

export interface WebDriverSession {
  id: string;
  capabilities: Record<string, unknown>;
  /** Deletes the session and returns whether the endpoint confirmed it. Never rejects. */
  end(): Promise<boolean>;
}

type Headers = Record<string, string> | undefined;

function appendPath(base: URL, path: string): URL {
  return Object.assign(new URL(base), { pathname: `${base.pathname.replace(/\/$/, "")}/${path}` });
}

export function createSession(
  endpoint: URL,
  headers: Headers,
  alwaysMatch: object,
  signal: AbortSignal,
): Promise<WebDriverSession> {
  const body = { capabilities: { alwaysMatch } };
  const url = appendPath(endpoint, "session");
  // The endpoint creates the session even if the request is aborted, so the request does not use `signal`.
  const sessionPromise = requestJson(url, { method: "POST", headers, body, timeoutMs: CREATE_SESSION_TIMEOUT_MS }).then(
    ({ status, value: reply }) => {
      const value = isRecord(reply) && isRecord(reply.value) ? reply.value : {};
      const { sessionId: id, capabilities, message } = value;
      if (typeof id === "string" && isRecord(capabilities))
        return { id, capabilities, end: keepSessionAlive(appendPath(url, encodeURIComponent(id)), headers) };
      const cause =
        typeof message === "string"
          ? `said ${quoteString(truncate(message.split(/\n(?:Build|Host) info:/)[0]!, 400))}. Check --browser, --headless, --browser-args and --webdriver-capabilities`
          : `answered with HTTP ${status}. Check that it is a WebDriver URL, such as http://grid:4444, and its credentials`;
      throw new TabwireError("connection_failed", `${endpoint.origin} gave no session: it ${cause}.`);
    },
  );
  return raceWithSignal(sessionPromise, signal).catch((error: unknown) => {
    sessionPromise.then((session) => session.end(), ignoreError);
    throw error;
  });
}

function keepSessionAlive(url: URL, headers: Headers): WebDriverSession["end"] {
  const sendKeepAlive = (): void => void requestJson(appendPath(url, "timeouts"), { headers }).catch(ignoreError);
  const timer = setInterval(sendKeepAlive, KEEP_ALIVE_INTERVAL_MS).unref();
  const watchdog = spawn(process.execPath, ["-e", WATCHDOG_SOURCE], {
    detached: true,
    windowsHide: true,
    env: { ...process.env, NODE_OPTIONS: undefined },
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", noop);
  watchdog.stdin.on("error", noop).write(JSON.stringify({ url, headers }));
  const deleteSession = async (): Promise<boolean> => {
    clearInterval(timer);
    const reply = await requestJson(url, { method: "DELETE", headers, timeoutMs: DELETE_SESSION_TIMEOUT_MS }).catch(
      noop,
    );
    watchdog.kill("SIGKILL");
    return reply?.status === 200;
  };
  let deletePromise: Promise<boolean> | undefined;
  return () => (deletePromise ??= deleteSession());
}
