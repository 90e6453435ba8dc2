import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { savedFile } from "../../src/tool-api/schemas.ts";

const condition = {
  text: z.string().min(1).optional().describe("Visible text that must be there."),
  textGone: z.string().min(1).optional().describe("Visible text that must be gone."),
  selector: z.string().min(1).optional().describe("An element that must be visible."),
  url: z.string().min(1).optional().describe("Part of the URL; * matches anything."),
};

export const runSteps = defineTool({
  name: "run_steps",
  group: "flows",
  scope: "browser",
  effect: "input",
  policyScope: "own",
  summary: "Run several tool calls in order, in one turn.",
  docs: "Every step is checked before the first runs. It stops at the first failure, and says which steps ran, which may have, and which did not. Name elements that appear on the way by selector.",
  keywords: ["batch", "sequence", "chain", "multiple actions", "at once"],
  input: z.object({
    steps: z
      .array(z.strictObject({ tool: z.string(), arguments: z.record(z.string(), z.unknown()).default({}) }))
      .min(1)
      .max(100)
      .describe("Each has a tool's name and its arguments."),
    target: z.string().min(1).optional().describe("The tab for steps that name none. Default: your current tab."),
    lease: z.string().optional().describe("The token from claim_page, for steps that name no tab."),
    snapshot: z.enum(["none"]).optional().describe("Omit the snapshot of the new page that the steps end on."),
  }),
  output: z.object({
    steps: z.array(z.object({ tool: z.string(), value: z.unknown().optional(), text: z.string().optional() })),
    snapshot: z.string().optional().describe("In a text reply, the new page that the steps ended on."),
    image: z.object({ data: z.string(), mimeType: z.string() }).optional(),
  }),
  timeoutMs: 120_000,
  examples: [
    {
      steps: [
        { tool: "fill", arguments: { uid: "b3", value: "Lisbon" } },
        { tool: "click", arguments: { uid: "b5" } },
        { tool: "wait_for", arguments: { text: "Order confirmed" } },
      ],
    },
  ],
  recordInFlow: false,
  returnsImage: true,
  selectingKeys: ["values", "files"],
});

export const saveFlow = defineTool({
  name: "save_flow",
  group: "flows",
  scope: "browser",
  effect: "read",
  summary: "Save your actions so far as a flow, which `tabwire run` replays without a model.",
  docs: "Elements are saved by role, name and row. What you typed into a secret field becomes a variable with no value. Without savePath it lists your actions by number.",
  keywords: ["record", "replay", "repeat steps", "macro", "automate", "export", "test", "codegen"],
  input: z.object({
    savePath: z.string().min(1).optional().describe("A .json file for a flow, or .ts, .mts or .mjs for an SDK script."),
    description: z.string().max(1000).optional().describe("What the flow does."),
    variables: z
      .record(z.string(), z.string().min(1))
      .default({})
      .describe('Values that a run may change, by name: {"city":"Lisbon"}.'),
    expect: z.strictObject(condition).optional().describe("What must hold at the end. It is checked now too."),
    from: z.int().min(1).default(1).describe("The number of the first action to keep."),
    omit: z.array(z.int().min(1)).max(1000).default([]).describe("The numbers of actions to leave out."),
    restart: z.boolean().optional().describe("Afterwards, forget your actions, so that the next flow starts here."),
  }),
  output: z.object({
    steps: z.array(z.string()),
    variables: z.array(z.string()),
    secrets: z.array(z.string()).describe("The variables that a run must be given."),
    warnings: z.array(z.string()),
    saved: savedFile.optional(),
  }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  standalone: true,
  examples: [{ savePath: "order.flow.json", variables: { city: "Lisbon" }, expect: { text: "Order confirmed" } }],
  recordInFlow: false,
});

const taskSummary = z.object({
  name: z.string(),
  goal: z.string(),
  next: z.string().optional(),
  status: z.enum(["open", "finished"]),
  updatedAt: z.string(),
});

export const task = defineTool({
  name: "task",
  group: "flows",
  scope: "browser",
  effect: "read",
  destructiveInputs: ["action", "goal", "next", "state"],
  summary: "Keep a long job's goal, notes, state and labelled tabs on disk, so that it outlives a crash or a restart.",
  docs: "Give a goal to start a task, a note, next or state to update it, and only its name to resume it. While you have one, your labelled tabs are remembered, and using a label brings its tab back. A call interrupted by a crash is flagged, never rerun.",
  keywords: ["resume", "remember", "progress", "checkpoint", "memory", "continue", "where was I"],
  input: z.object({
    name: z
      .string()
      .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "a name has up to 64 lowercase letters, digits, - and _")
      .optional()
      .describe("Default: your current task, or the project's only open one."),
    goal: z.string().min(1).max(2000).optional().describe("What the task is for."),
    note: z.string().min(1).max(2000).optional().describe("Progress to add to its notes."),
    next: z.string().max(2000).optional().describe("The next step."),
    state: z.record(z.string(), z.unknown()).optional().describe("Keys to set in its state; null removes one."),
    action: z.enum(["finish", "delete", "list"]).optional().describe("Close it, remove it, or list the project's."),
  }),
  output: z.object({
    outcome: z.enum(["started", "updated", "shown", "finished", "deleted", "listed"]),
    task: taskSummary
      .extend({
        notes: z.array(z.object({ at: z.string(), text: z.string() })),
        state: z.record(z.string(), z.unknown()),
        tabs: z.array(z.object({ label: z.string(), url: z.string() })),
        cutOff: z
          .array(z.object({ tool: z.string(), at: z.string() }))
          .describe("Calls that may or may not have happened."),
      })
      .optional(),
    tasks: z.array(taskSummary).optional(),
  }),
  positional: ["name"],
  standalone: true,
  examples: [
    { name: "invoices", goal: "Download the 2030 invoices" },
    { note: "January to March done", next: "April", state: { month: 4 } },
    { name: "invoices" },
  ],
  // A task holds only what callers stored, and its tab URLs have no tokens.
  revealByDefault: true,
});

