import { extname } from "node:path";
import { TabwireError } from "../../src/utils/errors.ts";
import { redactSecretValues } from "../../src/utils/redact-text.ts";
import { formatCount } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { getRecordedElement, type HistoryEntry, createCallHistory } from "../../src/engine/callers/call-history.ts";
import { SCRIPT_EXTENSIONS, generateScript } from "../../src/flows/generate-script.ts";
import { getEnvironmentName, serializeFlow, formatStepTitle } from "../../src/flows/format.ts";
import { recordFlow } from "../../src/flows/record.ts";

const EXPECT_TIMEOUT_MS = 3000;

function formatEntryTitle({ tool, input, elements }: HistoryEntry): string {
  const selector = (input.uid ?? input.selector) ? getRecordedElement(input, elements)?.selector : undefined;
  return formatStepTitle({ tool, arguments: { ...input, key: undefined, selector: selector ?? input.selector } });
}

export const saveFlow: Handler<"save_flow"> = async (input, { caller, runTool, save }) => {
  const { savePath, expect, from, omit } = input;
  const history = caller.getState(createCallHistory);
  const { entries, droppedCount, secrets } = history;
  const numbered = entries
    .map((entry, index) => ({ entry, number: droppedCount + index + 1 }))
    .filter(({ number }) => number >= from && !omit.includes(number));
  if (savePath === undefined) {
    const steps = numbered.map(({ entry, number }) => `${number}. ${formatEntryTitle(entry)}`);
    if (input.restart) history.clear();
    return { steps: redactSecretValues(steps, secrets.keys()), variables: [], secrets: [], warnings: [] };
  }
  if (from <= droppedCount) {
    const advice = `Give from: ${droppedCount + 1} or more. Without savePath, save_flow lists those that are left.`;
    throw new TabwireError(
      "too_large",
      `Your first ${formatCount(droppedCount, "action")} are no longer kept. ${advice}`,
    );
  }
  const selectedEntries = numbered.map(({ entry }) => entry);
  if (selectedEntries.length === 0)
    throw new TabwireError("not_found", "You have no actions to save. Do the work once, then call save_flow.");
  if (expect) {
    const { page, openedPageId: opened } = selectedEntries.at(-1)!;
    const target = caller.currentTab?.id ?? page?.id ?? opened;
    await runTool("wait_for", { ...expect, target, timeoutMs: EXPECT_TIMEOUT_MS });
    // Moves the `wait_for` entry out of the history, because it belongs only to this flow.
    selectedEntries.push({ ...history.takeLast(), input: expect });
  }

  const { flow, warnings } = recordFlow(selectedEntries, input.variables, secrets);
  flow.description = redactSecretValues(input.description, secrets.keys());
  const isScript = SCRIPT_EXTENSIONS.includes(extname(savePath).toLowerCase());
  const saved = await save(savePath, isScript ? generateScript(flow) : serializeFlow(flow));
  if (input.restart) history.clear();
  if (flow.steps.at(-1)?.tool !== "wait_for" && !flow.steps.some(({ as }) => as))
    warnings.push("The flow does not check its outcome. Give expect, so that a run which went wrong fails.");
  const variables = Object.keys(flow.variables);
  return {
    steps: flow.steps.map((step, index) => `${index + 1}. ${formatStepTitle(step)}`),
    variables,
    secrets: variables.filter((name) => flow.variables[name]!.secret),
    warnings,
    saved,
  };
};

export const saveFlowText: Formatter<"save_flow"> = ({ steps, variables, secrets, warnings, saved }) =>
  [
    saved ? `Saved ${formatCount(steps.length, "step")} to ${saved.path}` : steps.length === 0 && "No actions yet.",
    ...steps,
    variables.length > 0 && `Variables: ${variables.join(", ")}`,
    secrets.length > 0 &&
      `No value was saved for: ${secrets.map((name) => `${name} (${getEnvironmentName(name)})`).join(", ")}`,
    ...warnings,
  ]
    .filter(Boolean)
    .join("\n");
