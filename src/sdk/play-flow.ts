// Runs a flow in one tab, and in the tabs that it opens.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { catalogue } from "../../generated/tools/catalogue.ts";
import type { ToolName, ToolResults } from "../../generated/tools/types.ts";
import { ignoreError } from "../utils/async.ts";
import { formatContextName } from "../utils/context-names.ts";
import { TabwireError } from "../utils/errors.ts";
import { mapStrings } from "../utils/json.ts";
import { redactSecretValues, redactWholeValues } from "../utils/redact-text.ts";
import { classifyName } from "../isomorphic/credential-names.ts";
import { truncate } from "../isomorphic/strings.ts";
import { type Flow, OUTPUT_FIELDS, type Step, formatStepTitle } from "../flows/format.ts";
import type { PathValidator } from "../flows/paths.ts";
import { expandTemplate } from "../flows/placeholders.ts";
import type { ItemContext } from "./pool/types.ts";

const ARTIFACT_CAPTURE_TIMEOUT_MS = 10_000;
/** A shorter secret that is no password is a digit of a one-time code or a card's month, which ordinary outputs equal. */
const MIN_WHOLE_SECRET_LENGTH = 3;

export interface PlayOptions {
  values: Record<string, string>;
  /** Returns the directory for a failure's step, snapshot and screenshot. Called only on failure. */
  getArtifactDirectory(): string | undefined;
  onStep?: ((step: Step, index: number) => void) | undefined;
  /** Receives the notes in a step's result, such as that a field changed after it was filled. */
  onStepNote(note: string): void;
  pathValidator: PathValidator;
  /** The line number of the current row, if the run has rows. */
  line?: number | undefined;
  stepTimeoutMs?: number | undefined;
}

type StepResult = Partial<ToolResults["fill"] & ToolResults["new_page"]> & Record<string, unknown>;

class FlowRunner {
  readonly outputs: Record<string, unknown> = {};
  readonly secrets: Set<string>;
  /** Page ids by tab name. The first tab's key is `undefined`. */
  readonly tabs = new Map<string | undefined, string>();
  readonly openedPageIds: string[] = [];
  private readonly values: Map<string, string>;
  private readonly context: ItemContext;
  private readonly options: PlayOptions;

  constructor({ variables }: Flow, context: ItemContext, options: PlayOptions) {
    const { values } = options;
    this.context = context;
    this.options = options;
    this.values = new Map(Object.entries(values));
    this.secrets = new Set(Object.keys(values).flatMap((name) => (variables[name]?.secret ? [values[name]!] : [])));
    this.tabs.set(undefined, context.page.id);
  }

  async runStep(step: Step, index: number): Promise<void> {
    const { tool, opens, as } = step;
    const { pathValidator, line } = this.options;
    const notes: string[] = [];
    const onRename = (path: string): void => void notes.push(`Saved to ${path}, since all rows have the same path.`);
    const stepInput = this.expandVariables(
      pathValidator.resolveStepPaths(step, { line, values: this.values }, onRename),
    );
    if (tool === "new_page")
      stepInput.isolatedContext = this.getContextName(stepInput.isolatedContext as string | undefined);
    const result = await this.callTool(tool as ToolName, stepInput, this.tabs.get(step.tab)!);
    // `fill` returns no value for a secret field, even if the flow did not declare the value secret.
    if (tool === "fill" && result.value === undefined && typeof stepInput.value === "string")
      this.secrets.add(stepInput.value);
    for (const note of [...notes, ...(result.notes ?? [])])
      this.options.onStepNote(
        redactSecretValues(`Step ${index + 1} (${formatStepTitle(step)}): ${note}`, this.secrets),
      );
    const newIds = tool === "new_page" ? [result.pageId!] : (result.newPages ?? []).map(({ id }) => id);
    this.openedPageIds.push(...newIds);
    if (opens !== undefined) this.tabs.set(opens, newIds[0] ?? failAssertion("It opened no tab."));

    const { status, navigation } = result;
    if (navigation?.error)
      throw new TabwireError("navigation_failed", `It navigated to a page that failed to load: ${navigation.error}.`);
    const isNavigation = tool === "navigate_page" || tool === "new_page";
    if (isNavigation && status !== undefined && (step.status ? status !== step.status : status >= 400))
      failAssertion(`The server answered with HTTP ${status}. If that is expected, give the step "status": ${status}.`);
    const output = Object.hasOwn(OUTPUT_FIELDS, tool) ? result[OUTPUT_FIELDS[tool]!] : result;
    const expected = this.expandVariables(step.expect);
    if (expected !== undefined && !isDeepStrictEqual(output, expected)) {
      const formatValue = (value: unknown): string =>
        truncate(JSON.stringify(redactSecretValues(value, this.secrets)) ?? "nothing", 300);
      failAssertion(`It returned ${formatValue(output)}, not ${formatValue(expected)}.`);
    }
    if (as === undefined) return;
    this.outputs[as] = output ?? null;
    this.values.set(as, typeof output === "string" ? output : JSON.stringify(output ?? null));
  }

