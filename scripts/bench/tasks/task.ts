// Tasks are declared with these types, which know no tool.

export interface Target {
  /** Tools report different roles for one element, so each value stands for a set of ARIA roles. */
  role: "button" | "link" | "field" | "textbox" | "option";
  /** The accessible name. A string matches the whole name, without regard to case or a trailing `:` or `*`. */
  name: string | RegExp;
  /** Selects the first match that follows a node with this text. */
  after?: RegExp;
  /** Selects among several matches. Default: 0. */
  index?: number;
}

export interface Action {
  type: "click" | "fill" | "select";
  target: Target;
  /** `{name}` is replaced by the named group that an earlier `observe` pattern captured. */
  value?: string;
  /** Presses Enter after a fill. */
  submit?: boolean;
}

/** One model decision. It needs information that the previous step produced, and its actions need none from each other. */
export interface Step {
  /** Must match page text shown since the previous step. Without it, the first action's target must have been shown since. */
  observe?: RegExp;
  /** A term from the task's description, for the tools that can search a page. */
  searchText?: string;
  actions?: Action[];
}

export type Captures = Record<string, string>;

export interface Task<Data> {
  id: string;
  description: string;
  /** Run only with `--held-out`. Never use these to tune tabwire. */
  heldOut?: boolean;
  startPath: string;
  /** The first navigation, plus each step that has actions. */
  minimumTurns: number;
  steps: Step[];
  /** Checks the application's own data, and any answer in `captures`. */
  verify(data: Data, captures: Captures): boolean;
}

export interface RunningApplication<Data> {
  port: number;
  resetData(): Promise<void>;
  readData(): Promise<Data>;
  close(): Promise<void>;
}

export interface Application<Data = unknown> {
  name: string;
  tasks: Task<Data>[];
  start(workingDirectory: string): Promise<RunningApplication<Data>>;
}

export function click(role: Target["role"], name: Target["name"], after?: RegExp): Action {
  return { type: "click", target: { role, name, after } };
}

export function fill(name: Target["name"], value: string, after?: RegExp): Action {
  return { type: "fill", target: { role: "field", name, after }, value };
}

export function fillAndSubmit(name: Target["name"], value: string): Action {
  return { ...fill(name, value), submit: true };
}

export function selectOption(name: Target["name"], value: string, after?: RegExp): Action {
  return { type: "select", target: { role: "field", name, after }, value };
}
