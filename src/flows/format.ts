// The flow file's types and serialization. `read.ts` validates a file.

export const FLOW_VERSION = 1;

export interface Variable {
  default?: string | undefined;
  /** It has no default, and its value is kept out of everything that a run writes. */
  secret?: boolean | undefined;
}

export interface Step {
  tool: string;
  arguments?: Record<string, unknown> | undefined;
  /** The tab to run in, as an earlier step's `opens` named it. Default: the first. */
  tab?: string | undefined;
  opens?: string | undefined;
  /** Names the step's output, as a result of the run and as a variable for later steps. */
  as?: string | undefined;
  /** The expected output. */
  expect?: unknown;
  /** The expected HTTP error status of a navigation. */
  status?: number | undefined;
}

export interface Flow {
  version: typeof FLOW_VERSION;
  description?: string | undefined;
  variables: Record<string, Variable>;
  steps: Step[];
}

/** The field of a tool's result that is its output. Any other tool's output is its whole result. */
export const OUTPUT_FIELDS: Record<string, string> = { get_text: "text", evaluate_script: "value" };

/** The environment variable that sets a flow variable. */
export function getEnvironmentName(variable: string): string {
  return `TABWIRE_VAR_${variable.toUpperCase()}`;
}

/** Writes one line for each step, so that a changed step is one line in a diff. */
export function serializeFlow({ version, description, variables, steps }: Flow): string {
  const toJsonLine = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, " ");
  const formatBlock = (lines: string[]): string => (lines.length > 0 ? `\n    ${lines.join(",\n    ")}\n  ` : "");
  const parts = [
    `"version": ${version}`,
    ...(description ? [`"description": ${toJsonLine(description)}`] : []),
    `"variables": {${formatBlock(Object.entries(variables).map(([name, variable]) => `${toJsonLine(name)}: ${toJsonLine(variable)}`))}}`,
    `"steps": [${formatBlock(steps.map(toJsonLine))}]`,
  ];
  return `{\n  ${parts.join(",\n  ")}\n}\n`;
}

/** Returns a short title for a step, with its variables unexpanded. */
export function formatStepTitle({ tool, arguments: input = {} }: Step): string {
  const subject = [input.selector, input.url, input.key, input.textGone, tool === "wait_for" && input.text];
  const first = subject.find((candidate) => typeof candidate === "string");
  return first === undefined
    ? tool
    : `${tool} ${JSON.stringify(first.slice(0, 120)).slice(1, -1).replaceAll('\\"', '"')}`;
}
