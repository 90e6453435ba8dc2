import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

export const claimPage = defineTool({
  name: "claim_page",
  group: "leases",
  scope: "browser",
  effect: "navigate",
  summary: "Reserve a tab, so that only calls with its token may use it.",
  docs: "For the user's own tabs, and for subagents that share one connection. Pass the token as lease on each call; it also names the tab. Each use renews the lease, and it ends when its holder leaves.",
  keywords: ["lock", "exclusive", "subagent", "parallel", "own"],
  input: z.object({
    target: z.string().min(1).optional().describe("An open tab. Default: your current one."),
    url: z.string().min(1).optional().describe("Instead of target: open a new tab here."),
    label: z.string().min(1).max(100).optional().describe("A name for the tab."),
    ttlMs: z
      .int()
      .min(100)
      .max(86_400_000)
      .optional()
      .describe("How long the lease lasts without a call. Default: 15 minutes."),
  }),
  output: z.object({
    pageId: z.string(),
    lease: z.string(),
    ttlMs: z.int(),
    person: z.enum(["used", "none", "unknown"]).describe("Whether the user has been seen using the tab."),
    personSecondsAgo: z.int().optional(),
  }),
  positional: ["target"],
  worksWhenBlocked: true,
  skipsQueue: true,
  examples: [{ target: "url:mail.example" }, { url: "example.com", label: "research" }],
  recordInFlow: false,
});

export const releasePage = defineTool({
  name: "release_page",
  group: "leases",
  scope: "browser",
  effect: "navigate",
  summary: "End a lease. The tab stays open.",
  keywords: ["unlock", "give back"],
  input: z.object({
    lease: z.string().optional().describe("The token from claim_page."),
    target: z.string().min(1).optional().describe("Instead of the token: a tab that you claimed yourself."),
  }),
  output: z.object({ pageId: z.string() }),
  positional: ["lease"],
  examples: [{ target: "label:research" }],
  recordInFlow: false,
});

export const listLeases = defineTool({
  name: "list_leases",
  group: "leases",
  scope: "browser",
  effect: "read",
  summary: "List the claimed tabs and who holds them.",
  input: z.object({}),
  output: z.object({
    leases: z.array(
      z.object({ pageId: z.string(), holder: z.string(), label: z.string().optional(), expiresInMs: z.int() }),
    ),
  }),
  standalone: true,
  examples: [{}],
});
