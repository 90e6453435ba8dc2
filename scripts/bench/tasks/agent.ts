// The scripted agent. It applies the same policy and the same accounting to every tool.
import { countTokens } from "gpt-tokenizer";
import { type Observation, PageView } from "./page-view.ts";
import type { Action, Captures, Step, Task } from "./task.ts";

const MAX_EXTRA_TURNS_PER_STEP = 5;

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

export interface ToolReply {
  text: string;
  isError: boolean;
  durationMs: number;
}

/** `controls` omits static text, `default` may be capped, and `complete` is never capped. */
export type SnapshotDetail = "controls" | "default" | "complete";

/** Translates between the agent and one MCP server. It has no access to the page. */
export interface ToolProtocol {
  buildNavigation(url: string): ToolCall;
  buildAction(action: Action, ref: string, isLastInTurn: boolean): ToolCall[];
  buildSnapshot(detail: SnapshotDetail): ToolCall;
  buildSearch?(text: string): ToolCall;
  parseReply(text: string, call: ToolCall): Observation;
}

export interface AgentEnvironment {
  protocol: ToolProtocol;
  callTool(call: ToolCall): Promise<ToolReply>;
  /** Stands for the time that a model takes between turns, during which the page continues to load. */
  waitForModel(): Promise<void>;
}

export interface Usage {
  turnCount: number;
  callCount: number;
  tokenCount: number;
  toolTimeMs: number;
}

export class ScriptedAgent {
  readonly usage: Usage = { turnCount: 0, callCount: 0, tokenCount: 0, toolTimeMs: 0 };
  readonly captures: Captures = {};
  readonly #environment: AgentEnvironment;
  readonly #view = new PageView();
  #lastError = "";

  constructor(environment: AgentEnvironment) {
    this.#environment = environment;
  }

  /** Rejects if a step cannot be completed. `usage` then holds the cost up to the failure. */
  async runTask({ startPath, steps }: Pick<Task<unknown>, "startPath" | "steps">, origin: string): Promise<void> {
    await this.#startTurn();
    await this.#sendCall(this.#environment.protocol.buildNavigation(origin + startPath));
    for (const [index, step] of steps.entries()) await this.#runStep(step, index);
  }

  async #runStep(step: Step, stepIndex: number): Promise<void> {
    let pendingActions = step.actions ?? [];
    let isObserved = false;
    for (let extraTurnCount = 0; ; extraTurnCount++) {
      isObserved ||= this.#observeOutcome(step);
      const refs = pendingActions.map(({ target }) => this.#view.findRef(target, false));
      if (isObserved && refs.every((ref) => ref !== undefined)) {
        if (pendingActions.length > 0) pendingActions = await this.#performActions(pendingActions, refs);
        if (pendingActions.length === 0) return;
      }
      if (extraTurnCount === MAX_EXTRA_TURNS_PER_STEP) {
        const missing =
          (!isObserved && step.observe) || pendingActions[Math.max(0, refs.indexOf(undefined))]?.target.name;
        throw new Error(`Step ${stepIndex + 1} failed at ${String(missing)}. ${this.#lastError}`.trim());
      }
      await this.#startTurn();
      await this.#sendCall(this.#chooseReadCall(step, extraTurnCount));
    }
  }

  #observeOutcome({ observe, actions }: Step): boolean {
    if (!observe) return this.#view.findRef(actions![0]!.target, true) !== undefined;
    const match = this.#view.matchRecentText(observe);
    Object.assign(this.captures, match?.groups);
    return match !== undefined;
  }

  /** Starts with the cheapest call that can show what `step` needs. */
  #chooseReadCall({ observe, searchText }: Step, attemptIndex: number): ToolCall {
    const { protocol } = this.#environment;
    if (attemptIndex === 0 && searchText && protocol.buildSearch) return protocol.buildSearch(searchText);
    if (this.#view.isTruncated) return protocol.buildSnapshot("complete");
    return protocol.buildSnapshot(observe || attemptIndex > 0 ? "default" : "controls");
  }

  /** Takes one turn, and returns the actions from the first failed one onward. */
  async #performActions(actions: Action[], refs: string[]): Promise<Action[]> {
    await this.#startTurn();
    this.#view.markOutdated();
    for (const [index, action] of actions.entries()) {
      const value = action.value?.replace(/\{(\w+)}/g, (_, name: string) => this.captures[name]!);
      const isLast = index === actions.length - 1;
      for (const call of this.#environment.protocol.buildAction({ ...action, value }, refs[index]!, isLast)) {
        if (!(await this.#sendCall(call))) return actions.slice(index);
      }
    }
    return [];
  }

  async #startTurn(): Promise<void> {
    if (this.usage.turnCount++ > 0) await this.#environment.waitForModel();
  }

  async #sendCall(call: ToolCall): Promise<boolean> {
    const { text, isError, durationMs } = await this.#environment.callTool(call);
    this.usage.callCount++;
    this.usage.tokenCount += countTokens(text);
    this.usage.toolTimeMs += durationMs;
    if (isError) this.#lastError = `${call.name}: ${text.replace(/\s+/g, " ").slice(0, 200)}`;
    else this.#view.applyObservation(this.#environment.protocol.parseReply(text, call));
    return !isError;
  }
}
