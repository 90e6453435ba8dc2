// One run of run_script's code, in a child process that sends its browser calls here over IPC.
import { fork } from "node:child_process";
import { join } from "node:path";
import { noop } from "../utils/async.ts";
import { type ErrorData, TabwireError } from "../utils/errors.ts";
import { killProcessGroup, IS_POSIX } from "../utils/processes.ts";
import { formatCount, quoteString } from "../isomorphic/strings.ts";
import type { BrowserToolContext } from "../engine/dispatch/tool-context.ts";
import type { ToolResponse } from "../engine/types.ts";

const MAX_OUTPUT_CHARS = 16_000;

export type ParentMessage =
  | { type: "start"; code: string; args: unknown; pageId: string | undefined; protocol: "cdp" | "bidi" }
  | { type: "reply"; id: number; reply?: ToolResponse; error?: ErrorData };
export type ChildMessage =
  | { type: "call"; id: number; tool: string; input: unknown }
  | { type: "cancel"; id: number }
  | { type: "end"; value?: unknown; error?: ErrorData };

export class ScriptJob {
  callCount = 0;
  outcome: { value?: unknown; error?: TabwireError } | undefined;
  /** Resolves once the process has exited. Never rejects. */
  readonly ended: Promise<void>;
  private output = "";
  private readonly runningCalls = new Map<number, AbortController>();
  private readonly kill: () => void;

  constructor(context: BrowserToolContext, code: string, args: unknown) {
    const { cwd, env, policy } = context.call.info;
    const secrets = Object.values(policy.secrets ?? {}).map(({ value }) => value);
    const nonSecretEnv = Object.entries(env).filter(([, value]) => !secrets.includes(value ?? ""));
    const child = fork(join(import.meta.dirname, "script.cjs"), {
      cwd,
      env: { ...Object.fromEntries(nonSecretEnv), NODE_OPTIONS: undefined },
      execArgv: [],
      detached: IS_POSIX,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.kill = (): void => {
      for (const call of this.runningCalls.values()) call.abort();
      killProcessGroup(child.pid);
    };
    const send = (message: ParentMessage): void => void child.send(message, noop);
    for (const stream of [child.stdout, child.stderr])
      stream
        ?.setEncoding("utf8")
        .on("data", (text: string) => (this.output = (this.output + text).slice(-MAX_OUTPUT_CHARS)));
    child.on("message", (message: ChildMessage) => {
      if (this.outcome) return;
      if (message?.type === "call") void this.handleCall(context, message).then(send);
      else if (message?.type === "cancel") this.runningCalls.get(message.id)?.abort();
      else if (message?.type === "end") {
        this.outcome = { value: message.value, ...(message.error && { error: TabwireError.fromData(message.error) }) };
        this.kill();
      }
    });
    this.ended = new Promise((resolve) => {
      const onExit = (description: string): void => {
        this.stop(new TabwireError("script_error", `The script's process ${description} before the code returned.`));
        // A process that left the group can hold the output open.
        setTimeout(resolve, 200).unref();
      };
      child.once("error", (error) => onExit(`failed (${error.message})`));
      child.once("exit", (exitCode, signal) => onExit(signal ? `got ${signal}` : `exited with code ${exitCode}`));
      child.once("close", () => resolve());
    });
    const { currentTab } = context.caller;
    const pageId = currentTab?.closeReason ? undefined : currentTab?.id;
    send({ type: "start", code, args, pageId, protocol: context.browser.driver.info.protocol });
  }

  stop(error: TabwireError): void {
    this.outcome ??= { error };
    this.kill();
  }

  takeOutput(): string {
    const { output } = this;
    this.output = "";
    return output;
  }

  /** Returns the error with the script's call count and latest output appended. */
  addErrorContext({ code, message, mayHaveHappened }: TabwireError): TabwireError {
    const output = this.takeOutput().slice(-2000);
    const progress = `It made ${formatCount(this.callCount, "browser call")}${output ? `, and printed ${quoteString(output)}` : ""}.`;
    return new TabwireError(code, `${message}\n${progress}`, mayHaveHappened || this.callCount > 0);
  }

  private async handleCall(
    { runTool }: BrowserToolContext,
    { id, tool, input }: ChildMessage & { type: "call" },
  ): Promise<ParentMessage> {
    const controller = new AbortController();
    this.runningCalls.set(id, controller);
    this.callCount++;
    try {
      if (tool === "run_script")
        throw new TabwireError("denied", "A script cannot start another. Call a function instead.");
      return { type: "reply", id, reply: await runTool(tool, input, { signal: controller.signal }) };
    } catch (error) {
      return { type: "reply", id, error: TabwireError.from(error).toJSON() };
    } finally {
      this.runningCalls.delete(id);
    }
  }
}
