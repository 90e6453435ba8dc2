// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Run several tool calls in order, in one turn.
 */
export interface RunStepsInput {
  /**
   * Each has a tool's name and its arguments.
   *
   * @minItems 1
   * @maxItems 100
   */
  steps: {
    tool: string;
    /**
     * @default {}
     */
    arguments?: {
      [k: string]: unknown;
    };
  }[];
  /**
   * The tab for steps that name none. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for steps that name no tab.
   */
  lease?: string;
  /**
   * Omit the snapshot of the new page that the steps end on.
   */
  snapshot?: "none";
  /**
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface RunStepsResult {
  steps: {
    tool: string;
    value?: unknown;
    text?: string;
  }[];
  /**
   * In a text reply, the new page that the steps ended on.
   */
  snapshot?: string;
  image?: {
    data: string;
    mimeType: string;
  };
}

/**
 * Save your actions so far as a flow, which `tabwire run` replays without a model.
 */
export interface SaveFlowInput {
  /**
   * A .json file for a flow, or .ts, .mts or .mjs for an SDK script.
   */
  savePath?: string;
  /**
   * What the flow does.
   */
  description?: string;
  /**
   * Values that a run may change, by name: {"city":"Lisbon"}.
   *
   * @default {}
   */
  variables?: {
    [k: string]: string;
  };
  /**
   * What must hold at the end. It is checked now too.
   */
  expect?: {
    /**
     * Visible text that must be there.
     */
    text?: string;
    /**
     * Visible text that must be gone.
     */
    textGone?: string;
    /**
     * An element that must be visible.
     */
    selector?: string;
    /**
     * Part of the URL; * matches anything.
     */
    url?: string;
  };
  /**
   * The number of the first action to keep.
   *
   * @default 1
   */
  from?: number;
  /**
   * The numbers of actions to leave out.
   *
   * @maxItems 1000
   * @default []
   */
  omit?: number[];
  /**
   * Afterwards, forget your actions, so that the next flow starts here.
   */
  restart?: boolean;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface SaveFlowResult {
  steps: string[];
  variables: string[];
  /**
   * The variables that a run must be given.
   */
  secrets: string[];
  warnings: string[];
  saved?: {
    path: string;
    bytes: number;
  };
}

/**
 * Keep a long job's goal, notes, state and labelled tabs on disk, so that it outlives a crash or a restart.
 */
export interface TaskInput {
  /**
   * Default: your current task, or the project's only open one.
   */
  name?: string;
  /**
   * What the task is for.
   */
  goal?: string;
  /**
   * Progress to add to its notes.
   */
  note?: string;
  /**
   * The next step.
   */
  next?: string;
  /**
   * Keys to set in its state; null removes one.
   */
  state?: {
    [k: string]: unknown;
  };
  /**
   * Close it, remove it, or list the project's.
   */
  action?: "finish" | "delete" | "list";
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface TaskResult {
  outcome: "started" | "updated" | "shown" | "finished" | "deleted" | "listed";
  task?: {
    name: string;
    goal: string;
    next?: string;
    status: "open" | "finished";
    updatedAt: string;
    notes: {
      at: string;
      text: string;
    }[];
    state: {
      [k: string]: unknown;
    };
    tabs: {
      label: string;
      url: string;
    }[];
    /**
     * Calls that may or may not have happened.
     */
    cutOff: {
      tool: string;
      at: string;
    }[];
  };
  tasks?: {
    name: string;
    goal: string;
    next?: string;
    status: "open" | "finished";
    updatedAt: string;
  }[];
}

/**
 * Run SDK code in a Node.js process, for loops and logic that would take many turns.
 */
export interface RunScriptInput {
  /**
   * JavaScript, such as: return await page.getText()
   */
  code?: string;
  /**
   * JSON for the code to read as args.
   *
   * @default {}
   */
  args?: {
    [k: string]: unknown;
  };
  /**
   * Return a job's id at once.
   */
  background?: boolean;
  /**
   * When a background job is stopped.
   *
   * @default 3600000
   */
  deadlineMs?: number;
  /**
   * Report on this job.
   */
  job?: string;
  /**
   * With job: how long to wait for its end.
   *
   * @default 0
   */
  waitMs?: number;
  /**
   * With job: stop it.
   */
  cancel?: boolean;
  /**
   * The deadline in ms. Default: 60000.
   */
  timeoutMs?: number;
}

export interface RunScriptResult {
  status: "running" | "done" | "cancelled";
  job?: string;
  value?: unknown;
  /**
   * The end of what it printed since the last report.
   */
  output: string;
  /**
   * How many browser calls it has made.
   */
  calls: number;
}

/**
 * Show the tab to the user with a message, and wait until they have done their part.
 */
export interface AskHumanInput {
  /**
   * What the user should do.
   */
  message: string;
  /**
   * Visible text that must be there.
   */
  text?: string;
  /**
   * Visible text that must be gone.
   */
  textGone?: string;
  /**
   * An element that must be visible.
   */
  selector?: string;
  /**
   * Part of the URL; * matches anything.
   */
  url?: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 600000.
   */
  timeoutMs?: number;
}

export interface AskHumanResult {
  endedBy: "person" | "condition";
  waitedMs: number;
  url: string;
}
