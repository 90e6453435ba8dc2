// A scenario measures a few tools on the all-tools page. It is written once, with tabwire's tool names, for every
// adapter.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ToolInputs, ToolName } from "../../../../generated/tools/types.ts";
import { expectText, type Session, type ToolImplementations } from "../../adapter.ts";
import { TAKE_EVENT_LOG_EXPRESSION } from "../../fixtures/all-tools-page.ts";
import { measureDuration, type Benchmark, type Iteration } from "../../benchmark.ts";
import { takeDefaultSnapshot } from "../form.ts";

const PAGE_SIZES = {
  tools: { path: "/workshop.html", suffix: "" },
  bigtools: { path: "/workshop-large.html", suffix: " among 50,000 elements" },
};
type PageSize = keyof typeof PAGE_SIZES;

export interface Scenario {
  /** The tools that the scenario measures. An adapter runs it if it implements the first one. */
  tools: [ToolName, ...ToolName[]];
  /** Default: only the small page, for tools whose cost does not depend on page size. */
  sizes?: PageSize[];
  /** The scenario invalidates the uids or changes the current tab. */
  invalidatesPage?: boolean;
  /** The scenario takes seconds, so it runs once. */
  isSlow?: boolean;
  run(context: ScenarioContext): Promise<unknown>;
}

export const ALL_PAGE_SIZES: PageSize[] = ["tools", "bigtools"];

function getSessionTools(session: Session): ToolImplementations {
  return {
    ...session.tools,
    navigate_page: ({ url }) => session.navigate(url!),
    click: ({ uid }) => session.click(uid!),
    wait_for: ({ text }) => session.waitFor(String(text)),
    evaluate_script: ({ expression }) => session.evaluate(expression!),
    take_screenshot: () => session.screenshot().then(({ length }) => length),
  };
}

/** One adapter's session on the all-tools page. */
export class ScenarioContext {
  readonly iteration: Iteration;
  readonly url: string;
  readonly #size: PageSize;
  readonly #snapshot: string;

  constructor(iteration: Iteration, size: PageSize, snapshot: string) {
    this.iteration = iteration;
    this.url = iteration.baseUrl + PAGE_SIZES[size].path;
    this.#size = size;
    this.#snapshot = snapshot;
  }

  findUid(name: string): string {
    return this.iteration.session.findElement(this.#snapshot, name);
  }

  /** Returns the response as text, or `undefined` if the adapter does not implement `tool`. */
  async callTool<Name extends ToolName>(tool: Name, input: ToolInputs[Name]): Promise<string | undefined> {
    const implementation = getSessionTools(this.iteration.session)[tool];
    if (!implementation) return undefined;
    const reply = await implementation(input);
    return typeof reply === "string" ? reply : (JSON.stringify(reply) ?? "");
  }

  async measureTool<Name extends ToolName>(
    tool: Name,
    input: ToolInputs[Name],
    expectedText: string = "",
  ): Promise<string> {
    if (!getSessionTools(this.iteration.session)[tool]) return "";
    const reply =
      (await measureDuration(this.iteration, `${this.#size}-${tool}`, () => this.callTool(tool, input))) ?? "";
    expectText(reply, expectedText, `the reply to ${tool}`);
    return reply;
  }

  evaluate(expression: string): Promise<string> {
    return this.iteration.session.evaluate(expression);
  }

  async expectEvaluation(expression: string, text: string): Promise<void> {
    expectText(await this.evaluate(expression), text, expression);
  }

  async expectEvents(...events: string[]): Promise<void> {
    const eventLog = await this.evaluate(TAKE_EVENT_LOG_EXPRESSION);
    for (const event of events) expectText(eventLog, `${event};`, "the page's event log");
  }

  resolvePath(name: string): string {
    return join(this.iteration.directory, name);
  }

  async createFile(name: string, content: string): Promise<string> {
    await writeFile(this.resolvePath(name), content);
    return this.resolvePath(name);
  }
}

/** Loading and snapshotting the large page takes some adapters seconds, so scenarios share the open page. */
const openPages = new WeakMap<Session, { size: PageSize; snapshot: string }>();

export function createScenarioBenchmark(scenario: Scenario, size: PageSize): Benchmark {
  const { path, suffix } = PAGE_SIZES[size];
  return {
    rows: scenario.tools.map((tool) => ({ id: `${size}-${tool}`, label: `\`${tool}\`${suffix}, ms` })),
    rounds: 3,
    once: scenario.isSlow,
    async run(iteration) {
      const { session } = iteration;
      if (!getSessionTools(session)[scenario.tools[0]]) return;
      let openPage = openPages.get(session);
      openPages.delete(session);
      if (openPage?.size !== size) {
        await session.navigate(iteration.baseUrl + path);
        await session.evaluate(TAKE_EVENT_LOG_EXPRESSION);
        openPage = { size, snapshot: await takeDefaultSnapshot(session) };
      }
      await scenario.run(new ScenarioContext(iteration, size, openPage.snapshot));
      if (!scenario.invalidatesPage) openPages.set(session, openPage);
    },
  };
}
