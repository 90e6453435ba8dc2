import { getErrorMessage } from "../../src/utils/errors.ts";
import type { McpClient } from "../../test/support/index.ts";
import { incrementCount, type SoakMetrics } from "./metrics.ts";
import { SeededRandom } from "./seeded-random.ts";
import { BUTTON_COUNT, type SoakServer } from "./fixture-server.ts";

export interface SoakContext {
  seed: string;
  browser: string;
  server: SoakServer;
  metrics: SoakMetrics;
  /** The timeout of a call that is expected to succeed. */
  callTimeoutMs: number;
}

interface Expectation {
  /** The result codes that a fault may cause. Default: the call must succeed. */
  codes?: string[];
  /** Text that a successful response must contain. */
  expectedText?: string;
  /** The id that the page reports when the action runs. */
  actionId?: string;
  signal?: AbortSignal;
}

/** A call's result code was not the expected one, for example because another fault interfered. */
export class UnexpectedResultError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** One MCP client with one tab. All of its inputs contain its name, so that a misdelivered response is detectable. */
export class SoakClient {
  readonly name: string;
  readonly context: SoakContext;
  readonly random: SeededRandom;
  private readonly mcpClient: McpClient;
  private markerCount = 0;
  private pageMarker = "";
  private clickCount = 0;

  constructor(name: string, mcpClient: McpClient, context: SoakContext) {
    this.name = name;
    this.mcpClient = mcpClient;
    this.context = context;
    this.random = new SeededRandom(`${context.seed} ${name}`);
  }

  createMarker(): string {
    return `${this.name}-${++this.markerCount}`;
  }

  /** Returns the result code: "ok" or an error code. */
  async call(tool: string, input: Record<string, unknown>, expected: Expectation = {}): Promise<string> {
    const { metrics, callTimeoutMs } = this.context;
    const { codes = ["ok"], expectedText = "", actionId, signal } = expected;
    const inputWithTimeout = { timeoutMs: callTimeoutMs, ...input };
    metrics.callCount++;
    const startTime = performance.now();
    const { text, isError } = await this.mcpClient.call(tool, inputWithTimeout, { signal }).catch((error: unknown) => ({
      isError: true,
      text: signal?.aborted ? "cancelled: It may already have happened." : getErrorMessage(error),
    }));
    const overrunMs = performance.now() - startTime - inputWithTimeout.timeoutMs;
    const code = isError ? (/^[a-z_]+(?=: )/.exec(text)?.[0] ?? "uncoded") : "ok";
    const description = `${this.name} ${tool} ${JSON.stringify(input)}: ${text.slice(0, 500)}`;
    incrementCount(metrics.codeCounts, code);
    if (overrunMs > 0) metrics.overruns.push({ ms: Math.round(overrunMs), call: description });
    if (actionId)
      metrics.reportedOutcomes.set(
        actionId,
        !isError ? "done" : /may already have happened/.test(text) ? "unsure" : "not done",
      );
    const isMisdelivered = text.match(/caller\d+/g)?.some((name) => name !== this.name) ?? false;
    if (isMisdelivered) metrics.misdelivered.push(description);
    else if (!isError && !text.includes(expectedText)) metrics.misreported.push(description);
    if (!codes.includes(code))
      throw new UnexpectedResultError(code, `Expected ${codes.join(" or ")} from ${description}`);
    return code;
  }

  async loadPage(): Promise<void> {
    this.pageMarker = this.createMarker();
    this.clickCount = 0;
    await this.call(
      "navigate_page",
      { url: this.context.server.getUrl(this.name, "/", this.pageMarker) },
      { expectedText: this.pageMarker },
    );
  }

  /** Each button is clicked only once, so a second report for a button means that the action was repeated. */
  async clickNextButton(): Promise<void> {
    if (this.clickCount === BUTTON_COUNT) await this.loadPage();
    const id = `b${this.clickCount++}`;
    await this.call("click", { selector: `#${id}` }, { actionId: `${this.pageMarker}-${id}` });
  }

  takeSnapshot(expected: Expectation = {}): Promise<unknown> {
    return this.call("take_snapshot", {}, { expectedText: this.pageMarker, ...expected });
  }

  /** Makes one randomly chosen call that involves no fault. */
  makeRandomCall(): Promise<unknown> {
    const sample = this.random.next();
    const marker = this.createMarker();
    if (sample < 0.02) return this.loadPage();
    if (sample < 0.12) return this.clickNextButton();
    if (sample < 0.15) return this.call("fill", { selector: "input", value: `${marker}.` }, { actionId: `${marker}.` });
    if (sample < 0.3) return this.takeSnapshot();
    if (sample < 0.4)
      return this.call(
        "evaluate_script",
        { expression: `reportAction("${marker}")` },
        { actionId: marker, expectedText: marker },
      );
    const expression = `document.title + " ${marker}"`;
    return this.call("evaluate_script", { expression }, { expectedText: `${this.pageMarker} ${marker}` });
  }
}
