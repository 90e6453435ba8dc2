import { TabwireError, KnownOutcomeError } from "../../src/utils/errors.ts";
import { truncate } from "../../src/isomorphic/strings.ts";
import type { BrowserToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Formatter, Handler, Input, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { checkToolPolicy } from "../../src/engine/policy/tool-policy.ts";
import { validateInput } from "../../src/engine/dispatch/validate-input.ts";
import type { NewView } from "../../src/engine/types.ts";
import { captureNewViews } from "../new-view.ts";

const MAX_STEP_SUMMARY_LENGTH = 400;

interface PlannedStep {
  tool: string;
  stepInput: Record<string, unknown>;
  isRead: boolean;
}

function formatStepRange(first: number, last: number): string {
  return first > last ? "none" : first === last ? `step ${first}` : `steps ${first} to ${last}`;
}

function takesFullSnapshot(tool: string, stepInput: Record<string, unknown>): boolean {
  if (tool !== "take_snapshot") return stepInput.snapshot === "full";
  return ["uid", "selector", "query", "changes", "cursor"].every((name) => !stepInput[name]);
}

async function planSteps(
  { steps, target, lease }: Input<"run_steps">,
  context: BrowserToolContext,
): Promise<PlannedStep[]> {
  const planned: PlannedStep[] = [];
  for (const { tool, arguments: stepArguments } of steps) {
    try {
      if (tool === "run_steps") throw new TabwireError("invalid_input", "Put its steps in this list instead.");
      const definition = await context.getDefinition(tool);
      const inheritsTarget =
        definition.scope === "page" && (stepArguments.target ?? stepArguments.lease ?? stepArguments.label) == null;
      const stepInput = inheritsTarget ? { ...stepArguments, target, lease } : stepArguments;
      checkToolPolicy(definition, stepInput, context.call.info.policy);
      validateInput(definition, stepInput);
      planned.push({ tool, stepInput, isRead: definition.effect === "read" });
    } catch (error) {
      const { code, message } = TabwireError.from(error);
      throw new TabwireError(
        code,
        `Step ${planned.length + 1} (${truncate(tool, 60)}): ${message}\nNo step ran.`,
        false,
        { cause: error },
      );
    }
  }
  return planned;
}

export const runSteps: Handler<"run_steps"> = async (input, context) => {
  const { call, runTool } = context;
  const planned = await planSteps(input, context);
  const result: Result<"run_steps"> = { steps: [] };
  const addProgress = ({ code, message, mayHaveHappened }: TabwireError): TabwireError => {
    const number = result.steps.length + 1;
    const lines = [
      `Step ${number} of ${planned.length} (${planned[number - 1]?.tool}) failed. ${message}`,
      `Ran: ${formatStepRange(1, number - 1)}.${mayHaveHappened ? ` May have run: step ${number}.` : ""} Not started: ${formatStepRange(number + 1, planned.length)}.`,
      ...result.steps.flatMap(({ text }, index) =>
        text ? [`${index + 1}. ${truncate(text, MAX_STEP_SUMMARY_LENGTH)}`] : [],
      ),
    ];
    return new TabwireError(code, lines.join("\n"));
  };
  let newViews: NewView[] = [];
  const onNewView = (view: NewView): unknown => newViews.push(view);
  const discardSideEffects = call.createSideEffectCheckpoint();
  await call.withErrorContext(addProgress, async () => {
    for (const { tool, stepInput, isRead } of planned) {
      call.reportProgress(`Step ${result.steps.length + 1} of ${planned.length}: ${tool}`);
      // The error lists the earlier steps, so only this step has an unknown outcome.
      discardSideEffects();
      // Marked in advance, because the step cannot report its side effects if this call ends first.
      if (!isRead) call.markSideEffect();
      if (takesFullSnapshot(tool, stepInput)) newViews = [];
      const reply = await runTool(tool, stepInput, { form: call.options.form, onNewView }).catch((error: unknown) => {
        throw call.signal.aborted ? error : KnownOutcomeError.from(error);
      });
      result.steps.push({ tool, value: reply.value, text: reply.text });
      call.notes.push(...(reply.notes ?? []).filter((note) => !call.notes.includes(note)));
      if (reply.image && result.image) call.notes.push("Only the last image is shown. Give the others a savePath.");
      if (reply.image) result.image = reply.image;
    }
  });
  const lastView = newViews.findLast(({ pageId }) => context.browser.getRecord(pageId));
  if (!lastView || input.snapshot === "none" || planned.at(-1)?.stepInput.snapshot === "none") return result;
  return {
    ...result,
    snapshot: await captureNewViews(context, [{ ...lastView, header: "tab" }], runStepsText(result)),
  };
};

export const runStepsText: Formatter<"run_steps"> = ({ steps, snapshot }) =>
  [...steps.map(({ text }, index) => `${index + 1}. ${text}`), ...(snapshot ? [snapshot] : [])].join("\n");
