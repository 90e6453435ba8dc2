// Converts a caller's call history to a flow: uids become selectors, tabs get names, and secrets become variables.
import { unescape } from "node:querystring";
import { TabwireError } from "../utils/errors.ts";
import { isRecord, mapStrings } from "../utils/json.ts";
import { redactSecretValues } from "../utils/redact-text.ts";
import { REDACTED } from "../isomorphic/strings.ts";
import { maskUrls } from "../engine/redaction/credential-patterns.ts";
import { getRecordedElement, type HistoryEntry } from "../engine/callers/call-history.ts";
import { forEachElementReference, getTypedParameter } from "./element-references.ts";
import { splitTarget } from "../engine/targets/resolve-target.ts";
import { type RecordedElement, TYPED_FIELDS_KEY, type TypedField } from "../isomorphic/recorded-element.ts";
import { FLOW_VERSION, type Flow, type Step } from "./format.ts";
import { requireWholeMatches } from "./placeholders.ts";
import { Template, type TextPart } from "./template.ts";
import { Variables } from "./variables.ts";

/** These parameters have meaning only for the caller that passed them. */
const CALLER_SCOPED_PARAMETERS = ["lease", "snapshot", "label", "claim"];
const OUTPUT_NAMES: Record<string, string> = { get_text: "text", evaluate_script: "value", extract_page: "data" };
const CREDENTIAL_PATTERN = /auth|cookie|token|key|secret|password/i;

interface Recording {
  flow: Flow;
  warnings: string[];
}

/**
 * Returns the credentials that a response would mask in `url`. The caller may never have seen them, and can read the
 * flow.
 */
function findUrlTokens(url: unknown): string[] {
  if (typeof url !== "string") return [];
  const [first = "", ...rest] = maskUrls(url).split(REDACTED);
  let from = first.length;
  return rest.map((after) => {
    const end = after === "" ? url.length : url.indexOf(after, from);
    const token = url.slice(from, end);
    from = end + after.length;
    return unescape(token);
  });
}

export function recordFlow(
  entries: HistoryEntry[],
  requested: Record<string, string>,
  secrets: ReadonlyMap<string, string>,
): Recording {
  const variables = new Variables(requested);
  const template = new Template();
  const values = Object.values(requested);
  const steps: Step[] = [];
  const warnings: string[] = [];
  const tabs = new Map<string, string | undefined>();
  const nameTab = (id: string): string | undefined =>
    tabs.set(id, tabs.size > 0 ? `tab${tabs.size + 1}` : undefined).get(id);
  const addOpenStep = (id: string, stepArguments: Record<string, unknown>, status?: number): void => {
    const isFirst = tabs.size === 0 && stepArguments.isolatedContext === undefined;
    if (tabs.size === 0 && !isFirst) nameTab("");
    const opens = nameTab(id);
    if (!isFirst) steps.push({ tool: "new_page", arguments: stepArguments, opens, status });
    else if (stepArguments.url !== undefined) steps.push({ tool: "navigate_page", arguments: stepArguments, status });
  };

  for (const entry of entries) {
    const { tool, page, openedPageId: opened } = entry;
    const status = entry.status !== undefined && entry.status >= 400 ? entry.status : undefined;
    if (page && !tabs.has(page.id)) {
      const navigatesAway = tool === "navigate_page" && entry.input.url !== undefined;
      addOpenStep(
        page.id,
        navigatesAway || page.url === "about:blank"
          ? {}
          : template.addArguments("navigate_page", { url: page.url }, steps.length + 1),
      );
    }
    const addWarning = (warning: string): number => warnings.push(`Step ${steps.length + 1} (${tool}) ${warning}`);
    const stepArguments = recordArguments(entry, { template, stepNumber: steps.length + 1, values, addWarning });
    if (!page && opened) addOpenStep(opened, stepArguments, status);
    else {
      const output = stepArguments.savePath === undefined ? OUTPUT_NAMES[tool] : undefined;
      const [tab, opens] = [page && tabs.get(page.id), opened && nameTab(opened)];
      steps.push({ tool, arguments: stepArguments, tab, opens, as: output && variables.allocateName(output), status });
    }
  }
  for (const step of steps) if (!steps.some(({ tab }) => tab === step.opens)) step.opens = undefined;
  const tokens = entries.flatMap(({ input, page }) => [input.url, page?.url].flatMap(findUrlTokens));
  const declarations = variables.assignVariables(template.slots, secrets, tokens);
  return {
    flow: { version: FLOW_VERSION, variables: declarations, steps: template.render(steps).map(requireWholeMatches) },
    warnings: [...warnings, ...redactSecretValues(variables.warnings, secrets.keys())],
  };
}

