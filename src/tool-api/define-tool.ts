import * as z from "zod";
import type { Capability } from "./capability.ts";
import type { PolicyTraits } from "./policy.ts";
import type { Parameter, StepOutcome, ToolTraits } from "./traits.ts";
import { actionResult } from "./schemas.ts";

export const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_TIMEOUT_MS = 3_600_000;

type Scope = "page" | "browser";

interface ToolSpec<Shape extends z.ZodRawShape, Output extends z.ZodType, ToolScope extends Scope>
  extends PolicyTraits, ToolTraits<Shape, Output> {
  /** A page tool (the default) takes `target` and `lease`, and is a method of the SDK's page. */
  scope?: ToolScope;
  /** Parameters that run the caller's code in the page. They are allowed only where `evaluate_script` is. */
  scriptInputs?: Parameter<Shape>[];
  /** Parameters that set the network conditions. They are denied wherever tools with the `network` policy scope are. */
  networkInputs?: Parameter<Shape>[];
  /** Parameters with which a `read` or `navigate` tool can discard something: the loaded document, or stored data. */
  destructiveInputs?: Parameter<Shape>[];
  /** Keeps `readOnlyHint` despite a path to write: called under its own name, it only adds a file to the artifact directory. */
  staysReadOnly?: boolean;
  /** One sentence. */
  summary: string;
  docs?: string;
  /** Other words that a search for this tool may use. */
  keywords?: string[];
  input: z.ZodObject<Shape>;
  output: Output;
  examples?: Record<string, unknown>[];
  /** Puts the tool in the default MCP listing, with these parameters described. */
  defaultListingParameters?: Parameter<Shape>[];
  /** What the CLI takes without a flag, in order. `element` is a uid or else a selector. */
  positional?: (Parameter<Shape> | "element")[];
  /** Parameters that name files. The engine checks them, and passes absolute paths to the handler. */
  paths?: Partial<Record<Parameter<Shape>, "read" | "write">>;
  needs?: Capability;
  /** The default timeout, for a tool that needs more than 15 s. */
  timeoutMs?: number;
}

export type ToolDefinition<
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Output extends z.ZodType = z.ZodType,
  ToolScope extends Scope = Scope,
> = ToolSpec<Shape, Output, ToolScope> & { scope: ToolScope; timeoutMs: number };

const pageInput = {
  target: z
    .string()
    .min(1)
    .optional()
    .describe(
      "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
    ),
  lease: z.string().optional().describe("The token from claim_page, for a claimed tab."),
};

/** Adds the parameters that every tool takes, and makes unknown ones an error. */
export function defineTool<Shape extends z.ZodRawShape, Output extends z.ZodType, ToolScope extends Scope = "page">(
  spec: ToolSpec<Shape, Output, ToolScope>,
): ToolDefinition<Shape, Output, NoInfer<ToolScope>> {
  const scope = (spec.scope ?? "page") as ToolScope;
  const timeoutMs = spec.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const common = {
    ...(scope === "page" ? pageInput : {}),
    timeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).optional().describe(`The deadline in ms. Default: ${timeoutMs}.`),
  };
  if (!(spec.input instanceof z.ZodObject)) {
    throw new Error(`${spec.name}: its input must be one z.object, because MCP hosts refuse a union at the top level.`);
  }
  const duplicateName = Object.keys(common).find((name) => name in spec.input.shape);
  if (duplicateName) throw new Error(`${spec.name}: leave out the parameter ${duplicateName}, which defineTool adds.`);
  const refinements = (spec.input.def.checks ?? []) as z.core.$ZodCheck<unknown>[];
  const input = z.strictObject({ ...spec.input.shape, ...common }).check(...refinements);
  const isAction = spec.output instanceof z.ZodObject && spec.output.shape.newPages === actionResult.shape.newPages;
  const defaults = isAction ? { getStepOutcome: getActionOutcome } : {};
  return { ...defaults, ...spec, scope, timeoutMs, input: input as unknown as z.ZodObject<Shape> };
}

function getActionOutcome(result: unknown): StepOutcome {
  return { openedPageId: (result as z.output<typeof actionResult>).newPages?.[0]?.id };
}