  /** A new tab shares the cookies of the row's first tab, unless the step names a context, which no other row shares. */
  private getContextName(stepContext: string | undefined): string | undefined {
    const { isolatedContext, page, index } = this.context;
    if (stepContext === undefined) return isolatedContext;
    return `${stepContext} ${isolatedContext ?? formatContextName(page.id, index)}`;
  }

  private expandVariables<T>(value: T): T {
    return mapStrings(value, (text, key) => expandTemplate(text, key, this.values));
  }

  private async callTool(tool: ToolName, stepInput: Record<string, unknown>, pageId: string): Promise<StepResult> {
    const { browser, page, signal } = this.context;
    const { scope, inputSchema } = catalogue[tool];
    const { snapshot, maxTokens } = inputSchema.properties;
    const input = {
      ...(snapshot && { snapshot: "none" as const }),
      ...(maxTokens && { maxTokens: 0 }),
      timeoutMs: this.options.stepTimeoutMs,
      ...stepInput,
    };
    if (tool === "navigate_page" && pageId === page.id) return { ...(await page.navigatePage(input, { signal })) };
    if (scope === "browser") return browser.call(tool, input as never, { signal }) as Promise<StepResult>;
    const target = stepInput.target === undefined ? pageId : `${pageId} ${stepInput.target as string}`;
    return browser.call(tool, { ...input, target } as never, { signal }) as Promise<StepResult>;
  }
}

/** The values of the secret variables that no output may equal. */
function listWholeSecrets({ variables }: Flow, { values }: PlayOptions): string[] {
  return Object.entries(values)
    .filter(([name]) => variables[name]?.secret)
    .filter(([name, value]) => value.length >= MIN_WHOLE_SECRET_LENGTH || classifyName(name) === "password")
    .map(([, value]) => value);
}

function failAssertion(reason: string): never {
  throw new TabwireError("assertion_failed", reason);
}

/** Resolves to the outputs of the steps that have `as`. */
export async function playFlow(
  flow: Flow,
  context: ItemContext,
  options: PlayOptions,
): Promise<Record<string, unknown>> {
  const runner = new FlowRunner(flow, context, options);
  const { browser } = context;
  try {
    for (const [index, step] of flow.steps.entries()) {
      options.onStep?.(step, index);
      await runner.runStep(step, index).catch(async (stepError: unknown) => {
        const { code, message, mayHaveHappened } = TabwireError.from(stepError);
        const cause = redactSecretValues(message, runner.secrets);
        const failure = { version: 1, number: index + 1, step, error: { code, message: cause, mayHaveHappened } };
        const directory = context.signal.aborted ? undefined : options.getArtifactDirectory();
        const isSaved =
          directory && (await saveFailureArtifacts(directory, failure, runner, context).then(() => true, ignoreError));
        const title = `Step ${index + 1} of ${flow.steps.length} (${formatStepTitle(step)})`;
        throw new TabwireError(
          code,
          `${title} failed. ${cause}${isSaved ? `\nSee ${directory}` : ""}`,
          mayHaveHappened,
          // `stepError` itself may contain the flow's secrets.
          { cause: TabwireError.fromData(failure.error) },
        );
      });
    }
    return redactWholeValues(redactSecretValues(runner.outputs, runner.secrets), listWholeSecrets(flow, options));
  } finally {
    await Promise.all(
      runner.openedPageIds.map((target) => browser.call("close_page", { target, force: true }).catch(ignoreError)),
    );
  }
}

async function saveFailureArtifacts(
  directory: string,
  failure: { step: Step },
  { tabs, secrets }: FlowRunner,
  { browser }: ItemContext,
): Promise<void> {
  const saveArtifact = (name: string, text: string): Promise<void> =>
    writeFile(join(directory, name), `${text}\n`, { mode: 0o600 });
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await saveArtifact("failure.json", JSON.stringify(failure, null, 2));
  const tab = { target: tabs.get(failure.step.tab)!, timeoutMs: ARTIFACT_CAPTURE_TIMEOUT_MS };
  const snapshot = await browser.call("take_snapshot", { ...tab, maxTokens: 0, reveal: false }).then(
    ({ url, snapshot: lines }) => `${JSON.stringify(url)}\n${lines}`,
    (error: TabwireError) => `No snapshot could be taken. ${error.toText()}`,
  );
  await saveArtifact("snapshot.txt", redactSecretValues(snapshot, secrets));
  await browser.call("take_screenshot", { ...tab, savePath: join(directory, "screenshot.png") }).catch(ignoreError);
}
