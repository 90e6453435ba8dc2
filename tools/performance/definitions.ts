import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { savedFile } from "../../src/tool-api/schemas.ts";

const common = { group: "performance", needs: "cdp", timeoutMs: 120_000 } as const;
const url = z.string().min(1).optional().describe("Load this URL.");
const tracePathInput = {
  savePath: z.string().min(1).optional().describe("Where to keep the trace: .json, or .json.gz. DevTools opens both."),
};

const insight = z.object({
  name: z.string(),
  title: z.string(),
  state: z.enum(["pass", "fail", "informative"]),
  advice: z.string(),
  savings: z.record(z.string(), z.number()).describe("What a fix could save: ms of a metric, CLS, or bytes."),
  findings: z.array(z.string()),
});

const traceResult = z.object({
  spans: z
    .array(
      z.object({
        url: z.string(),
        isLoad: z.boolean(),
        durationMs: z.number(),
        metrics: z.object({
          lcpMs: z.number().optional(),
          fcpMs: z.number().optional(),
          ttfbMs: z.number().optional(),
          inpMs: z.number().optional(),
          cls: z.number(),
        }),
        longTasks: z.object({ count: z.int(), blockingMs: z.number(), longest: z.array(z.string()) }),
        insights: z.array(insight),
      }),
    )
    .describe("One for each page load in the trace, and one for any time before the first."),
  saved: savedFile,
});

export const performanceStartTrace = defineTool({
  ...common,
  name: "performance_start_trace",
  effect: "navigate",
  destructiveInputs: ["reload", "url"],
  summary: "Start a performance trace, to measure the interactions that follow.",
  docs: "Act on the page, then call performance_stop_trace. A browser records one trace at a time.",
  keywords: ["profile", "inp", "slow", "jank"],
  input: z.object({ reload: z.boolean().optional().describe("Reload the page once the trace runs."), url }),
  output: z.object({ url: z.string() }),
  opensTab: true,
});

export const performanceStopTrace = defineTool({
  ...common,
  name: "performance_stop_trace",
  effect: "read",
  summary: "Stop the trace, and report Core Web Vitals, long tasks and DevTools' insights.",
  input: z.object(tracePathInput),
  output: traceResult,
  positional: ["savePath"],
  paths: { savePath: "write" },
  worksWhenBlocked: true,
});

export const performanceTrace = defineTool({
  ...common,
  name: "performance_trace",
  effect: "navigate",
  summary: "Trace a page load in one call: LCP, CLS, long tasks, and DevTools' insights into their causes.",
  docs: "Use emulate first for a slow CPU or network. performance_analyze_insight gives an insight in full.",
  keywords: ["profile", "core web vitals", "slow", "speed", "layout shift"],
  input: z.object({
    url,
    reload: z.boolean().default(true).describe("Without url: reload the page. false traces it as it is."),
    ignoreCache: z.boolean().optional().describe("Reload without the cache, as a first visit does."),
    durationMs: z.int().min(0).max(60_000).default(1000).describe("How long to go on once the page has loaded."),
    ...tracePathInput,
  }),
  output: traceResult,
  positional: ["url"],
  paths: { savePath: "write" },
  opensTab: true,
  examples: [{}, { url: "localhost:3000", savePath: "load.json.gz" }],
});

export const performanceAnalyzeInsight = defineTool({
  ...common,
  name: "performance_analyze_insight",
  scope: "browser",
  effect: "read",
  summary: "Give one insight of your last trace, or of a trace file, with its evidence and advice.",
  input: z.object({
    insightName: z.string().min(1).describe("Such as LCPBreakdown, CLSCulprits, INPBreakdown or RenderBlocking."),
    span: z.int().min(1).optional().describe("Which of the trace's spans. Default: the last that has findings."),
    tracePath: z.string().min(1).optional().describe("A trace file, from tabwire or DevTools."),
  }),
  output: insight.extend({ url: z.string() }),
  positional: ["insightName"],
  paths: { tracePath: "read" },
  standalone: true,
  examples: [{ insightName: "LCPBreakdown" }],
});

export const takeHeapsnapshot = defineTool({
  ...common,
  name: "take_heapsnapshot",
  effect: "read",
  summary: "Save a snapshot of the page's JavaScript heap, for DevTools' Memory panel.",
  docs: "The file holds every string in the page's memory, secrets too.",
  keywords: ["memory", "leak"],
  input: z.object({ savePath: z.string().min(1).optional().describe("The .heapsnapshot file to write.") }),
  output: z.object({ saved: savedFile, nodes: z.int().describe("How many objects it holds.") }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  needs: "heapSnapshots",
});

export const lighthouseAudit = defineTool({
  ...common,
  name: "lighthouse_audit",
  effect: "navigate",
  policyScope: "network",
  summary: "Run Lighthouse on the tab, with its logins: accessibility, SEO, best practices and performance.",
  docs: "Needs the lighthouse package. It clears no cookies, storage or cache.",
  keywords: ["a11y", "score", "report"],
  input: z.object({
    mode: z
      .enum(["navigation", "snapshot"])
      .default("navigation")
      .describe("navigation loads the page again. snapshot audits it as it is now."),
    device: z.enum(["desktop", "mobile"]).default("desktop").describe("What Lighthouse emulates."),
    categories: z
      .array(z.enum(["performance", "accessibility", "best-practices", "seo"]))
      .min(1)
      .optional()
      .describe("Default: all, but for performance in a snapshot."),
    savePath: z.string().min(1).optional().describe("Where to keep the whole report: .html or .json."),
  }),
  output: z.object({
    url: z.string(),
    version: z.string(),
    scores: z.record(z.string(), z.number().nullable()).describe("From 0 to 100."),
    metrics: z.record(z.string(), z.number()).describe("In ms, but for layout shift."),
    failures: z.array(
      z.object({
        id: z.string(),
        category: z.string(),
        title: z.string(),
        value: z.string().optional(),
        items: z.array(z.string()),
      }),
    ),
    warnings: z.array(z.string()),
    saved: savedFile,
  }),
  paths: { savePath: "write" },
  needs: "secondSession",
  timeoutMs: 180_000,
  examples: [{}, { mode: "snapshot", categories: ["accessibility"] }],
});
