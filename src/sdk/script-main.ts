// The process in which run_script's code runs. Its calls go to the engine that started it, as the same caller.
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { Worker } from "node:worker_threads";
import { createCancellationError, getErrorMessage, TabwireError } from "../utils/errors.ts";
import type { EngineConnection, ToolResponse } from "../engine/types.ts";
import type { ChildMessage, ParentMessage } from "../flows/script-job.ts";
import { Browser } from "./browser.ts";
import { Page } from "./page.ts";
import { Session } from "./session.ts";

const MAX_RESULT_CHARS = 16 * 2 ** 20;

/** Runs in a worker thread, so that it also terminates code that never yields. It must not use this module's scope. */
function killGroupOnParentExit(parentPid: number): void {
  setInterval(() => {
    try {
      process.kill(parentPid, 0);
    } catch {
      process.kill(-process.pid, "SIGKILL");
    }
  }, 500);
}
const WATCHDOG_SOURCE = `(${String(killGroupOnParentExit)})(${process.ppid})`;

const pendingCalls = new Map<number, (message: ParentMessage & { type: "reply" }) => void>();
let lastId = 0;

function sendToParent(message: ChildMessage): void {
  process.send?.(message);
}

function rejectRawAccess(): Promise<never> {
  return Promise.reject(new TabwireError("unsupported", "In run_script, send raw commands with page.sendCommand."));
}

const connection: EngineConnection = {
  call: (tool, input, { signal }) =>
    new Promise<ToolResponse>((resolve, reject) => {
      if (signal?.aborted) throw createCancellationError();
      const id = ++lastId;
      const cancelCall = (): void => sendToParent({ type: "cancel", id });
      signal?.addEventListener("abort", cancelCall);
      pendingCalls.set(id, ({ reply = {}, error }) => {
        pendingCalls.delete(id);
        signal?.removeEventListener("abort", cancelCall);
        if (error) reject(TabwireError.fromData(error));
        else resolve(reply);
      });
      sendToParent({ type: "call", id, tool, input });
    }),
  send: rejectRawAccess,
  subscribe: rejectRawAccess,
  serveProxy: rejectRawAccess,
  setRoots: () => {},
  close: () => Promise.resolve(),
};

function flushAndSend(message: ChildMessage): void {
  // The parent kills this process on `message`, so stdout and stderr must be flushed first.
  process.stdout.write("", () => process.stderr.write("", () => sendToParent(message)));
}

function reportFailure(caughtError: unknown): void {
  const line = /run_script:(\d+)/.exec(caughtError instanceof Error ? (caughtError.stack ?? "") : "")?.[1];
  const name = caughtError instanceof Error ? caughtError.name : "Error";
  const text = `The script threw ${name} ${JSON.stringify(getErrorMessage(caughtError).slice(0, 2000))}${line ? ` at line ${line}` : ""}.`;
  flushAndSend({
    type: "end",
    error: (caughtError instanceof TabwireError
      ? caughtError
      : new TabwireError("script_error", text, false, { cause: caughtError })
    ).toJSON(),
  });
}

async function runScript({ code, args, pageId, protocol }: ParentMessage & { type: "start" }): Promise<void> {
  const session = new Session(connection, { browser: protocol === "bidi" ? "firefox" : "chrome" }, {}, () =>
    connection.close(),
  );
  // With no tab yet, calls name none, and the first navigation opens one.
  const page = new Page(session, pageId as string);
  // The inner block lets the code declare a `page` of its own.
  const source = `(async (browser, page, args, require) => {{${code}\n}})`;
  const body = new Script(source, { filename: "run_script" }).runInThisContext() as (...values: unknown[]) => unknown;
  const value = await body(new Browser(session), page, args, createRequire(join(process.cwd(), "run_script")));
  if ((JSON.stringify(value)?.length ?? 0) > MAX_RESULT_CHARS)
    throw new TabwireError("too_large", "A script may return at most 16 MiB. Write the data to a file instead.");
  flushAndSend({ type: "end", value });
}

if (process.platform !== "win32") new Worker(WATCHDOG_SOURCE, { eval: true });
process.on("uncaughtException", reportFailure).on("unhandledRejection", reportFailure);
process.on("message", (message: ParentMessage) =>
  message.type === "start" ? void runScript(message).catch(reportFailure) : pendingCalls.get(message.id)?.(message),
);
