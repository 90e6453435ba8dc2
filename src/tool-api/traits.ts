// What a tool declares about itself, so that the engine needs no list of tool names and inspects no input's shape.
import type * as z from "zod";

export type Parameter<Shape> = keyof Shape & string;

/** An object in a tool's input that can name an element with the parameters of `elementInput`. */
export type ElementReference = Record<string, unknown> & { uid?: string | undefined; selector?: string | undefined };

/** The part of a result that a flow records with its step. */
export interface StepOutcome {
  openedPageId?: string | undefined;
  httpStatus?: number | undefined;
}

type Input<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape>>;

interface DispatchTraits<Shape extends z.ZodRawShape> {
  /** Runs immediately, concurrently with the tab's other calls. */
  skipsQueue?: boolean;
  /** Runs even if the page has an open dialog, is unresponsive or has crashed. */
  worksWhenBlocked?: boolean;
  /** Accepts a worker as its target, which other page tools reject. */
  worksOnWorkers?: boolean;
  /** Its result contains cookies, headers, bodies or log lines, whose credentials the engine masks. */
  showsTraffic?: boolean;
  /** Runs without opening a browser. */
  standalone?: boolean;
  /** Returns no content from the current page, so it may start on a URL that its caller is not allowed to access. */
  leavesPage?: boolean;
  /** Opens a tab if the caller has none. */
  opensTab?: boolean;
  /** For `opensTab`: the parameter with the label of the tab to use, or to open if no tab has that label. */
  labelInput?: Parameter<Shape>;
  /** Returns the objects that name elements, the first uid of which selects the tab. Default: the input itself. */
  getElementReferences?(input: Input<Shape>): ElementReference[];
  /** The tools that it runs return their results to a program, and so unmasked. */
  runsProgram?: boolean;
}

interface ResponseTraits {
  /** Its result can have an `image`, which is attached to the text and is not redacted. */
  returnsImage?: boolean;
  /** It keeps its own text within a token limit, so the engine does not truncate it. */
  limitsOwnText?: boolean;
  /** Overrides the default of `reveal`, which is true for a program unless the tool has `showsTraffic`. */
  revealByDefault?: boolean;
  /** Shows personal data in form fields when its result goes to a program or a file. */
  disclosesPersonalFields?: boolean;
  /** Writes its input to the browser, so a mask marker in it is an error. Default: true for the `input` effect. */
  writesInput?: boolean;
  /** Keys, at any depth of the input, whose strings select something and so may contain a mask marker. */
  selectingKeys?: string[];
}

interface RecordingTraits<Shape extends z.ZodRawShape, Output extends z.ZodType> {
  /** Whether a call is a step of a flow. Default: true, except for a `read` that writes no file. */
  recordInFlow?: boolean;
  /** For a `read` with `recordInFlow`: parameters whose values a replay cannot reproduce, so the call is omitted. */
  unrepeatableInputs?: Parameter<Shape>[];
  /** The key of each element reference that has the text to type. Text for a secret field is never stored. */
  typedTextKey?: string;
  /** Consecutive keys in `keyInput` that go to a secret field are recorded as one call to `tool`. */
  mergeSecretKeys?: { keyInput: Parameter<Shape>; tool: string; textInput: string };
  /** Default: the first of `newPages`, if the output extends `actionResult`. */
  getStepOutcome?(result: z.output<Output>): StepOutcome;
}

export type ToolTraits<Shape extends z.ZodRawShape, Output extends z.ZodType> = DispatchTraits<Shape> &
  ResponseTraits &
  RecordingTraits<Shape, Output>;