export const runScript = defineTool({
  name: "run_script",
  group: "flows",
  scope: "browser",
  effect: "script",
  policyScope: "unchecked",
  summary: "Run SDK code in a Node.js process, for loops and logic that would take many turns.",
  docs: "Only with --allow-scripts. The code is the body of an async function that has browser, page (your current tab), args and require, and returns JSON. Its browser calls are yours, under your policy. Give code, or the job of a background run.",
  keywords: ["program", "loop", "node", "background job", "code mode"],
  input: z
    .object({
      code: z.string().min(1).max(1_000_000).optional().describe("JavaScript, such as: return await page.getText()"),
      args: z.record(z.string(), z.unknown()).default({}).describe("JSON for the code to read as args."),
      background: z.boolean().optional().describe("Return a job's id at once."),
      deadlineMs: z.int().min(1).max(86_400_000).default(3_600_000).describe("When a background job is stopped."),
      job: z.string().min(1).optional().describe("Report on this job."),
      waitMs: z.int().min(0).max(3_600_000).default(0).describe("With job: how long to wait for its end."),
      cancel: z.boolean().optional().describe("With job: stop it."),
    })
    .refine(({ code, job }) => (code === undefined) !== (job === undefined), "Give either code or job"),
  output: z.object({
    status: z.enum(["running", "done", "cancelled"]),
    job: z.string().optional(),
    value: z.unknown().optional(),
    output: z.string().describe("The end of what it printed since the last report."),
    calls: z.int().describe("How many browser calls it has made."),
  }),
  timeoutMs: 60_000,
  examples: [
    {
      code: "for (const q of args.queries) await page.fill({ selector: 'label=Tag', value: q, submit: true });",
      args: { queries: ["a", "b"] },
    },
  ],
  recordInFlow: false,
  requiresOption: "allowScripts",
  runsProgram: true,
});

export const askHuman = defineTool({
  name: "ask_human",
  group: "flows",
  effect: "navigate",
  summary: "Show the tab to the user with a message, and wait until they have done their part.",
  docs: "For a login, a CAPTCHA or a decision. It ends when they press Done or Decline, or when the given conditions hold. The browser must have a window.",
  keywords: ["handoff", "captcha", "2fa", "sign in", "manual", "pause", "user help"],
  input: z.object({ message: z.string().min(1).max(500).describe("What the user should do."), ...condition }),
  output: z.object({ endedBy: z.enum(["person", "condition"]), waitedMs: z.int(), url: z.string() }),
  positional: ["message"],
  skipsQueue: true,
  worksWhenBlocked: true,
  timeoutMs: 600_000,
  examples: [{ message: "Please sign in.", url: "/dashboard" }],
});