/** The selector that suits the requested variables: if one of them names the element's row, the row is found by it. */
function chooseSelector({ selector, alternatives, wholeSelector }: RecordedElement, values: string[]): string {
  if (wholeSelector && values.some((value) => selector.includes(value))) return wholeSelector;
  return alternatives?.find(({ text }) => values.includes(text))?.selector ?? selector;
}

/** A field's name, preceded by the texts of its row or group. */
function getFieldLabel({ name, selector }: { name?: string | undefined; selector: string }): string {
  const captions = [...selector.matchAll(/\[within="((?:[^"\\]|\\.)*)"\]/g)].map(([, caption]) => caption);
  return name ? [...captions, name].join(" ") : selector;
}

interface StepContext {
  template: Template;
  stepNumber: number;
  /** The requested variables' values. */
  values: string[];
  addWarning(warning: string): void;
}

function recordArguments({ tool, input, elements }: HistoryEntry, context: StepContext): Record<string, unknown> {
  const { template, stepNumber, values } = context;
  const stepArguments = mapStrings(input, (text) => text);
  for (const name of CALLER_SCOPED_PARAMETERS) delete stepArguments[name];
  const { frame } = splitTarget(input.target as string | undefined);
  stepArguments.target = frame === undefined ? undefined : `frame:${frame}`;
  const maskValue = (container: Record<string, unknown>, key: string, secretName: string): void => {
    container[key] = template.addText(
      [{ kind: "other", text: String(container[key]), label: "", secretName }],
      stepNumber,
    );
  };
  forEachElementReference(stepArguments, (reference) => {
    const element = getRecordedElement(reference, elements);
    const typedKey = getTypedParameter(reference);
    const label = element ? getFieldLabel(element) : "";
    if (typedKey && (element || tool === "type_text")) {
      const text = reference[typedKey] as string;
      const wholeText = { start: 0, end: text.length, selector: "", name: label, secretName: element?.secretName };
      const fields = elements.get(TYPED_FIELDS_KEY)?.typedFields ?? [wholeText];
      reference[typedKey] = template.addText(splitTypedText(text, fields), stepNumber);
    }
    if (Array.isArray(reference.values))
      reference.values = reference.values.map((text: string) =>
        template.addText([{ kind: "input", text, label }], stepNumber),
      );
    if (reference.x !== undefined && reference !== stepArguments.by)
      context.addWarning("goes to a point, which moves when the layout does.");
    if (reference.uid === undefined && reference.selector === undefined) return;
    const isArgument = tool === "evaluate_script";
    if (element && !isArgument) {
      const rest = { ...reference };
      for (const key of Object.keys(reference)) delete reference[key];
      Object.assign(reference, { selector: "" }, rest, { selector: chooseSelector(element, values) });
      delete reference.uid;
      if (element.fragile) context.addWarning("finds its element by CSS, since it has no name of its own.");
    } else if (reference.uid !== undefined && (!isArgument || element)) {
      const advice = "Leave it out with omit: call save_flow with no savePath for the numbers.";
      throw new TabwireError("unsupported", `A call to ${tool} used a uid that cannot become a selector. ${advice}`);
    }
  });
  if (tool === "set_cookie") maskValue(stepArguments, "value", `cookie ${String(stepArguments.name)}`);
  for (const headers of Object.entries(stepArguments).flatMap(([key, value]) =>
    /headers$/i.test(key) ? [value] : [],
  )) {
    if (isRecord(headers))
      for (const name of Object.keys(headers)) if (CREDENTIAL_PATTERN.test(name)) maskValue(headers, name, name);
  }
  return template.addArguments(tool, stepArguments, stepNumber);
}

/** One part for each field, and one for each run of Tab and Enter between them. */
function splitTypedText(text: string, fields: TypedField[]): TextPart[] {
  const parts: TextPart[] = [];
  let offset = 0;
  for (const field of fields) {
    const { start, end, secretName } = field;
    parts.push({ kind: "other", text: text.slice(offset, start), label: "" });
    parts.push({ kind: "input", text: text.slice(start, end), label: getFieldLabel(field), secretName });
    offset = end;
  }
  return [...parts, { kind: "other", text: text.slice(offset), label: "" }];
}
